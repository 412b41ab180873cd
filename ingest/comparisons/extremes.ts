/** "Large" is said of a mouse among mice. The scales know better, and also give the properties that no one bothers to state. */

import { isActivityId } from '../../src/core/activity.js';
import { type Fact, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { logistic } from '../../src/core/numbers.js';
import type { PropertyRelation, Relation } from '../../src/core/relations.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import { seededPole } from '../../src/lexicon/dimensions.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { readModels } from '../mining/calibration.js';
import { expectationsOf } from '../mining/things/expectations.js';
import { SCALES_PATH, type ScaleModel } from './scales.js';

interface Extreme {
  dimension: string;
  more: boolean;
  /** In the units of the dimension's model: where the adjective starts to be false, and where it is surely true. */
  doubtful: number;
  sure: number;
  relation: PropertyRelation;
  adjective: string;
}

const EXTREMES: Extreme[] = [
  { dimension: 'size', more: true, doubtful: -0.2, sure: 0.47, relation: 'hasSize', adjective: 'large.a.01' },
  { dimension: 'size', more: false, doubtful: 0.15, sure: -0.75, relation: 'hasSize', adjective: 'small.a.01' },
  { dimension: 'weight', more: true, doubtful: -0.3, sure: 1.7, relation: 'hasWeight', adjective: 'heavy.a.01' },
  { dimension: 'weight', more: false, doubtful: 1.3, sure: -1.3, relation: 'hasWeight', adjective: 'light.a.01' },
  { dimension: 'height', more: true, doubtful: -1, sure: 0.9, relation: 'hasSize', adjective: 'tall.a.01' },
  { dimension: 'speed', more: true, doubtful: 0.3, sure: 1.55, relation: 'hasMotion', adjective: 'fast.a.01' },
  { dimension: 'hardness', more: true, doubtful: 3, sure: 6.8, relation: 'hasTexture', adjective: 'hard.a.03' },
  { dimension: 'hardness', more: false, doubtful: 5, sure: 1.2, relation: 'hasTexture', adjective: 'soft.a.01' },
  { dimension: 'strength', more: true, doubtful: 3, sure: 7, relation: 'hasStrength', adjective: 'strong.a.01' },
  { dimension: 'danger', more: true, doubtful: 1, sure: 5.2, relation: 'hasQuality', adjective: 'dangerous.a.01' },
  { dimension: 'loudness', more: true, doubtful: 1, sure: 5.5, relation: 'hasSound', adjective: 'loud.a.01' },
  { dimension: 'price', more: true, doubtful: 2, sure: 6.5, relation: 'hasQuality', adjective: 'expensive.a.01' },
];
/** Single things with a size of their own: not stuff, places or people. */
const OBJECTS = maskOf('artifact', 'animal', 'plantPart', 'produce');
const ENTERED = maskOf('structure', 'vehicle');
const UNBOUNDED = maskOf('material', 'substance');
/** The relations whose adjectives are mostly said against the thing's own kind, and which the scale may overrule. */
const RELATIVE = new Set<Relation>(['hasSize', 'hasWeight']);
/** In a small input a thing's place owes more to its class than to the text, and so implies no fact. */
const MIN_PLACED_THINGS = 3000;
/** An adjective that is more expected of the thing than these log-odds adds to its degree, and one less expected takes away.
 * One that is far less expected is not implied at all, whatever the scale says. */
const EXPECTATION = { neutral: -2, weight: 0.2, leastLean: -0.5 };
const SURE_SCORE = 0.8;
const MAX_SCORE = 0.9;
const TYPICALITY = { size: 0.45, other: 0.35 };

export function reconcileWithScales({ facts, tables }: Knowledge, lexicon: Lexicon): Knowledge {
  const { scales } = tables;
  if (!scales?.size) return { facts, tables };
  const models = readModels<ScaleModel>(SCALES_PATH);
  /** 0 where the adjective starts to be false of the thing, and 1 where it is surely true. */
  const degreeOf = (id: string, { dimension, doubtful, sure }: Extreme): number | undefined => {
    const placement = scales.get(id)?.placements[dimension];
    return placement && (placement.position / models[dimension].sharpness - doubtful) / (sure - doubtful);
  };
  const relations = new Set<Relation>(EXTREMES.map(({ relation }) => relation));
  const stated = new Set<string>();
  const names = new Map<string, string>();
  const kept = facts.filter(({ subject, relation, object, negated, support }) => {
    if (support > 0)
      for (const { id, name } of [subject, object]) if (scales.has(id) && !names.has(id)) names.set(id, name);
    const pole =
      relations.has(relation) && !isActivityId(subject.id) ? seededPole(lexicon, lexicon.byId(object.id)) : undefined;
    const extreme = pole && EXTREMES.find(({ dimension, more }) => dimension === pole.dimension && more === pole.more);
    if (!extreme) return true;
    if (!negated && RELATIVE.has(relation) && (degreeOf(subject.id, extreme) ?? 0) < 0) return false;
    stated.add(`${subject.id} ${extreme.dimension}`);
    return true;
  });
  const categories = categoriesOf(lexicon);
  if (scales.size < MIN_PLACED_THINGS) return { facts: kept, tables };
  const implied = [...names].flatMap(([id, name]) => {
    const thing = lexicon.byId(id);
    if (!categories.any(thing, OBJECTS) || categories.any(thing, UNBOUNDED)) return [];
    const expected = expectationsOf(lexicon).of(thing);
    return EXTREMES.flatMap((extreme): Fact[] => {
      const { dimension, relation, adjective } = extreme;
      const lean = (expected.get(adjective) ?? EXPECTATION.neutral) - EXPECTATION.neutral;
      const degree = (degreeOf(id, extreme) ?? 0) + EXPECTATION.weight * lean;
      const record = scales.get(id);
      if (degree < 1 || lean < EXPECTATION.leastLean || !record || stated.has(`${id} ${dimension}`)) return [];
      // No one calls a cottage hard.
      if (dimension === 'hardness' && categories.any(thing, ENTERED)) return [];
      const score = Math.min(MAX_SCORE, logistic(degree * Math.log(SURE_SCORE / (1 - SURE_SCORE))));
      const object = { id: adjective, name: adjective.split('.')[0] };
      return [
        makeFact({
          subject: { id, name },
          relation,
          object,
          score,
          typicality: TYPICALITY[dimension === 'size' ? 'size' : 'other'],
          origin: 'inferred',
          evidence: [record.evidence],
        }),
      ];
    });
  });
  return { facts: [...kept, ...implied], tables };
}
