import { compareFacts } from '../core/fact.js';
import { isActivityId } from '../core/term.js';
import { activityById } from './activities/activity.js';
import { durationOf } from './activities/duration.js';
import { ACTIVITY_LISTS } from './activities/frame.js';
import { type Entry, within } from './entries.js';
import { CONCEPT_SLOTS, resolveTerm } from './frames.js';
import { MAX_NAMES } from './graph.js';
import type { Kb } from './kb.js';
import { conceptOfTerm } from './things/concept.js';
import { sentenceOf } from './wording.js';

const MAX_SENTENCES = 200;

function listsOf(kb: Kb, name: string): Pick<Entry, 'fact'>[][] {
  const term = resolveTerm(kb, name);
  if (!term) return [];
  if (isActivityId(term.id)) {
    const activity = activityById(kb, term.id);
    if (!activity) return [];
    const duration = durationOf(kb, activity);
    return [...Object.values(ACTIVITY_LISTS).map((list) => list(kb, activity)), duration ? [duration] : []];
  }
  const concept = conceptOfTerm(kb, term);
  return concept ? Object.values(CONCEPT_SLOTS).map((list) => list(kb, concept)) : [];
}

/** Short sentences about each name, for a prompt. Every list gives its best fact before any gives its second. */
export function describe(kb: Kb, names: readonly string[], first?: number | null): string[] {
  within('The number of names', names.length, 0, MAX_NAMES);
  const count = within('first', first ?? 10, 0, MAX_SENTENCES);
  const sentences = names.flatMap((name) => {
    const ranked = listsOf(kb, name)
      .flatMap((list) => list.slice(0, count).map(({ fact }, place) => ({ fact, place })))
      .sort((a, b) => a.place - b.place || compareFacts(a.fact, b.fact));
    // One fact may stand in two lists: an agent is also a participant.
    return [...new Set(ranked.map(({ fact }) => sentenceOf(kb, fact)))].slice(0, count);
  });
  return [...new Set(sentences)];
}
