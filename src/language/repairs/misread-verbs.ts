// A verb that is spelt like a noun or an adjective can mislead the parser. It then reads the sentence with a plainer verb.

import type { ClauseTree } from '../clauses/grammar.js';
import { makeToken, rootOf, type Sentence, type Token } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';

const MOST_TRIES = 3;
/** What comes after one of these is within a noun phrase. */
const OPENS_PHRASE = /^(?:DET|ADP|ADJ|NUM)$/;
const MISREAD_AS = /^(?:NOUN|PROPN|ADJ|VERB)$/;
const OPENS_OBJECT = /^(?:DET|ADJ|NUM|NOUN|PROPN|PRON)$/;

/** Takes the tree that the sentence gets with `plain` for some words, if each then has an object and the tree is `sound`. */
function tryVerbs(
  sentence: Sentence,
  parser: Parser,
  verbs: readonly number[],
  plain: string,
  sound: (tree: ClauseTree) => boolean,
): boolean {
  const tokens = sentence.tokens.map(({ form, start, end }, at) =>
    makeToken(verbs.includes(at) ? plain : form, start, end),
  );
  parser.attach(tokens);
  const tree = parser.treeOf({ ...sentence, tokens });
  if (verbs.some((verb) => tokens[verb].upos !== 'VERB' || tree.child(verb, 'obj') < 0) || !sound(tree)) return false;
  for (const verb of verbs) tokens[verb].form = sentence.tokens[verb].form;
  parser.conventions.describe(tokens);
  sentence.tokens = tokens;
  return true;
}

function hasMainVerb(tree: ClauseTree): boolean {
  const root = rootOf(tree);
  const [subject] = tree.children(root, 'nsubj');
  if (tree.tokens[root].upos !== 'VERB' || !/^(?:NOUN|PROPN|PRON)$/.test(tree.tokens[subject]?.upos ?? ''))
    return false;
  // "That contain traps" has no agreement.
  return tree.tag(root) !== 'VBP' || /^(?:NNP?S|PRP)$/.test(tree.tag(subject)) || tree.child(subject, 'conj') >= 0;
}

/** For a sentence that was read as one noun phrase: "The printer scans letters." */
export function findMisreadVerb(sentence: Sentence, parser: Parser): void {
  const { tokens } = sentence;
  const { grammar } = parser.treeOf(sentence);
  // "A cow grazing near trees.", "A Dane named Hamlet." and "A room with a wall mounted sink." are noun phrases indeed.
  if (tokens.some(({ deprel, xpos }) => deprel === 'acl' && xpos === 'VBG')) return;
  const describes = ({ deprel, xpos }: Token, at: number): boolean =>
    xpos === 'VBN' && (deprel === 'acl' || tokens.slice(0, at).some(({ upos }) => upos === 'ADP'));
  let tries = 0;
  for (let verb = 1; verb < tokens.length - 2 && tries < MOST_TRIES; verb++) {
    if (!MISREAD_AS.test(tokens[verb].upos) || (OPENS_PHRASE.test(tokens[verb - 1].upos) && verb > 1)) continue;
    if (describes(tokens[verb], verb) || !OPENS_OBJECT.test(tokens[verb + 1].upos)) continue;
    const plain = grammar.plainVerb(tokens[verb].form.toLowerCase());
    if (!plain) continue;
    tries++;
    if (tryVerbs(sentence, parser, [verb], plain, hasMainVerb)) return;
  }
}

/** For a second verb that was read as part of an object: "It sorts parcels and stacks boxes." */
export function findConjoinedVerb(sentence: Sentence, parser: Parser): void {
  const { tokens } = sentence;
  for (let verb = 4; verb < tokens.length - 1; verb++) {
    const { upos, form, head, deprel } = tokens[verb];
    if (tokens[verb - 1].upos !== 'CCONJ' || !/^(?:NOUN|ADJ)$/.test(upos) || !/^\p{Ll}+[st]$/u.test(form)) continue;
    // A noun that has its own place may have another phrase after it: "gives cats and dogs a bath".
    const next = tokens[verb + 1];
    if (!(head === verb + 1 || next.upos === 'NOUN' || (next.upos === 'ADJ' && deprel !== 'conj'))) continue;
    const tree = parser.treeOf(sentence);
    const first = tokens.findLastIndex((token, at) => at < verb && token.upos === 'VERB');
    const plain = tree.grammar.plainVerb(form);
    if (first < 0 || tree.tag(first) !== 'VBZ' || plain !== tree.grammar.plainPresent) continue;
    const isConjoined = (mended: ClauseTree): boolean => mended.tokens[verb].deprel === 'conj' && hasMainVerb(mended);
    // The first verb may be as easily misread.
    if ([[verb], [first, verb]].some((verbs) => tryVerbs(sentence, parser, verbs, plain, isConjoined))) return;
  }
}
