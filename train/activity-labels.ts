/**
 * The model-labelled claims in activity-labels.tsv. A row has the values that were proposed for one list of one activity,
 * by their grade. For `similarTo`, "typical" means a synonym.
 */
import { packagePath } from '../src/core/paths.js';
import { readRows } from '../src/core/rows.js';

export const GRADE = { wrong: 0, sensible: 1, typical: 2 };

/** The grade of each value, by activity and list. */
export type Labels = Map<string, Record<string, Map<string, number>>>;

export function readLabels(): Labels {
  const labels: Labels = new Map();
  for (const [activity, list, ...cells] of readRows(packagePath('train', 'activity-labels.tsv'))) {
    const grades = cells.flatMap((cell, grade) =>
      cell ? cell.split(',').map((value) => [value, grade] as const) : [],
    );
    labels.set(activity, { ...labels.get(activity), [list]: new Map(grades) });
  }
  return labels;
}
