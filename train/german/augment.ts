// The treebank splits contractions and hyphens and holds edited prose. These changes show the parser other text.
import { CONTRACTIONS } from '../../src/language/german/contractions.js';
import { capitalize } from '../../src/language/german/lexicon.js';
import { dependentsOf, type Token } from '../../src/language/sentence.js';
import type { Random } from '../../src/learn/random.js';
import { respell, without } from '../syntax/augment.js';

const FUSED = new Map([...CONTRACTIONS].map(([fused, words]) => [words.join(' '), fused]));
const MASCULINE_OBJECT = /^(?:den|diesen|jeden|(?:k|m|d|s)?einen|ihren|unseren|ihn|mich|dich)$/i;
const MASCULINE_SUBJECT = /^(?:der|dieser|jeder|er|ich|du|wir|man)$/i;

/** "in dem Haus" becomes "im Haus". */
export function fuseContractions(tokens: readonly Token[]): Token[] {
  const fusedAt = (at: number): string | undefined =>
    tokens[at + 1]?.deprel === 'det'
      ? FUSED.get(`${tokens[at]?.form.toLowerCase()} ${tokens[at + 1].form}`)
      : undefined;
  const spell = (form: string, at: number): string => {
    const fused = fusedAt(at);
    return fused === undefined ? form : form[0] + fused.slice(1);
  };
  return without(respell(tokens, spell), (_, at) => fusedAt(at - 1) !== undefined);
}

/** The treebank sets apart the full stop of an ordinal or an abbreviation, which the tokeniser does not: "3 . Mai". */
export function joinFullStops(tokens: readonly Token[]): Token[] {
  const stops = (at: number): boolean =>
    tokens[at + 1]?.form === '.' &&
    /^(?:\d{1,3}|\p{L}{1,4})$/u.test(tokens[at]?.form ?? '') &&
    tokens[at].upos !== 'VERB' &&
    (tokens[at + 2]?.upos ?? 'PUNCT') !== 'PUNCT';
  const joined = tokens.map((token, at) => {
    if (!stops(at)) return token;
    const ordinal = /^\d{1,3}$/.test(token.form) && token.head > at;
    return { ...token, form: `${token.form}.`, ...(ordinal && { upos: 'ADJ', deprel: 'amod' }) };
  });
  return without(joined, (_, at) => stops(at - 1));
}

/** "Premium - Hotel" becomes "Premium-Hotel". */
function joinHyphens(tokens: Token[]): Token[] {
  const dependents = dependentsOf(tokens);
  const at = tokens.findIndex(
    ({ deprel, head }, word) =>
      deprel === 'compound' &&
      head === word + 2 &&
      tokens[word + 1].form === '-' &&
      dependents[word].join() === `${word + 1}`,
  );
  if (at < 0) return tokens;
  const joined = respell(tokens, (form, word) => (word === at + 2 ? `${tokens[at].form}-${form}` : form));
  return joinHyphens(
    without(
      without(joined, (_, word) => word === at + 1),
      (_, word) => word === at,
    ),
  );
}

/** "Der Hund sieht den Mann" becomes "Den Mann sieht der Hund", if a masculine or a pronoun shows the case. */
function frontObject(tokens: Token[]): Token[] {
  const under = (word: number, top: number): boolean => word === top || (word >= 0 && under(tokens[word].head, top));
  const root = tokens.findIndex(({ head }) => head < 0);
  const words = [...tokens.keys()];
  const [subject, object] = ['nsubj', 'obj'].map((label) => {
    const top = tokens.findIndex(({ head, deprel, lemma }) => head === root && deprel === label && lemma !== 'sich');
    return top < 0 ? [] : words.filter((word) => under(word, top));
  });
  const whole = (phrase: number[]): boolean =>
    phrase.length > 0 && phrase.every((word, at) => word === phrase[0] + at && tokens[word].upos !== 'PUNCT');
  const verb = subject.length;
  if (!whole(subject) || !whole(object) || subject[0] !== 0 || object[0] <= verb) return tokens;
  if (
    !/^(?:VERB|AUX)$/.test(tokens[verb].upos) ||
    (tokens[object[0]].upos === 'PRON' && !MASCULINE_OBJECT.test(tokens[object[0]].form))
  )
    return tokens;
  if (!MASCULINE_OBJECT.test(tokens[object[0]].form) && !MASCULINE_SUBJECT.test(tokens[0].form)) return tokens;
  const order = [...object, verb, ...subject, ...words.filter((word) => word > verb && !object.includes(word))];
  return order.map((word, at) => {
    const { form, upos, head } = tokens[word];
    const lowered = word === 0 && !/^(?:NOUN|PROPN)$/.test(upos) ? form.toLowerCase() : form;
    return { ...tokens[word], form: at === 0 ? capitalize(form) : lowered, head: order.indexOf(head) };
  });
}

export function augment(original: Token[], random: Random): Token[] {
  let tokens = original;
  if (random() < 0.15) tokens = frontObject(tokens);
  if (random() < 0.5) tokens = fuseContractions(tokens);
  if (random() < 0.3) tokens = joinHyphens(tokens);
  if (random() < 0.06) tokens = without(tokens, ({ form }, at) => form === '.' && at === tokens.length - 1);
  if (random() < 0.04) tokens = without(tokens, ({ form }) => form === ',');
  const casing = random();
  if (casing < 0.04) return respell(tokens, (form) => form.toLowerCase());
  return casing < 0.05 ? respell(tokens, (form) => form.toUpperCase()) : tokens;
}
