// In "the horse that I sold kicked the vet" a parser may take the main verb for part of the relative clause.
import { auxiliaries, FINITE, hasSubject } from '../clauses/verb-group.js';
import type { Sentence, Token } from '../sentence.js';
import { rootOf } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';
import { findMisreadVerb } from './misread-verbs.js';

/** How many words after the relative clause's verb are tried as the main verb. */
const REACH = 8;

/** Gives a sentence without a main verb the tree that its noun phrase and the rest get when they are parsed apart. */
export function findMainVerb(sentence: Sentence, parser: Parser): void {
  const { tokens } = sentence;
  const noun = rootOf(sentence);
  const stop = tokens[tokens.length - 1];
  const tree = parser.treeOf(sentence);
  // The relative clause's own verb may have been taken for an auxiliary.
  const isVerb = ({ upos, deprel, lemma, xpos }: Token): boolean =>
    upos === 'VERB' || (deprel === 'aux' && xpos === 'VBD' && !/^(?:be|have|do)$/.test(lemma));
  const relative = tokens.findIndex((token, word) => word > noun && isVerb(token));
  const hasOwnSubject = tokens.slice(noun + 1, relative).some(({ deprel }) => deprel.startsWith('nsubj'));
  if (relative < 0 || !hasOwnSubject || hasSubject(tree, noun)) return;
  const parse = (words: Token[]): Sentence => parser.draft(words);
  // The second parse has the noun phrase without its clause, so the main verb follows the noun at once.
  const next = noun + 1;
  for (let verb = relative + 1; verb <= Math.min(relative + REACH, tokens.length - 3); verb++) {
    // "A girl who is brushing her teeth." has no main verb, and no clause ends in "her".
    if (/^(?:DT|PRP\$|JJ|ART|PPOSAT|ADJA)$/.test(tokens[verb - 1].xpos)) continue;
    const main = parse([...tokens.slice(0, next), ...tokens.slice(verb)]);
    if (main.tokens[rootOf(main)].upos === 'NOUN' && verb === relative + 1) findMisreadVerb(main, parser);
    const mainTree = parser.treeOf(main);
    const root = rootOf(main);
    const [first = root] = auxiliaries(mainTree, root);
    // With a subject and an object of its own, "contained" is no participle.
    if (verb === relative + 1 && first === root && main.tokens[root].xpos === 'VBN' && mainTree.child(root, 'obj') >= 0)
      main.tokens[root].xpos = 'VBD';
    if (first !== next || !FINITE.test(mainTree.tag(first)) || !main.tokens[noun].deprel.startsWith('nsubj')) continue;
    const subject = parse([...tokens.slice(0, verb), stop]);
    if (rootOf(subject) !== noun || subject.tokens.some(({ head }) => head >= verb)) return;
    const place = (word: number): number => (word < next ? word : word - next + verb);
    subject.tokens[noun] = main.tokens[noun];
    for (const token of main.tokens) token.head = place(token.head);
    sentence.tokens = [...subject.tokens.slice(0, verb), ...main.tokens.slice(next)];
    return;
  }
}
