import type { Document } from '../../core/document.js';
import { packagePath } from '../../core/paths.js';
import { type PackedModel, readModel } from '../../learn/packed.js';
import { PackedRows } from '../../learn/packed-rows.js';
import { Ranker, softmax } from '../../learn/ranker.js';
import { loadVectors } from '../../learn/vectors.js';
import { type Lexicon, loadLexicon } from '../../lexicon/lexicon.js';
import type { Sentence, Token, WeightedSense } from '../sentence.js';
import type { Context } from './context.js';
import { type Candidate, type Entry, hasSense, Inventory } from './inventory.js';
import { findPhrases, isSurePhrase, type Phrase, phraseFeatures } from './phrases.js';
import { ask, type Balance, meaningRows, SenseScorer } from './scorer.js';
import { readSettings } from './setting.js';

export const SENSE_MODEL = packagePath('kb', 'models', 'senses.bin');

export interface SenseHeader {
  balance: Balance;
  /** Scores are divided by this, so that probabilities match how often they come true. */
  temperature: number;
}

const MAX_SENSES = 3;
const MIN_PROBABILITY = 0.01;
/** How far a noun's scores move towards their mean over the document. */
const DISCOURSE_WEIGHT = 0.5;

interface Occurrence {
  token: Token;
  scores: number[];
}

/** A noun tends to keep one sense through a document (Gale et al. 1992). Verbs and adjectives do not. */
function poolEvidence(occurrences: Occurrence[]): void {
  for (let at = 0; at < occurrences[0].scores.length; at++) {
    const mean = occurrences.reduce((sum, { scores }) => sum + scores[at], 0) / occurrences.length;
    for (const { scores } of occurrences) scores[at] += DISCOURSE_WEIGHT * (mean - scores[at]);
  }
}

/** Gives a word the entry of its likeliest sense, and that entry's few likeliest senses. Ties keep WordNet's order. */
function annotate(token: Token, { candidates }: Entry, probabilities: number[]): void {
  const { lemma } = candidates[probabilities.indexOf(Math.max(...probabilities))];
  const senses: WeightedSense[] = [];
  probabilities.forEach((probability, at) => {
    if (probability < MIN_PROBABILITY || candidates[at].lemma !== lemma) return;
    let place = senses.length;
    for (; place > 0 && senses[place - 1].probability < probability; place--) senses[place] = senses[place - 1];
    senses[place] = { synset: candidates[at].synset, probability };
  });
  token.entry = lemma;
  token.senses = senses.length > MAX_SENSES ? senses.slice(0, MAX_SENSES) : senses;
}

/** Gives nouns, verbs, adjectives and adverbs their WordNet entries and senses. */
export class SenseTagger {
  private readonly inventory: Inventory;
  private readonly scorer: SenseScorer;
  private readonly phraseRanker: Ranker;
  private readonly header: SenseHeader;

  constructor(
    { header, matrices }: PackedModel<SenseHeader>,
    private readonly lexicon: Lexicon,
  ) {
    const rows = meaningRows(matrices.contested.values);
    this.header = header;
    this.inventory = new Inventory(lexicon);
    this.scorer = new SenseScorer(Ranker.unpack(matrices.senses), loadVectors(), (heap) => {
      const meanings = new PackedRows(heap, matrices.meanings);
      return (synset, vector) => meanings.dot(rows[synset], vector);
    });
    this.phraseRanker = Ranker.unpack(matrices.phrases);
  }

  static load(): SenseTagger {
    return new SenseTagger(readModel(SENSE_MODEL), loadLexicon());
  }

