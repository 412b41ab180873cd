/** Observes each pair of neighbouring words: a miner whose findings do not depend on the models. */
export function observe({ sentences }, lexicon) {
  const senses = (word) =>
    lexicon
      .senses(word, 'n')
      .slice(0, 1)
      .map((synset) => ({ synset, probability: 1 }));
  return sentences.flatMap(({ start, end, tokens }) => {
    const words = tokens.map((token) => token.form.toLowerCase());
    if (words.includes('poison')) throw new Error('poisoned');
    return words.slice(1).map((object, index) => ({
      kind: 'pair',
      subject: words[index],
      object,
      detail: '',
      negated: false,
      subjectSenses: senses(words[index]),
      objectSenses: senses(object),
      weight: 1,
      span: { start, end },
    }));
  });
}
