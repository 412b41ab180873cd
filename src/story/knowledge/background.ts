// What a story draws from the KB: parts, sizes, properties, and the frames of activities.
import { ensure } from '../../core/collections.js';
import type { Term } from '../../core/term.js';
import { type Activity, partsOf } from '../../query/activities/activity.js';
import { durationOf } from '../../query/activities/duration.js';
import { ACTIVITY_LISTS } from '../../query/activities/frame.js';
import { type Entry, objectsOf } from '../../query/entries.js';
import type { Kb } from '../../query/kb.js';
import { compare } from '../../query/things/compare.js';
import { resolveConcept } from '../../query/things/concept.js';
import { CONCEPT_LISTS } from '../../query/things/lists.js';
import { sentenceOf } from '../../query/wording.js';
import type { StoredFact } from '../../store/store.js';
import { activityOf, type Deed, type Expectation, expectationsOf, ownExpectations, type Slot } from './precedents.js';
import type { Act, Entity } from './world.js';

const MIN_PART_SCORE = 0.6;
const MIN_SIZE_SCORE = 0.75;
const MIN_FRAME_SCORE = 0.6;
/** Only the head of a frame's list is typical enough to presume. */
const TYPICAL = 5;

const nounOf = ({ name }: Entity): string => name.toLowerCase();

export function deedOf({ verb, object, goal, stative }: Act): Deed | undefined {
  const noun = object ?? goal;
  if (stative || noun?.named) return undefined;
  return { verb, link: !object && goal ? 'to' : '', object: noun ? nounOf(noun) : '' };
}

/** Without a KB, it knows nothing. */
export class Background {
  private readonly expectations = new Map<string, Expectation[]>();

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

  /** What is known of a kind of thing, best first. */
  ofThing(noun: string, list: keyof typeof CONCEPT_LISTS): Entry[] {
    const concept = this.kb && resolveConcept(this.kb, noun);
    return concept ? CONCEPT_LISTS[list](this.kb as Kb, concept).filter(({ score }) => score >= MIN_FRAME_SCORE) : [];
  }

  /** What goes with a deed, best first. With `borrows`, also what goes with like deeds. */
  expect(deed: Deed | undefined, slot: Slot, borrows = true): Expectation[] {
    const { kb } = this;
    if (!kb || !deed) return [];
    return ensure(this.expectations, [borrows, slot, deed.verb, deed.link, deed.object].join(), () =>
      (borrows ? expectationsOf : ownExpectations)(kb, deed, slot).filter(({ score }) => score >= MIN_FRAME_SCORE),
    );
  }

  /** How long a deed takes, if that is known of it or of the same deed in other words. */
  duration(deed: Deed): StoredFact | undefined {
    const activity = this.activityOf(deed);
    const fact = activity ? durationOf(this.kb as Kb, activity)?.fact : undefined;
    return fact && fact.score >= MIN_FRAME_SCORE ? fact : undefined;
  }

  activityOf(deed: Deed | undefined): Activity | null {
    return this.kb && deed ? activityOf(this.kb, deed) : null;
  }

  /** The nouns of the activities that usually come just before an act, or just after it. */
  neighbours(act: Act, side: 'previous' | 'next'): string[] {
    return (act.object ?? act.goal) ? this.expect(deedOf(act), side).map((entry) => this.partsOf(entry).object) : [];
  }

  /** The nouns for what a deed is usually done with. Hands go without saying. */
  instruments(deed: Deed | undefined, borrows = true): Expectation[] {
    const isLimb = ({ id }: Term): boolean => {
      const synset = this.kb?.lexicon.byId(id) ?? -1;
      return synset >= 0 && this.kb?.lexicon.lexname(synset) === 'noun.body';
    };
    return this.expect(deed, 'instruments', borrows).filter((entry) => !isLimb(entry) && entry.name !== deed?.object);
  }

  /** The nouns for what usually takes part in an act, or must be at hand for it. */
  props(act: Act): string[] {
    const deed = deedOf(act);
    const needed = this.expect(deed, 'preconditions').flatMap(({ form }) =>
      form?.kind === 'state' && form.aspect === 'possession' && !form.negated ? (form.value ?? []) : [],
    );
    const lists = [this.instruments(deed), this.expect(deed, 'participants'), needed];
    return [
      ...lists.flatMap((list) => list.slice(0, TYPICAL).map(({ name }) => name)),
      ...this.neighbours(act, 'previous').slice(0, TYPICAL),
    ];
  }

  partsOf(activity: Term): Deed {
    return partsOf(this.kb as Kb, activity);
  }

  /** All that the KB states or infers of a thing or an activity, with its id. For a user's rules to read. */
  factsOf(subject: Entity | Activity): { id: string; facts: StoredFact[] } | undefined {
    const { kb } = this;
    const term = kb && ('sort' in subject ? !subject.named && resolveConcept(kb, nounOf(subject)) : subject);
    if (!kb || !term) return undefined;
    const stored = kb.store.bySubject(term.id);
    const entries =
      'verb' in term
        ? Object.values(ACTIVITY_LISTS).flatMap((list) => list(kb, term))
        : Object.values(CONCEPT_LISTS).flatMap((list) => list(kb, term));
    return {
      id: term.id,
      facts: [...stored.relations.flatMap((relation) => stored.get(relation)), ...entries.map(({ fact }) => fact)],
    };
  }

  /** A fact as a sentence. */
  say(fact: StoredFact): string {
    return sentenceOf(this.kb as Kb, fact);
  }
}
