/** Turns scored lists into facts, each with its evidence or its premises. */
import { type Evidence, type Fact, inferFrom, makeFact } from '../../../src/core/fact.js';
import type { Knowledge } from '../../../src/core/knowledge.js';
import { heritageKey } from '../../../src/core/things.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Counts } from '../miner.js';
import type { Assertion } from './family.js';
import { heritageOf } from './heritage.js';
import type { Scored, ScoredList } from './list.js';

const MAX_PREMISES = 2;
/** The cue of a fact that is one of WordNet's own links. */
export const WORDNET_CUE = 'wordnet';

function factsOf(list: ScoredList, denials: readonly Scored[], evidence: ReadonlyMap<number, Evidence>): Fact[] {
  const statedFact = ({ assertion, score, typicality }: Scored, negated: boolean): Fact => {
    const { sightings = [], sources = [], documents, cues = {} } = assertion.support ?? {};
    const origin = cues[WORDNET_CUE] && documents === 1 ? 'wordnet' : 'mined';
    return makeFact({
      ...list.claim(assertion),
      negated,
      score,
      typicality,
      origin: assertion.narrower ? 'inferred' : origin,
      support: assertion.narrower ? 0 : documents,
      sources: [...sources],
      evidence: sightings.flatMap(({ handle }) => evidence.get(handle) ?? []),
    });
  };
  const stated = new Map<Assertion, Fact>();
  for (const item of list.kept) if (item.assertion.support) stated.set(item.assertion, statedFact(item, false));
  const facts = list.kept.flatMap(({ assertion, score, typicality, premises }): Fact[] => {
    const stored = [...new Set(premises.flatMap((premise) => stated.get(premise) ?? []))].slice(0, MAX_PREMISES);
    const fact = stated.get(assertion);
    if (fact) return [stored.length > 0 ? { ...fact, premises: stored.map(({ id }) => id) } : fact];
    return stored.length > 0 ? [inferFrom(stored, { ...list.claim(assertion), score, typicality })] : [];
  });
  return [...facts, ...denials.map((item) => statedFact(item, true))];
}

export async function publish(lists: readonly ScoredList[], counts: Counts, lexicon: Lexicon): Promise<Knowledge> {
  const denials = lists.map((list) => list.denials());
  const sightings = [...lists.map(({ kept }) => kept), ...denials]
    .flat()
    .flatMap(({ assertion }) => assertion.support?.sightings ?? []);
  const evidence = await counts.evidence(sightings.map(({ handle }) => handle));
  const heritage = new Map<string, Record<string, number>>();
  for (const list of lists) {
    for (const [assertion, share] of heritageOf(list, lexicon)) {
      const key = heritageKey(list.family.list, lexicon.id(assertion.thing));
      heritage.set(key, { ...heritage.get(key), [list.valueTerm(assertion).id]: share });
    }
  }
  return { facts: lists.flatMap((list, place) => factsOf(list, denials[place], evidence)), tables: { heritage } };
}