  /**
   * Fills in `entry` and `senses` for the parsed sentences of one document.
   * A word among `lemmatized` had its lemma from the user, so that is its entry and it joins no phrase.
   */
  tag(
    sentences: readonly Pick<Sentence, 'tokens'>[],
    document: Partial<Pick<Document, 'kind' | 'title' | 'sense'>> = {},
    lemmatized?: ReadonlySet<Token>,
  ): void {
    // An example shows its headword's sense, but a definition may use another: a lemon is a tree that bears lemons.
    const shown =
      document.sense === undefined || document.kind === 'definition' ? -1 : this.lexicon.byId(document.sense);
    const tokens = sentences.map((sentence) => sentence.tokens);
    const nouns = new Map<Entry, Occurrence[]>();
    for (const setting of readSettings(tokens, document.title ?? '', this.inventory, this.scorer.vectors)) {
      this.entriesOf(setting.context, shown, lemmatized).forEach((entry, index) => {
        const token = setting.context.tokens[index];
        if (!entry) return;
        const known =
          entry.candidates.length === 1 ? entry.candidates[0] : entry.candidates.find(({ synset }) => synset === shown);
        if (known) {
          token.entry = known.lemma;
          token.senses = [{ synset: known.synset, probability: 1 }];
          return;
        }
        const occurrence = { token, scores: this.scorer.scores(ask(entry, index, setting), this.header.balance) };
        if (entry.pos !== 'n') this.decide(entry, occurrence);
        else if (nouns.has(entry)) nouns.get(entry)?.push(occurrence);
        else nouns.set(entry, [occurrence]);
      });
    }
    for (const [entry, occurrences] of nouns) {
      if (occurrences.length > 1) poolEvidence(occurrences);
      for (const occurrence of occurrences) this.decide(entry, occurrence);
    }
  }

  private decide(entry: Entry, { token, scores }: Occurrence): void {
    for (let at = 0; at < scores.length; at++) scores[at] /= this.header.temperature;
    annotate(token, entry, softmax(scores));
  }

  /** The entry that each word heads, once the phrases have been joined. */
  private entriesOf(context: Context, shown: number, lemmatized?: ReadonlySet<Token>): (Entry | undefined)[] {
    const { tokens } = context;
    const entries = [...context.entries];
    const taken = new Set<number>();
    entries.forEach((entry, index) => {
      if (hasSense(entry, shown) || lemmatized?.has(tokens[index])) taken.add(index);
    });
    for (const phrase of findPhrases(context, this.inventory)) {
      const { entry, head, members } = phrase;
      const free = members.every((member) => !taken.has(member));
      if (!hasSense(entry, shown) && !(free && this.isMeant(phrase, context))) continue;
      for (const member of members) {
        taken.add(member);
        // The bed of "go to bed" is still a bed, but a hot dog is not hot.
        if (entry.pos !== 'v' || entries[member]?.pos !== 'n') entries[member] = undefined;
      }
      entries[head] = entry;
    }
    return entries.map((entry, index) => {
      if (!entry || hasSense(entry, shown)) return entry;
      if (tokens[index].upos === 'PROPN') return this.asName(entry, tokens[index]);
      return taken.has(index) ? entry : this.inventory.inEitherNumber(entry, tokens[index]);
    });
  }

  private isMeant(phrase: Phrase, context: Context): boolean {
    return (
      isSurePhrase(phrase, context, this.lexicon) ||
      this.phraseRanker.score(phraseFeatures(phrase, context, this.inventory)) > 0
    );
  }

  /** A name has only senses that WordNet spells with a capital. "John" alone is no particular John. */
  private asName(entry: Entry, { deprel, ner }: Token): Entry | undefined {
    if (entry.lemma.includes(' ')) return entry;
    if (deprel.startsWith('flat') || ner.endsWith('PER')) return undefined;
    const { lexicon } = this;
    const isSomeone = ({ synset }: Candidate): boolean =>
      lexicon.lexname(synset) === 'noun.person' && lexicon.isInstance(synset);
    // Where a word may be somebody's name, its other senses must be attested: the city of Paris, not the Gospel of John.
    const personal = entry.candidates.some(isSomeone);
    const candidates = entry.candidates.filter(
      (sense) =>
        sense.capitalized &&
        !isSomeone(sense) &&
        (sense.count > 0 || !(personal || lexicon.lexname(sense.synset) === 'noun.person')),
    );
    if (candidates.length === entry.candidates.length) return entry;
    return candidates.length > 0 ? { ...entry, candidates } : undefined;
  }
}
