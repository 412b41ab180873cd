// Triples where verbs bracket their clause, as in German: the relation is the verb group, and the object what it holds.

import { pauseBefore } from '../language/clauses/tree.js';
import { FINITE } from '../language/clauses/verb-group.js';
import { CORRELATE } from '../language/german/clauses.js';
import { conjunctsOf, conjunctWords, prepositionWords } from './coordination.js';
import { type Filler, type Frame, type Frames, isCore, type Predicate, type Slot } from './frames.js';
import { clausal, isDetail, isLoose, type RelationTree, subtree } from './phrases.js';
import { MAX_COMBINATIONS } from './tuples.js';
import { union, type Words } from './words.js';

/** A longer phrase says several things, and a triple keeps to its core. */
const LONGEST_PHRASE = 12;

const FOCUSING = /^(?:auch|sogar|selbst|insbesondere|besonders|gerade|aber|doch|insgesamt)$/;

const isClause = ({ tokens }: RelationTree, word: number): boolean =>
  word > tokens[word].head && /^(?:acl|advcl|[cx]comp)/.test(tokens[word].deprel);

/** A phrase once for each conjunct of the first list within it: "Futter für Hunde", "Futter für Katzen". */
function splitInnerList(tree: RelationTree, head: number, words: Words): Words[] {
  const { tokens } = tree;
  const isList = (word: number): boolean =>
    word !== head &&
    /^(?:nmod|obl|amod)/.test(tokens[word].deprel) &&
    tree.children(word, 'conj').some((other) => words.includes(other)) &&
    conjunctsOf(tree, word).length > 1;
  const first = words.find(isList);
  if (first === undefined) return [words];
  const list = subtree(tree, first);
  const around = words.filter((word) => !list.includes(word));
  return conjunctsOf(tree, first).map((each) => {
    const own = subtree(tree, each, (word) => tokens[word].head === each && /^(?:conj|cc)$/.test(tokens[word].deprel));
    return union(
      around,
      prepositionWords(tree, each),
      own.filter((word) => words.includes(word)),
    );
  });
}

/** What a comma or a bracket sets beside a noun. */
const isInserted = (tree: RelationTree, word: number): boolean =>
  tree.tokens[word].deprel === 'appos' && pauseBefore(tree, word) !== undefined;

/** What else a noun is called: "der Arzt, ein Grieche", "die Malerin Ida Roth". */
function otherNames(tree: RelationTree, head: number): Words[] {
  const { tokens } = tree;
  const names = (word: number): boolean =>
    isInserted(tree, word)
      ? pauseBefore(tree, word) === ',' &&
        /^(?:NOUN|PROPN)$/.test(tokens[word].upos) &&
        !tokens[word].form.endsWith('.')
      : tokens[word].upos === 'PROPN' && tokens[head].upos === 'NOUN' && tree.child(word, 'flat') >= 0;
  return tree
    .children(head, 'appos')
    .filter(names)
    .flatMap((word) => conjunctsOf(tree, word))
    .map((word) => conjunctWords(tree, word, (inner) => isClause(tree, inner) || tokens[inner].deprel === 'advmod'));
}

/** A subject by each of its names, without an "auch" or "sogar". "Die Malerin Ida Roth" is "Ida Roth". */
export function subjectWordings(tree: RelationTree, { head, words }: Filler): Words[] {
  const { tokens } = tree;
  const names = otherNames(tree, head);
  if (names.length > 0 && !tree.dependents[head].some((word) => isInserted(tree, word))) return names;
  const isFocus = (word: number): boolean => word === words[0] && FOCUSING.test(tokens[word].lemma);
  const extra = tree.dependents[head]
    .filter((word) => isInserted(tree, word) || isFocus(word))
    .flatMap((word) => subtree(tree, word));
  return [words.filter((word) => !extra.includes(word)), ...names];
}

/** Each conjunct of an embedded clause, without the clauses that are only added to it. */
function clauseWordings(tree: RelationTree, head: number, frames: Frames): Words[] {
  const isAdded = (word: number): boolean =>
    word > head &&
    /^(?:acl|advcl)/.test(tree.tokens[word].deprel) &&
    frames.get(word)?.clause.context !== 'conditional' &&
    pauseBefore(tree, word) !== undefined;
  const fellows = tree.children(head, 'conj').filter((word) => tree.child(word, 'mark') >= 0);
  return [head, ...fellows].map((each) => {
    const added = subtree(tree, each)
      .filter(isAdded)
      .flatMap((word) => subtree(tree, word));
    return clausal(tree, each, (word) => fellows.includes(word)).filter((word) => !added.includes(word));
  });
}

