/** Where a thing stands on a scale: by a stated measure, or else by a frozen linear model over what is known of it. */
import { readFileSync } from 'node:fs';
import { maxBy } from '../../core/collections.js';
import { lazy } from '../../core/lazy.js';
import { packagePath } from '../../core/paths.js';
import { PROPERTY_RELATIONS, type Relation, valueEnd } from '../../core/relations.js';
import { middleOf, type QuantityForm } from '../../core/term.js';
import { vectorOfName, vectorOfSense } from '../../lexicon/affinity.js';
import { seededPole } from '../../lexicon/dimensions.js';
import type { StoredFact } from '../../store/store.js';
import { remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises, synsetOfTerm } from '../kinds.js';
import type { Concept } from './concept.js';
import { storedFacts } from './inheritance.js';

export const MAGNITUDES_PATH = packagePath('kb', 'models', 'magnitudes.json');

export interface ScaleModel {
  /** The standard error of its levels, on things that it has not seen. */
  error: number;
  weights: Record<string, number>;
}

/** Something known of a thing. Only one with `facts` is given as a reason. */
export interface Clue {
  value: number;
  facts?: () => StoredFact[];
}

export interface Level {
  /** For a dimension with a unit, its logarithm to base 10. */
  value: number;
  error: number;
  /** Its measure, or that of its class and the facts that put it there. Empty for the model's estimate. */
  stated: StoredFact[];
}

/** Every other scale's model has a thing's levels on these among its clues. */
export const BASIC_SCALES = ['size', 'weight'] as const;

const TELLING: readonly (readonly Relation[])[] = [
  PROPERTY_RELATIONS,
  ['substanceOf'],
  ['physicalPartOf'],
  ['capableOf'],
  ['atLocation'],
];
/** Beside adjectives of its own and a thing's kind, the clues that a reader would take as a reason on a scale. */
const BEARING: Record<string, RegExp> = {
  size: /^(more length|less length)\b/,
  weight: /^(size|more size|less size|substanceOf)\b/,
  height: /^(size|more size|less size)\b/,
  speed: /^(capableOf (run|fly|swim|crawl|gallop|race)|physicalPartOf (engine|wheel|wing|leg))\b/,
  strength: /^(weight|substanceOf)\b/,
  hardness: /^(substanceOf|hasTexture)\b/,
  price: /^(weight|substanceOf)\b/,
  temperature: /^(capableOf (melt|burn|heat|cool|freeze))\b/,
  danger: /^(capableOf|hasShape sharp)\b/,
  loudness: /^(hasSound)\b/,
};
/** A clue that moves a level by less is no reason. */
const LEAST_PUSH = 0.05;
const FACTS_OF_EACH = 8;
/** A thing takes the measure of a class at most so many steps above it, if that is deeper in WordNet than "animal". */
const CLASSES = { steps: 2, depth: 7, range: 2 };
/** Things of one kind differ by about a third. Weight goes with the cube of size. */
const STATED_ERROR = { own: 0.12, ofClass: 0.25, weight: 2 };

const models = lazy((): Record<string, ScaleModel> => JSON.parse(readFileSync(MAGNITUDES_PATH, 'utf8')));

export const scaleModel = (dimension: string): ScaleModel | undefined =>
  Object.hasOwn(models(), dimension) ? models()[dimension] : undefined;

export const measureOf = (kb: Kb, id: string, dimension: string): StoredFact | undefined =>
  storedFacts(kb, id, ['hasMeasure']).find((fact) => fact.dimension === dimension && !fact.negated);

export const levelOfMeasure = ({ object }: StoredFact): number => Math.log10(middleOf(object.form as QuantityForm));

function rangeOf({ object }: StoredFact): number {
  const { low, high } = object.form as QuantityForm;
  return high / low;
}

const nearClasses = (kb: Kb, concept: Concept): number[] =>
  classesOf(kb, concept)
    .slice(0, CLASSES.steps)
    .filter((synset) => kb.lexicon.depth(synset) > CLASSES.depth);

/** Whether some fact speaks of a thing, or of a class just above it. */
export function isKnown(kb: Kb, concept: Concept): boolean {
  const ids = [concept.id, ...nearClasses(kb, concept).map((synset) => kb.lexicon.id(synset))];
  return ids.some((id) => kb.store.bySubject(id).relations.length + kb.store.byObject(id).relations.length > 0);
}

function statedLevel(kb: Kb, concept: Concept, dimension: string): Level | undefined {
  const spread = dimension === 'weight' ? STATED_ERROR.weight : 1;
  const own = measureOf(kb, concept.id, dimension);
  if (own) return { value: levelOfMeasure(own), error: spread * STATED_ERROR.own, stated: [own] };
  for (const synset of nearClasses(kb, concept)) {
    const measure = measureOf(kb, kb.lexicon.id(synset), dimension);
    // That boxes measure 10 to 90 centimeters says little of a matchbox.
    if (!measure || rangeOf(measure) > CLASSES.range) continue;
    const stated = [measure, ...kindPremises(kb, concept, synset)];
    return { value: levelOfMeasure(measure), error: spread * STATED_ERROR.ofClass, stated };
  }
  return undefined;
}

