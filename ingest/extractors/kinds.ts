/** What kind of thing a coined term names: "a spudger is a plastic tool". */
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { genusChain } from '../mining/definitions.js';
import { commonNoun, usualMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

export function readKinds(view: SentenceView): void {
  const { lexicon, tokens, tree, section } = view;
  for (const { predicate } of view.clauses) {
    const thing = view.isStandIn(predicate) ? view.described(predicate) : undefined;
    if (
      !thing ||
      view.headword ||
      lexicon.has(thing.word, 'n') ||
      (view.isTopic(predicate) && view.number > section.first)
    )
      continue;
    for (const word of genusChain(tree, predicate)) {
      const genus = commonNoun(tokens, word, lexicon);
      const kind = genus && (lexicon.has(genus.word, 'n') ? genus : usualMention(lexicon, headOf(genus.word), 'n'));
      const isChosen = kind && view.isTopic(predicate) && genus?.word === section.genus?.word;
      view.say(thing, isChosen ? { word: kind.word, senses: thing.senses } : kind, { list: 'isA', rule: 'is a' });
    }
  }
}
