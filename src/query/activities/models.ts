/** The known activities from which another's frame can be inferred: itself in other words, its classes, and its like. */
import { ensure, maxBy } from '../../core/collections.js';
import { type Term, termOf } from '../../core/term.js';
import { type ActivityParts, withoutOblique } from '../../lexicon/activity-phrase.js';
import { categoriesOf } from '../../lexicon/categories.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { nounSynonyms, paraphrases, verbSynonyms } from '../../lexicon/paraphrases.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import type { StoredFact } from '../../store/store.js';
import { remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises, synsetOfTerm } from '../kinds.js';
import { type Activity, activityById, idOfParts, partsOf } from './activity.js';
import { perVerb, recordedIds } from './verbs.js';

export interface Model extends Term {
  /** How it stands to the activity. */
  tie: 'general' | 'synonym' | 'class' | 'sibling';
  /** Whether it is the same doing, so that even its steps and effects are the activity's. */
  isSame: boolean;
  trust: number;
  links?: () => StoredFact[];
}

const TRUST = { general: 0.97, synonym: 0.93, class: 0.9, sibling: 0.87 };
const MAX_CLASS_STEPS = 3;
const MOST_PLANNED = 4;
/** Objects are alike if a class this near above both holds them, and it is this deep in WordNet. */
const SIBLINGS = { steps: 4, depth: 7, most: 3 };
/** A verb's activities that have just an object, under each class of it that is narrow enough. */
const byClass = perVerb((kb, activities) => {
  const index = new Map<number, { id: string; support: number; link: string; rank: number }[]>();
  activities.forEach((activity, rank) => {
    const { link, oblique } = partsOf(kb, activity);
    const synset = activity.object && !oblique ? synsetOfTerm(kb, activity.object) : -1;
    const member = { id: activity.id, support: activity.support, link, rank };
    for (const kind of synset < 0 ? [] : [synset, ...kb.lexicon.ancestors(synset)])
      if (kb.lexicon.depth(kind) >= SIBLINGS.depth) ensure(index, kind, () => []).push(member);
  });
  return index;
});

function siblingsOf(kb: Kb, activity: Activity, parts: ActivityParts): Model[] {
  const { lexicon } = kb;
  const { object } = activity;
  const classes = object
    ? classesOf(kb, object)
        .slice(0, SIBLINGS.steps)
        .filter((synset) => lexicon.depth(synset) >= SIBLINGS.depth)
    : [];
  const found = new Map<string, { id: string; rank: number; steps: number; likeness: number }>();
  classes.forEach((kind, steps) => {
    for (const { id, support, link, rank } of byClass(kb, parts.verb).get(kind) ?? []) {
      if (link === parts.link && id !== activity.id && !found.has(id))
        found.set(id, { id, rank, steps, likeness: Math.log(2 + support) / (1 + steps) ** 2 });
    }
  });
  const nearest = [...found.values()]
    .sort((a, b) => b.likeness - a.likeness || a.rank - b.rank)
    .slice(0, SIBLINGS.most);
  return nearest.map(({ id, steps }) => {
    const [other, kind] = [activityById(kb, id) as Activity, classes[steps]];
    return {
      ...termOf(other),
      tie: 'sibling',
      isSame: false,
      trust: TRUST.sibling - 0.03 * steps,
      links: () =>
        [object, other.object].flatMap((term) =>
          !term || term.id === lexicon.id(kind) ? [] : kindPremises(kb, term, kind),
        ),
    };
  });
}

const plannedOf = perVerb((kb, activities) =>
  activities.filter(({ id }) => kb.store.bySubject(id).head('hasStep', 2).length > 1),
);

/** To mop the kitchen is to mop a floor. Only a verb with few planned activities tells that much. */
function byMetonymy(kb: Kb, { object }: Activity, { verb, link }: ActivityParts): ActivityParts[] {
  const synset = object && link === '' ? synsetOfTerm(kb, object) : -1;
  if (synset < 0 || !categoriesOf(kb.lexicon).is(synset, 'structure')) return [];
  const planned = plannedOf(kb, verb);
  const usual = planned.length <= MOST_PLANNED ? maxBy(planned, ({ support }) => support) : undefined;
  const places = usual ? kb.store.bySubject(usual.id).get('hasLocation') : [];
  return usual && places.some((place) => place.object.name === object?.name) ? [partsOf(kb, usual)] : [];
}

/** Best first. */
export const modelsOf = remembered('models', (kb, activity: Activity): Model[] => {
  const { lexicon, store } = kb;
  const parts = partsOf(kb, activity);
  const general = withoutOblique(parts);
  const models: Model[] = [];
  const offer = (other: ActivityParts, tie: Model['tie'], links?: Model['links']): void => {
    const id = idOfParts(other);
    const isNew = id !== activity.id && recordedIds(kb).has(id) && !models.some((model) => model.id === id);
    const record = isNew && store.table('activities', id);
    if (record)
      models.push({ id, name: record.name, form: record.form, tie, isSame: tie !== 'class', trust: TRUST[tie], links });
  };
  // "Keep food cold" is not "keep food", nor is a hot dog a dog.
  if (parts.oblique && !parts.preposition) {
    for (const other of paraphrases(lexicon, parts)) offer(other, 'synonym');
    return models;
  }
  const { object } = activity;
  const classes = object ? classesOf(kb, object) : [];
  const isKindOfHead =
    classes.some((kind) => lexicon.senses(headOf(parts.object), 'n').includes(kind)) || object?.form !== undefined;
  const objects = [parts.object, ...(isKindOfHead ? [headOf(parts.object)] : [])];
  for (const noun of objects) for (const whole of [parts, general]) offer({ ...whole, object: noun }, 'general');
  const nouns = parts.object === '' ? [''] : [...objects, ...nounSynonyms(lexicon, parts.object, object)];
  for (const verb of parts.object === '' ? [parts.verb] : verbSynonyms(lexicon, parts.verb))
    for (const noun of nouns) offer({ ...general, verb, object: noun }, 'synonym');
  for (const noun of objects)
    for (const other of paraphrases(lexicon, { ...parts, object: noun })) offer(other, 'synonym');
  for (const other of byMetonymy(kb, activity, parts)) offer(other, 'synonym');
  for (const kind of classes.slice(0, MAX_CLASS_STEPS))
    for (const noun of lexicon.lemmas(kind).filter((lemma) => usualSenses(lexicon, lemma)[0]?.synset === kind))
      offer({ ...general, object: noun }, 'class', () => kindPremises(kb, object as Term, kind));
  return [...models, ...siblingsOf(kb, activity, parts).filter(({ id }) => !models.some((model) => model.id === id))];
});
