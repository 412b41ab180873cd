import type { Claim } from '../core/fact.js';
import { RELATION_TABLE, valueEnd } from '../core/relations.js';
import { isActivityId } from '../core/term.js';
import { activityById } from './activities/activity.js';
import { type Kb, perGeneration, perTerm } from './kb.js';

/** WordNet does not mark mass nouns, so an article goes only to the kinds that are nearly always counted. */
const COUNTED_CLASSES = new Set(['animal', 'artifact', 'body', 'group', 'location', 'object', 'person', 'plant']);
const COUNTED_FOODS = ['edible_fruit.n.01', 'vegetable.n.01', 'cake.n.03'];
const UNCOUNTED = ['fabric.n.01', 'body_substance.n.01', 'substance.n.01', 'building_material.n.01'];

/** "Scissors", "jeans" and "people"; not "glass", "bus", "iris", "canvas" or "physics". */
const PLURAL = /(?<![suia]|ic|\blen|\bnew)s$|\b(?:people|cattle)$/;
/** After a preposition these take no article. */
const BARE_PLACE = / (?:to|in|at|from|of) (?:bed|school|church|college|town|prison|jail|sea|home)$/;

function gerund(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  if (/.[^aeoy]e$/.test(verb)) return `${verb.slice(0, -1)}ing`;
  // One short syllable doubles its last consonant: "cut", "swim".
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(verb) ? `${verb}${verb.at(-1)}ing` : `${verb}ing`;
}

const asGerund = (phrase: string): string => phrase.replace(/^\S+/, gerund);

const kindsOf = perGeneration(({ lexicon }) =>
  [COUNTED_FOODS, UNCOUNTED].map((ids) => ids.map((id) => lexicon.byId(id))),
);

function withArticle(kb: Kb, name: string, synset: number): string {
  const { lexicon } = kb;
  const [countedFoods, uncounted] = kindsOf(kb);
  const isAny = (kinds: number[]): boolean => kinds.some((kind) => lexicon.isA(synset, kind));
  const counted = COUNTED_CLASSES.has(lexicon.lexname(synset).slice('noun.'.length)) || isAny(countedFoods);
  if (!counted || isAny(uncounted) || lexicon.isInstance(synset) || PLURAL.test(name)) return name;
  return `${/^(?!uni|use|eu|one)[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** A term as it stands in a sentence: "a lemon", "water", "climbing a mountain". */
const phrase = perTerm((kb, { id, name }): string => {
  if (isActivityId(id)) {
    const object = activityById(kb, id)?.object;
    const inflected = object && name.endsWith(` ${object.name}`) && !BARE_PLACE.test(name);
    return asGerund(inflected ? name.slice(0, -object.name.length) + phrase(kb, object) : name);
  }
  const synset = kb.lexicon.byId(id);
  const pos = synset < 0 ? undefined : kb.lexicon.pos(synset);
  return pos === 'n' ? withArticle(kb, name, synset) : pos === 'v' ? asGerund(name) : name;
});

const opening = perTerm((kb, term) => ({
  text: phrase(kb, term).replace(/^./, (first) => first.toUpperCase()),
  plural: !isActivityId(term.id) && PLURAL.test(term.name),
}));

/** Every predicate opens with a verb in the third person singular. */
function conjugate(predicate: string, plural: boolean, negated: boolean): string {
  if (!plural && !negated) return predicate;
  if (predicate.startsWith('is')) return predicate.replace('is', (plural ? 'are' : 'is') + (negated ? ' not' : ''));
  return (negated ? `${plural ? 'do' : 'does'} not ` : '') + predicate.replace(/s\b/, '');
}

/** A fact as a short sentence. `mark` may wrap its two terms. */
export function sentenceOf(kb: Kb, fact: Claim, mark = (text: string): string => text): string {
  const subject = opening(kb, fact[RELATION_TABLE[fact.relation].holder]);
  const predicate = conjugate(RELATION_TABLE[fact.relation].wording, subject.plural, fact.negated);
  return `${mark(subject.text)} ${predicate} ${mark(phrase(kb, fact[valueEnd(fact.relation)]))}${fact.dimension ? ` in ${fact.dimension}` : ''}.`;
}
