// Minimal triples. Each says one thing, and what leads up to its object is in its relation:
// "Ann sold the farm in May" gives (Ann, sold, the farm) and (Ann, sold the farm in, May).
import type { Clause } from '../language/clause.js';
import { conjunctsOf, conjunctWords, prepositionWords } from './coordination.js';
import type { Filler, Frame, Slot } from './frames.js';
import { clausal, markerWords, type RelationTree, subtree } from './phrases.js';
import { MAX_COMBINATIONS } from './tuples.js';
import { inMainOrder } from './verbs.js';
import { splitInnerList, withinBracket } from './whole-phrases.js';
import type { Words } from './words.js';

/** Stretches in an order of their own: "In 1918 it was sold" has the relation "was sold In". */
type Lead = Words[];

export interface WordTriple {
  subject: Words;
  relation: Lead;
  object: Words;
}

const isCore = ([{ role }]: Slot): boolean => role === 'object' || role === 'complement' || role === 'indirect';

/** Gathers what one clause says of its subject. */
class Predicates {
  readonly found: Omit<WordTriple, 'subject'>[] = [];

  constructor(
    private readonly tree: RelationTree,
    private readonly frames: ReadonlyMap<number, Frame>,
  ) {}

  private add(relation: Lead, object: Words): void {
    if (this.found.length < MAX_COMBINATIONS) this.found.push({ relation, object });
  }

  /** "The mayor of Rome", or a genitive. */
  private isBound(word: number): boolean {
    const preposition = this.tree.marking(word, 'case');
    return this.tree.tokens[word].deprel === 'nmod' && (preposition === '' || this.tree.grammar.of.has(preposition));
  }

  /** A phrase or clause that follows its noun. */
  private readonly isDetail = (word: number): boolean => {
    const { deprel, head } = this.tree.tokens[word];
    return word > head && (deprel === 'nmod' || deprel === 'obl' || deprel.startsWith('acl'));
  };

  /** A noun with only those details that it cannot do without. */
  private core(head: number): Words {
    return conjunctWords(this.tree, head, (word) => this.isDetail(word) && !this.isBound(word));
  }

  /** The noun as an object, and then each of its details: "owns a flat in Rome" also gives "owns a flat in", "Rome". */
  private noun(lead: Lead, head: number, nested = false): void {
    const { tree } = this;
    const isClause = (word: number): boolean => tree.tokens[word].deprel.startsWith('acl');
    if (tree.grammar.wholePhrases) {
      const phrase = conjunctWords(tree, head, (word) => tree.isRelative(word));
      for (const words of splitInnerList(tree, head, phrase)) this.add(lead, words);
      return;
    }
    const details = tree.dependents[head].filter(this.isDetail);
    // "A mix of sand and lime" is told by its conjuncts alone.
    const isList = (word: number): boolean =>
      this.isBound(word) && tree.child(word, 'case') >= 0 && conjunctsOf(tree, word).length > 1;
    // "The mayor of Rome" says something of Rome, and "the Bank of England" nothing of England.
    const namesAnother = (word: number): boolean =>
      tree.tokens[word].upos === 'PROPN' && tree.tokens[head].upos !== 'PROPN' && tree.child(word, 'case') >= 0;
    if (!details.some(isList)) this.add(lead, nested ? conjunctWords(tree, head, isClause) : this.core(head));
    for (const word of details) {
      const frame = this.frames.get(word);
      const bound = this.isBound(word);
      // "The need to rest". A clause with a subject has triples of its own.
      if (frame?.subject.length === 0 && frame.clause.tense === 'none')
        this.clause([...lead, this.core(head), markerWords(tree, word, 'mark')], frame);
      if (frame || !(isList(word) || (!nested && (!bound || namesAnother(word))))) continue;
      const noun = bound ? conjunctWords(tree, head, this.isDetail) : this.core(head);
      for (const each of conjunctsOf(tree, word)) this.noun([...lead, noun, prepositionWords(tree, each)], each, true);
    }
  }

  private filler(lead: Lead, { role, head, understood, words, marker }: Filler): void {
    const { tree } = this;
    // The noun of "das Messer, mit dem" is in another case than the preposition needs.
    if (tree.grammar.wholePhrases && understood && marker.length > 0) return;
    const inner = this.frames.get(head);
    const count = this.found.length;
    if (role === 'clause' && inner && tree.tokens[head].deprel === 'xcomp' && !tree.grammar.verbFinal) {
      const marked = [...lead, markerWords(tree, head, 'mark')];
      // "Has to sell or merge them".
      for (const word of [head, ...tree.children(head, 'conj')]) {
        const conjunct = this.frames.get(word);
        if (conjunct?.clause.tense === 'none') this.clause(marked, conjunct);
      }
    } else if (role !== 'clause' && !understood) this.noun([...lead, marker], head);
    if (this.found.length === count) this.add([...lead, marker], words);
  }

  /** What a verb is incomplete without: its objects, or failing those its agent or the place that it predicates. */
  private governed({ clause, others }: Frame): Slot[] {
    const cores = others.filter(isCore);
    const next = others.find(([{ head }]) => head >= clause.predicate);
    return cores.length === 0 && next && (next[0].role === 'subject' || next[0].head === clause.predicate)
      ? [next]
      : cores;
  }

