/** Senses and roles chosen together, after Tandon, de Melo, De and Weikum (2015). */
import { ensure } from '../../core/collections.js';
import { packagePath } from '../../core/paths.js';
import { type PackedModel, readModel } from '../../learn/packed.js';
import { Ranker, softmax } from '../../learn/ranker.js';
import { type Lexicon, loadLexicon } from '../../lexicon/lexicon.js';
import type { Reading, RoleFiller } from '../analysis.js';
import type { Argument, Clause } from '../clause.js';
import { PERSONAL_PRONOUNS } from '../senses/context.js';
import type { Sentence, Token, WeightedSense } from '../sentence.js';
import { allSlotsOf, CORE_LABELS, LABELS, labelFeatures, NO_LABEL, positionsOf, type Slot, slotsOf } from './labels.js';
import { copularRole, INSTRUMENT, type Linking, plainRole, type Role } from './linking.js';
import { Restrictions, type Verdict } from './restrictions.js';
import { type Alternative, bestSolutions, type Option, totalWeight } from './solver.js';
import { type VerbReading, Verbs } from './verbs.js';

export const ROLE_MODEL = packagePath('kb', 'models', 'roles.bin');

/**
 * What a reading's weight is multiplied by when the clause fits a frame of its class or fits none, and for each
 * argument that meets or breaks a restriction. Metaphor breaks restrictions, so none of these is 0.
 */
export type Factors = Record<'fit' | 'misfit' | Exclude<Verdict, 'open'>, number>;

/** A role, a label and a sense for one argument. */
interface Filling extends Option {
  role: Role;
  label: number;
  synset: number;
}

/** The integer program of a clause: an alternative for each sense and class of the verb, a group for each slot. */
type Program = (Alternative<Filling> & VerbReading)[];

type Tokens = Pick<Sentence, 'tokens'>;

const MIN_LABEL_PROBABILITY = 0.02;
/** A clause with more is a list or a misparse, and the rest get no role. */
const MAX_SLOTS = 16;
const NO_SENSE: readonly WeightedSense[] = [{ synset: -1, probability: 1 }];

const sensesOf = ({ senses }: Token): readonly WeightedSense[] => (senses.length > 0 ? senses : NO_SENSE);

/** Shares the probability that a word's listed senses hold among them anew. */
function reweigh(token: Token, weights: number[]): void {
  const scale =
    token.senses.reduce((sum, { probability }) => sum + probability, 0) / weights.reduce((sum, weight) => sum + weight);
  token.senses = token.senses
    .map(({ synset }, at) => ({ synset, probability: weights[at] * scale }))
    .sort((a, b) => b.probability - a.probability);
}

export class RoleLabeller {
  private readonly ranker: Ranker;
  private readonly factors: Factors;
  private readonly restrictions: Restrictions;
  private readonly person: number;

  constructor(
    { header, matrices }: PackedModel<Factors>,
    private readonly lexicon: Lexicon,
    private readonly verbs = new Verbs(lexicon),
  ) {
    this.ranker = Ranker.unpack(matrices.labels);
    this.factors = header;
    this.restrictions = new Restrictions(lexicon);
    this.person = lexicon.byId('person.n.01');
  }

  static load(): RoleLabeller {
    return new RoleLabeller(readModel(ROLE_MODEL), loadLexicon());
  }

  /** The `n` likeliest readings of a clause whose words have their senses, best first. */
  read(sentence: Tokens, clause: Clause, n = 1): Reading[] {
    const slots = allSlotsOf(sentence.tokens, clause).slice(0, MAX_SLOTS);
    const alternatives = this.program(sentence.tokens, clause, slots);
    const total = alternatives.reduce((sum, alternative) => sum + totalWeight(alternative), 0);
    return bestSolutions(alternatives, n).map(({ alternative, picks, weight }) => ({
      probability: weight / total,
      synset: alternatives[alternative].synset,
      verbClass: alternatives[alternative].linking?.id ?? '',
      roles: picks.flatMap((pick, at) => this.fillers(sentence.tokens, slots[at], pick)),
    }));
  }

