import { TreeDecoder } from '../../learn/eisner.js';
import { Heap, type Matrix } from '../../learn/heap.js';
import { integerLinear } from '../../learn/linear.js';
import type { PackedMatrix, PackedModel } from '../../learn/packed.js';
import { MAX_WORDS, type NetworkShape, networkWeights, TreeNetwork } from '../../learn/tree-network.js';
import type { Token } from '../sentence.js';
import { addWordVector, type Vocabulary } from './word-features.js';

export interface TreeModelHeader {
  shape: NetworkShape;
  /** The rows of the `features` matrix. */
  features: string[];
  tags: [upos: string, xpos: string][];
  /** Without `root`, which the tree decides. */
  labels: string[];
}

/** Nineteen words in twenty of running text are among this many. */
const CACHED_WORDS = 24_000;

function argmax(scores: Float32Array, offset: number, count: number): number {
  let best = 0;
  for (let at = 1; at < count; at++) if (scores[offset + at] > scores[offset + best]) best = at;
  return best;
}

/** Tags and parses up to `MAX_WORDS` words at a time. */
export class TreeModel {
  private readonly heap = new Heap(112);
  private readonly header: TreeModelHeader;
  private readonly network: TreeNetwork;
  private readonly decoder = new TreeDecoder(MAX_WORDS);
  private readonly featureRows = new Map<string, number>();
  private readonly featureVectors: PackedMatrix;
  private readonly inputs: Matrix;
  private readonly projected: Matrix;
  /** The first layer's gates for the words seen lately. */
  private readonly cache: Matrix;
  private readonly cacheRows = new Map<string, number>();

  constructor(
    { header, matrices }: PackedModel<TreeModelHeader>,
    private readonly vocabulary: Vocabulary,
  ) {
    const { heap } = this;
    const weights = networkWeights(header.shape, (name, rows, columns) => {
      const matrix = heap.matrix(rows, columns);
      matrices[name].unpack(matrix.data);
      return matrix;
    });
    this.header = header;
    this.network = new TreeNetwork(heap, header.shape, weights, (matrix) => integerLinear(heap, matrix, MAX_WORDS));
    for (const feature of header.features) this.featureRows.set(feature, this.featureRows.size);
    this.featureVectors = matrices.features;
    this.inputs = heap.matrix(MAX_WORDS, header.shape.input);
    this.projected = heap.matrix(MAX_WORDS, 8 * header.shape.hidden);
    this.cache = heap.matrix(CACHED_WORDS, 8 * header.shape.hidden);
  }

  /** Sets the tags, heads and labels of the tokens from `start` to `end`, which become one tree. Returns its root. */
  annotate(tokens: readonly Token[], start: number, end: number): number {
    const { network, header } = this;
    const length = end - start;
    this.embed(tokens, start, end);
    network.encode(length);
    const heads = this.decoder.decode(network.arcScores, length);
    network.scoreLabels(heads, length);
    let root = start;
    for (let word = 0; word < length; word++) {
      const token = tokens[start + word];
      const tag = header.tags[argmax(network.outputs.data, network.tagOffset(word), header.tags.length)];
      token.upos = tag[0];
      token.xpos = tag[1];
      if (heads[word] === word) {
        root = start + word;
        token.head = -1;
        token.deprel = 'root';
      } else {
        token.head = start + heads[word];
        token.deprel =
          header.labels[argmax(network.labelScores.data, word * header.shape.labels, header.labels.length)];
      }
    }
    return root;
  }

  private embed(tokens: readonly Token[], start: number, end: number): void {
    const { heap, cache, cacheRows, network } = this;
    if (cacheRows.size + MAX_WORDS > CACHED_WORDS) {
      // The words that were met first include nearly all the common ones.
      for (const [form, row] of cacheRows) if (row >= CACHED_WORDS / 2) cacheRows.delete(form);
    }
    const known = cacheRows.size;
    const rows: number[] = [];
    for (let word = start; word < end; word++) {
      const { form } = tokens[word];
      let row = cacheRows.get(form);
      if (row === undefined) {
        row = cacheRows.size;
        cacheRows.set(form, row);
        this.describe(form, this.inputs.row(row - known));
      }
      rows.push(row);
    }
    network.project(this.inputs, cacheRows.size - known, this.projected);
    heap.copy(cache.at(known), this.projected.address, (cacheRows.size - known) * cache.stride);
    for (let word = 0; word < rows.length; word++)
      heap.copy(network.layers[0].gates.at(word), cache.at(rows[word]), cache.stride);
  }

  private describe(form: string, input: Float32Array): void {
    input.fill(0);
    for (const feature of this.vocabulary.features(form)) {
      const row = this.featureRows.get(feature);
      if (row !== undefined) this.featureVectors.addRow(row, input);
    }
    addWordVector(this.vocabulary, form, input, this.featureVectors.columns);
  }
}
