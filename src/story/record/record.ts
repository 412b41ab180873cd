// All that a story says, clause by clause, with an index of its words.
import { ensure, wordSet } from '../../core/collections.js';
import type { Clause } from '../../language/clause.js';
import type { Entity } from '../knowledge/world.js';
import type { Mentions } from '../reading/mentions.js';
import { momentsOf, type Narrative, timeOf } from '../reading/narrative.js';
import type { Line } from '../reading/text.js';
import { deprelOf, type Statement, statementsOf } from './statement.js';
import { keyOf, type Thesaurus, thesaurusOf, type Word, wordOf } from './words.js';

export interface Told extends Statement {
  /** Its place in time. Lower is earlier. */
  moment: number;
}

/** Where a word stands. A word of a phrase of time has no token, but its clause. */
export interface Occurrence {
  line: Line;
  token: number;
  clause?: Clause;
  /** Below 1 if the word is not there itself, but has been used elsewhere of the same thing. */
  weight: number;
}

export const CONTENT = /^(NOUN|PROPN|VERB|ADJ|ADV|NUM)$/;
/** What follows these is as good as done. */
export const CARRIED_OUT = wordSet('have decide able go come use need choose agree remember stop sure make proceed');
const BY_REFERENCE = 0.95;
/** "The red box" makes each later "it" red, but hardly says so. */
const BY_QUALIFIER = 0.8;
/** For a pronoun's other readings, from the least likely to one as likely as the best. */
const BY_RIVAL = { least: 0.6, range: 0.28 };

export class StoryRecord {
  readonly thesaurus: Thesaurus;
  /** In the order of the text. */
  readonly told: Told[] = [];
  /** "I", if the story is told in the first person. */
  readonly narrator?: Entity;
  private readonly byLine = new Map<Line, Told[]>();
  private readonly index = new Map<string, { word: Word; occurrences: Occurrence[] }>();

  constructor(
    readonly lines: readonly Line[],
    private readonly mentions: Mentions,
    narrative: Narrative,
  ) {
    this.thesaurus = thesaurusOf(mentions.cast.lexicon);
    const speakers = [...mentions.cast.entities].filter(({ words }) => words.has('i') || words.has('we'));
    this.narrator = speakers.find(({ words }) => words.has('i')) ?? speakers[0];
    const moments = momentsOf(narrative);
    let moment = 0;
    for (const line of lines) {
      const told = statementsOf(line).map((statement) => {
        moment = moments.get(statement.clause) ?? moment;
        return { ...statement, moment };
      });
      this.byLine.set(line, told);
      this.told.push(...told);
      this.indexWords(line, told);
    }
  }

  of(line: Line | undefined): Told[] {
    return (line && this.byLine.get(line)) ?? [];
  }

  /** The clauses of the sentence that lies so many after this one's. */
  beside({ line }: Told, distance: number): Told[] {
    return this.of(this.lines[line.number - 1 + distance]);
  }

  parentOf({ line, clause }: Told): Told | undefined {
    return this.of(line).find((other) => other.clause.predicate === clause.parent);
  }

  childrenOf({ line, clause }: Told): Told[] {
    return this.of(line).filter((other) => other.clause.parent === clause.predicate);
  }

  /** Whether an infinitive is as good as done: "had to wait", "went to buy milk". */
  isCarriedOut(told: Told): boolean {
    const parent = this.parentOf(told);
    if (!parent || told.clause.marker !== 'to' || parent.clause.negated || this.setback(parent)) return false;
    if (parent.standing === 'supposed') return this.isCarriedOut(parent);
    return CARRIED_OUT.has(parent.line.tokens[parent.clause.predicate].lemma) || deprelOf(told) === 'advcl';
  }

  /** The "but" that follows an attempt. */
  setback(attempt: Told): Told | undefined {
    const later = [
      ...this.of(attempt.line).filter(({ clause }) => clause.predicate > attempt.clause.predicate),
      ...this.beside(attempt, 1).slice(0, 1),
    ];
    return later.find(({ line, clause }) =>
      line.tree.dependents[clause.predicate].some((word) =>
        /^(but|however|unfortunately)$/.test(line.tokens[word].lemma),
      ),
    );
  }

  entitiesAt(line: Line, word: number): Entity[] {
    return this.mentions.entitiesAt(line, word);
  }

  /** Who or what has a role in a clause. */
  entitiesAs({ line, parts }: Statement, ...roles: string[]): Entity[] {
    return parts.flatMap(({ role, head }) => (roles.includes(role) ? this.entitiesAt(line, head) : []));
  }

  /** The places of all words that are at all like one, each weighted by its likeness. */
  find(asked: Word): Occurrence[] {
    return [...this.index.values()].flatMap(({ word, occurrences }) => {
      const likeness = this.thesaurus.likeness(asked, word);
      return likeness > 0 ? occurrences.map((each) => ({ ...each, weight: each.weight * likeness })) : [];
    });
  }

  private indexWords(line: Line, told: Told[]): void {
    const add = (word: Word, occurrence: Omit<Occurrence, 'line'>): void => {
      ensure(this.index, keyOf(word), () => ({ word, occurrences: [] })).occurrences.push({ line, ...occurrence });
    };
    line.tokens.forEach((each, token) => {
      const isMainVerb = each.upos === 'AUX' && line.clauses.some(({ predicate }) => predicate === token);
      if (CONTENT.test(each.upos) || isMainVerb) add(wordOf(each), { token, weight: 1 });
      this.mentions.referentsAt(line, token).forEach(({ entities, probability }, rank, [best]) => {
        const doubt =
          rank === 0 ? 1 : BY_RIVAL.least + BY_RIVAL.range * Math.sqrt(Math.min(1, probability / best.probability));
        for (const { words, qualifiers, named, name } of entities)
          for (const lemma of words) {
            const isName = named && name.toLowerCase().includes(lemma);
            const weight = doubt * (qualifiers?.includes(lemma) ? BY_QUALIFIER : BY_REFERENCE);
            add({ lemma, pos: isName ? undefined : 'n' }, { token, weight });
          }
      });
    });
    for (const time of line.times) {
      const { clause } = told.find((each) => timeOf(line, each.clause) === time) ?? told[0];
      for (const lemma of time.text.split(' ')) add({ lemma, pos: 'n' }, { token: -1, clause, weight: 1 });
    }
  }
}
