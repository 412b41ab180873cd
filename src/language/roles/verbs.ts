import type { Lexicon } from '../../lexicon/lexicon.js';
import { hashText } from '../../lexicon/strings.js';
import { type VerbClass, VerbNet } from '../../lexicon/verbnet.js';
import type { Clause } from '../clause.js';
import type { Token } from '../sentence.js';
import { REACH } from './labels.js';
import { Linking } from './linking.js';

/** A sense of a verb, or -1, with one of the VerbNet classes that the sense belongs to, if there are any. */
export interface VerbReading {
  synset: number;
  linking: Linking | undefined;
  probability: number;
}

/** The ways to take a clause's verb. It remembers what it has looked up in VerbNet. */
export class Verbs {
  private readonly verbNet: VerbNet;
  private readonly copula: number;
  private readonly linkings = new Map<VerbClass, Linking>();
  private readonly bySense = new Map<string, Map<number, Linking[]>>();

  constructor(lexicon: Lexicon) {
    this.verbNet = VerbNet.load(lexicon);
    this.copula = lexicon.byId('be.v.01');
  }

  /** A sense's probability is shared equally among its classes. */
  readings(tokens: readonly Token[], clause: Clause): VerbReading[] {
    const predicate = tokens[clause.predicate];
    if (clause.copular) {
      const near = tokens.slice(Math.max(0, clause.predicate - REACH), clause.predicate + REACH);
      const senses = near.find(({ head, deprel }) => head === clause.predicate && deprel === 'cop')?.senses ?? [];
      // The second adjective of "it is yellow and sour" has no copula of its own.
      return (senses.length > 0 ? senses : [{ synset: this.copula, probability: 1 }]).map((sense) => ({
        ...sense,
        linking: undefined,
      }));
    }
    const senses = predicate.senses.length > 0 ? predicate.senses : [{ synset: -1, probability: 1 }];
    const readings: VerbReading[] = [];
    for (const { synset, probability } of senses) {
      const linkings = this.linkingsOf(predicate.entry || clause.verb, synset);
      if (linkings.length === 0) readings.push({ synset, linking: undefined, probability });
      for (const linking of linkings) readings.push({ synset, linking, probability: probability / linkings.length });
    }
    return readings;
  }

  /** A number for each top-level class that the verb is in, whatever its sense. */
  classNumbers({ verb }: Clause): number[] {
    return this.verbNet.classesOfVerb(verb).map(({ id }) => hashText(id.slice(0, id.indexOf('-'))));
  }

  private linkingsOf(verb: string, synset: number): Linking[] {
    if (this.verbNet.classesOfVerb(verb).length === 0) return [];
    const known = this.bySense.get(verb) ?? new Map<number, Linking[]>();
    let linkings = known.get(synset);
    if (!linkings) {
      linkings = this.verbNet.classesOfSense(verb, synset).map((verbClass) => this.linkingOf(verbClass));
      this.bySense.set(verb, known.set(synset, linkings));
    }
    return linkings;
  }

  private linkingOf(verbClass: VerbClass): Linking {
    const linking = this.linkings.get(verbClass) ?? new Linking(verbClass);
    this.linkings.set(verbClass, linking);
    return linking;
  }
}
