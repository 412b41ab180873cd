import { readModel } from '../../learn/packed.js';
import { Ranker, softmax } from '../../learn/ranker.js';
import { loadVectors } from '../../learn/vectors.js';
import type { Antecedent, Reference } from '../analysis.js';
import type { Clause } from '../clause.js';
import { loadVocabulary } from '../names/words.js';
import type { Sentence } from '../sentence.js';
import { isAmbient } from './agreement.js';
import { Anaphor } from './anaphora.js';
import { renamed } from './apposition.js';
import { type AntecedentChoice, KEY } from './choice.js';
import { REFERENCE_FILES } from './files.js';
import { FORM, type Mention } from './mention.js';
import { Nouns } from './nouns.js';
import { PhraseReader } from './phrases.js';
import { Preferences } from './preferences.js';
import { isThirdPerson } from './pronouns.js';
import { Quotations } from './quotations.js';
import { Repeats } from './repeats.js';
import { Speakers } from './speakers.js';

const MAX_ANTECEDENTS = 3;
const MIN_PROBABILITY = 0.03;

export interface SentenceWithClauses extends Sentence {
  clauses: readonly Clause[];
}

/** The probability of each candidate, and last that of none. */
export function weigh(
  ranker: Ranker,
  { features, key, priors }: Omit<AntecedentChoice, 'anaphor' | 'candidates'>,
): number[] {
  return softmax(
    features.map((list, at) => (priors?.[at] ?? 0) + ranker.score(list, KEY.shared) + ranker.score(list, key)),
  );
}

/** Each referent's likeliest mention, with the probability of all its mentions together, best first. */
function byReferent(
  candidates: readonly Mention[],
  probabilities: readonly number[],
): { mention: Mention; probability: number }[] {
  const referents: { mention: Mention; probability: number; own: number }[] = [];
  candidates.forEach((mention, at) => {
    const own = probabilities[at];
    // A coordination and its first conjunct have one token, so they are one answer.
    const referent = referents.find(
      ({ mention: other }) =>
        other.entity === mention.entity || (other.token === mention.token && other.sentence === mention.sentence),
    );
    if (!referent) referents.push({ mention, probability: own, own });
    else {
      referent.probability += own;
      if (own > referent.own) Object.assign(referent, { mention, own });
    }
  });
  return referents.sort((a, b) => b.probability - a.probability);
}

/** Ranks antecedents from left to right, each choice seeing the referents that earlier ones have built up. */
export class ReferenceResolver {
  /** `observe` is shown every choice before it is made, which is how training gets its examples. */
  constructor(
    private readonly ranker: Ranker,
    readonly nouns: Nouns,
    private readonly preferences: Preferences,
    private readonly observe?: (choice: AntecedentChoice) => void,
  ) {}

  static load(files = REFERENCE_FILES): ReferenceResolver {
    const { antecedents, genders } = readModel(files.ranker).matrices;
    const vocabulary = loadVocabulary();
    return new ReferenceResolver(
      Ranker.unpack(antecedents),
      new Nouns(vocabulary, loadVectors(), Ranker.unpack(genders)),
      Preferences.read(files.preferences, vocabulary.vectors),
    );
  }

  /** The references of each sentence of one document, by token. Names must have been tagged. */
  resolve(sentences: readonly SentenceWithClauses[]): Reference[][] {
    const { nouns, preferences } = this;
    const references = sentences.map((): Reference[] => []);
    const mentions: Mention[] = [];
    const quotations = new Quotations();
    const speakers = new Speakers();
    const repeats = new Repeats(nouns.vocabulary.lexicon);
    sentences.forEach(({ tokens, clauses }, index) => {
      const phrases = new PhraseReader(nouns, tokens, clauses, index);
      const own = phrases.read();
      const quoted = quotations.read(tokens);
      for (const mention of own) {
        mention.order = mentions.push(mention) - 1;
        mention.quotation = quoted[mention.token];
      }
      // Names and nouns go first: they rest on no pronoun, and a pronoun may point forwards at one.
      for (const mention of own) {
        if (mention.pronoun) continue;
        const choice = repeats.choice(mention, mentions);
        const antecedent = choice && this.choose(choice, references[index]);
        const twin = mention.form === FORM.coordination ? undefined : phrases.mentions[renamed(tokens, mention.token)];
        (antecedent ?? (twin?.plural === mention.plural ? twin : mention)).entity.add(mention);
        repeats.remember(mention);
      }
      for (const mention of own) {
        const { pronoun } = mention;
        if (!pronoun || !isThirdPerson(pronoun) || isAmbient(mention)) continue;
        const choice = new Anaphor(mention, pronoun, phrases, nouns, preferences).choice(mentions);
        (this.choose(choice, references[index]) ?? mention).entity.add(mention);
      }
      speakers.read(own, quoted);
    });
    for (const mention of mentions) {
      const { pronoun, sentence, token } = mention;
      const antecedent = pronoun && !isThirdPerson(pronoun) && speakers.antecedent(mention, pronoun.person);
      if (antecedent) references[sentence].push({ token, antecedents: [antecedent] });
    }
    return references.map((list) => list.sort((a, b) => a.token - b.token));
  }

  /** Adds the anaphor's reference if it probably has one. Returns its best antecedent, if that is likelier than none. */
  private choose(choice: AntecedentChoice, references: Reference[]): Mention | undefined {
    this.observe?.(choice);
    const probabilities = weigh(this.ranker, choice);
    const ranked = byReferent(choice.candidates, probabilities);
    const none = probabilities[choice.candidates.length];
    if (none >= 1 / 2) return undefined;
    const antecedents = ranked
      .slice(0, MAX_ANTECEDENTS)
      .filter(({ probability }, rank) => rank === 0 || probability >= MIN_PROBABILITY)
      .map(
        ({ mention: { sentence, token }, probability }): Antecedent => ({
          sentence,
          token,
          probability: Math.min(1, probability),
        }),
      );
    references.push({ token: choice.anaphor.token, antecedents });
    return ranked[0].probability > none ? ranked[0].mention : undefined;
  }
}
