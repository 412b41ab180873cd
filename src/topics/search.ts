/** One query's way into a text index. */

import { maxBy } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import { LANGUAGES, type Language } from '../language/languages.js';
import type { Match, TextIndex } from '../store/text-index.js';
import { termOf, termsOf } from '../store/text-terms.js';
import { type Passage, readPassage } from './passage.js';
import { type Space, spaceOf } from './space.js';

/** The snippets of general text that a word's rank counts for, beside those of the index. */
const PRIOR_SNIPPETS = 2000;
/** By Zipf's law, about this many snippets over its rank hold a word. */
const ZIPF_SNIPPETS = 2;
const RARE_RANK = 30_000;

interface Attempt {
  lang: Language;
  terms: string[];
  least: number;
  matches: Match[];
}

/** Snippets must hold every term. If none does, a long query may lose some, but not half. */
function attempt(index: TextIndex, query: string, lang: Language): Attempt {
  const terms = [...new Set(termsOf(query, lang))];
  for (let least = terms.length; least > terms.length / 2; least--) {
    const matches = index.search(terms, lang, { least });
    if (matches.length > 0) return { lang, terms, least, matches };
  }
  return { lang, terms, least: terms.length, matches: [] };
}

export class Search {
  readonly lang: Language;
  readonly terms: string[];
  readonly space: Space;
  /** How many snippets hold the query. */
  readonly total: number;
  /** The best of them, best first. */
  readonly passages: Passage[];
  private readonly least: number;
  private readonly frequencies = new Map<string, number>();
  private readonly known = new Map<string, Passage>();

  constructor(
    private readonly index: TextIndex,
    readonly query: string,
    lang: Language | null,
  ) {
    const attempts = (lang ? [lang] : LANGUAGES).map((candidate) => attempt(index, query, candidate));
    const best = maxBy(attempts, ({ matches }) => matches.length) as Attempt;
    if (best.terms.length === 0) {
      throw new TacitError('USAGE', `"${query}" has no word to search for: function words and signs are not indexed`);
    }
    this.lang = best.lang;
    this.terms = best.terms;
    this.least = best.least;
    this.space = spaceOf(best.lang);
    this.total = best.matches.length;
    this.passages = this.read(best.matches, index.depth);
  }

  /** Whether a word is one of the query's. */
  holds(word: string): boolean {
    return this.terms.includes(termOf[this.lang](word));
  }

  /** The query's snippets again, with those first that also hold some hints. */
  rerank(hints: readonly string[]): Passage[] {
    return this.read(this.index.search(this.terms, this.lang, { least: this.least, hints }), this.index.depth);
  }

  /** The best snippets that hold some other terms, whether or not they hold the query. Those that do come first. */
  beside(terms: readonly string[], count: number): Passage[] {
    const wanted = [...new Set([...terms, ...this.terms])];
    const both = this.index.search(wanted, this.lang);
    const alone = both.length < count ? this.index.search([...new Set(terms)], this.lang, { hints: this.terms }) : [];
    return [...new Set(this.read([...both, ...alone], count))];
  }

  /** The chance that a snippet without the query holds a word. `share` of those with the query do. */
  background(word: string, share: number): number {
    const term = termOf[this.lang](word);
    const frequency = this.frequencies.get(term) ?? this.index.frequency(term, this.lang);
    this.frequencies.set(term, frequency);
    const outside = Math.max(0, frequency - share * this.total);
    const prior = ZIPF_SNIPPETS / (Math.min(this.space.rank(word) + 1 || RARE_RANK, RARE_RANK) + 100);
    return (outside + PRIOR_SNIPPETS * prior) / (this.index.size - this.total + PRIOR_SNIPPETS);
  }

  /** One snippet is always the same object. */
  private read(matches: readonly Match[], count: number): Passage[] {
    const keyOf = ({ segment, snippet }: Match): string => `${segment} ${snippet}`;
    const best = matches.slice(0, count);
    const unread = best.filter((match) => !this.known.has(keyOf(match)));
    this.index.read(unread).forEach((hit, at) => {
      this.known.set(keyOf(unread[at]), readPassage(hit, this.terms, this.space));
    });
    return best.map((match) => this.known.get(keyOf(match)) as Passage);
  }
}
