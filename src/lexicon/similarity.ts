import type { Lexicon, Pointer } from './lexicon.js';

/** The neighbours whose glosses extend a synset's own (Banerjee and Pedersen 2003). */
const GLOSS_NEIGHBOURS: readonly Pointer[] = ['hypernym', 'instanceOf', 'similar', 'attribute', 'pertainym'];
const NEIGHBOUR_WEIGHT = 0.5;
const CLUSTER_POINTERS: readonly Pointer[] = ['similar', 'seeAlso'];
/** The similarity of adjectives one step apart, and of those two steps apart. */
const CLUSTER_SIMILARITY = { neighbours: 0.8, siblings: 0.6 };
/** Document frequencies are estimated from every so-manyth gloss, which ranks words as well as all of them do. */
const IDF_STRIDE = 4;

/** Of unit length, with its terms in rising order. */
interface SparseVector {
  terms: Int32Array;
  weights: Float32Array;
}

/** How alike two synsets are, from 0 to 1. It remembers each gloss that it has read. */
export class Similarity {
  private readonly vectors = new Map<number, SparseVector>();
  private readonly termOfForm = new Map<string, number>();
  private documentFrequency?: Uint16Array;

  constructor(private readonly lexicon: Lexicon) {}

  /** Wu and Palmer (1994). Adjectives and adverbs have no hypernyms, so steps along similar-to stand in. */
  wup(a: number, b: number): number {
    const { lexicon } = this;
    if (a === b) return 1;
    if (lexicon.pos(a) !== lexicon.pos(b)) return 0;
    if (lexicon.pos(a) === 'a' || lexicon.pos(a) === 'r') return this.clusterSimilarity(a, b);
    let common = lexicon.isA(b, a) ? lexicon.depth(a) : 0;
    for (const ancestor of lexicon.ancestors(a)) {
      if (lexicon.depth(ancestor) > common && lexicon.isA(b, ancestor)) common = lexicon.depth(ancestor);
    }
    return (2 * common) / (lexicon.depth(a) + lexicon.depth(b));
  }

  /** The tf-idf cosine of two extended glosses. */
  gloss(a: number, b: number): number {
    const left = this.vector(a);
    const right = this.vector(b);
    let cosine = 0;
    for (let i = 0, j = 0; i < left.terms.length && j < right.terms.length; ) {
      if (left.terms[i] < right.terms[j]) i++;
      else if (left.terms[i] > right.terms[j]) j++;
      else cosine += left.weights[i++] * right.weights[j++];
    }
    return Math.min(1, cosine);
  }

  /** The mean of `wup` and `gloss`. */
  sim(a: number, b: number): number {
    return (this.wup(a, b) + this.gloss(a, b)) / 2;
  }

  private clusterSimilarity(a: number, b: number): number {
    const [nearA, nearB] = [a, b].map((synset) =>
      CLUSTER_POINTERS.flatMap((kind) => this.lexicon.related(synset, kind)),
    );
    if (nearA.includes(b) || nearB.includes(a)) return CLUSTER_SIMILARITY.neighbours;
    return nearA.some((synset) => nearB.includes(synset)) ? CLUSTER_SIMILARITY.siblings : 0;
  }

  private vector(synset: number): SparseVector {
    const known = this.vectors.get(synset);
    if (known) return known;
    const weightOf = new Map<number, number>();
    const add = (source: number, weight: number): void => {
      for (const term of this.termsOf(source)) weightOf.set(term, (weightOf.get(term) ?? 0) + weight * this.idf(term));
    };
    add(synset, 1);
    for (const kind of GLOSS_NEIGHBOURS)
      for (const other of this.lexicon.related(synset, kind)) add(other, NEIGHBOUR_WEIGHT);
    const length = Math.hypot(...weightOf.values());
    const terms = Int32Array.from(weightOf.keys()).sort();
    const vector = { terms, weights: Float32Array.from(terms, (term) => (weightOf.get(term) ?? 0) / length) };
    this.vectors.set(synset, vector);
    return vector;
  }

  /** The words of a synset's lemmas and definition, as the numbers of their base forms. */
  private termsOf(synset: number): number[] {
    const text = `${this.lexicon.lemmas(synset).join(' ')} ${this.lexicon.gloss(synset)}`.toLowerCase();
    return (text.match(/[a-z]{3,}/g) ?? []).map((form) => this.termOf(form)).filter((term) => term >= 0);
  }

  private termOf(form: string): number {
    let term = this.termOfForm.get(form);
    if (term === undefined) {
      const { lexicon } = this;
      term = lexicon.words.indexOf(lexicon.baseForms(form, 'n')[0] ?? lexicon.baseForms(form, 'v')[0] ?? form);
      this.termOfForm.set(form, term);
    }
    return term;
  }

  private idf(term: number): number {
    if (!this.documentFrequency) {
      this.documentFrequency = new Uint16Array(this.lexicon.words.length);
      for (let synset = 0; synset < this.lexicon.size; synset += IDF_STRIDE) {
        for (const seen of new Set(this.termsOf(synset))) this.documentFrequency[seen]++;
      }
    }
    return Math.log(this.lexicon.size / IDF_STRIDE / (1 + this.documentFrequency[term]));
  }
}