  /** Replaces the probabilities of the senses of verbs and their arguments by their sums over all readings. */
  refine(sentence: Tokens, clauses: readonly Clause[]): void {
    const { tokens } = sentence;
    for (const clause of clauses) {
      const verb = tokens[clause.predicate];
      const ambiguous = verb.senses.length > 1 || clause.arguments.some(({ head }) => tokens[head].senses.length > 1);
      // Only a class has frames and restrictions to bring to bear.
      if (clause.copular || !ambiguous || !this.verbs.readings(tokens, clause).some(({ linking }) => linking)) continue;
      const slots = slotsOf(tokens, clause).slice(0, MAX_SLOTS);
      const alternatives = this.program(tokens, clause, slots);
      const fillers = slots.map(({ argument }) => tokens[argument.head]);
      const words = [...fillers, verb];
      const weights = words.map(({ senses }) => senses.map(() => 0));
      const credit = (word: number, synset: number, weight: number): void => {
        if (synset >= 0) weights[word][words[word].senses.findIndex((sense) => sense.synset === synset)] += weight;
      };
      for (const alternative of alternatives) {
        const total = totalWeight(alternative, ({ synset }, group, share) => credit(group, synset, share));
        credit(fillers.length, alternative.synset, total);
      }
      words.forEach((word, at) => {
        if (word.senses.length > 1) reweigh(word, weights[at]);
      });
    }
  }

  private program(tokens: readonly Token[], clause: Clause, slots: Slot[]): Program {
    const features = labelFeatures(tokens, clause, slots, this.verbs.classNumbers(clause), this.lexicon);
    const labels = features.map((own) => softmax(LABELS.map((_, label) => this.ranker.score(own, label))));
    // A passive has an object whether or not the clause shows it.
    const positions =
      positionsOf(slots.map(({ argument }) => argument.role)) | (clause.passive ? positionsOf(['object']) : 0);
    const groupsUnder = (linking?: Linking): Filling[][] =>
      slots.map(({ argument }, at) => {
        const filler = tokens[argument.head];
        return this.fillings(filler, labels[at], (label) => {
          if (clause.copular) return copularRole(argument, label);
          const role = linking?.roleOf(argument, label, positions) ?? plainRole(argument, label);
          return this.instrumentOrManner(role, filler, argument, label);
        });
      });
    // Senses often share a class, or have none.
    const known = new Map<Linking | undefined, Filling[][]>();
    return this.verbs.readings(tokens, clause).map(({ synset, linking, probability }) => {
      const syntax = !linking ? 1 : linking.fits(positions) ? this.factors.fit : this.factors.misfit;
      const groups = ensure(known, linking, () => groupsUnder(linking));
      return { synset, linking, probability, weight: probability * syntax, groups };
    });
  }

  /** PropBank calls both "with a knife" and "with care" manner, and VerbNet's frames would make both instruments. */
  private instrumentOrManner(role: Role, filler: Token, argument: Argument, label: number): Role {
    if (argument.preposition !== 'with' || (role.name !== 'Manner' && role.name !== INSTRUMENT.name)) return role;
    const abstract = this.judge(filler, sensesOf(filler)[0].synset, INSTRUMENT) === 'broken';
    if (abstract) return label < CORE_LABELS ? role : plainRole(argument, label);
    return role.name === INSTRUMENT.name ? role : INSTRUMENT;
  }

  private fillings(filler: Token, labels: number[], roleOf: (label: number) => Role): Filling[] {
    const fillings: Filling[] = [];
    labels.forEach((labelProbability, label) => {
      // Having no role is always open, so that every program has a solution.
      if (labelProbability < MIN_LABEL_PROBABILITY && label !== NO_LABEL) return;
      const role = roleOf(label);
      const claims = label < CORE_LABELS ? 1 << label : 0;
      for (const { synset, probability } of sensesOf(filler)) {
        const semantics = label === NO_LABEL ? 1 : this.factor(filler, synset, role);
        fillings.push({ weight: labelProbability * probability * semantics, claims, role, label, synset });
      }
    });
    return fillings;
  }

  private judge(filler: Token, synset: number, { demand }: Role): Verdict {
    const personal = filler.upos === 'PRON' && PERSONAL_PRONOUNS.has(filler.form.toLowerCase());
    return this.restrictions.judge(personal ? this.person : synset, demand);
  }

  private factor(filler: Token, synset: number, role: Role): number {
    const verdict = this.judge(filler, synset, role);
    return verdict === 'open' ? 1 : this.factors[verdict];
  }

  /** Each conjunct takes the role of the first, in whichever of its own senses suits that best. */
  private fillers(
    tokens: readonly Token[],
    { argument, conjuncts }: Slot,
    { role, label, synset }: Filling,
  ): RoleFiller[] {
    if (label === NO_LABEL) return [];
    const bestSense = (word: Token): number => {
      const weigh = (sense: WeightedSense): number => sense.probability * this.factor(word, sense.synset, role);
      return sensesOf(word).reduce((best, sense) => (weigh(sense) > weigh(best) ? sense : best)).synset;
    };
    return [argument.head, ...conjuncts].map((head, at) => ({
      head,
      role: role.name,
      label: LABELS[label],
      synset: at === 0 ? synset : bestSense(tokens[head]),
    }));
  }
}
