/** Comparisons between two things, and the weaker signs of how big, heavy or fast one thing is. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import type { Observation, Observe } from '../mining/miner.js';
import { type SentenceView, type Subject, viewsOf } from '../mining/sentence-view.js';
import { observeCues } from './cues.js';
import { observeMeasures } from './measures.js';

/** Its pattern is the adjective. Its note is "more" or "less", then the linking verb, then the sense that context gave. */
export const COMPARISON = 'comparison';

/** "Weighs more than" is "is heavier than". */
const MEASURE_VERBS = new Map([
  ['weigh', 'heavy'],
  ['cost', 'expensive'],
]);
/** "Runs faster than" compares the runners, but "hits harder than" does not make them hard. */
const ADVERBS = new Map([
  ['fast', 'fast'],
  ['faster', 'fast'],
  ['quickly', 'fast'],
  ['slow', 'slow'],
  ['slower', 'slow'],
  ['slowly', 'slow'],
]);
const LINKING_VERBS = wordSet('be taste feel look sound smell grow');
const DENIALS = wordSet('no not never');
const FILLERS = wordSet('and , much far even also');

/** A word that names a scale, and whether the first thing has more of it than the second. */
interface Degree {
  word: number;
  adjective: string;
  more: boolean;
}

/** The comparatives before a "than": "bigger and heavier", "less slow", "weighs more". */
function degreesBefore(view: SentenceView, than: number): Degree[] {
  const { tokens } = view;
  const degrees: Degree[] = [];
  for (let word = than - 1; word >= 0; word--) {
    const { lemma, form, upos, xpos } = tokens[word];
    const before = tokens[word - 1]?.form.toLowerCase();
    const isAmount = /^(more|less)$/i.test(form);
    const verb =
      isAmount && degrees.length === 0 && tokens.slice(0, word).findLastIndex((token) => token.upos === 'VERB');
    const measured = verb !== false && MEASURE_VERBS.get(tokens[verb]?.lemma);
    const adjective = ADVERBS.get(lemma) ?? (upos === 'ADJ' || xpos === 'RBR' ? lemma : undefined);
    if (measured) return [{ word: verb, adjective: measured, more: form.toLowerCase() === 'more' }];
    // "A whale is a bigger animal than a dog".
    const isGenus = word === than - 1 && view.isStandIn(word);
    if (isAmount || isGenus || FILLERS.has(lemma)) continue;
    if (adjective === undefined || !(/^(JJR|RBR)$/.test(xpos) || before === 'more' || before === 'less')) break;
    degrees.push({ word, adjective, more: before !== 'less' });
  }
  return degrees;
}

/** "Not as fast as" is "less fast than". */
function degreeOfEquative({ tokens }: SentenceView, as: number): Degree[] {
  const adjective = tokens[as - 1];
  if (!adjective || !/^(as|so)$/.test(tokens[as - 2]?.lemma)) return [];
  const lemma = ADVERBS.get(adjective.lemma) ?? (adjective.upos === 'ADJ' ? adjective.lemma : undefined);
  return lemma === undefined ? [] : [{ word: as - 1, adjective: lemma, more: false }];
}

/** The nouns after "than". "Than a hen's" and "than twenty apples" name no thing to compare with. */
function standardsAfter({ tokens, tree }: SentenceView, than: number): number[] {
  let noun = than + 1;
  const isModifier = (word: number): boolean =>
    /^(DET|ADJ)$/.test(tokens[word].upos) || (tokens[word].upos === 'NOUN' && tokens[word + 1]?.upos === 'NOUN');
  while (noun < tokens.length && isModifier(noun)) noun++;
  if (tokens[noun]?.upos !== 'NOUN' || tokens[noun + 1]?.xpos === 'POS') return [];
  const isListed = (word: number): boolean =>
    tokens[word].upos === 'NOUN' && !/^(AUX|VERB)$/.test(tokens[word + 1]?.upos);
  return [noun, ...tree.children(noun, 'conj').filter(isListed)];
}

function clauseOf(view: SentenceView, word: number): Clause | undefined {
  const { tokens, sentence } = view;
  const at = (index: number): Clause | undefined => sentence.clauses.find(({ predicate }) => predicate === index);
  return (
    at(word) ??
    (/^(advmod|xcomp|obj)$/.test(tokens[word].deprel) || view.isStandIn(tokens[word].head)
      ? at(tokens[word].head)
      : undefined)
  );
}

/** The things that a degree is said of, and the verb that says it. A plain "as big as" and a "no bigger" order nothing. */
function compared(
  view: SentenceView,
  { word, adjective }: Degree,
  equative: boolean,
): { things: Subject[]; verb: string } {
  const { tokens, tree } = view;
  const clause = clauseOf(view, word);
  const denied = (clause?.negated ?? false) || tree.hasWord(word, DENIALS) || DENIALS.has(tokens[word - 1]?.lemma);
  const none = { things: [], verb: '' };
  if (denied !== equative) return none;
  if (!clause) {
    // "A bird smaller than a crow".
    const { head } = tokens[word];
    const thing = view.headword ?? (head >= 0 && head < word && view.exists(head) ? view.described(head) : undefined);
    return thing && tokens[word].upos === 'ADJ' ? { things: [thing], verb: 'be' } : none;
  }
  const fits = LINKING_VERBS.has(clause.verb) || MEASURE_VERBS.has(clause.verb) || ADVERBS.has(adjective);
  return fits && !clause.context ? { things: view.arguments(clause, 'subject'), verb: clause.verb } : none;
}

function comparisonsAt(view: SentenceView, index: number): Observation[] {
  const { lemma } = view.tokens[index];
  if (lemma !== 'than' && lemma !== 'as') return [];
  const degrees = lemma === 'than' ? degreesBefore(view, index) : degreeOfEquative(view, index);
  return degrees.flatMap((degree) => {
    const { things, verb } = compared(view, degree, lemma === 'as');
    const { entry, senses, upos } = view.tokens[degree.word];
    const sense = upos === 'ADJ' && entry === degree.adjective ? senses[0]?.synset : undefined;
    const note = `${degree.more ? 'more' : 'less'} ${verb} ${sense ?? -1}`;
    return standardsAfter(view, index).flatMap((noun) => {
      const standard = view.noun(noun);
      const saying = { kind: COMPARISON, pattern: degree.adjective, note };
      return standard ? things.flatMap((thing) => view.observe(thing, standard, saying)) : [];
    });
  });
}

export const observe: Observe = (analysis, lexicon) =>
  viewsOf(analysis, lexicon).flatMap((view) => [
    ...view.tokens.flatMap((_, index) => comparisonsAt(view, index)),
    ...observeMeasures(view),
    ...observeCues(view),
  ]);
