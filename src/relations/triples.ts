// Which clauses give triples, and of what subjects.

import type { Clause } from '../language/clause.js';
import { isAffirmed } from './coordination.js';
import { type Frame, type Frames, isCore, type Predicate, type Slot } from './frames.js';
import { minimalPredicates } from './minimal-phrases.js';
import { ownShare } from './pairing.js';
import type { RelationTree } from './phrases.js';
import { MAX_COMBINATIONS } from './tuples.js';
import { subjectWordings, wholePhrasePredicates } from './whole-phrases.js';
import type { Words } from './words.js';

export interface WordTriple extends Predicate {
  subject: Words;
}

/** What ends in its verb is told by the clause above it. A report in the order of a main clause shows itself by its mood. */
function standsInBracket(tree: RelationTree, { predicate, tense, context, marker }: Clause): boolean {
  const { deprel, head } = tree.tokens[predicate];
  const opener = deprel === 'conj' && marker === '' ? tree.marking(head, 'mark') : marker;
  return tense !== 'none' && (context === null || opener === '' || opener === tree.grammar.to);
}

/** A triple has no place for a condition or a doubt, and an infinitive is told with the verb that it depends on. */
function standsAlone(tree: RelationTree, { clause }: Frame, parent: Clause | undefined): boolean {
  const { deprel } = tree.tokens[clause.predicate];
  if (clause.context === 'conditional' || clause.context === 'question') return false;
  // "She denies that bats are blind", "the idea that they are".
  if (clause.stance || (clause.marker === tree.grammar.that && deprel === 'acl')) return false;
  // "She explained what happened to him" says nothing of "what".
  const asks = (word: number): boolean =>
    tree.tokens[word].xpos === 'WP' || (deprel === 'ccomp' && tree.tag(word) === 'WRB');
  if (clause.parent >= 0 && !tree.isRelative(clause.predicate) && tree.dependents[clause.predicate].some(asks))
    return false;
  if (tree.grammar.verbFinal && !standsInBracket(tree, clause)) return false;
  if (deprel === 'conj' && parent?.tense === 'none' && !parent.imperative && clause.tense === 'none') return false;
  return clause.tense !== 'none' || (deprel !== 'xcomp' && clause.marker === '');
}

/** In "Ann is a vet who treats horses", it is Ann who treats them. */
function subjectsOf({ subject }: Frame, frames: Frames): Slot {
  const above = subject[0].understood ? frames.get(subject[0].head) : undefined;
  const identifies = above?.clause.copular && !above.clause.negated && above.clause.arguments[0].role === 'complement';
  return identifies && above.subject.length > 0 && above.subject[0].role !== 'clause' ? above.subject : subject;
}

/** "Neither Tom nor Bo likes tea" must not give "Tom likes tea". */
function showsDenial({ tokens, grammar }: RelationTree, { subject, relation, object }: WordTriple): boolean {
  const denials = [grammar.negativeAdverbs, grammar.negativeDeterminers, grammar.negativePronouns];
  return [subject, ...relation, ...object]
    .flat()
    .some(
      (word) =>
        denials.some((lemmas) => lemmas.has(tokens[word].lemma)) || grammar.negativePhraseStart(tokens, word) >= 0,
    );
}

/** Whether a triple is about the tea of "not coffee but tea". */
function isContrast(tree: RelationTree, { clause, subject, others }: Frame, triple: WordTriple): boolean {
  const words = [triple.subject, ...triple.relation, ...triple.object].flat();
  return [subject, ...others]
    .flat()
    .some(({ head }) => head !== clause.predicate && words.includes(head) && isAffirmed(tree, head));
}

/** The subjects, and the frame of what is said of them. "There is …", "it is odd that …" and "das Problem ist, dass …" keep their order. */
function inSpokenOrder(tree: RelationTree, frame: Frame, frames: Frames): [Words[], Frame] {
  const { clause, subject, verb, others } = frame;
  const dummy = tree.child(clause.predicate, 'expl');
  if (dummy >= 0 && subject[0].role !== 'clause' && subject[0].head > clause.predicate) {
    const present: Slot = subject.map((filler) => ({ ...filler, role: 'complement' }));
    return [[[dummy]], { ...frame, others: [present, ...others] }];
  }
  if (subject[0].role === 'clause' && subject[0].head > verb[0]) {
    const opening = others.find((slot) => isCore(slot) && slot[0].head < verb[0]);
    if (dummy >= 0) return [[[dummy]], { ...frame, others: [...others, subject] }];
    if (opening)
      return [[opening[0].words], { ...frame, others: [...others.filter((slot) => slot !== opening), subject] }];
  }
  const wordings = subjectsOf(frame, frames).flatMap((filler) =>
    tree.grammar.verbFinal ? subjectWordings(tree, filler) : [filler.words],
  );
  return [wordings, frame];
}

/** The frames, less those that "respectively" gives to another pair. */
const ofPair = (frames: readonly Frame[], { pairing }: Clause): Frames =>
  new Map(
    frames
      .filter(({ clause }) => !clause.pairing?.own.some((head) => pairing?.others.includes(head)))
      .map((frame) => [frame.clause.predicate, frame]),
  );

export function triplesOf(tree: RelationTree, frames: readonly Frame[]): WordTriple[] {
  const byPredicate = new Map(frames.map((frame) => [frame.clause.predicate, frame]));
  const predicatesOf = tree.grammar.verbFinal ? wholePhrasePredicates : minimalPredicates;
  return frames.flatMap((frame) => {
    const { clause, subject } = frame;
    if (subject.length === 0 || !standsAlone(tree, frame, byPredicate.get(clause.parent)?.clause)) return [];
    // A relative pronoun whose noun was not found stands for nothing. "That" may also open a main clause.
    if (clause.parent >= 0 && tree.grammar.isRelativePronoun(tree.tokens[subject[0].head])) return [];
    const [subjects, said] = inSpokenOrder(tree, frame, byPredicate);
    const own = ownShare(tree, clause);
    const isOwn = (words: Words): boolean => words.length === 0 || own(words).length > 0;
    const predicates = predicatesOf(tree, said, clause.pairing ? ofPair(frames, clause) : byPredicate)
      .filter(({ relation, object }) => relation.every(isOwn) && object.every(isOwn))
      .map(({ relation, object }) => ({ relation: relation.map(own), object: object.map(own) }));
    return subjects
      .flatMap((words) => predicates.map((predicate) => ({ subject: own(words), ...predicate })))
      .filter((triple) => !clause.negated || showsDenial(tree, triple) !== isContrast(tree, frame, triple))
      .slice(0, MAX_COMBINATIONS);
  });
}
