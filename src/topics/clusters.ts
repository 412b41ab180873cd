/** Cluster labels from the singular vectors of the phrase-snippet matrix, as in Lingo (Osiński and Weiss 2005). */
import TfIdf from 'natural/lib/natural/tfidf/tfidf.js';
import { maxBy } from '../core/collections.js';
import { seededRandom } from '../learn/random.js';
import type { Chunked, Collocate } from './collocation.js';

const ITERATIONS = 40;
/** A phrase belongs to a label if the cosine of their rows is above this. */
const MIN_LIKENESS = 0.04;

const inner = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, x, at) => sum + x * b[at], 0);

/** The matrix times its transpose. Each snippet is a column of tf-idf weights, of length 1. */
function gramMatrix(rows: readonly Chunked[], candidates: readonly Collocate[]): number[][] {
  const places = new Map(candidates.map(({ phrase }, place) => [phrase, place]));
  const columns = rows.map(({ mentions }) => mentions.flatMap(({ phrase }) => places.get(phrase) ?? []));
  const weights = new TfIdf();
  for (const column of columns) weights.addDocument(column.map(String));
  const gram = candidates.map(() => candidates.map(() => 0));
  columns.forEach((column, number) => {
    const cells = [...new Set(column)].map((place) => ({ place, weight: weights.tfidf([String(place)], number) }));
    const squares = cells.reduce((sum, { weight }) => sum + weight ** 2, 0);
    for (const a of cells) {
      for (const b of cells) gram[a.place][b.place] += (rows[number].weight * a.weight * b.weight) / squares;
    }
  });
  return gram;
}

/** The leading eigenvectors of a symmetric matrix, by power iteration. */
function leadingVectors(matrix: readonly number[][], count: number): number[][] {
  const random = seededRandom(1);
  const found: number[][] = [];
  while (found.length < Math.min(count, matrix.length)) {
    let vector = matrix.map(() => random());
    for (let round = 0; round < ITERATIONS; round++) {
      const next = matrix.map((row) => inner(row, vector));
      for (const earlier of found) {
        const overlap = inner(next, earlier);
        for (const at of next.keys()) next[at] -= overlap * earlier[at];
      }
      const length = Math.hypot(...next) || 1;
      vector = next.map((value) => value / length);
    }
    found.push(vector);
  }
  return found;
}

/** The label of each candidate that has one. Each singular vector is named by the phrase that weighs most in it. */
export function clusterLabels(
  rows: readonly Chunked[],
  candidates: readonly Collocate[],
  count: number,
): Map<Collocate, Collocate> {
  const gram = gramMatrix(rows, candidates);
  const labels = new Set(
    leadingVectors(gram, count).map(
      (vector) => maxBy(vector.keys(), (at) => Math.abs(vector[at]) * candidates[at].score) as number,
    ),
  );
  const labelled = new Map<Collocate, Collocate>();
  candidates.forEach((candidate, at) => {
    const likeness = (label: number): number => gram[at][label] / Math.sqrt(gram[at][at] * gram[label][label]);
    const label = labels.has(at) ? at : (maxBy(labels, likeness) as number);
    if (likeness(label) > MIN_LIKENESS) labelled.set(candidate, candidates[label]);
  });
  return labelled;
}
