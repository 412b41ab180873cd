/**
 * Finds the best projective tree with one root (Eisner 1996), in cubic time. A score stands at
 * `dependent * length + head`, and a word that is its own head is the root.
 */
export class TreeDecoder {
  /** At `head * length + end`: the best subtree of `head` that reaches exactly to `end`, on that side. */
  private readonly complete: Float64Array;
  /** At `head * length + dependent`: the best span between the two that has the arc between them. */
  private readonly open: Float64Array;
  private readonly completeSplit: Int32Array;
  private readonly openSplit: Int32Array;
  private readonly heads: Int32Array;
  private length = 0;

  constructor(maxLength: number) {
    this.complete = new Float64Array(maxLength ** 2);
    this.open = new Float64Array(maxLength ** 2);
    this.completeSplit = new Int32Array(maxLength ** 2);
    this.openSplit = new Int32Array(maxLength ** 2);
    this.heads = new Int32Array(maxLength);
  }

  /** The head of each word. The array is reused by the next call. */
  decode(scores: Float32Array, length: number): Int32Array {
    this.length = length;
    for (let word = 0; word < length; word++) this.complete[word * length + word] = 0;
    for (let width = 1; width < length; width++) {
      for (let left = 0; left + width < length; left++) {
        this.join(scores, left, left + width);
        this.close(left, left + width, left + 1, left + width);
        this.close(left + width, left, left, left + width - 1);
      }
    }
    let root = 0;
    const total = (word: number): number =>
      scores[word * length + word] + this.complete[word * length] + this.complete[word * length + length - 1];
    for (let word = 1; word < length; word++) if (total(word) > total(root)) root = word;
    this.heads[root] = root;
    this.follow(root, 0);
    this.follow(root, length - 1);
    return this.heads;
  }

  private join(scores: Float32Array, left: number, right: number): void {
    const { complete, length } = this;
    let best = -Infinity;
    let split = left;
    for (let middle = left; middle < right; middle++) {
      const score = complete[left * length + middle] + complete[right * length + middle + 1];
      if (score > best) {
        best = score;
        split = middle;
      }
    }
    this.open[left * length + right] = best + scores[right * length + left];
    this.open[right * length + left] = best + scores[left * length + right];
    this.openSplit[left * length + right] = split;
    this.openSplit[right * length + left] = split + 1;
  }

  /** Chooses the outermost dependent of `head`, between `first` and `last`. */
  private close(head: number, end: number, first: number, last: number): void {
    const { complete, open, length } = this;
    let best = -Infinity;
    let split = first;
    for (let dependent = first; dependent <= last; dependent++) {
      const score = open[head * length + dependent] + complete[dependent * length + end];
      if (score > best) {
        best = score;
        split = dependent;
      }
    }
    complete[head * length + end] = best;
    this.completeSplit[head * length + end] = split;
  }

  private follow(head: number, end: number): void {
    if (head === end) return;
    const dependent = this.completeSplit[head * this.length + end];
    const inner = this.openSplit[head * this.length + dependent];
    this.heads[dependent] = head;
    this.follow(head, inner);
    this.follow(dependent, inner + Math.sign(dependent - head));
    this.follow(dependent, end);
  }
}
