// Triples where the verb comes before its objects, as in English. What leads up to an object is in the relation:
// "Ann sold the farm in May" gives (Ann, sold, the farm) and (Ann, sold the farm in, May).
import { conjunctsOf, conjunctWords, prepositionWords } from './coordination.js';
import { type Filler, type Frame, type Frames, isCore, type Predicate, type Slot } from './frames.js';
import { isDetail, isLoose, markerWords, type RelationTree, subtree } from './phrases.js';
import { MAX_COMBINATIONS } from './tuples.js';
import { withInnerAdverbs } from './verbs.js';
import type { Words } from './words.js';

type Lead = Predicate['relation'];

/** Gathers what one clause says of its subject. */
class Predicates {
  private readonly found: Predicate[] = [];

  constructor(
    private readonly tree: RelationTree,
    private readonly frames: Frames,
  ) {}

  of(frame: Frame): Predicate[] {
    this.clause([], frame);
    return this.found;
  }

  private add(relation: Lead, object: Words): void {
    // A relative pronoun whose noun was not found stands for nothing.
    if (object.length === 1 && this.tree.tokens[object[0]].xpos === 'WDT') return;
    if (this.found.length < MAX_COMBINATIONS) this.found.push({ relation, object: [object] });
  }

  private readonly isDetail = (word: number): boolean => isDetail(this.tree, word);

  /** A noun with only those details that it cannot do without. */
  private core(head: number): Words {
    return conjunctWords(this.tree, head, (word) => this.isDetail(word) && isLoose(this.tree, word));
  }

  /** The noun as an object, and then each of its details: "owns a flat in Rome" also gives "owns a flat in", "Rome". */
  private noun(lead: Lead, head: number, nested = false): void {
    const { tree } = this;
    const isClause = (word: number): boolean => tree.tokens[word].deprel.startsWith('acl');
    const details = tree.dependents[head].filter(this.isDetail);
    // "A mix of sand and lime" is told by its conjuncts alone.
    const isList = (word: number): boolean =>
      !isLoose(tree, word) && tree.child(word, 'case') >= 0 && conjunctsOf(tree, word).length > 1;
    // "The mayor of Rome" says something of Rome, and "the Bank of England" nothing of England.
    const namesAnother = (word: number): boolean =>
      tree.tokens[word].upos === 'PROPN' && tree.tokens[head].upos !== 'PROPN' && tree.child(word, 'case') >= 0;
    // Only a verb's own object is told without the clause that picks it out.
    const whole = nested || (lead.length > 2 && details.every(isClause));
    if (!details.some(isList)) this.add(lead, whole ? conjunctWords(tree, head) : this.core(head));
    for (const word of details) {
      const frame = this.frames.get(word);
      const bound = !isLoose(tree, word);
      // "The need to rest". A clause with a subject has triples of its own.
      if (frame?.subject.length === 0 && frame.clause.tense === 'none')
        this.clause([...lead, this.core(head), markerWords(tree, word, 'mark')], frame);
      if (frame || !(isList(word) || !bound || (!nested && namesAnother(word)))) continue;
      const noun = bound ? conjunctWords(tree, head, this.isDetail) : this.core(head);
      for (const each of conjunctsOf(tree, word)) this.noun([...lead, noun, prepositionWords(tree, each)], each, true);
    }
  }

  private filler(lead: Lead, { role, head, understood, words, marker }: Filler): void {
    const { tree } = this;
    const inner = this.frames.get(head);
    const count = this.found.length;
    if (role === 'clause' && inner && tree.tokens[head].deprel === 'xcomp') {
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

  private clause(before: Lead, frame: Frame): void {
    const { tree } = this;
    const { clause, others } = frame;
    const count = this.found.length;
    const governed = this.governed(frame);
    const rest = others.filter((slot) => !governed.includes(slot));
    const { words: verb, outer } = withInnerAdverbs(tree, frame);
    let leads = [[...before, verb]];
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
        if (inner?.clause.tense === 'none' && marker.length > 0) this.clause([...lead, marker], inner);
      }
    }
    // "Two years ago" and "ahead of her" say as much as a phrase does.
    for (const word of outer)
      if (word > clause.predicate && tree.children(word, 'obl').length > 0) this.add(leads[0], subtree(tree, word));
    if (this.found.length > count) return;
    // With nothing else to say: "ran fast", "woke when it rang".
    const clauses = governed.length > 0 ? [] : tree.children(clause.predicate, 'advcl');
    for (const word of [...outer, ...clauses.filter((each) => each > clause.predicate)])
      this.add(leads[0], subtree(tree, word));
  }
}

export const minimalPredicates = (tree: RelationTree, frame: Frame, frames: Frames): Predicate[] =>
  new Predicates(tree, frames).of(frame);
