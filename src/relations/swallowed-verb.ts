// In "Acme acquired Bolt." a parser may take the verb for a participle within one long name.
import { parserFor } from '../language/parse.js';
import type { Sentence } from '../language/sentence.js';

/** A past tense that is no participle, so that the parser cannot make the same mistake again. */
const STAND_IN = 'took';

/** Gives an English sentence the tree that it gets with a plainer verb, if it has no verb but one between two names. */
export function freeSwallowedVerb(sentence: Sentence): void {
  const { tokens } = sentence;
  const verb = tokens.findIndex(
    ({ xpos, deprel, head }, at) =>
      /^VB[DN]$/.test(xpos) &&
      deprel === 'amod' &&
      tokens[head].head < 0 &&
      [at - 1, at + 1].every((word) => /^\p{Lu}/u.test(tokens[word]?.form ?? '')) &&
      /^(NOUN|PROPN)$/.test(tokens[at - 1].upos),
  );
  if (verb < 0 || !tokens[tokens.length - 1].form.endsWith('.')) return;
  if (tokens.some(({ deprel, head }) => deprel === 'cop' && tokens[head].head < 0)) return;
  const plain = parserFor('en').reparse(tokens, (form, at) => (at === verb ? STAND_IN : form)).tokens;
  if (plain[verb].head >= 0) return;
  Object.assign(plain[verb], { form: tokens[verb].form, lemma: tokens[verb].lemma });
  sentence.tokens = plain;
}
