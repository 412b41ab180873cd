const QUESTION_WORD = /^(what|where|when|why|who|whom|whose|which|how)\b/;
const AUXILIARY = /^(is|are|was|were|do|does|did|can|could|will|would|should|must|has|have)(n?['’]t|not)?$/;
const PLURAL = /[^s]s$/;
/** "Lemons are sour". */
const WORDS_OF_A_SENTENCE = 3;

const wordsOf = (text: string): string[] => text.trim().toLowerCase().split(/\s+/);

/** What a text in the search box is, unless the KB knows it as a name. */
export function formOf(text: string): 'question' | 'statement' | 'name' {
  const words = wordsOf(text);
  const isLong = words.length >= WORDS_OF_A_SENTENCE;
  if (words.length < 2) return 'name';
  if (/\?\s*$/.test(text) || QUESTION_WORD.test(words[0]) || (isLong && AUXILIARY.test(words[0]))) return 'question';
  return isLong || hasSubject(text) || /[.!]\s*$/.test(text) ? 'statement' : 'name';
}

/** "Fish can fly" and "dogs chase cats" name no activity, though each begins with what may be a verb. */
export function hasSubject(text: string): boolean {
  const [first, ...rest] = wordsOf(text);
  return rest.length > 0 && (PLURAL.test(first) || rest.slice(0, -1).some((word) => AUXILIARY.test(word)));
}
