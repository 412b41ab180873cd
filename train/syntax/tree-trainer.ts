import { countsOf } from '../../src/core/collections.js';
import { compareText } from '../../src/core/fact.js';
import type { Token } from '../../src/language/sentence.js';
import type { TreeModelHeader } from '../../src/language/syntax/tree-model.js';
import { addWordVector, type Vocabulary } from '../../src/language/syntax/word-features.js';
import { Heap } from '../../src/learn/heap.js';
import { PackedMatrix, type PackedModel } from '../../src/learn/packed.js';
import { type Random, shuffle } from '../../src/learn/random.js';
import { Parameter } from '../parameter.js';
import { Backpropagation } from './backpropagation.js';

const FEATURE_WIDTH = 64;
const DROPOUT = 0.25;
/** Of the word's own feature, and of its vector from the corpus: each must learn to do without the other. */
const WORD_DROPOUT = 0.2;
const VECTOR_DROPOUT = 0.1;
const WEIGHT_DECAY = 0.02;
const BATCH = 32;
const WARM_UP = 0.02;

/** The values seen at least `minimum` times, sorted. */
function frequent(values: readonly string[], minimum: number): string[] {
  const counts = countsOf(values);
  return [...counts.keys()].filter((value) => (counts.get(value) ?? 0) >= minimum).sort(compareText);
}

const numbered = (values: readonly string[]): Map<string, number> =>
  new Map(values.map((value, index) => [value, index]));
const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;
const tagOf = ({ upos, xpos }: Token): string => `${upos} ${xpos}`;

/** Chooses the features, tags and labels that a treebank has enough of, and the size of the network. */
export function describeModel(tokens: readonly Token[], vocabulary: Vocabulary): TreeModelHeader {
  const forms = tokens.map(({ form }) => form);
  const ofForm = new Map([...new Set(forms)].map((form) => [form, vocabulary.features(form)]));
  const features = frequent(
    forms.flatMap((form) => ofForm.get(form) ?? []),
    3,
  );
  const tags = frequent(tokens.map(tagOf), 8).map((tag) => tag.split(' ') as [string, string]);
  const labels = frequent(
    tokens.map(({ deprel }) => deprel),
    1,
  ).filter((label) => label !== 'root');
  const shape = {
    input: FEATURE_WIDTH + vocabulary.vectors.dimensions,
    hidden: 96,
    layers: 2,
    pair: 192,
    tags: roundUp(tags.length, 16),
    labels: roundUp(labels.length, 8),
  };
  return { shape, features, tags, labels };
}

export interface Schedule {
  epochs: number;
  rate: number;
}

/** Trains a `TreeModel`, a batch of trees at a time. */
export class TreeTrainer {
  private readonly heap = new Heap(128);
  private readonly backpropagation: Backpropagation;
  private readonly features: Parameter;
  private readonly index: Record<'features' | 'tags' | 'labels', Map<string, number>>;
  private readonly rowsOfForm = new Map<string, number[]>();

  constructor(
    private readonly header: TreeModelHeader,
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
  ) {
    this.backpropagation = new Backpropagation(this.heap, header.shape, DROPOUT, random);
    this.features = new Parameter(this.heap, 'features', header.features.length, FEATURE_WIDTH);
    this.features.randomize(0.05, random);
    this.index = {
      features: numbered(header.features),
      tags: numbered(header.tags.map((tag) => tag.join(' '))),
      labels: numbered(header.labels),
    };
  }

  /** `draw` gives the trees of an epoch, and `vary` a version of one. The rate falls linearly to zero. */
  train({ epochs, rate }: Schedule, draw: () => Token[][], vary: (tokens: Token[]) => Token[]): void {
    for (let epoch = 0; epoch < epochs; epoch++) {
      const order = shuffle(draw(), this.random);
      let loss = 0;
      for (let at = 0; at < order.length; at += BATCH) {
        const done = (epoch + at / order.length) / epochs;
        loss += this.learn(order.slice(at, at + BATCH).map(vary), rate * Math.min(done / WARM_UP, 1 - done));
      }
      console.error(`Epoch ${epoch + 1} of ${epochs}: loss ${(loss / order.length).toFixed(2)} a sentence`);
    }
  }

  /** Takes one step, and returns the batch's loss. */
  learn(batch: readonly Token[][], rate: number): number {
    const touched = new Set<number>();
    const loss = batch.reduce((sum, tokens) => sum + this.learnTree(tokens, touched), 0);
    for (const parameter of this.backpropagation.parameters.values()) parameter.update(rate, WEIGHT_DECAY);
    for (const row of touched) this.features.updateRows(row, 1, rate, WEIGHT_DECAY);
    return loss;
  }

  pack(): PackedModel<TreeModelHeader> {
    const matrices = this.parameters().map(({ name, value }) => [name, PackedMatrix.pack(value.data, value.columns)]);
    return { header: this.header, matrices: Object.fromEntries(matrices) };
  }

  /** Goes on from the weights of a model with the same header. */
  restore({ matrices }: PackedModel<TreeModelHeader>): void {
    for (const parameter of this.parameters()) {
      matrices[parameter.name].unpack(parameter.value.data.fill(0));
      parameter.transpose();
    }
  }

  private parameters(): Parameter[] {
    return [...this.backpropagation.parameters.values(), this.features];
  }

  private learnTree(tokens: readonly Token[], touched: Set<number>): number {
    const { backpropagation, features, index, random } = this;
    const { inputs, inputGradients } = backpropagation;
    const { addScaled } = this.heap.kernels;
    inputs.data.fill(0, 0, tokens.length * inputs.columns);
    const active = tokens.map(({ form }, word) => {
      const rows = this.featureRows(form).filter((row, place) => row >= 0 && (place > 0 || random() >= WORD_DROPOUT));
      for (const row of rows) addScaled(inputs.at(word), features.value.at(row), 1, FEATURE_WIDTH);
      if (random() >= VECTOR_DROPOUT)
        addWordVector(this.vocabulary, form, inputs.data, word * inputs.columns + FEATURE_WIDTH);
      return rows;
    });
    const loss = backpropagation.learn({
      tags: tokens.map((token) => index.tags.get(tagOf(token)) ?? -1),
      heads: tokens.map(({ head }, word) => (head < 0 ? word : head)),
      labels: tokens.map(({ deprel }) => index.labels.get(deprel) ?? -1),
    });
    active.forEach((rows, word) => {
      for (const row of rows) {
        addScaled(features.gradient.at(row), inputGradients.at(word), 1, FEATURE_WIDTH);
        touched.add(row);
      }
    });
    return loss;
  }

  private featureRows(form: string): number[] {
    const rows =
      this.rowsOfForm.get(form) ??
      this.vocabulary.features(form).map((feature) => this.index.features.get(feature) ?? -1);
    this.rowsOfForm.set(form, rows);
    return rows;
  }
}
