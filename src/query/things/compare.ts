import { endsOf, FLOOR, factId, inferFrom } from '../../core/fact.js';
import { logistic, rounded } from '../../core/numbers.js';
import { isAboutPeople, isIdentityGroup, isOffensive } from '../../lexicon/decency.js';
import { dimensionNamed } from '../../lexicon/dimensions.js';
import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { normalizeName } from '../names.js';
import { sentenceOf } from '../wording.js';
import { type Concept, resolveConcept } from './concept.js';
import { groundsOf, levelOf } from './magnitudes.js';

export interface Comparison {
  verdict: 'MORE' | 'LESS' | 'UNKNOWN';
  score: number | null;
  because: StoredFact[];
  /** Why, in words. */
  reasons: string[];
}

/** Grounds for saying that one thing exceeds another. */
type Case = Omit<Comparison, 'verdict'> & { score: number };

const UNKNOWN: Comparison = { verdict: 'UNKNOWN', score: null, because: [], reasons: [] };
const MAX_CHAIN = 4;
/** The logistic curve that is nearest to the normal one. */
const LOGIT_PER_DEVIATION = 1.7;
const MAX_SCALE_SCORE = 0.99;
/** The size scale is of a thing's longest extent. */
const SCALE_OF_DIMENSION = new Map([['length', 'size']]);
/** People differ in these, but are not ranked on anything else. */
const BODILY_DIMENSIONS = new Set(['size', 'height', 'length', 'weight', 'strength', 'speed']);

const round = (score: number): number => rounded(score, 2);
const says = ({ subject, object, dimension }: StoredFact): string =>
  `${subject.name} exceeds ${object.name} in ${dimension}`;

/** The shortest chain of stated comparisons from one thing down to another. A stated pair is a chain of one. */
function byChain({ store }: Kb, more: Concept, less: Concept, dimension: string): Case | undefined {
  const chains = new Map<string, StoredFact[]>([[more.id, []]]);
  for (const [id, chain] of chains) {
    if (chain.length === MAX_CHAIN) break;
    for (const fact of store.bySubject(id).get('exceeds')) {
      if (fact.dimension !== dimension || fact.negated || chains.has(fact.object.id)) continue;
      const because = [...chain, fact];
      if (fact.object.id !== less.id) chains.set(fact.object.id, because);
      else {
        // Each link is right or else a toss-up, so a chain of any length still leans its way.
        const lean = because.reduce((product, { score }) => product * (2 * score - 1), 1);
        return { score: round((1 + lean) / 2), because, reasons: because.map(says) };
      }
    }
  }
  return undefined;
}

function byScale(kb: Kb, first: Concept, second: Concept, dimension: string): Case | undefined {
  const scale = SCALE_OF_DIMENSION.get(dimension) ?? dimension;
  const [more, less] = [first, second].map((concept) => levelOf(kb, concept, scale));
  if (!more || !less) return undefined;
  const lead = (more.value - less.value) / Math.hypot(more.error, less.error);
  const score = round(Math.min(MAX_SCALE_SCORE, logistic(LOGIT_PER_DEVIATION * lead)));
  const grounds = score < FLOOR ? [] : groundsOf(kb, first, second, scale);
  if (grounds.length === 0) return undefined;
  const fact = inferFrom(grounds, { ...endsOf('exceeds', first, second), dimension, score });
  return { score, because: [fact, ...grounds], reasons: grounds.map((ground) => sentenceOf(kb, ground)) };
}

/** No scale ranks a people or a faith, nor one kind of person above another in anything but body. */
function mayRank(kb: Kb, concepts: readonly Concept[], dimension: string): boolean {
  const { lexicon } = kb;
  const things = concepts.map((concept) => ({ synset: Math.max(0, synsetOfTerm(kb, concept)) }));
  if (things.some(({ synset }) => isIdentityGroup(lexicon, synset) || isOffensive(lexicon, synset))) return false;
  return BODILY_DIMENSIONS.has(dimension) || !things.every(({ synset }) => isAboutPeople(lexicon, synset));
}

/** What a sentence or the KB's owner states outranks what follows from other statements or from the scale. */
function caseFor(kb: Kb, more: Concept, less: Concept, dimension: string): (Case & { rank: number }) | undefined {
  const claim = { subject: more, relation: 'exceeds', object: less, dimension, negated: false } as const;
  if (kb.store.table('retracted', factId(claim)) || kb.store.fact(factId({ ...claim, negated: true })))
    return undefined;
  const chain = byChain(kb, more, less, dimension);
  if (chain?.because.length === 1) return { ...chain, rank: 1 + chain.score };
  const scale = mayRank(kb, [more, less], dimension) ? byScale(kb, more, less, dimension) : undefined;
  const best = chain && chain.score > (scale?.score ?? 0) ? chain : scale;
  return best && { ...best, rank: best.score };
}

/** Whether a has more of a dimension than b. */
export function compare(kb: Kb, a: string, b: string, dimensionName: string): Comparison {
  const [first, second] = [resolveConcept(kb, a), resolveConcept(kb, b)];
  if (!first || !second || first.id === second.id) return UNKNOWN;
  const dimension = dimensionNamed(kb.lexicon, normalizeName(dimensionName).replaceAll(' ', '_'));
  const [more, less] = [caseFor(kb, first, second, dimension), caseFor(kb, second, first, dimension)];
  const lead = (more?.rank ?? 0) - (less?.rank ?? 0);
  const winner = lead > 0 ? more : less;
  if (!winner || lead === 0) return UNKNOWN;
  return { verdict: lead > 0 ? 'MORE' : 'LESS', score: winner.score, because: winner.because, reasons: winner.reasons };
}
