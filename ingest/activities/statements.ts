// What the activity miner observes, and how each kind of statement uses the fields of an observation.
import type { RoleRelation } from '../../src/core/relations.js';
import type { ActivityParts } from '../../src/lexicon/activity-phrase.js';

/**
 * - `mention`: the subject is the verb, the detail the link, the object the object.
 * - a role, such as `hasAgent`: the subject is an activity's name, the object a noun.
 * - `next`: two activities' names, the earlier one as the subject.
 * - `trait`: an activity's name and an adjective.
 * - `visual`: an activity's name, and a `Visual` in JSON.
 * - `episode`: see `writeEpisode`.
 */
export type Kind = 'mention' | RoleRelation | 'next' | 'trait' | 'visual' | 'episode';

/** A passage that tells of one occasion, or on one topic. */
export interface Episode {
  /** In the order of time. An event whose object is a person or is unknown has `UNNAMED` for it. */
  events: ActivityParts[];
  /** What the passage is an account of, by its title or its opening. */
  goals: string[];
  /** With their repeats. */
  nouns: string[];
}

export const UNNAMED = '?';

export function writeEpisode({ events, goals, nouns }: Episode): { subject: string; object: string; detail: string } {
  return {
    subject: events.map(({ verb, link, object }) => `${verb}|${link}|${object}`).join(';'),
    object: nouns.join(';'),
    detail: goals.join(';'),
  };
}

const items = (list: string): string[] => (list === '' ? [] : list.split(';'));

/** Its events are left as written, for `readEvent`. */
export function readEpisode({
  subject,
  object,
  detail,
}: ReturnType<typeof writeEpisode>): Record<keyof Episode, string[]> {
  return { events: items(subject), goals: items(detail), nouns: items(object) };
}

export function readEvent(written: string): ActivityParts {
  const [verb, link, object] = written.split('|');
  return { verb, link, object };
}
