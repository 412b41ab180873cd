/** Terms as they stand in a sentence: with articles, plurals and prepositions, which their names lack. */
import type { Claim, Fact } from '../core/fact.js';
import { type ActivityArgument, kindOf, type StateForm, type Term, thirdPerson } from '../core/term.js';
import { categoriesOf } from '../lexicon/categories.js';
import { adjectiveOf } from '../lexicon/dimensions.js';
import { comparativeOf, gerundOf } from '../lexicon/inflection.js';
import { nounUsage } from '../lexicon/noun-usage.js';
import { spellNumber } from '../lexicon/quantities.js';
import { activityById } from './activities/activity.js';
import { type Kb, perTerm } from './kb.js';
import { synsetOfTerm } from './kinds.js';

export type Statement = Claim & Pick<Fact, 'cardinality'>;

/** The words for a term, between those that only this sentence needs. */
export type Phrase = [before: string, term: string, after?: string];

const VOWEL_SOUND =
  /^(?!uni|us[eu]|ut[ei]|uk|eu|ewe|one|u-)[aeiou]|^(?:hour|honest|heir|x-|[fhlmnrsx][^aeiouy ]{2,}\b)/;
const capitalized = (name: string): string => name.replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase());

export const nounOf = perTerm((kb, term) => {
  const { name } = term;
  const synset = synsetOfTerm(kb, term);
  const usage = nounUsage(kb.lexicon, name, synset);
  const [a, the] = {
    count: [`${VOWEL_SOUND.test(name) ? 'an' : 'a'} ${name}`, `the ${name}`],
    mass: [name, `the ${name}`],
    plural: [name, `the ${name}`],
    unique: [`the ${name}`, `the ${name}`],
    name: [capitalized(name), capitalized(name)],
  }[usage.number];
  const file = synset < 0 ? '' : kb.lexicon.lexname(synset);
  const isBodily = synset >= 0 && categoriesOf(kb.lexicon).is(synset, 'bodyPart') && file === 'noun.body';
  const isCounted = usage.number === 'count';
  return { ...usage, a, the, some: isCounted ? usage.plural : a, isCounted, isBodily, file };
});

/** A KB of format 1 knows an activity's object, and that the rest of its name is verb and links. */
function argumentsOf(kb: Kb, { id, name, form }: Term): [verb: string, roles: ActivityArgument[]] {
  if (form?.kind === 'activity') return [`${form.verb.name} ${form.particle}`.trim(), form.arguments];
  const object = activityById(kb, id)?.object;
  if (!object || !name.endsWith(` ${object.name}`)) return [name, []];
  const [verb, ...links] = name.slice(0, -object.name.length - 1).split(' ');
  return [verb, [{ role: links.length > 0 ? 'oblique' : 'theme', preposition: links.join(' '), term: object }]];
}

/** Stands for the doer's possessive until the doer is known. */
const OWN = "one's";

function argumentText(kb: Kb, verb: string, { role, preposition, term }: ActivityArgument, general: boolean): string {
  const { lexicon } = kb;
  if (kindOf(term.id) !== 'thing') return term.name;
  const noun = nounOf(kb, term);
  // "Go to bed" and "take cover".
  const isBare = preposition
    ? /^(to|in|at|from|out of)$/.test(preposition) && noun.done.endsWith('-')
    : !/artifact|animal|food|body|person/.test(noun.file) && lexicon.has(`${verb} ${term.name}`, 'v');
  if (isBare || preposition === 'by' || (verb === 'go' && !preposition)) return term.name;
  if (preposition && noun.done === `${preposition} the` && noun.file === 'noun.time') return noun.the;
  if (general && role === 'theme') return noun.isBodily && !noun.isMany && noun.isCounted ? noun.the : noun.some;
  if (noun.isBodily) return `${general ? 'the' : OWN} ${noun.isMany ? noun.plural : term.name}`;
  return noun.isMany && role === 'theme' && /artifact|food|plant/.test(noun.file) ? noun.some : noun.a;
}

/** "Drive a nail", or in general "drive nails". */
const actionOf = perTerm((kb, term) => {
  const [verb, roles] = argumentsOf(kb, term);
  const [once, general] = [false, true].map((isGeneral) =>
    [verb, ...roles.flatMap((role) => [role.preposition, argumentText(kb, verb, role, isGeneral)])]
      .filter(Boolean)
      .join(' '),
  );
  return { once, general, gerund: once.replace(/^\S+/, gerundOf) };
});

/** "A lemon", "water", "climbing a mountain", "sour", "30 minutes". */
export const phraseOf = perTerm((kb, term): string => {
  const kind = kindOf(term.id);
  return kind === 'thing'
    ? nounOf(kb, term).a
    : kind === 'activity' || kind === 'verb'
      ? actionOf(kb, term).gerund
      : term.name;
});

