/** The known activities from which another's frame can be inferred: itself in other words, its classes, and its like. */
import { topK } from '../../core/collections.js';
import type { Term } from '../../core/term.js';
import { type ActivityParts, withoutOblique } from '../../lexicon/activity-phrase.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import type { StoredFact } from '../../store/store.js';
import { remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises, synsetOfTerm } from '../kinds.js';
import { type Activity, idOfParts, partsOf } from './activity.js';
import { activitiesOfVerb } from './verbs.js';

export interface Model extends Term {
  /** How it stands to the activity. */
  tie: 'general' | 'synonym' | 'class' | 'sibling';
  /** Whether it is the same doing, so that even its steps and effects are the activity's. */
  isSame: boolean;
  trust: number;
  links?: () => StoredFact[];
}

const TRUST = { general: 0.97, synonym: 0.93, class: 0.9, sibling: 0.87 };
const COMMON_SENSES = 3;
const MAX_CLASS_STEPS = 3;
/** Objects are alike if a class this near above both holds them, and it is this deep in WordNet. */
const SIBLINGS = { steps: 4, depth: 7, most: 3 };
/** These verbs stand in for each other before some objects: one takes or has a bath, and makes or bakes a cake. */
const INTERCHANGEABLE = [
  ['take', 'have'],
  ['make', 'cook', 'bake', 'prepare', 'brew'],
  ['take', 'ride', 'catch'],
  ['do', 'wash'],
  ['buy', 'get'],
];

/** Two words are synonyms if they share a sense that is common for both. */
function verbSynonyms(lexicon: Lexicon, verb: string): string[] {
  const common = (word: string): readonly number[] => lexicon.senses(word, 'v').slice(0, COMMON_SENSES);
  const shared = common(verb).flatMap((synset) =>
    lexicon.lemmas(synset).filter((other) => common(other).includes(synset)),
  );
  return [...new Set([verb, ...shared, ...INTERCHANGEABLE.filter((group) => group.includes(verb)).flat()])];
}

function nounSynonyms(lexicon: Lexicon, noun: string, object: Term | null): string[] {
  const synset = object ? lexicon.byId(object.id) : -1;
  const others =
    synset < 0
      ? []
      : lexicon.lemmas(synset).filter((other) =>
          usualSenses(lexicon, other)
            .slice(0, 2)
            .some((sense) => sense.synset === synset),
        );
  return [...new Set([noun, ...others, ...(noun.endsWith('s') ? lexicon.baseForms(noun, 'n') : [`${noun}s`])])];
}

/** "Take shower", "go fishing" and "go for walk" are "shower", "fish" and "walk", and the other way round. */
function paraphrases(lexicon: Lexicon, { verb, link, object }: ActivityParts): ActivityParts[] {
  if (object === '' && link === '') {
    const gerunds = [`${verb}ing`, `${verb.slice(0, -1)}ing`, `${verb}${verb.at(-1)}ing`];
    const phrases = [...gerunds.map((word) => ['go', '', word]), ['take', '', verb], ['go', 'for', verb]];
    return phrases.map(([other, between, noun]) => ({ verb: other, link: between, object: noun }));
  }
  const isLight = /^(take|have|go)$/.test(verb) && /^(|for)$/.test(link);
  const isDeed =
    object.endsWith('ing') ||
    lexicon
      .senses(object, 'n')
      .slice(0, 2)
      .some((synset) => /^noun\.(act|state)$/.test(lexicon.lexname(synset)));
  const bare =
    isLight && isDeed ? lexicon.baseForms(object, 'v').map((other) => ({ verb: other, link: '', object: '' })) : [];
  return bare.flatMap((parts) => [parts, ...paraphrases(lexicon, parts)]);
}

function siblingsOf(kb: Kb, activity: Activity, parts: ActivityParts): Model[] {
  const { lexicon } = kb;
  const { object } = activity;
  const classes = object
    ? classesOf(kb, object)
        .slice(0, SIBLINGS.steps)
        .filter((synset) => lexicon.depth(synset) >= SIBLINGS.depth)
    : [];
  const found = (classes.length === 0 ? [] : activitiesOfVerb(kb, parts.verb)).flatMap((other) => {
    const synset = other.object && other.id !== activity.id ? synsetOfTerm(kb, other.object) : -1;
    const steps = synset < 0 ? -1 : classes.findIndex((kind) => lexicon.isA(synset, kind));
    const { link, oblique } = steps < 0 ? parts : partsOf(kb, other);
    return steps < 0 || link !== parts.link || oblique ? [] : { other, steps, kind: classes[steps] };
  });
  return topK(found, SIBLINGS.most, ({ other, steps }) => Math.log(2 + other.support) / (1 + steps) ** 2).map(
    ({ other, steps, kind }) => ({
      id: other.id,
      name: other.name,
      form: other.form,
      tie: 'sibling',
      isSame: false,
      trust: TRUST.sibling - 0.03 * steps,
      links: () =>
        [object, other.object].flatMap((term) =>
          !term || term.id === lexicon.id(kind) ? [] : kindPremises(kb, term, kind),
        ),
    }),
  );
}

/** Best first. */
export const modelsOf = remembered('models', (kb, activity: Activity): Model[] => {
  const { lexicon, store } = kb;
  const parts = partsOf(kb, activity);
  const general = withoutOblique(parts);
  const models: Model[] = [];
  const offer = (other: ActivityParts, tie: Model['tie'], links?: Model['links']): void => {
    const id = idOfParts(other);
    const record = id === activity.id || models.some((model) => model.id === id) ? null : store.table('activities', id);
    if (record)
      models.push({ id, name: record.name, form: record.form, tie, isSame: tie !== 'class', trust: TRUST[tie], links });
  };
  // "Keep food cold" is not "keep food", nor is a hot dog a dog.
  if (parts.oblique && !parts.preposition) return models;
  const { object } = activity;
  const classes = object ? classesOf(kb, object) : [];
  const isKindOfHead =
    classes.some((kind) => lexicon.senses(headOf(parts.object), 'n').includes(kind)) || object?.form !== undefined;
  const objects = [parts.object, ...(isKindOfHead ? [headOf(parts.object)] : [])];
  for (const noun of objects) for (const whole of [parts, general]) offer({ ...whole, object: noun }, 'general');
  const nouns = parts.object === '' ? [''] : [...objects, ...nounSynonyms(lexicon, parts.object, object)];
  for (const verb of parts.object === '' ? [parts.verb] : verbSynonyms(lexicon, parts.verb))
    for (const noun of nouns) offer({ ...general, verb, object: noun }, 'synonym');
  for (const other of paraphrases(lexicon, general)) offer(other, 'synonym');
  for (const kind of classes.slice(0, MAX_CLASS_STEPS))
    for (const noun of lexicon.lemmas(kind).filter((lemma) => usualSenses(lexicon, lemma)[0]?.synset === kind))
      offer({ ...general, object: noun }, 'class', () => kindPremises(kb, object as Term, kind));
  return [...models, ...siblingsOf(kb, activity, parts).filter(({ id }) => !models.some((model) => model.id === id))];
});
