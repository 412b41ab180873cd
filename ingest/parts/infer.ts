/** Parts, members and materials, after Tandon et al. (2016): learnt patterns, type checks and no cycles. */
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Counts } from '../mining/miner.js';
import { readCue } from '../mining/registers.js';
import type { Experiment } from '../mining/things/family.js';
import { ScoredList } from '../mining/things/list.js';
import { Census, Pairs } from '../mining/things/pairs.js';
import { publish, WORDNET_CUE } from '../mining/things/publish.js';
import { readTopics } from '../mining/topics.js';
import { withoutCycles } from './acyclic.js';
import { EXPLICIT_CUE, NUMBER_CUE, PICTURED_CUE, partFamilies } from './families.js';
import { LINK, MERONYM } from './observe.js';
import { EXPLICIT_PATTERNS, PART_LISTS, type PartList, readPatterns } from './patterns.js';

const LIST_OF_POINTER: Record<string, PartList> = {
  partMeronym: 'parts',
  memberMeronym: 'members',
  substanceMeronym: 'materials',
};
/** Only these say how many of a part one whole has. "Two-headed" is said because it is unusual. */
const COUNTING_PATTERNS = /^(A have B|A with B)$/;

export async function infer(counts: Counts, lexicon: Lexicon, experiment: Experiment = {}): Promise<Knowledge> {
  const census = new Census(lexicon);
  const families = partFamilies(lexicon);
  const pairs = { parts: new Pairs(), members: new Pairs(), materials: new Pairs() };
  const patterns = readPatterns();
  await counts.scan(LINK, (tally) => {
    census.notice(tally.subject, tally.subjectSenses, tally.documents);
    census.notice(tally.object, tally.objectSenses, tally.documents);
    const cue = readCue(tally.detail);
    for (const { list, reversed, trust } of patterns.get(cue.pattern) ?? []) {
      const { isThing, isValue } = families[list];
      const [whole, part] = reversed ? [tally.object, tally.subject] : [tally.subject, tally.object];
      if (!census.mayBe(whole, isThing) || !census.mayBe(part, isValue)) continue;
      const name = reversed ? `${cue.pattern} (B)` : cue.pattern;
      const { support } = pairs[list].add(tally, { cue, name, trust, reversed });
      if (EXPLICIT_PATTERNS.test(cue.pattern)) support.count(EXPLICIT_CUE, tally.documents);
      if (cue.register === 'caption') support.count(PICTURED_CUE, tally.documents);
      // Definitions leave out articles, so a bare noun in one need not be a mass.
      const votes = cue.note !== '' && !(cue.note === 'bare' && cue.register === 'definition');
      if (votes && !reversed && COUNTING_PATTERNS.test(cue.pattern)) support.count(NUMBER_CUE + cue.note, tally.weight);
    }
  });
  await counts.scan(MERONYM, (tally) => {
    const cue = readCue(tally.detail);
    const { support } = pairs[LIST_OF_POINTER[cue.pattern]].add(tally, { cue, name: WORDNET_CUE, trust: 1 });
    support.count(EXPLICIT_CUE, 1);
  });
  const setting = { census, lexicon, topics: await readTopics(counts), ...experiment };
  const lists = PART_LISTS.map((list) => new ScoredList(pairs[list].all(), families[list], setting));
  const { facts, tables } = await publish(lists, counts, lexicon);
  return { facts: withoutCycles(facts), tables };
}
