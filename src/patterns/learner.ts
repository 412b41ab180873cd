// One scenario's patterns, and the choice of the next (Riloff 1996; Yangarber et al. 2000; Yangarber 2003).
import { compareText } from '../core/fact.js';
import type { Candidate } from './candidates.js';
import type { Collection } from './collection.js';
import { Grades } from './grades.js';
import { areSynonyms, findKin } from './kin.js';
import { type Pattern, parsePattern } from './pattern.js';
import type { Stop } from './results.js';
import type { Rule, ScenarioFile } from './scenario-file.js';
import { meanOf, rounded, type WordSpace } from './words.js';

export interface AcceptedRule extends Rule {
  round: number;
  score: number;
}

/** Why no candidate is left, with the best one that failed for that reason. */
export interface Refusal {
  reason: Extract<Stop['reason'], 'exhausted' | 'drift' | 'rivals'>;
  pattern?: string;
}

/** A candidate with only those of its documents that no accepted pattern of the same predicate matches. */
interface Open extends Candidate {
  kin: boolean;
}

interface Rated {
  candidate: Open;
  precision: number;
  score: number;
}

const MAX_CONFIDENCE = 0.95;
/** Each candidate is taken to match this many average documents too, which keeps chance from ranking high. */
const PRIOR_DOCUMENTS = 2;
/** The least sum of relevance over a candidate's documents. */
const LEAST_SUPPORT = 1.5;
/** By how much a match must multiply a document's odds of being relevant. */
const LEAST_LIFT = 3;
/** The same for the seeds' kin, which are wanted for their events even where they are poor cues. */
const KIN_LIFT = 1.1;
/** A candidate must show this share of its lift on the documents as the seeds alone graded them. */
const ANCHORED_SHARE = 0.5;
/** A cue must be nearly as precise as the first one that was accepted. */
const SHARE_OF_FIRST = 0.75;
/** Added to the gain of the seeds' kin when candidates are ranked. */
const KIN_BONUS = 0.5;
/** Of two patterns that match much the same, the one with a word is easier to read than the one with a sense. */
const SENSE_PENALTY = 0.97;

function sumOver(documents: readonly number[], values: Float64Array): number {
  let sum = 0;
  for (const document of documents) sum += values[document];
  return sum;
}

/** Judges sets of documents by one grading of the collection. */
class Yardstick {
  private readonly base: number;

  constructor(readonly values: Float64Array) {
    this.base = meanOf(values);
  }

  precision(documents: readonly number[], support = sumOver(documents, this.values)): number {
    return (support + PRIOR_DOCUMENTS * this.base) / (documents.length + PRIOR_DOCUMENTS);
  }

  /** How far a precision is on the way from chance to certainty. */
  gain(precision: number): number {
    return (precision - this.base) / (1 - this.base);
  }

  lifts(precision: number, lift: number): boolean {
    return precision * (1 - this.base) > lift * this.base * (1 - precision);
  }
}

export class Learner {
  readonly rules: AcceptedRule[] = [];
  readonly grades: Grades;
  private open: Open[] = [];
  private anchor?: Yardstick;
  private leastGain = 0;

  /** With `marked` documents, patterns are judged by those throughout, and not by the grades. */
  constructor(
    private readonly collection: Collection,
    space: WordSpace,
    readonly file: ScenarioFile,
    readonly marked: readonly number[] = [],
  ) {
    this.grades = new Grades(collection.size, space);
    for (const rule of file.rules) this.add({ ...rule, round: 0, score: rule.confidence });
  }

  /** What the scenario is anchored to. A file of learnt patterns alone is anchored to them all. */
  get seeds(): Rule[] {
    const seeds = this.file.rules.filter(({ confidence }) => confidence === 1);
    return seeds.length > 0 ? seeds : this.file.rules;
  }

  /** Call it once the seeds have graded the documents. */
  begin(candidates: readonly Candidate[]): void {
    const { verbs, nouns } = findKin(
      this.collection,
      this.seeds.map(({ pattern }) => pattern),
    );
    this.open = candidates.map((candidate) => ({
      ...candidate,
      kin: (candidate.nominal ? nouns : verbs).has(candidate.predicate),
    }));
    // A veto also bars the other spellings of much the same pattern.
    for (const veto of this.file.vetoes) this.close(veto, 1 / 2);
    for (const { pattern } of this.rules) this.close(pattern);
    const values = this.grades.relevance();
    for (const document of this.marked) values[document] = 1;
    if (this.marked.length > 0) for (const at of values.keys()) if (values[at] < 1) values[at] = 0;
    this.anchor = new Yardstick(values);
  }

