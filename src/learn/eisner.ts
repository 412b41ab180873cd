import { Heap } from './heap.js';

/** Three tables of doubles, and the scores. */
const BYTES_PER_PAIR = 3 * 8 + 4;

/** The first of the places from `first` to `last` at which `a[aStart + place] + b[bStart + place]` is highest. */
function bestSum(
  a: Float64Array,
  aStart: number,
  b: Float64Array,
  bStart: number,
  first: number,
  last: number,
): number {
  let best = first;
  for (let place = first + 1; place <= last; place++) {
    if (a[aStart + place] + b[bStart + place] > a[aStart + best] + b[bStart + best]) best = place;
  }
  return best;
}

/**
 * Finds the best projective tree with one root (Eisner 1996), in cubic time. A score stands at
 * `dependent * length + head`, and a word that is its own head is the root.
 */
export class TreeDecoder {
  private readonly heap: Heap;
  private readonly scores: Float32Array;
  /** At `head * length + end`: the best subtree of `head` that reaches exactly to `end`, on that side. */
  private readonly complete: Float64Array;
  private readonly completeByEnd: Float64Array;
  /** At `head * length + dependent`: the best span between the two that has the arc between them. */
  private readonly open: Float64Array;
  private readonly heads: Int32Array;
  private length = 0;

  constructor(maxLength: number) {
    const pairs = maxLength ** 2;
    this.heap = new Heap(1 + (pairs * BYTES_PER_PAIR) / 2 ** 20);
    this.scores = this.heap.matrix(maxLength, maxLength).data;
    this.complete = this.heap.doubles(pairs);
    this.completeByEnd = this.heap.doubles(pairs);
    this.open = this.heap.doubles(pairs);
    this.heads = new Int32Array(maxLength);
  }

  /** The head of each word. The array is reused by the next call. */
  decode(scores: Float32Array, length: number): Int32Array {
    const { complete, completeByEnd, open } = this;
    this.length = length;
    this.scores.set(scores.subarray(0, length * length));
    this.heap.kernels.fillChart(
      this.scores.byteOffset,
      complete.byteOffset,
      completeByEnd.byteOffset,
      open.byteOffset,
      length,
    );
    let root = 0;
    const total = (word: number): number =>
      scores[word * length + word] + complete[word * length] + complete[word * length + length - 1];
    for (let word = 1; word < length; word++) if (total(word) > total(root)) root = word;
    this.heads[root] = root;
    this.follow(root, 0);
    this.follow(root, length - 1);
    return this.heads;
  }

  /** The chart keeps only scores, so the few choices that the best tree rests on are made again. */
  private follow(head: number, end: number): void {
    if (head === end) return;
    const { complete, completeByEnd, open, length } = this;
    const first = head < end ? head + 1 : end;
    const dependent = bestSum(
      open,
      head * length,
      completeByEnd,
      end * length,
      first,
      first + Math.abs(end - head) - 1,
    );
    const left = Math.min(head, dependent);
    const right = Math.max(head, dependent);
    const split = bestSum(complete, left * length, complete, right * length + 1, left, right - 1);
    this.heads[dependent] = head;
    this.follow(left, split);
    this.follow(right, split + 1);
    this.follow(dependent, end);
  }
}
