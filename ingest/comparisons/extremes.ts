/** "Large" is said of a mouse among mice. The scales know better, and also give the sizes that no one bothers to state. */
import { type Fact, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { PropertyRelation } from '../../src/core/relations.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import { seededPole } from '../../src/lexicon/dimensions.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { logistic, readModels } from '../mining/calibration.js';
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
  { dimension: 'size', more: true, doubtful: -0.2, sure: 0.45, relation: 'hasSize', adjective: 'large.a.01' },
  { dimension: 'size', more: false, doubtful: 0.15, sure: -0.8, relation: 'hasSize', adjective: 'small.a.01' },
  { dimension: 'weight', more: true, doubtful: -0.3, sure: 1.7, relation: 'hasWeight', adjective: 'heavy.a.01' },
  { dimension: 'weight', more: false, doubtful: 1.3, sure: -1.3, relation: 'hasWeight', adjective: 'light.a.01' },
];
/** Single things with a size of their own: not stuff, places or people. */
const OBJECTS = maskOf('artifact', 'animal', 'plantPart');
const UNBOUNDED = maskOf('material', 'substance');
const SURE_SCORE = 0.8;
const MAX_SCORE = 0.95;
const TYPICALITY = 0.45;

export function reconcileWithScales({ facts, tables }: Knowledge, lexicon: Lexicon): Knowledge {
  const { scales } = tables;
  if (!scales?.size) return { facts, tables };
  const models = readModels<ScaleModel>(SCALES_PATH);
  /** 0 where the adjective starts to be false of the thing, and 1 where it is surely true. */
  const degreeOf = (id: string, { dimension, doubtful, sure }: Extreme): number | undefined => {
    const placement = scales.get(id)?.placements[dimension];
    return placement && (placement.position / models[dimension].sharpness - doubtful) / (sure - doubtful);
  };
  const stated = new Set<string>();
  const names = new Map<string, string>();
  const kept = facts.filter(({ subject, relation, object, negated, support }) => {
    if (support > 0 && relation.startsWith('has')) names.set(subject.id, subject.name);
    const pole =
      relation === 'hasSize' || relation === 'hasWeight' ? seededPole(lexicon, lexicon.byId(object.id)) : undefined;
    const extreme = pole && EXTREMES.find(({ dimension, more }) => dimension === pole.dimension && more === pole.more);
    if (!extreme) return true;
    if (!negated && (degreeOf(subject.id, extreme) ?? 0) < 0) return false;
    stated.add(`${subject.id} ${extreme.dimension}`);
    return true;
  });
  const categories = categoriesOf(lexicon);
  const implied = [...names].flatMap(([id, name]) =>
    EXTREMES.flatMap((extreme): Fact[] => {
      const { dimension, relation, adjective } = extreme;
      const degree = degreeOf(id, extreme) ?? 0;
      const record = scales.get(id);
      if (degree < 1 || !record?.placements[dimension].reason || stated.has(`${id} ${dimension}`)) return [];
      if (!categories.any(lexicon.byId(id), OBJECTS) || categories.any(lexicon.byId(id), UNBOUNDED)) return [];
      const score = Math.min(MAX_SCORE, logistic(degree * Math.log(SURE_SCORE / (1 - SURE_SCORE))));
      const object = { id: adjective, name: adjective.split('.')[0] };
      return [
        makeFact({
          subject: { id, name },
          relation,
          object,
          score,
          typicality: TYPICALITY,
          origin: 'inferred',
          evidence: [record.evidence],
        }),
      ];
    }),
  );
  return { facts: [...kept, ...implied], tables };
}
