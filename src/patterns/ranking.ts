// Ranks candidates by their spread over the relevant documents (Riloff 1996; Yangarber et al. 2000; Yangarber 2003).
import { compareText } from '../core/fact.js';
import type { Candidate } from './candidates.js';
import type { Kinship } from './kin.js';
import type { Stop } from './results.js';
import { meanOf } from './words.js';

/** A candidate with only those of its documents that no accepted pattern of the same predicate matches. */
export interface OpenCandidate extends Candidate {
  kinship?: Kinship;
}

export interface Rated {
  candidate: OpenCandidate;
  /** How far its precision is on the way from chance to certainty. */
  gain: number;
  score: number;
  /** What bars it, however good its score. */
  objection?: Extract<Stop['reason'], 'drift' | 'rivals'>;
}

/** Each array has a value for every document. */
export interface Standards {
  relevance: Float64Array;
  /** The relevance that the seeds alone gave. */
  anchor: Float64Array;
  /** The greatest relevance to any rival. */
  claims: Float64Array;
  /** Asked of the candidates that are not kin to the seeds. */
  leastGain: number;
}

/** Each candidate is taken to match this many average documents too, which keeps chance from ranking high. */
const PRIOR_DOCUMENTS = 2;
/** The least sum of relevance over a candidate's documents. */
const LEAST_SUPPORT = 1.5;
/** By how much a match must multiply a document's odds of being relevant. */
const LEAST_LIFT = 3;
/** The same for the seeds' close kin, which are wanted for their events even if they are no cue at all. */
const KIN_LIFT = 0.7;
/** A candidate drifts unless it shows this share of its gain on the anchor too. */
const ANCHORED_SHARE = 0.6;
/** A candidate is shared if the rivals' support for it reaches this much of the scenario's own. */
const CONTESTED_SHARE = 0.5;
/** Added to the gain of the seeds' kin, so that events are learnt before cues. */
const KIN_BONUS = 0.5;
/** Of two patterns that match much the same, the one with a word is easier to read than the one with a class. */
const CLASS_PENALTY = 0.97;

function sumOver(documents: readonly number[], values: Float64Array): number {
  let sum = 0;
  for (const document of documents) sum += values[document];
  return sum;
}

/** `base` is the mean relevance of all documents. */
const precisionOf = (support: number, count: number, base: number): number =>
  (support + PRIOR_DOCUMENTS * base) / (count + PRIOR_DOCUMENTS);
const gainOf = (precision: number, base: number): number => (precision - base) / (1 - base);
const lifts = (precision: number, base: number, lift: number): boolean =>
  precision * (1 - base) > lift * base * (1 - precision);

/** The candidates that are precise enough, best first. */
export function rank(
  candidates: readonly OpenCandidate[],
  { relevance, anchor, claims, leastGain }: Standards,
): Rated[] {
  const base = meanOf(relevance);
  const anchorBase = meanOf(anchor);
  const rated: Rated[] = [];
  for (const candidate of candidates) {
    const { documents, kinship, text } = candidate;
    const support = sumOver(documents, relevance);
    if (support < LEAST_SUPPORT) continue;
    const precision = precisionOf(support, documents.length, base);
    const gain = gainOf(precision, base);
    const lift = kinship === 'close' ? KIN_LIFT : LEAST_LIFT;
    if (!lifts(precision, base, lift) || (!kinship && gain < leastGain)) continue;
    const contested = Math.min(1, sumOver(documents, claims) / support);
    const worth = (gain + (kinship ? KIN_BONUS : 0)) * (text.includes('<') ? CLASS_PENALTY : 1);
    const entry: Rated = { candidate, gain, score: worth * (1 - contested) * Math.log2(1 + support) };
    const anchored = precisionOf(sumOver(documents, anchor), documents.length, anchorBase);
    if (contested >= CONTESTED_SHARE) entry.objection = 'rivals';
    else if (kinship !== 'close' && gainOf(anchored, anchorBase) < ANCHORED_SHARE * gain) entry.objection = 'drift';
    if (worth > 0) rated.push(entry);
  }
  return rated.sort(
    (a, b) =>
      b.score - a.score || a.candidate.slots - b.candidate.slots || compareText(a.candidate.text, b.candidate.text),
  );
}
