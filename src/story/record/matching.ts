// How well each told clause fits a question: by its own words in their roles, and less by the words around it.
import { ensure, maxBy } from '../../core/collections.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { isActor } from '../knowledge/world.js';
import type { Query, Term } from './query.js';
import type { Occurrence, StoryRecord, Told } from './record.js';
import { deprelOf, partsWith, type Role } from './statement.js';

export interface Match {
  told: Told;
  /** From 0 to 1: the weighted share of the question's words that it accounts for. */
  score: number;
}

/** What a word counts for by its distance in sentences, if the question has it in the clause, and if elsewhere. */
const NEARNESS = { own: [0.62, 0.38, 0.26, 0.18], other: [0.95, 0.7, 0.5, 0.35], far: 0.12 };
/** A clause goes on from what was said before it more than it looks ahead. */
const AHEAD = 0.85;
/** For a word of "wanted" when the clause is "to buy", and the other way round. */
const IN_CHAIN = 0.88;
const PENALTIES = {
  otherSubject: 0.6,
  otherDeed: 0.85,
  otherCircumstance: 0.72,
  denied: 0.55,
  undenied: 0.62,
  supposed: 0.88,
  wrongSide: 0.6,
  anchorItself: 0.7,
};
const MIN_ANCHOR = 0.5;
const ALREADY = 0.85;

function fitOfRoles(asked: Role | undefined, told: Role, { parts }: Told): number {
  if (asked === undefined || asked === told || asked === 'modifier') return 1;
  if (asked !== 'subject' && told !== 'subject') return 0.85;
  // "The vase broke" and "broke the vase".
  const isBare = !parts.some(({ role }) => role === 'object');
  if (asked === 'subject') return told === 'object' || told === 'complement' ? 0.72 : 0.65;
  return isBare ? 0.9 : 0.65;
}

export class Matcher {
  private readonly byLine = new Map<Term, Map<number, Occurrence[]>>();

  constructor(readonly record: StoryRecord) {}

  /** How like a term the clause's own words are, each weighed by its role. */
  within(term: Term, told: Told, weigh = (role: Role): number => fitOfRoles(term.role, role, told)): number {
    if (term.isOpen) {
      const subjects = this.record.entitiesAs(told, 'subject');
      const { narrator } = this.record;
      if (narrator && subjects.some(({ words }) => words.has('i') || words.has('we'))) return 1;
      return subjects.some(isActor) ? (narrator ? 0.8 : 1) : 0.5;
    }
    let best = 0;
    for (const { token, clause, weight } of this.inLine(term, told.line.number)) {
      const role = clause === told.clause ? 'modifier' : told.roles.get(token);
      if (role) best = Math.max(best, weight * weigh(role));
    }
    return best;
  }

  likenessAt(term: Term, { line }: Told, word: number): number {
    return Math.max(0, ...this.inLine(term, line.number).map(({ token, weight }) => (token === word ? weight : 0)));
  }

  /** Whether a word of the story is one that the question has already. */
  isAsked(terms: Term[], told: Told, word: number): boolean {
    return terms.some((term) => this.likenessAt(term, told, word) >= ALREADY);
  }

  /** How well a clause has the question's verb or adjective, if that says anything. */
  verbFit({ terms, main }: Query, told: Told): number {
    const head = terms.find(
      ({ token, word }) =>
        token === main.clause.predicate &&
        word.pos !== 'n' &&
        word.pos &&
        !LIGHT_VERBS.has(word.lemma) &&
        word.lemma !== 'use',
    );
    if (!head) return 1;
    // "Took a walk" is walking, but "set down the iron" is no ironing.
    const weigh = (role: Role): number =>
      head.word.pos !== 'v' ||
      /^(verb|complement)$/.test(role) ||
      (role === 'object' && LIGHT_VERBS.has(told.clause.verb))
        ? 1
        : 0.5;
    // "Dived into a bush and hid" hides in the bush.
    const joined = this.record
      .childrenOf(told)
      .filter((child) => deprelOf(child) === 'conj' && child.parts.length === 1);
    return Math.max(...[told, ...this.chainOf(told), ...joined].map((each) => this.within(head, each, weigh)));
  }

  /** Best first. Of equals, the latest comes first. */
  rank(query: Query, terms = query.terms): Match[] {
    const anchor = query.anchor && this.locate(query.anchor.terms);
    const around = (query.anchor?.terms ?? []).map((term) => ({ ...term, role: undefined, weight: term.weight / 2 }));
    const all = [...terms, ...around];
    return this.record.told
      .map((told) => ({
        told,
        score:
          this.score(all, told) *
          this.agreement(query, told) *
          this.coreFit(query, told) *
          sideFit(query, told, anchor),
      }))
      .sort((a, b) => b.score - a.score || b.told.moment - a.told.moment);
  }

