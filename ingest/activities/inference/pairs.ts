import { wordSet } from '../../../src/core/collections.js';
import { categoriesOf } from '../../../src/lexicon/categories.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Features } from '../../mining/calibration.js';
import { flag } from './candidate.js';
import type { Activity, Catalogue } from './catalogue.js';
import type { Episodes } from './episodes.js';
import type { Topics } from './topics.js';

/** What characters do between the things that they do: "smile", "look up", "say word". */
const GESTURES = wordSet(
  'say tell ask look stare glance nod smile laugh sigh shrug turn stand speak talk hear watch cry stop sit call answer',
);
const PERCEIVING = wordSet('say see hear');

export const isGesture = ({ verb, object }: Activity): boolean => (object === '' ? GESTURES : PERCEIVING).has(verb);

/** "Put cup" and "take cup" leave out where to. */
const isFragment = ({ verb, link }: Activity): boolean =>
  link === '' && /^(put|place|set|take|bring|transfer|return)$/.test(verb);

function objectIs(lexicon: Lexicon, { mentions }: Activity, category: 'concrete' | 'food' | 'person'): number {
  return mentions.objectSenses.reduce(
    (sum, { synset, probability }) => sum + probability * flag(categoriesOf(lexicon).is(synset, category)),
    0,
  );
}

/** What every kind of edge between two activities is judged by. */
export class Pairs {
  private readonly traits;

  constructor(
    lexicon: Lexicon,
    catalogue: Catalogue,
    { all, ofActivity }: Episodes,
    private readonly topics: Topics,
  ) {
    this.traits = catalogue.activities.map((activity) => ({
      support: Math.log(activity.mentions.documents),
      concrete: objectIs(lexicon, activity, 'concrete'),
      food: objectIs(lexicon, activity, 'food'),
      person: objectIs(lexicon, activity, 'person'),
      frame: Math.sqrt(catalogue.frameShare(activity)),
      fragment: flag(isFragment(activity)),
      /** How much of its use is in accounts of routines. */
      routine: Math.sqrt(
        ofActivity[activity.number].filter((place) => all[place].weight > 1).length / (activity.mentions.documents + 1),
      ),
    }));
  }

  features(subject: Activity, object: Activity): Features {
    const { topics } = this;
    const [first, second] = [this.traits[subject.number], this.traits[object.number]];
    return {
      topic: topics.ofActivities(subject, object),
      sameVerb: flag(subject.verb === object.verb),
      sameObject: flag(subject.object !== '' && subject.object === object.object),
      likeVerb: topics.ofWords(topics.verbs[subject.number], topics.verbs[object.number]),
      likeObject: topics.ofWords(topics.objects[subject.number], topics.objects[object.number]),
      subjectSupport: first.support,
      objectSupport: second.support,
      subjectBare: flag(subject.object === ''),
      objectBare: flag(object.object === ''),
      subjectConcrete: first.concrete,
      objectConcrete: second.concrete,
      ofFood: first.food + second.food,
      ofPeople: first.person + second.person,
      subjectFrame: first.frame,
      objectFrame: second.frame,
      subjectFragment: first.fragment,
      objectFragment: second.fragment,
      subjectRoutine: first.routine,
      objectRoutine: second.routine,
    };
  }
}
