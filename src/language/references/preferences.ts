import { type PackedMatrix, readModel } from '../../learn/packed.js';
import type { WordVectors } from '../../learn/vectors.js';
import type { Argument, Clause } from '../clause.js';
import type { Token } from '../sentence.js';

/** The place that an argument fills, such as "peel object", "turn off object", "pour into" or "ripe subject". */
export function slotOf(tokens: readonly Token[], clause: Clause, { role, preposition }: Argument): string {
  const { lemma } = tokens[clause.predicate];
  return `${clause.particle ? `${lemma} ${clause.particle}` : lemma} ${preposition || role}`;
}

/** What verbs and adjectives tend to take: for each slot, a linear function of the noun's vector, and then a bias. */
export class Preferences {
  private readonly rows: ReadonlyMap<string, number>;

  constructor(
    slots: readonly string[],
    private readonly weights: PackedMatrix,
    private readonly vectors: WordVectors,
  ) {
    this.rows = new Map(slots.map((slot, row) => [slot, row]));
  }

  static read(path: string, vectors: WordVectors): Preferences {
    const { header, matrices } = readModel<string[]>(path);
    return new Preferences(header, matrices.weights, vectors);
  }

  /** The slot's row, or -1 if the corpus showed too little of it. */
  row(slot: string): number {
    return this.rows.get(slot) ?? -1;
  }

  /** The logarithm of how much likelier the noun, by its row among the vectors, is in this slot than in any. */
  fit(row: number, noun: number): number {
    const { values, scales, columns } = this.vectors.matrix;
    const weights = this.weights.values;
    let at = row * this.weights.columns;
    let sum = 0;
    for (let from = noun * columns, end = from + columns; from < end; ) sum += weights[at++] * values[from++];
    return (sum * scales[noun] + weights[at]) * this.weights.scales[row];
  }
}
