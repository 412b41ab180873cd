// What a story draws from the KB: parts, sizes, the order of activities and their frames.
import { activityName } from '../../lexicon/activity-phrase.js';
import { type Activity, partsOf, resolveActivity } from '../../query/activities/activity.js';
import { ACTIVITY_LISTS } from '../../query/activities/frame.js';
import { type Entry, objectsOf } from '../../query/entries.js';
import type { Kb } from '../../query/kb.js';
import { compare } from '../../query/things/compare.js';
import type { Act, Entity } from './world.js';

const MIN_PART_SCORE = 0.6;
const MIN_SIZE_SCORE = 0.75;
const MIN_FRAME_SCORE = 0.5;
/** Only the head of a frame's list is typical enough to presume. */
const TYPICAL = 5;
const MAX_NEIGHBOURS = 30;

const nounOf = ({ name }: Entity): string => name.toLowerCase();

/** Without a KB, it knows nothing. */
export class Background {
  private readonly activities = new Map<string, Activity | null>();

  constructor(private readonly kb?: Kb) {}

  /** The nouns for what a thing is a part of. */
  wholesOf(part: Entity): string[] {
    const { kb } = this;
    if (!kb || part.synset < 0 || part.named) return [];
    const wholes = objectsOf(kb, kb.lexicon.id(part.synset), ['physicalPartOf']);
    return wholes.filter(({ score }) => score >= MIN_PART_SCORE).map(({ name }) => name);
  }

  isLarger(thing: Entity, container: Entity): boolean {
    if (!this.kb || thing.named || container.named) return false;
    const { verdict, score } = compare(this.kb, nounOf(thing), nounOf(container), 'size');
    return verdict === 'MORE' && (score ?? 0) >= MIN_SIZE_SCORE;
  }

  /** The activities that usually come just before an act, or just after it. */
  neighbours(act: Act, side: 'previous' | 'next'): string[] {
    return this.slot(act, side, MAX_NEIGHBOURS).map(({ name }) => name);
  }

  /** The nouns for what an act is usually done with. Hands go without saying. */
  instruments(act: Act): string[] {
    const entries = this.slot(act, 'instruments', TYPICAL);
    return entries
      .filter(({ id }) => this.kb?.lexicon.lexname(this.kb.lexicon.byId(id)) !== 'noun.body')
      .map(({ name }) => name);
  }

  /** The nouns for what usually takes part in an act, or is got ready for it. */
  props(act: Act): string[] {
    const before = this.slot(act, 'previous', TYPICAL).map((entry) => partsOf(this.kb as Kb, entry).object);
    return [...this.instruments(act), ...this.slot(act, 'participants', TYPICAL).map(({ name }) => name), ...before];
  }

  private slot(act: Act, list: keyof typeof ACTIVITY_LISTS, most: number): Entry[] {
    const { kb } = this;
    const object = act.object ?? act.goal;
    if (!kb || !object || object.named || act.stative) return [];
    const name = activityName({ verb: act.verb, link: act.object ? '' : 'to', object: nounOf(object) });
    if (!this.activities.has(name)) this.activities.set(name, resolveActivity(kb, name));
    const activity = this.activities.get(name);
    return activity
      ? ACTIVITY_LISTS[list](kb, activity)
          .slice(0, most)
          .filter(({ score }) => score >= MIN_FRAME_SCORE)
      : [];
  }
}