  /** Accepts the best candidate, or says why none will do. `contested` is each document's relevance to the rivals. */
  step(round: number, contested?: Float64Array): Refusal | undefined {
    const anchor = this.anchor as Yardstick;
    const yardstick = this.marked.length > 0 ? anchor : new Yardstick(this.grades.relevance());
    const eligible: Rated[] = [];
    let refusal: Refusal = { reason: 'exhausted' };
    for (const rated of this.rate(yardstick)) {
      const { candidate, precision } = rated;
      const claimed = contested ? sumOver(candidate.documents, contested) / candidate.documents.length : 0;
      const drifts = !anchor.lifts(
        anchor.precision(candidate.documents),
        candidate.kin ? 1 : ANCHORED_SHARE * LEAST_LIFT,
      );
      if (!drifts && claimed < precision / 2)
        eligible.push({ ...rated, score: rated.score * (1 - claimed / precision) });
      else refusal = refusal.pattern ? refusal : { reason: drifts ? 'drift' : 'rivals', pattern: candidate.text };
    }
    if (eligible.length === 0) return refusal;
    const best = eligible.reduce((leader, rated) => (rated.score > leader.score ? rated : leader));
    const gain = yardstick.gain(best.precision);
    if (!best.candidate.kin) this.leastGain ||= SHARE_OF_FIRST * gain;
    const pattern = parsePattern(withSynonyms(best.candidate, eligible));
    const confidence = Math.min(MAX_CONFIDENCE, Math.max(0.01, rounded(gain)));
    this.add({ pattern, confidence, event: best.candidate.kin, round, score: rounded(best.score, 3) });
    this.close(pattern);
    return undefined;
  }

  /** The candidates that are precise enough, best first. */
  private rate(yardstick: Yardstick): Rated[] {
    const rated: Rated[] = [];
    for (const candidate of this.open) {
      const { documents, kin, text } = candidate;
      const support = sumOver(documents, yardstick.values);
      if (support < LEAST_SUPPORT) continue;
      const precision = yardstick.precision(documents, support);
      const gain = yardstick.gain(precision);
      if (!yardstick.lifts(precision, kin ? KIN_LIFT : LEAST_LIFT) || (!kin && gain < this.leastGain)) continue;
      const worth = (gain + (kin ? KIN_BONUS : 0)) * (text.includes('.n.') ? SENSE_PENALTY : 1);
      rated.push({ candidate, precision, score: worth * Math.log2(1 + support) });
    }
    return rated.sort(
      (a, b) =>
        b.score - a.score || a.candidate.slots - b.candidate.slots || compareText(a.candidate.text, b.candidate.text),
    );
  }

  private add(rule: AcceptedRule): void {
    this.rules.push(rule);
    this.grades.addPattern(this.collection.matching(rule.pattern), rule.confidence);
  }

  /** Takes a pattern's documents from the candidates of its predicates, and drops those that lose over `share`. */
  private close(pattern: Pattern, share = 1): void {
    const covered = new Map<string, Set<number>>();
    for (const { document, frame } of this.collection.find(pattern)) {
      const key = `${frame.nominal} ${frame.predicate}`;
      covered.set(key, (covered.get(key) ?? new Set<number>()).add(document));
    }
    for (const candidate of this.open) {
      const taken = covered.get(`${candidate.nominal} ${candidate.predicate}`);
      if (!taken) continue;
      const left = candidate.documents.filter((document) => !taken.has(document));
      candidate.documents = left.length < (1 - share) * candidate.documents.length ? [] : left;
    }
  }
}

/** Joins the candidates that differ from the best only by a WordNet synonym: `* buy|purchase stake`. */
function withSynonyms({ text, predicate, nominal }: Candidate, eligible: readonly Rated[]): string {
  const spelt = (word: string): string =>
    text
      .split(' ')
      .with(nominal ? 0 : 1, word)
      .join(' ');
  const others = eligible
    .map(({ candidate }) => candidate)
    .filter((other) => other.predicate !== predicate && other.text === spelt(other.predicate))
    .filter((other) => areSynonyms(predicate, other.predicate, nominal ? 'n' : 'v'));
  return spelt([predicate, ...others.map((other) => other.predicate)].join('|'));
}
