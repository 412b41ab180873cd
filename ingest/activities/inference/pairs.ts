import { wordSet } from '../../../src/language/clauses/tree.js';
import { categoriesOf } from '../../../src/lexicon/categories.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Features } from '../../mining/calibration.js';
import { flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';

/** What characters do between the things that they do: "smile", "look up", "say word". */
const GESTURES = wordSet(
  'say tell ask look stare glance nod smile laugh sigh shrug turn stand speak talk hear watch cry stop sit call answer',
);

export const isGesture = ({ verb, object }: Activity): boolean =>
  object === '' ? GESTURES.has(verb) : /^(say|see|hear)$/.test(verb);

/** "Put cup" and "take cup" leave out where to. */
const isFragment = ({ verb, link }: Activity): boolean =>
  link === '' && /^(put|place|set|take|bring|transfer|return)$/.test(verb);

function objectIs(lexicon: Lexicon, { mentions }: Activity, category: 'concrete' | 'bodyPart' | 'person'): number {
  return mentions.objectSenses.reduce(
    (sum, { synset, probability }) => sum + probability * flag(categoriesOf(lexicon).is(synset, category)),
    0,
  );
}

/** What every kind of edge between two activities is judged by. */
export function pairFeatures({ catalogue, lexicon, topics }: Corpus, subject: Activity, object: Activity): Features {
  return {
    topic: topics.ofActivities(subject, object),
    sameVerb: flag(subject.verb === object.verb),
    sameObject: flag(subject.object !== '' && subject.object === object.object),
    likeVerb: topics.ofWords(subject.verb, object.verb),
    likeObject: topics.ofWords(subject.object, object.object),
    subjectSupport: Math.log(subject.mentions.documents),
    objectSupport: Math.log(object.mentions.documents),
    subjectBare: flag(subject.object === ''),
    objectBare: flag(object.object === ''),
    subjectConcrete: objectIs(lexicon, subject, 'concrete'),
    objectConcrete: objectIs(lexicon, object, 'concrete'),
    ofPeople: objectIs(lexicon, subject, 'person') + objectIs(lexicon, object, 'person'),
    subjectFrame: Math.sqrt(catalogue.frameShare(subject)),
    objectFrame: Math.sqrt(catalogue.frameShare(object)),
    subjectFragment: flag(isFragment(subject)),
    objectFragment: flag(isFragment(object)),
  };
}