/** "The dish is clean", or with a modal "the dish must be clean". */
function clauseOf(kb: Kb, state: StateForm, modal = ''): string {
  const { aspect, holder, preposition, value, negated } = state;
  const noun = holder && nounOf(kb, holder);
  const isMany = noun?.isMany === true && noun.isBodily;
  const isPlural = isMany || noun?.number === 'plural';
  const subject = !noun ? 'one' : isMany ? `the ${noun.plural}` : noun.the;
  const be = modal ? `${modal}${negated ? ' not' : ''} be` : `${isPlural ? 'are' : 'is'}${negated ? ' not' : ''}`;
  const does = (verb: string): string =>
    modal ? `${modal} ${verb}` : isPlural ? verb : verb === 'have' ? 'has' : thirdPerson(verb);
  if (!value)
    return negated ? `${subject} ${be.replace(' not', '')} gone` : `there ${be} ${isMany ? noun.plural : noun?.a}`;
  if (aspect === 'change')
    return `${subject} ${negated ? `${modal || (isPlural ? 'do' : 'does')} not ${value.name}` : does(value.name)} ${preposition}`.trim();
  if (aspect === 'possession')
    return `${subject} ${does('have')} ${negated ? `no ${value.name}` : phraseOf(kb, value)}`;
  const place = aspect === 'place' && nounOf(kb, value);
  if (!place) return `${subject} ${be} ${value.name}`;
  return `${subject} ${be} ${preposition} ${place.done === `${preposition} -` ? value.name : place.the}`;
}

function stateText(kb: Kb, { name, form }: Term, modal?: string): string {
  return form?.kind === 'state' ? clauseOf(kb, form, modal) : name;
}

function settingOf(kb: Kb, term: Term, setting: string): Phrase {
  const [preposition, article] = setting.split(' ');
  const noun = nounOf(kb, term);
  return [`${preposition} `, article === '-' ? term.name : article === 'the' ? noun.the : noun.a];
}

function partOf(kb: Kb, part: Term, { cardinality, negated }: Statement): Phrase {
  const noun = nounOf(kb, part);
  if (cardinality === undefined) return negated ? ['', noun.some] : ['', noun.isMany ? noun.some : noun.a];
  const count = Number.parseInt(cardinality, 10);
  if (!noun.isCounted && noun.number !== 'plural') return ['', noun.a];
  if (Number.isNaN(count)) return ['many ', noun.plural];
  return [
    `${cardinality.endsWith('+') ? 'at least ' : ''}${spellNumber(count)} `,
    count === 1 ? part.name : noun.plural,
  ];
}

const MEASURES: Record<string, [verb: string, after?: string]> = {
  weight: ['weighs '],
  speed: ['can move at '],
  length: ['is ', ' long'],
  height: ['is ', ' tall'],
};

/** The ways in which a relation's wording may ask for its value. */
export const STYLES = {
  a: (kb, value) => ['', phraseOf(kb, value)],
  /** "Made of bricks", "used for storage". */
  stuff: (kb, value, { relation }) => {
    const noun = nounOf(kb, value);
    return ['', relation === 'substanceOf' && noun.isCounted && !noun.isMany ? value.name : noun.some];
  },
  members: (kb, value) => ['', nounOf(kb, value).some],
  part: partOf,
  class: (kb, value) => [
    kindOf(value.id) === 'verb' ? 'a way of ' : 'a kind of ',
    kindOf(value.id) === 'verb' ? phraseOf(kb, value) : value.name,
  ],
  kept: (kb, value) => {
    const { kept, done } = nounOf(kb, value);
    return settingOf(kb, value, kept === 'at' && done === 'at -' ? done : kept);
  },
  done: (kb, value) => settingOf(kb, value, nounOf(kb, value).done.replace(/ the$/, '').replace('during', 'at')),
  when: (kb, value) => {
    const { done, file } = nounOf(kb, value);
    return settingOf(kb, value, done === 'in' ? (file === 'noun.time' ? 'in the' : 'during') : done);
  },
  do: (kb, value, { subject, relation, negated }) => {
    const { once, general } = actionOf(kb, value);
    if (relation !== 'capableOf') return ['', once];
    const { file, number } = nounOf(kb, subject);
    return [
      '',
      negated ? general : once.replaceAll(OWN, number === 'plural' || file === 'noun.person' ? 'their' : 'its'),
    ];
  },
  /** "To drive nails", but "for washing". */
  purpose: (kb, value) => {
    const { general, gerund } = actionOf(kb, value);
    return general.includes(' ') ? ['to ', general] : ['for ', gerund];
  },
  holds: (kb, value) => ['', stateText(kb, value)],
  needed: (kb, value) => ['', stateText(kb, value, 'must')],
  more: (kb, value, { dimension }) => {
    const adjective = dimension === 'spiciness' ? 'spicy' : adjectiveOf(kb.lexicon, dimension ?? '');
    return adjective
      ? [`${comparativeOf(adjective)} than `, phraseOf(kb, value)]
      : ['greater than ', phraseOf(kb, value), ` in ${dimension?.replaceAll('_', ' ')}`];
  },
  measures: (_, { name }, { dimension }) => {
    const [verb, after] = Object.hasOwn(MEASURES, dimension ?? '') ? MEASURES[dimension ?? ''] : ['measures '];
    return [verb, name, after];
  },
} satisfies Record<string, (kb: Kb, value: Term, fact: Statement) => Phrase>;
