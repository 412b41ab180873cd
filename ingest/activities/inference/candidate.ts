import type { Claim, Term } from '../../../src/core/fact.js';
import type { Relation } from '../../../src/core/relations.js';
import type { Evidence } from '../../../src/learn/pair-model.js';
import type { Tally } from '../../mining/miner.js';
import type { Activity } from './catalogue.js';

/** A possible fact about an activity. */
export interface Candidate {
  subject: Activity;
  relation: Relation;
  object: Term;
  negated?: boolean;
  features: Evidence;
  /** Of a step, the share of the task's accounts that would have it. */
  usualness?: number;
  /** The number of documents that state it; 0 if it is inferred. */
  support: number;
  /** The text that states it or suggests it. */
  basis: Pick<Tally, 'sightings' | 'sources'>;
  /** The claim that it was borrowed from. If the KB keeps that, it stands in for `basis`. */
  lender?: Pick<Claim, 'subject' | 'relation' | 'object'>;
}

/** Takes the rival candidates for one slot of one activity. They differ at one `end`, by default their object. */
export type Consider = (candidates: Candidate[], end?: 'subject' | 'object') => void;

/** An activity's synonyms and the activities most similar to it, from which it may borrow. */
export type Likes = (activity: Activity) => readonly Activity[];

export const flag = (holds: boolean): number => (holds ? 1 : 0);
