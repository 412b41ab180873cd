import { wordSet } from '../../core/collections.js';
import { mix } from '../../learn/ranker.js';
import type { Sentence, Token } from '../sentence.js';
import { isTitle } from './titles.js';
import { CASING, gazetteerClass, hashOf, type Spelling, type Vocabulary, type Word } from './words.js';

export const NAME_TYPES: readonly string[] = ['PER', 'ORG', 'LOC'];

/** How a word stands to a span. Each place has its own weights for the word's features. */
export const PLACE = { only: 0, first: 1, last: 2, within: 3, before: 4, after: 5, governor: 6 } as const;
export const PLACES = Object.keys(PLACE).length;

/** The key under which a word's features are weighed. */
export const placeKey = (place: number, type: number): number => place * NAME_TYPES.length + type;

/** What the choice of names knows of a word out of context. */
export interface NameWord {
  hash: number;
  features: readonly number[];
}

/** A stretch of tokens that may be a name. */
export interface Candidate {
  start: number;
  end: number;
  /** The same for the same words. */
  key: number;
  features: number[];
  words: { word: NameWord; place: number }[];
}

export const MAX_NAME_WORDS = 7;
const MAX_CONNECTORS = 2;
/** Beyond the 4,000 commonest words, one that WordNet lacks is no function word. */
const RARE = 7;
/** These may stand inside a name: "Bank of England", "Ludwig van Beethoven". */
export const CONNECTORS = wordSet("of and & the for - 's de du da van von al . on");
const CONTENT = wordSet('NOUN ADJ X');
const FUNCTION = wordSet('PRON DET AUX ADP CCONJ SCONJ PART PUNCT');
/** In these a capital says nothing, or nothing is said by the lack of one. */
const STYLE = { plain: 0, lower: 1, upper: 2, headline: 3 } as const;

function styleOf(spellings: readonly Spelling[]): number {
  let lower = 0;
  let title = 0;
  let upper = 0;
  for (const { casing } of spellings) {
    if (casing === CASING.lower) lower++;
    else if (casing === CASING.title) title++;
    else if (casing === CASING.upper) upper++;
  }
  if (title + upper === 0) return STYLE.lower;
  if (lower + title === 0) return STYLE.upper;
  return title > 2 * lower ? STYLE.headline : STYLE.plain;
}

