// One scenario's patterns, and the choice of the next.

import { groupBy } from '../core/collections.js';
import { rounded } from '../core/numbers.js';
import { LIGHT_VERBS } from '../lexicon/word-classes.js';
import type { Candidate } from './candidates.js';
import { kindsOf } from './classes.js';
import type { Collection } from './collection.js';
import { type Examples, findExamples } from './examples.js';
import { Grades } from './grades.js';
import { areSynonyms, findKin } from './kin.js';
import { type Pattern, parsePattern } from './pattern.js';
import { type OpenCandidate, type Rated, rank } from './ranking.js';
import type { Rule, ScenarioFile } from './scenario-file.js';
import { FILE_PLACES, type WordSpace } from './words.js';

export interface AcceptedRule extends Rule {
  round: number;
  score: number;
}

/** Why no candidate is left, with the best one that failed for that reason. */
export interface Refusal {
  reason: 'exhausted' | NonNullable<Rated['objection']>;
  pattern?: string;
}

const CONFIDENCE = { least: 0.01, most: 0.95 };
/** A cue must have this share of the gain of the first one that was accepted. */
const SHARE_OF_FIRST = 0.7;

const keyOf = ({ nominal, predicate }: Pick<Candidate, 'nominal' | 'predicate'>): string => `${nominal} ${predicate}`;

export class Learner {
  readonly rules: AcceptedRule[] = [];
  readonly grades: Grades;
  readonly examples: Examples;
  private open: OpenCandidate[] = [];
  private openByPredicate = new Map<string, OpenCandidate[]>();
  private anchor: Float64Array;
  private leastGain = 0;

  /** With `marked` documents, patterns are judged by those and the seeds' throughout, and not by the grades. */
  constructor(
    private readonly collection: Collection,
    space: WordSpace,
    readonly file: ScenarioFile,
    readonly marked: readonly number[] = [],
  ) {
    this.grades = new Grades(collection.size, space);
    this.examples = findExamples(collection, this.seeds, marked);
    for (const rule of file.rules) this.add({ ...rule, round: 0, score: rule.confidence });
    this.anchor = this.grades.byPatterns.map((value) => Number(value === 1));
    for (const document of marked) this.anchor[document] = 1;
  }

  /** What the scenario is anchored to. With neither seeds nor marked documents, that is all the given patterns. */
  private get seeds(): Pattern[] {
    const seeds = this.file.rules.filter(({ confidence }) => confidence === 1);
    return (seeds.length + this.marked.length > 0 ? seeds : this.file.rules).map(({ pattern }) => pattern);
  }

  /** Call it once the seeds have graded the documents. */
  begin(candidates: readonly Candidate[]): void {
    const kinshipOf = findKin(this.collection, this.seeds);
    this.open = candidates.map(({ text, predicate, nominal, slots, documents }) => ({
      text,
      predicate,
      nominal,
      slots,
      documents,
      kinship: kinshipOf(predicate, nominal),
    }));
    this.openByPredicate = groupBy(this.open, keyOf);
    // A veto also bars the other spellings of much the same pattern.
    for (const veto of this.file.vetoes) this.close(veto, 1 / 2);
    for (const { pattern } of this.rules) this.close(pattern);
    if (this.marked.length === 0) this.anchor = this.grades.relevance();
  }

  /** Accepts the best candidate, or says why none will do. `claims` is each document's relevance to the rivals. */
  step(round: number, claims: Float64Array): Refusal | undefined {
    const { anchor, leastGain } = this;
    const relevance = this.marked.length > 0 ? anchor : this.grades.relevance();
    const ranked = rank(this.open, { relevance, anchor, claims, leastGain });
    const eligible = ranked.filter(({ objection }) => !objection);
    if (eligible.length === 0)
      return { reason: ranked[0]?.objection ?? 'exhausted', pattern: ranked[0]?.candidate.text };
    const [{ candidate, gain, score }] = eligible;
    // Marked documents do not move, so there is no slide in precision to guard against.
    if (!candidate.kinship && this.marked.length === 0) this.leastGain ||= SHARE_OF_FIRST * gain;
    const pattern = parsePattern(withSynonyms(candidate, eligible));
    const sureness = rounded(Math.max(gain, this.shareOfSeeds(pattern)), FILE_PLACES);
    const confidence = Math.min(CONFIDENCE.most, Math.max(CONFIDENCE.least, sureness));
    this.add({ pattern, confidence, event: this.fillsRecords(candidate), round, score: rounded(score, 3) });
    this.close(pattern);
    return undefined;
  }

  /** How many of a pattern's matches only restate a seed, as those of "murder of <person>" do `* murder <person>`. */
  private shareOfSeeds(pattern: Pattern): number {
    const found = this.collection.find(pattern);
    return found.filter(({ frame }) => this.examples.frames.has(frame)).length / found.length;
  }

  /** With no seeds to be kin to, any verb or event noun may tell of the event. */
  private fillsRecords({ kinship, predicate, nominal }: OpenCandidate): boolean {
    if (this.seeds.length > 0) return kinship !== undefined;
    return nominal ? kindsOf(predicate).event : !LIGHT_VERBS.has(predicate);
  }

  private add(rule: AcceptedRule): void {
    this.rules.push(rule);
    this.grades.addRule(rule, this.collection.find(rule.pattern));
  }

  /** Takes a pattern's documents from the candidates of its predicates, and drops those that lose over `share`. */
  private close(pattern: Pattern, share = 1): void {
    for (const [key, found] of groupBy(this.collection.find(pattern), ({ frame }) => keyOf(frame))) {
      const taken = new Set(found.map(({ document }) => document));
      for (const candidate of this.openByPredicate.get(key) ?? []) {
        const left = candidate.documents.filter((document) => !taken.has(document));
        candidate.documents = left.length < (1 - share) * candidate.documents.length ? [] : left;
      }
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
