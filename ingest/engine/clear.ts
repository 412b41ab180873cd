/** Nothing is known against a user's own text, so what it clearly states passes the floor, even if it is said once. */
import { wordSet } from '../../src/core/collections.js';
import { FLOOR } from '../../src/core/fact.js';
import { type Cue, isGeneral } from '../mining/cues.js';
import type { Candidate } from './candidates.js';
import { loadScorer } from './scorer.js';
import { SELECTION } from './settings.js';
import { documentsOf, type Witness } from './statements.js';

/** These rules read a claim that is made in so many words. */
const EXPLICIT_RULES = new Set([
  ...['is a', 'predicative', 'example', 'measures', 'than', 'as', 'doing is'],
  ...['A have B', 'A is make of B', 'A is make from B', 'A is part of B', 'A consist of B', 'A is member of B'],
  ...['kept in', 'stays in', 'place holds', 'used to', 'is for', 'kind for', 'good for', 'purpose of handling'],
  ...['lets', 'does', 'can', 'done with', 'subject', 'with', 'use', 'step use', 'step with', 'in', 'when'],
  ...['needs', 'needed to', 'needs such', 'not without', 'must be', 'must first', 'must do'],
  ...['in order to', 'step in order to', 'so that', 'wants to', 'aim is', 'for noun', 'takes', 'for a time'],
  ...['causes', 'may causes', 'makes', 'may makes', 'makes do', 'doing does', 'caused by', 'after doing', 'afterwards'],
  ...['order', 'connective', 'connective, same object'],
]);
/** A claim that is read from its other end has the rule's name after a colon. */
const isExplicit = ({ rule }: Cue): boolean => EXPLICIT_RULES.has(rule.replace(/^.*: /, ''));
/** One occasion shows what a thing can be like, and who and what can take part. It does not show a use or a usual place. */
const SHOWN_BY_ONE_CASE = wordSet(
  'property physicalPartOf memberOf substanceOf exceeds hasAgent hasParticipant hasInstrument hasLocation hasTime next',
);

export function isClearWitness({ cue, tally }: Witness): boolean {
  const isStated =
    cue.register === 'remark' ? SHOWN_BY_ONE_CASE.has(cue.list) : isGeneral(cue.register) && isExplicit(cue);
  return isStated && tally.sources.some((source) => !loadScorer().knows(source));
}

/** The least score of a candidate: 0 unless it is clearly stated. "The sailor's boat" names no part, since a boat cannot be one. */
export function leastScore({ witnesses, fits }: Candidate): number {
  const clear = witnesses.filter((witness) => isClearWitness(witness) && (fits || isExplicit(witness.cue)));
  if (clear.length > 0) return clear.some(({ cue }) => isGeneral(cue.register)) ? SELECTION.clear : FLOOR;
  // Two writers who say so under the holder's own heading outweigh what the words suggest: "jack" is mostly a name.
  const titled = witnesses.filter(
    ({ cue }) => cue.register === 'titled' && isExplicit(cue) && !cue.rule.startsWith('step'),
  );
  return fits && documentsOf(titled) > 1 ? SELECTION.clear : 0;
}
