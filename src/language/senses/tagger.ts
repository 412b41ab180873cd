import type { Document } from '../../core/document.js';
import { packagePath } from '../../core/paths.js';
import { type PackedModel, readModel } from '../../learn/packed.js';
import { Ranker, softmax } from '../../learn/ranker.js';
import { loadVectors } from '../../learn/vectors.js';
import { type Lexicon, loadLexicon } from '../../lexicon/lexicon.js';
import type { Sentence, Token, WeightedSense } from '../sentence.js';
import { type Context, readSettings, type Setting } from './context.js';
import { type Entry, Inventory } from './inventory.js';
import { findPhrases, phraseFeatures } from './phrases.js';
import { ask, type Balance, meaningRows, SenseScorer } from './scorer.js';

export const SENSE_MODEL = packagePath('kb', 'models', 'senses.bin');

export interface SenseHeader {
  balance: Balance;
  /** Scores are divided by this, so that probabilities match how often they come true. */
  temperature: number;
}

const MAX_SENSES = 3;
const MIN_PROBABILITY = 0.01;

/** The few likeliest, best first. Ties keep WordNet's order. */
function likeliest({ candidates }: Entry, probabilities: number[]): WeightedSense[] {
  const senses: WeightedSense[] = [];
  probabilities.forEach((probability, at) => {
    if (probability < MIN_PROBABILITY) return;
    let place = senses.length;
    for (; place > 0 && senses[place - 1].probability < probability; place--) senses[place] = senses[place - 1];
    senses[place] = { synset: candidates[at].synset, probability };
  });
  return senses.length > MAX_SENSES ? senses.slice(0, MAX_SENSES) : senses;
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
    const { values, scales } = matrices.meanings;
    this.header = header;
    this.inventory = new Inventory(lexicon);
    this.scorer = new SenseScorer(
      Ranker.unpack(matrices.senses),
      { rows: meaningRows(lexicon), values, scales },
      loadVectors(),
    );
    this.phraseRanker = Ranker.unpack(matrices.phrases);
  }

  static load(): SenseTagger {
    return new SenseTagger(readModel(SENSE_MODEL), loadLexicon());
  }

  /** Fills in `entry` and `senses` for the parsed sentences of one document. */
  tag(
    sentences: readonly Pick<Sentence, 'tokens'>[],
    document: Partial<Pick<Document, 'kind' | 'title' | 'sense'>> = {},
  ): void {
    // An example shows its headword's sense, but a definition may use another: a lemon is a tree that bears lemons.
    const given =
      document.sense === undefined || document.kind === 'definition' ? -1 : this.lexicon.byId(document.sense);
    const tokens = sentences.map((sentence) => sentence.tokens);
    for (const setting of readSettings(tokens, document.title ?? '', this.inventory, this.scorer.vectors)) {
      this.entriesOf(setting.context, given).forEach((entry, index) => {
        if (!entry) return;
        const token = setting.context.tokens[index];
        token.entry = entry.lemma;
        token.senses = hasSense(entry, given)
          ? [{ synset: given, probability: 1 }]
          : this.sensesOf(entry, index, setting);
      });
    }
  }

  private sensesOf(entry: Entry, index: number, setting: Setting): WeightedSense[] {
    if (entry.candidates.length === 1) return likeliest(entry, [1]);
    const { balance, temperature } = this.header;
    const scores = this.scorer.scores(ask(entry, index, setting), balance);
    for (let at = 0; at < scores.length; at++) scores[at] /= temperature;
    return likeliest(entry, softmax(scores));
  }

  /** The entry that each word heads, once the phrases have been joined. */
  private entriesOf(context: Context, given: number): (Entry | undefined)[] {
    const { tokens } = context;
    const entries = [...context.entries];
    const taken = new Set<number>();
    // The headword of a gloss is known, so no phrase may swallow it.
    if (given >= 0) for (const [index, entry] of entries.entries()) if (hasSense(entry, given)) taken.add(index);
    for (const phrase of findPhrases(context, this.inventory)) {
      const { entry, head, members } = phrase;
      if (!hasSense(entry, given)) {
        if (members.some((member) => taken.has(member))) continue;
        if (this.phraseRanker.score(phraseFeatures(phrase, context, this.inventory)) <= 0) continue;
      }
      for (const member of members) {
        taken.add(member);
        // The bed of "go to bed" is still a bed, but a hot dog is not hot.
        if (entry.pos !== 'v' || entries[member]?.pos !== 'n') entries[member] = undefined;
      }
      entries[head] = entry;
    }
    return entries.map((entry, index) =>
      entry && tokens[index].upos === 'PROPN' && !hasSense(entry, given) ? this.asName(entry, tokens[index]) : entry,
    );
  }

  /** A name has only senses that WordNet spells with a capital. "John" alone is no particular John. */
  private asName(entry: Entry, { deprel }: Token): Entry | undefined {
    if (entry.lemma.includes(' ')) return entry;
    if (deprel.startsWith('flat')) return undefined;
    const candidates = entry.candidates.filter(
      ({ capitalized, count, synset }) => capitalized && (count > 0 || this.lexicon.lexname(synset) !== 'noun.person'),
    );
    return candidates.length > 0 ? { ...entry, candidates } : undefined;
  }
}

function hasSense(entry: Entry | undefined, synset: number): boolean {
  return synset >= 0 && entry !== undefined && entry.candidates.some((candidate) => candidate.synset === synset);
}
