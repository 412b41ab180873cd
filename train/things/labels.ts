import { packagePath } from '../../src/core/paths.js';
import { readRows } from '../../src/core/rows.js';

/** By fact id: 1 if the claim is a sensible general truth in the senses named, else 0. */
export function readLabels(): Map<string, number> {
  return new Map(readRows(packagePath('train', 'things', 'labels.tsv')).map(([id, label]) => [id, Number(label)]));
}