  clause(before: Lead, frame: Frame): void {
    const { tree } = this;
    const { clause, others, adverbs } = frame;
    const count = this.found.length;
    const governed = this.governed(frame);
    const rest = others.filter((slot) => !governed.includes(slot));
    let leads = [[...before, ...inMainOrder(tree, frame.verb)]];
    for (const slot of governed) {
      // "Is fond", "gave him" and "allowed them" are not yet facts.
      const goesOn = rest.some(
        ([{ head }]) =>
          tree.tokens[head].deprel === 'xcomp' || (head > slot[0].head && tree.tokens[slot[0].head].upos === 'ADJ'),
      );
      if (slot === governed.at(-1) && !goesOn)
        for (const lead of leads) for (const filler of slot) this.filler(lead, filler);
      leads = leads
        .flatMap((lead) => slot.map(({ head, marker }) => [...lead, marker, this.core(head)]))
        .slice(0, MAX_COMBINATIONS);
    }
    // Without a preposition, "last year" or the noun of "the town where" would read as an object.
    const isBare = ({ role, marker }: Filler): boolean => role === 'oblique' && marker.length === 0;
    for (const lead of leads) {
      for (const filler of rest.flat())
        if (!isBare(filler) || (filler.head > frame.verb[0] && !filler.understood)) this.filler(lead, filler);
      for (const word of tree.children(clause.predicate, 'advcl')) {
        const inner = this.frames.get(word);
        const marker = markerWords(tree, word, 'mark');
        if (inner?.clause.tense !== 'none' || marker.length === 0) continue;
        if (tree.grammar.verbFinal) this.add(lead, clausal(tree, word));
        else this.clause([...lead, marker], inner);
      }
    }
    if (this.found.length === count) for (const word of adverbs) this.add(leads[0], subtree(tree, word));
  }
}

/** A triple has no place for a condition or a doubt, and an infinitive is told with the verb that it depends on. */
function standsAlone(tree: RelationTree, { clause }: Frame, parent: Clause | undefined): boolean {
  const { deprel } = tree.tokens[clause.predicate];
  if (clause.context === 'conditional' || clause.context === 'question') return false;
  // "The myth that bats are blind", "she denies that they are".
  if (clause.marker === tree.grammar.that && deprel === 'acl') return false;
  if (deprel === 'ccomp' && parent && (parent.negated || tree.grammar.doubting.has(tree.verb(parent.predicate))))
    return false;
  if (deprel === 'conj' && parent?.tense === 'none' && !parent.imperative && clause.tense === 'none') return false;
  return clause.tense !== 'none' || (deprel !== 'xcomp' && clause.marker === '');
}

/** In "Ann is a vet who treats horses", it is Ann who treats them. */
function subjectsOf({ subject }: Frame, frames: ReadonlyMap<number, Frame>): Slot {
  const above = subject[0].understood ? frames.get(subject[0].head) : undefined;
  const identifies = above?.clause.copular && !above.clause.negated && above.clause.arguments[0].role === 'complement';
  return identifies && above.subject.length > 0 && above.subject[0].role !== 'clause' ? above.subject : subject;
}

/** "Neither Tom nor Bo likes tea" must not give "Tom likes tea". */
function showsDenial({ tokens, grammar }: RelationTree, { subject, relation, object }: WordTriple): boolean {
  const denials = [grammar.negativeAdverbs, grammar.negativeDeterminers, grammar.negativePronouns];
  return [subject, ...relation, object].flat().some((word) => denials.some((lemmas) => lemmas.has(tokens[word].lemma)));
}

export function triplesOf(tree: RelationTree, frames: readonly Frame[]): WordTriple[] {
  const byPredicate = new Map(frames.map((frame) => [frame.clause.predicate, frame]));
  return frames.flatMap((frame) => {
    const { clause, subject, verb } = frame;
    if (subject.length === 0 || !standsAlone(tree, frame, byPredicate.get(clause.parent)?.clause)) return [];
    // A relative pronoun whose noun was not found stands for nothing. "That" may also open a main clause.
    if (clause.parent >= 0 && tree.grammar.isRelativePronoun(tree.tokens[subject[0].head])) return [];
    const there = tree.child(clause.predicate, 'expl');
    if (there >= 0 && subject[0].role !== 'clause' && subject[0].head > clause.predicate)
      return subject.map(({ words }) => ({ subject: [there], relation: [verb], object: words }));
    const predicates = new Predicates(tree, byPredicate);
    predicates.clause([], frame);
    const found = tree.grammar.wholePhrases
      ? predicates.found.map((each) => withinBracket(frame, each))
      : predicates.found;
    return subjectsOf(frame, byPredicate)
      .flatMap(({ words }) => found.map((predicate) => ({ subject: words, ...predicate })))
      .filter((triple) => !clause.negated || showsDenial(tree, triple))
      .slice(0, MAX_COMBINATIONS);
  });
}
