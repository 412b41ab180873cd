import { packagePath } from '../core/paths.js';
import type { PropertyRelation } from '../core/relations.js';
import { readRows } from '../core/rows.js';
import { perLexicon, synsetOf } from './categories.js';

export const RANGES_PATH = packagePath('kb', 'models', 'property-ranges.tsv');

/** The relation that an adjective sense expresses. */
export interface RangeMember {
  relation: PropertyRelation;
  /** From 0 to 1, its share of the labels that propagation gave the sense. */
  confidence: number;
}

/** By adjective synset. A sense that describes no property, such as that of "other" or "former", is absent. */
export const rangesOf = perLexicon(
  (lexicon): ReadonlyMap<number, RangeMember> =>
    new Map(
      readRows(RANGES_PATH).map(([relation, id, confidence]) => [
        synsetOf(lexicon, id),
        { relation: relation as PropertyRelation, confidence: Number(confidence) },
      ]),
    ),
);
