/** Grows a graph: first around the query, and then around each phrase that is expanded. */
import { UndirectedGraph } from 'graphology';
import { loadLexicon } from '../lexicon/lexicon.js';
import { clusterLabels } from './clusters.js';
import { type Chunked, type Collocate, collocatesOf, pairKey, pairsOf } from './collocation.js';
import { chooseEdges, type Edge, edgeOf } from './edges.js';
import { isTelling } from './labels.js';
import { holdsAll, type Passage } from './passage.js';
import { type Phrase, PhraseBook } from './phrases.js';
import { relationsOf } from './relations.js';
import { mostTelling } from './sample.js';
import type { Search } from './search.js';
import type { Steering } from './steering.js';

/** The snippets that a graph is counted from, and the words of them that are parsed. Parsing is most of the time. */
export const BUDGET = {
  query: { snippets: 400, words: 1800 },
  expansion: { snippets: 120, words: 500 },
};
const EXPANSION_SIZE = 6;
const CANDIDATES_PER_NODE = 3;
const NODES_PER_CLUSTER = 2.5;

export interface Node {
  phrase: Phrase;
  /** Fixed when the node is made, since an expansion may see other spellings. */
  label: string;
  weight: number;
  cluster: string;
  via: string | null;
  statement: string | null;
  passages: Passage[];
}

/** Graphology keeps neighbours in plain objects, where a bare "constructor" is already taken. */
const keyOf = ({ id }: Phrase): string => `:${id}`;

export class GraphBuilder {
  readonly graph = new UndirectedGraph<Node, Edge>();
  private readonly book: PhraseBook;
  /** To ask for more like a phrase never costs the phrase its own place. */
  private readonly wanted = new Set<Phrase>();
  private readonly meanings = new Map<Phrase, number | undefined>();

  constructor(
    private readonly search: Search,
    private readonly steering: Steering,
  ) {
    this.book = new PhraseBook(search.lang);
  }

  /** The graph of the query itself. */
  begin(passages: readonly Passage[], size: number): void {
    const rows = this.chunk(passages, BUDGET.query);
    this.addNodes(rows, this.search.terms, size, null);
    this.addEdges(rows);
  }

  /** Adds the phrases around one phrase, each joined to it. A phrase that is no node yet becomes one. */
  expand(text: string, passages: readonly Passage[]): void {
    const centre = this.book.insist(text);
    const rows = this.chunk(passages, BUDGET.expansion);
    if (rows.length === 0) return;
    const telling = text.split(' ').some((word) => isTelling(word, this.search.lang) && !this.search.holds(word));
    if (!this.graph.hasNode(keyOf(centre)) && telling && this.steering.weighPhrase(centre) > 0) {
      const { label } = centre;
      const found = rows.map(({ passage }) => passage);
      this.graph.addNode(keyOf(centre), {
        phrase: centre,
        label,
        weight: 1,
        cluster: label,
        via: text,
        statement: null,
        passages: found,
      });
    }
    const added = this.addNodes(rows, centre.terms, EXPANSION_SIZE, text);
    this.addEdges(rows);
    if (!this.graph.hasNode(keyOf(centre))) return;
    for (const { phrase, weight, passages } of added) {
      if (this.graph.hasEdge(keyOf(centre), keyOf(phrase))) continue;
      const edge = edgeOf({ a: centre, b: phrase, association: 2 * weight - 1, passages });
      this.graph.addEdgeWithKey(pairKey(centre, phrase), keyOf(centre), keyOf(phrase), edge);
    }
  }

  /** Copies of one text count once. Weights have a mean of 1. */
  private chunk(passages: readonly Passage[], budget: { snippets: number; words: number }): Chunked[] {
    const texts = new Set<string>();
    const weighted = passages
      .filter(({ hit }) => !texts.has(hit.text) && texts.add(hit.text))
      .map((passage): [Passage, number] => [passage, this.steering.weighPassage(passage)])
      .filter(([, weight]) => weight > 0)
      .slice(0, budget.snippets);
    const mean = weighted.reduce((sum, [, weight]) => sum + weight, 0) / weighted.length;
    this.book.learn(mostTelling(new Map(weighted.map(([passage, weight]) => [passage, weight / mean])), budget.words));
    for (const text of this.steering.wanted) this.wanted.add(this.book.insist(text));
    const mentions = this.book.findIn(weighted.map(([passage]) => passage));
    return weighted.map(([passage, weight], at) => ({ passage, weight: weight / mean, mentions: mentions[at] }));
  }