/** A thing's classes, facts and vectors, by the names of the models' weights. */
export const cluesOf = remembered('clues', (kb, concept: Concept): ReadonlyMap<string, Clue> => {
  const { lexicon } = kb;
  const clues = new Map<string, Clue>();
  const synset = synsetOfTerm(kb, concept);
  const kinds = synset < 0 ? [] : [synset, ...classesOf(kb, concept)].map((kind) => lexicon.id(kind));
  for (const name of synset < 0 ? [] : [...kinds, lexicon.lexname(synset)]) clues.set(name, { value: 1 });
  for (const relations of TELLING) {
    const facts = storedFacts(kb, concept.id, relations).filter(({ negated }) => !negated);
    for (const fact of facts.slice(0, relations.length > 1 ? 2 * FACTS_OF_EACH : FACTS_OF_EACH)) {
      const { name, form } = fact[valueEnd(fact.relation)];
      const word = form?.kind === 'activity' ? form.verb.name : name;
      const pole = relations === PROPERTY_RELATIONS ? seededPole(lexicon, lexicon.byId(fact.object.id)) : undefined;
      const clue = { value: 1, facts: () => [fact] };
      clues.set(`${fact.relation} ${word}`, clue);
      if (pole) clues.set(`${pole.more ? 'more' : 'less'} ${pole.dimension}`, clue);
    }
  }
  const vectors = { word: vectorOfName(concept.name), gloss: synset < 0 ? [] : vectorOfSense(lexicon, synset) };
  for (const [label, vector] of Object.entries(vectors))
    for (let at = 0; at < vector.length; at++) clues.set(`${label} ${at}`, { value: vector[at] });
  return clues;
});

export function estimate({ weights }: ScaleModel, clues: ReadonlyMap<string, Clue>): number {
  let sum = weights.bias ?? 0;
  for (const [name, { value }] of clues) sum += (weights[name] ?? 0) * value;
  return sum;
}

/** `cluesOf`, and its levels on the basic scales that come before a dimension. */
export function cluesFor(kb: Kb, concept: Concept, dimension: string, modelOf = scaleModel): Map<string, Clue> {
  const clues = new Map(cluesOf(kb, concept));
  for (const basic of BASIC_SCALES) {
    if (basic === dimension) break;
    const level = statedLevel(kb, concept, basic);
    const value = level?.value ?? estimate(modelOf(basic) as ScaleModel, clues);
    clues.set(basic, { value, facts: level && (() => level.stated) });
  }
  return clues;
}

const levelsOf = remembered('levels', (_, __: Concept) => new Map<string, Level>());

/** Undefined for a thing of which the KB knows nothing, and for a dimension with neither a measure nor a model. */
export function levelOf(kb: Kb, concept: Concept, dimension: string): Level | undefined {
  const known = levelsOf(kb, concept).get(dimension) ?? statedLevel(kb, concept, dimension);
  const model = scaleModel(dimension);
  if (known || !model || !isKnown(kb, concept)) return known;
  const level = { value: estimate(model, cluesFor(kb, concept, dimension)), error: model.error, stated: [] };
  levelsOf(kb, concept).set(dimension, level);
  return level;
}

/** The nearest class of a thing that the other is not in, if its classes set it on the given side of the other. */
function kindGrounds(kb: Kb, concept: Concept, other: Concept, weightOf: (name: string) => number): StoredFact[] {
  const { lexicon } = kb;
  const [own, others] = [concept, other].map((thing) => classesOf(kb, thing));
  const sum = (classes: readonly number[]): number =>
    classes.reduce((all, kind) => all + weightOf(lexicon.id(kind)), 0);
  const kind = own.find((synset) => !others.includes(synset) && !lexicon.lemmas(synset).includes(concept.name));
  return kind !== undefined && sum(own) > sum(others) ? kindPremises(kb, concept, kind) : [];
}

/** What is stated of two things that sets the first above the second: of each its measure, best clue or kind. */
export function groundsOf(kb: Kb, more: Concept, less: Concept, dimension: string): StoredFact[] {
  const weights = scaleModel(dimension)?.weights ?? {};
  const bearing = (name: string): boolean => name.endsWith(` ${dimension}`) || BEARING[dimension]?.test(name) === true;
  const things = [more, less];
  return things.flatMap((concept, side) => {
    const stated = levelOf(kb, concept, dimension)?.stated ?? [];
    if (stated.length > 0) return stated;
    const [own, others] = [concept, things[1 - side]].map((thing) => cluesFor(kb, thing, dimension));
    const weightOf = (name: string): number => (side === 0 ? 1 : -1) * (weights[name] ?? 0);
    const push = ([name, { value, facts }]: [string, Clue]): number =>
      facts && bearing(name) ? weightOf(name) * (value - (others.get(name)?.value ?? 0)) : 0;
    const best = maxBy(own, push);
    const told = best && push(best) >= LEAST_PUSH ? best[1].facts?.() : undefined;
    return told ?? kindGrounds(kb, concept, things[1 - side], weightOf);
  });
}