/** Finds the candidates in the sentences of one document. */
export class CandidateFinder {
  private readonly spellings: Spelling[][];
  /** Words that the document writes with a capital where no rule of style asks for one. */
  private readonly capitalized = new Set<Word>();
  private tokens: readonly Token[] = [];
  private spelt: readonly Spelling[] = [];
  private style = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly sentences: readonly Sentence[],
  ) {
    this.spellings = sentences.map(({ tokens }) => tokens.map(({ form }) => vocabulary.spelling(form)));
    for (const spellings of this.spellings) {
      for (let at = 1; at < spellings.length; at++) {
        if (spellings[at].casing === CASING.title && spellings[at - 1].casing === CASING.lower)
          this.capitalized.add(spellings[at].word);
      }
    }
  }

  /** The words of a sentence, as models know them. */
  spellingsOf(sentence: number): readonly Spelling[] {
    return this.spellings[sentence];
  }

  /** In the order of their ends. */
  find(sentence: number): Candidate[] {
    this.tokens = this.sentences[sentence].tokens;
    this.spelt = this.spellings[sentence];
    this.style = styleOf(this.spelt);
    const candidates: Candidate[] = [];
    for (let last = 0; last < this.tokens.length; last++) {
      if (!this.mayName(last) && !(this.tokens[last].xpos === 'POS' && this.mayName(last - 1))) continue;
      for (let start = last, gap = 0; start >= 0 && last - start < MAX_NAME_WORDS; start--) {
        if (this.mayName(start)) {
          gap = 0;
          candidates.push(this.describe(start, last));
        } else if (!CONNECTORS.has(this.spelt[start].word.text) || ++gap > MAX_CONNECTORS) break;
      }
    }
    return candidates;
  }

  private mayName(at: number): boolean {
    const { tokens, style } = this;
    if (at < 0 || at >= tokens.length) return false;
    const { upos } = tokens[at];
    const { casing, word } = this.spelt[at];
    // "A baker" is no Baker, whatever the parser made of it.
    if (casing === CASING.lower && word.commonness > 0 && this.isCommonNoun(at)) return false;
    if (upos === 'PROPN') return true;
    if (casing === CASING.none) return false;
    const marked = casing !== CASING.lower && style !== STYLE.upper;
    if (marked && at > 0 && this.spelt[at - 1].casing !== CASING.none) return !FUNCTION.has(upos);
    if (word.commonness === 0 && (marked || style !== STYLE.plain)) return word.rarity >= RARE || upos === 'NOUN';
    if (!marked && style === STYLE.plain) return false;
    if (!CONTENT.has(upos)) return false;
    return (
      word.gazetteer > 0 ||
      this.capitalized.has(word) ||
      tokens[at - 1]?.upos === 'PROPN' ||
      tokens[at + 1]?.upos === 'PROPN'
    );
  }

  private isCommonNoun(at: number): boolean {
    if (at === 0 || this.tokens[at - 1].head !== at) return false;
    const { lemma, upos, deprel } = this.tokens[at - 1];
    return lemma === 'a' || (this.style === STYLE.plain && (upos === 'DET' || deprel === 'nmod:poss'));
  }

  private describe(start: number, last: number): Candidate {
    const { tokens, spelt, style } = this;
    const features: number[] = [];
    const words: Candidate['words'] = [];
    const length = Math.min(4, last - start + 1);
    let key = 0;
    let shapes = style;
    let tags = style;
    let heads = 0;
    let head = last;
    let text = '';
    for (let at = start; at <= last; at++) {
      const { word, shape, casing } = spelt[at];
      const place = start === last ? PLACE.only : at === start ? PLACE.first : at === last ? PLACE.last : PLACE.within;
      const tag = hashOf(tokens[at].xpos);
      const usage = mix(mix(style, casing), 2 * Number(this.capitalized.has(word)) + Number(at === 0));
      words.push({ word, place });
      features.push(
        mix(20, word.hash),
        mix(mix(21, place), word.hash),
        mix(mix(22, place), mix(usage, tag)),
        mix(mix(23, place), mix(usage, word.commonness)),
        mix(mix(24, style), mix(word.gazetteer, word.commonness)),
      );
      key = mix(key, word.hash);
      shapes = mix(shapes, shape);
      tags = mix(tags, tag);
      text = at === start ? word.text : `${text} ${word.text}`;
      if (tokens[at].head < start || tokens[at].head > last) {
        heads++;
        head = at;
      }
    }
    const listed = start === last ? spelt[start].word.gazetteer : gazetteerClass(this.vocabulary.lexicon, text);
    const relation = hashOf(tokens[head].deprel);
    features.push(
      mix(25, key),
      mix(26, shapes),
      mix(27, tags),
      mix(mix(28, length), listed),
      mix(mix(29, length), heads),
      mix(30, relation),
      mix(31, spelt[head].word.hash),
      mix(mix(32, length), Number(isTitle(tokens[start].form))),
    );
    const governor = spelt[tokens[head].head]?.word;
    if (governor) features.push(mix(mix(33, relation), governor.hash), mix(mix(34, relation), governor.nounClass));
    if (governor && tokens[head].deprel === 'nsubj') words.push({ word: governor, place: PLACE.governor });
    const candidate = { start, end: last + 1, key, features, words };
    this.addNeighbour(candidate, start - 1, -1, length);
    this.addNeighbour(candidate, last + 1, 1, length);
    return candidate;
  }

  private addNeighbour({ features, words }: Candidate, at: number, step: number, length: number): void {
    const side = step < 0 ? 40 : 50;
    if (at < 0 || at >= this.tokens.length) {
      features.push(mix(side, length));
      return;
    }
    const { word, casing } = this.spelt[at];
    const open = Number(this.mayName(at));
    const further = this.spelt[at + step]?.word.hash ?? 0;
    words.push({ word, place: step < 0 ? PLACE.before : PLACE.after });
    features.push(
      mix(side + 1, word.hash),
      mix(mix(side + 2, word.hash), further),
      mix(mix(side + 3, hashOf(this.tokens[at].xpos)), mix(casing, this.style)),
      mix(mix(side + 4, open ? Number(isTitle(word.text)) : word.hash), Number(this.mayName(at + step))),
      mix(mix(side + 5, open), length),
      mix(side + 6, further),
    );
  }
}
