/** What is done to a thing, and what it is called, betray its size and weight: cups are lifted and rooms are entered. */
import { packagePath } from '../../src/core/paths.js';
import { readRows, splitList } from '../../src/core/rows.js';
import type { Observation } from '../mining/miner.js';
import type { SentenceView } from '../mining/sentence-view.js';

export const CUE = 'cue';

const rows = readRows(packagePath('kb', 'seeds', 'scale-cues.tsv'));
/** Each group of contexts, as it reads after a thing's name: "is held or carried". */
export const REASONS: readonly string[] = rows.map(([reason]) => reason);
/** For a context such as `obj:carry`, the numbers of its reasons. */
export const REASONS_OF_CONTEXT = new Map<string, number[]>();
rows.forEach(([, contexts], reason) => {
  for (const context of splitList(contexts)) {
    REASONS_OF_CONTEXT.set(context, [...(REASONS_OF_CONTEXT.get(context) ?? []), reason]);
  }
});

/** The contexts of a sentence, each with the noun that stands in it. */
function* contextsOf({ tokens, tree, sentence }: SentenceView): Generator<[number, string]> {
  for (const { verb, negated, context, arguments: roles } of sentence.clauses) {
    if (negated || (context && context !== 'hypothetical')) continue;
    const moved = roles.find(({ role }) => role === 'object') ?? roles.find(({ role }) => role === 'subject');
    for (const { role, head, preposition } of roles) {
      if (role === 'subject') yield [head, `subj:${verb}`];
      else if (role === 'object') yield [head, `obj:${verb}`];
      else if (role === 'complement' && moved) yield [moved.head, `adj:${tokens[head].lemma}`];
      else if (role === 'oblique') {
        yield [head, `prep:${preposition}`];
        if (moved) yield [moved.head, `${preposition}:${tokens[head].lemma}`];
      }
    }
  }
  for (const [index, { deprel, head, lemma, entry }] of tokens.entries()) {
    if ((deprel === 'amod' || deprel === 'compound') && entry !== '') yield [head, `adj:${lemma}`];
    else if (deprel === 'nmod') yield [head, `${tree.marking(index, 'case')}:${lemma}`];
  }
}

export function observeCues(view: SentenceView): Observation[] {
  const found: Observation[] = [];
  for (const [noun, context] of contextsOf(view)) {
    const thing = REASONS_OF_CONTEXT.has(context) && view.tokens[noun].upos === 'NOUN' && view.described(noun);
    // A register for each sighting would only multiply the tallies.
    const register = thing && thing.register === 'definition' ? 'definition' : 'passing';
    if (thing)
      found.push(...view.observe({ ...thing, register }, { word: context, senses: [] }, { kind: CUE, pattern: '' }));
  }
  return found;
}