  /** The clause that some words speak of, if any does. */
  locate(terms: Term[], least = MIN_ANCHOR): Told | undefined {
    const weigh = (told: Told): number => this.score(terms, told) * (told.standing === 'told' ? 1 : PENALTIES.supposed);
    const best = maxBy(this.record.told, weigh);
    return best && weigh(best) >= least ? best : undefined;
  }

  score(terms: Term[], told: Told): number {
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    return terms.reduce((sum, term) => sum + term.weight * this.credit(term, told), 0) / (total || 1);
  }

  /** The clauses that an infinitive ties to this one. */
  chainOf(told: Told): Told[] {
    const parent = deprelOf(told) === 'xcomp' ? this.record.parentOf(told) : undefined;
    return [
      ...(parent ? [parent] : []),
      ...this.record.childrenOf(told).filter((child) => deprelOf(child) === 'xcomp'),
    ];
  }

  private inLine(term: Term, number: number): Occurrence[] {
    const lines = ensure(this.byLine, term, () => {
      const grouped = new Map<number, Occurrence[]>();
      for (const each of term.occurrences) ensure(grouped, each.line.number, () => []).push(each);
      // No sentence has the number 0, so it stands for anywhere.
      const best = maxBy(term.occurrences, ({ weight }) => weight);
      return grouped.set(0, best ? [best] : []);
    });
    return lines.get(number) ?? [];
  }

  private credit(term: Term, told: Told): number {
    let best = this.within(term, told);
    if (best === 1 || term.isOpen) return best;
    const bestIn = (number: number): number => Math.max(0, ...this.inLine(term, number).map(({ weight }) => weight));
    const { number } = told.line;
    if (bestIn(number) > best)
      for (const other of this.chainOf(told)) best = Math.max(best, IN_CHAIN * this.within(term, other));
    (term.role ? NEARNESS.own : NEARNESS.other).forEach((nearness, distance) => {
      const before = number > distance ? bestIn(number - distance) : 0;
      best = Math.max(best, nearness * before, nearness * AHEAD * bestIn(number + distance));
    });
    return Math.max(best, NEARNESS.far * bestIn(0));
  }

  /** Words that are merely near count for little, if the clause has neither the deed nor what it is done to. */
  private coreFit(query: Query, told: Told): number {
    const objects = query.terms.filter(({ role, word }) => role === 'object' && word.pos === 'n');
    const hasObject =
      objects.length === 0 ||
      objects.some((term) => this.inLine(term, told.line.number).some(({ weight }) => weight >= 0.55));
    // Any clause may have a place or a reason, so there it matters more that it is the right one.
    const penalty = /^(why|where|when|how)$/.test(query.asks) ? PENALTIES.otherCircumstance : PENALTIES.otherDeed;
    return (this.verbFit(query, told) >= 0.55 ? 1 : penalty) * (hasObject ? 1 : penalty);
  }

  /** What Tom did says nothing of what Ann did, nor what he did not do of what he did. */
  private agreement({ terms, negated, main, asks }: Query, told: Told): number {
    const subjects = terms.filter(({ role, isOpen }) => role === 'subject' && !isOpen);
    const isOther =
      subjects.some(({ word, occurrences }) => !word.pos && occurrences.length > 0) &&
      partsWith(told, 'subject').length > 0 &&
      this.record.entitiesAs(told, 'subject').every((entity) => entity.named && isActor(entity)) &&
      this.record.entitiesAs(told, 'subject').length > 0 &&
      subjects.every((term) => this.within(term, told) === 0);
    const isDenied = told.clause.negated || (negated && this.chainOf(told).some(({ clause }) => clause.negated));
    return (
      (isOther ? PENALTIES.otherSubject : 1) *
      (isDenied === negated ? 1 : negated && asks === 'why' ? PENALTIES.undenied : PENALTIES.denied) *
      (told.standing === 'supposed' && main.standing !== 'supposed' ? PENALTIES.supposed : 1)
    );
  }
}

function sideFit({ anchor }: Query, told: Told, anchored?: Told): number {
  if (!anchor || !anchored || anchor.side === 'when') return 1;
  if (told === anchored) return PENALTIES.anchorItself;
  return told.moment > anchored.moment === (anchor.side === 'after') ? 1 : PENALTIES.wrongSide;
}
