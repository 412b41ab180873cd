// Finds the schemas that may give a clause its meaning.
import type { Reading } from '../../language/analysis.js';
import { perLexicon } from '../../lexicon/categories.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { VerbNet } from '../../lexicon/verbnet.js';
import { readCoreSchemas, readVerbNetSchemas, type Schema } from './schemas.js';

/** The schemas of one core verb or class, of which the first that fits counts. */
export interface Candidate {
  schemas: readonly Schema[];
  weight: number;
}

/** The weight of a class that the verb is in but no reading chose. The tagger's senses are wrong a third of the time. */
const UNCHOSEN = 0.04;
/** What is left of a weight after each step to a synonym or a hypernym. */
const BORROWED = 0.6;
const MAX_HYPERNYMS = 2;
/** A word lends its schemas only to its commonest senses: not every kind of "taking" is taking hold. */
const MAX_LENDING_RANK = 3;

const GIVING = /^(leave|bring|take|pass|throw|toss|roll|call|save|run)$/;

export class Verbs {
  readonly core = readCoreSchemas();
  private readonly compiled = readVerbNetSchemas();
  private readonly verbNet: VerbNet;

  constructor(private readonly lexicon: Lexicon) {
    this.verbNet = VerbNet.load(lexicon);
  }

  /** Whether "she …ed him a cake" gets or makes the cake for him. */
  isObtaining(verb: string): boolean {
    return this.verbNet.classesOfVerb(verb).some(({ id }) => /^(get|build|preparing)-/.test(id)) && !GIVING.test(verb);
  }

  /** For a verb outside the core. Readings that lead to no schema are candidates too, with none. */
  candidates(verb: string, readings: readonly Reading[]): Candidate[] {
    const chosen = readings.flatMap(({ verbClass, synset, probability: weight }): Candidate[] => {
      const own = this.compiled.get(verbClass);
      if (own) return [{ schemas: own, weight }];
      const borrowed = verbClass === '' && synset >= 0 ? this.borrow(synset, weight) : [];
      return borrowed.length > 0 ? borrowed : [{ schemas: [], weight }];
    });
    const unchosen = this.verbNet.classesOfVerb(verb).flatMap(({ id }) => {
      const schemas = this.compiled.get(id);
      return schemas ? [{ schemas, weight: UNCHOSEN }] : [];
    });
    return [...chosen, ...unchosen];
  }

  /** The schemas of the sense's synonyms, or else of its nearest hypernym that has any. */
  private borrow(synset: number, weight: number): Candidate[] {
    const { lexicon } = this;
    for (const [steps, sense] of [synset, ...lexicon.ancestors(synset).slice(0, MAX_HYPERNYMS)].entries()) {
      const lenders = lexicon.lemmas(sense).flatMap((verb) => {
        const core = lexicon.senses(verb, 'v').indexOf(sense) < MAX_LENDING_RANK ? this.core.get(verb) : undefined;
        const classes = this.verbNet
          .classesOfVerb(verb)
          .filter(({ members }) => members[verb].includes(lexicon.id(sense)));
        const lists = core ? [core] : classes.map(({ id }) => this.compiled.get(id));
        return lists.flatMap((schemas) => (schemas ? [{ schemas }] : []));
      });
      if (lenders.length > 0)
        return lenders.map((lender) => ({ ...lender, weight: (weight * BORROWED ** (steps + 1)) / lenders.length }));
    }
    return [];
  }
}

export const verbsOf = perLexicon((lexicon) => new Verbs(lexicon));