/** A filler with its preposition: bare of the details that it can do without, or in full and by its other names. */
function wordings(tree: RelationTree, filler: Filler, frames: Frames, full: boolean): Words[] {
  const { role, head, understood, words, marker } = filler;
  if (role === 'clause') return tree.tokens[head].head < 0 ? [words] : clauseWordings(tree, head, frames);
  // The noun of "das Messer, mit dem" is in another case than the preposition needs.
  if (understood) return marker.length > 0 ? [] : [words];
  const isAside = (word: number): boolean => isClause(tree, word) || isInserted(tree, word);
  const core = conjunctWords(tree, head, (word) => isAside(word) || (isDetail(tree, word) && isLoose(tree, word)));
  const whole = full ? splitInnerList(tree, head, conjunctWords(tree, head, isAside)) : [];
  const phrases = whole.filter(({ length }) => length <= LONGEST_PHRASE);
  if (phrases.length === 0) phrases.push(...splitInnerList(tree, head, core));
  if (full) phrases.push(...otherNames(tree, head));
  return phrases.map((phrase) => union(marker, phrase));
}

/** A verb group as a main clause has it: "getötet wurde" becomes "wurde getötet". */
function inMainOrder(tree: RelationTree, verb: Words): Words[] {
  const finite = verb.find((word) => FINITE.test(tree.tag(word)));
  return finite === undefined ? [verb] : [[finite], verb.filter((word) => word !== finite)];
}

/** The objects alone, and then with each other phrase: "hat gemäht" has "Heu" and "Heu im Mai". */
export function wholePhrasePredicates(tree: RelationTree, frame: Frame, frames: Frames): Predicate[] {
  const { clause, verb, subject, others, adverbs } = frame;
  const { tokens } = tree;
  const { predicate } = clause;
  const choices = (slots: Slot[], full: boolean): Words[] =>
    slots.reduce<Words[]>(
      (before, slot) => {
        const phrases = slot.flatMap((filler) => wordings(tree, filler, frames, full));
        if (phrases.length === 0) return before;
        return before.flatMap((words) => phrases.map((phrase) => union(words, phrase))).slice(0, MAX_COMBINATIONS);
      },
      [[]],
    );
  // In "ist bekannt als Maler" the adjective governs the phrase, as a verb does.
  const governs =
    clause.copular &&
    /^(?:ADJ|VERB)$/.test(tokens[predicate].upos) &&
    others.some(([{ role, marker }]) => role === 'oblique' && marker[0] > verb[0]);
  const own = others.filter(([{ head }]) => head === predicate);
  const announcing = others.some(([{ role }]) => role === 'clause')
    ? tree.dependents[predicate].filter((word) => CORRELATE.test(tokens[word].form) && tokens[word].deprel !== 'mark')
    : [];
  const slots = others.filter((slot) => !announcing.includes(slot[0].head) && !(governs && own.includes(slot)));
  const relation = inMainOrder(tree, union(verb, announcing, ...(governs ? own.map(([{ words }]) => words) : [])));
  // An infinitive completes its verb, and so does a measure its adjective: "ist zwei Meter lang".
  const completes = ([{ head, marker }]: Slot): boolean =>
    (tokens[head].deprel === 'xcomp' && tree.child(predicate, 'ccomp') < 0) ||
    (clause.copular && marker.length === 0 && head === predicate - 1);
  const cores = slots.filter((slot) => isCore(slot) || own.includes(slot) || completes(slot));
  const rest = slots.filter((slot) => !cores.includes(slot));
  const opening = rest.filter(
    ([{ role, head }]) => role === 'oblique' && head < Math.min(verb[0], subject[0].head) && !subject[0].understood,
  );
  // "Sagte am Montag" says nothing without what was said.
  const said = rest.filter(([{ role }]) => role === 'clause');
  const inner = said.length > 0 ? said : rest.filter((slot) => !opening.includes(slot));

  // "Hat kein Futter für Katzen" does not say that it has none at all.
  const bare = choices(cores, clause.negated);
  const objects: Words[][] = [...(inner.length > 0 ? [] : bare), ...choices(cores, true)].map((words) => [words]);
  for (const slot of inner)
    for (const phrase of choices([slot], true)) for (const words of bare) objects.push([union(words, phrase)]);
  // What opens the sentence sets the scene for all the rest.
  for (const phrase of opening.length > 0 ? choices(opening, true) : [])
    for (const words of choices([...cores, ...inner], true)) objects.push([words, phrase]);
  const found = objects.filter((object) => object.some(({ length }) => length > 0));
  if (found.length === 0) found.push(...adverbs.map((word) => [subtree(tree, word)]));
  return found.slice(0, MAX_COMBINATIONS).map((object) => ({ relation, object }));
}
