import { makeToken, type Sentence, type Token } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';

/** The tree of the sentence without the tokens from `from` up to `to`, which hang nowhere, and with stand-ins for others. */
export function parseWithout(
  { tokens }: Sentence,
  parser: Parser,
  [from, to]: [number, number],
  standIns: ReadonlyMap<number, string> = new Map(),
): Token[] {
  const copies = tokens.map(({ form, start, end }, at) => makeToken(standIns.get(at) ?? form, start, end));
  const rest = copies.toSpliced(from, to - from);
  parser.attach(rest);
  for (const token of rest) if (token.head >= from) token.head += to - from;
  for (const word of standIns.keys()) copies[word].form = tokens[word].form;
  for (let word = from; word < to; word++)
    Object.assign(copies[word], { upos: tokens[word].upos, xpos: tokens[word].xpos });
  return copies;
}

export function adopt(sentence: Sentence, parser: Parser, tokens: Token[]): void {
  parser.conventions.describe(tokens);
  sentence.tokens = tokens;
}

const TAXON = /^(?:spp?|ssp)\.$/;
const REFERENCE = /^(?:pp?|figs?|eq|sec|art|ch|chap|vol|tab|para|no)\.$/i;

/** A label reads as a noun alone: "Bacillus spp. produce spores", "the pump in Fig. 2 lifts water", "rule no. 5 bans dogs". */
export function freeLabel(sentence: Sentence, parser: Parser): void {
  const { tokens } = sentence;
  const label = tokens.findIndex(
    ({ form }, word) => (word > 0 && TAXON.test(form)) || (REFERENCE.test(form) && /^\d/.test(tokens[word + 1]?.form)),
  );
  if (label < 0) return;
  const { form } = tokens[label];
  const end = TAXON.test(form) ? label + 1 : label + 2;
  const followsNoun = form === 'no.' && (label === 1 || tokens[label - 1]?.upos === 'NOUN');
  const noun = TAXON.test(form) || followsNoun ? label - 1 : label;
  // A plural tells the parser where a subject ends, and so does a name.
  const standIn = form === 'spp.' ? 'bacteria' : noun === label ? 'London' : 'room';
  const mended = parseWithout(sentence, parser, [noun + 1, end], new Map([[noun, standIn]]));
  if (!/^(?:NOUN|PROPN)$/.test(mended[noun].upos)) return;
  for (let word = noun; word <= label; word++) Object.assign(mended[word], { upos: 'NOUN', xpos: 'NN' });
  for (let word = noun + 1; word < end; word++) Object.assign(mended[word], { head: noun, deprel: 'flat' });
  adopt(sentence, parser, mended);
}
