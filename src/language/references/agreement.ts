// The constraints that no degree of salience overrides.
import { wordSet } from '../../core/collections.js';
import { FORM, type Mention, ROLE } from './mention.js';
import { ANIMACY, CERTAIN_GENDER } from './nouns.js';
import { PERSON } from './pronouns.js';

/** Undoes the caution of a gender model that has surnames among its examples. */
const GENDER_SHARPNESS = 1.3;

const WEATHER_VERBS = wordSet('rain snow hail drizzle thunder sleet');
const WEATHER = wordSet('rainy sunny windy cloudy snowy foggy stormy');

/** Whether a mention has the number, gender and animacy that a third-person pronoun asks for. */
export function agrees(person: number, mention: Mention): boolean {
  if (mention.pronoun) return mention.pronoun.person === person;
  const { animacy, plural, entity } = mention;
  if (person === PERSON.it) {
    const personal =
      entity.person === PERSON.he || entity.person === PERSON.she || (!mention.name && mention.noun?.personal);
    return !plural && !personal;
  }
  // "The team … they", and "someone … they".
  if (person === PERSON.they)
    return plural || (animacy !== ANIMACY.thing && animacy !== ANIMACY.time && mention.form !== FORM.personName);
  if (
    mention.form === FORM.coordination ||
    mention.gender === (person === PERSON.he ? -CERTAIN_GENDER : CERTAIN_GENDER)
  )
    return false;
  // The tagger may take a person for a place or a firm, and "Jones" for a plural.
  if (mention.name) return true;
  return !plural && animacy !== ANIMACY.thing && animacy !== ANIMACY.time && animacy !== ANIMACY.group;
}

/**
 * The log-probability of the pronoun's gender, given a mention's name. It is added as it stands, not weighed: the corpora
 * seldom set a man against a woman, so a learnt weight comes out too weak for "Laura met Peter. He…".
 */
export function genderFit(person: number, { entity, pronoun }: Mention): number {
  if (pronoun || person > PERSON.she) return 0;
  return -Math.log1p(Math.exp(GENDER_SHARPNESS * (person === PERSON.he ? -entity.gender : entity.gender)));
}

/** "It is raining", "it was six o'clock". Other empty uses of "it" are left to the ranker. */
export function isAmbient({ pronoun, role, tokens, governor, clause }: Mention): boolean {
  if (pronoun?.person !== PERSON.it || (role !== ROLE.subject && role !== ROLE.expletive) || governor < 0) return false;
  const { lemma, ner } = tokens[governor];
  if (!clause?.copular) return WEATHER_VERBS.has(lemma);
  const complement = clause.arguments.some(({ role, head }) => role === 'complement' && head === governor);
  return complement && (WEATHER.has(lemma) || ner.endsWith('TIME'));
}