  /** The commonest sense of an English phrase. */
  private meaningOf(phrase: Phrase): number | undefined {
    if (this.search.lang === 'en' && !this.meanings.has(phrase)) {
      const lexicon = loadLexicon();
      const [lemma = ''] = lexicon.baseForms(phrase.label, 'n');
      this.meanings.set(phrase, lexicon.senses(lemma, 'n')[0]);
    }
    return this.meanings.get(phrase);
  }

  /** "Acid" repeats "citric acid", "lemon juice" repeats "juice" when the query is "lemon", and "auto" repeats "car". */
  private repeats(a: Phrase, b: Phrase): boolean {
    // "Jordan River" is no repeat of "river", but "Steve Jobs" is one of "Jobs".
    const isName = ({ label }: Phrase): boolean => /\p{Lu}.* \p{Lu}/u.test(label);
    const within = (part: Phrase, whole: Phrase): boolean =>
      !(isName(whole) && /^\p{Ll}/u.test(part.label)) &&
      holdsAll({ terms: [...whole.terms, ...this.search.terms] }, part.terms);
    return within(a, b) || within(b, a) || (this.meaningOf(a) ?? -1) === this.meaningOf(b);
  }

  private addNodes(rows: readonly Chunked[], centre: readonly string[], size: number, via: string | null): Node[] {
    const isWanted = ({ phrase }: Collocate): boolean => this.wanted.has(phrase);
    const ranked = collocatesOf(rows, centre, this.search)
      .map((collocate) => ({ ...collocate, score: collocate.score * this.steering.weighPhrase(collocate.phrase) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)) || b.score - a.score);
    // The kinds of an expanded phrase are what one expands it for.
    const taken = this.graph
      .mapNodes((_, { phrase }) => phrase)
      .filter(({ terms }) => !holdsAll({ terms: [...centre] }, terms));
    const candidates: Collocate[] = [];
    for (const collocate of ranked) {
      if (candidates.length === size * CANDIDATES_PER_NODE) break;
      if (this.graph.hasNode(keyOf(collocate.phrase))) continue;
      if (!isWanted(collocate) && taken.some((phrase) => this.repeats(phrase, collocate.phrase))) continue;
      candidates.push(collocate);
      taken.push(collocate.phrase);
    }
    const labels = clusterLabels(rows, candidates, Math.ceil(size / NODES_PER_CLUSTER));
    // Phrases of no cluster only fill a graph that would otherwise be short.
    const chosen = [...new Set([...candidates.filter(isWanted), ...labels.keys(), ...candidates])].slice(0, size);
    const heaviest = Math.max(...candidates.map(({ score }) => score));
    return chosen.map((collocate) => {
      const { phrase, score, passages } = collocate;
      const cluster = (labels.get(collocate) ?? collocate).phrase.label;
      const node = {
        phrase,
        label: phrase.label,
        weight: score / heaviest,
        cluster,
        via,
        statement: null,
        passages,
      };
      this.graph.addNode(keyOf(phrase), node);
      return node;
    });
  }

  private addEdges(rows: readonly Chunked[]): void {
    const phrases = new Set(this.graph.mapNodes((_, { phrase }) => phrase));
    const { links, statements } = relationsOf(rows, phrases, this.book, this.search);
    for (const [phrase, statement] of statements) this.graph.getNodeAttributes(keyOf(phrase)).statement ??= statement;
    const isNew = (phrase: Phrase): boolean => this.graph.degree(keyOf(phrase)) === 0;
    const pairs = [...pairsOf(rows, phrases)].filter(([, { a, b }]) => isNew(a) || isNew(b));
    for (const [key, edge] of chooseEdges(new Map(pairs), links)) {
      this.graph.addEdgeWithKey(key, keyOf(edge.source), keyOf(edge.target), edge);
    }
  }
}
