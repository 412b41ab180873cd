/** Under a heading, "it", "one", "these birds" and "the curtain" stand for the thing that the heading names. */
import { wordSet } from '../../src/core/collections.js';
import type { Token } from '../../src/language/sentence.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { commonNoun, type Mention } from './mentions.js';
import type { SentenceView } from './sentence-view.js';

const SINGULAR = wordSet('it its');
const PLURAL = wordSet('they them their');
/** "Most are white", "you will find one in a drawer", "an adult weighs a ton". */
const STAND_ALONE = wordSet('one most many some each none adult pair kind model');

const isSubject = ({ deprel }: Token): boolean => deprel.startsWith('nsubj');

function isOwnName(view: SentenceView, index: number, noun: Mention | undefined): boolean {
  const { thing, genus } = view.section;
  const { tokens, tree } = view;
  const topic = thing?.word ?? '';
  const { lemma, form } = tokens[index];
  const words = topic.split(' ');
  const before = tokens.slice(Math.max(0, index - words.length + 1), index).map((token) => token.form.toLowerCase());
  if ([lemma.toLowerCase(), form.toLowerCase()].some((last) => [...before, last].join(' ') === topic))
    return tokens[index].upos !== 'VERB' && (noun === undefined || noun.word.split(' ').length <= words.length);
  if (!noun || !thing) return false;
  const synonyms = view.lexicon.has(topic, 'n') ? view.lexicon.lemmas(thing.senses[0].synset) : [];
  if (
    noun.word === topic ||
    (synonyms.includes(noun.word) && isSubject(tokens[index]) && view.number > view.section.first)
  )
    return true;
  // "The curtain", under "Shower curtain"; "a knob", under "Doorknob".
  if (topic.endsWith(noun.word) && noun.word.length > 2) return isSubject(tokens[index]) || view.isDefinite(index);
  const determiner = tokens[tree.child(index, 'det')]?.lemma;
  const isKind = (): boolean => noun.senses.some(({ synset }) => view.lexicon.isA(thing.senses[0].synset, synset));
  const isGenus = genus !== undefined && headOf(genus.word) === noun.word;
  if (!isSubject(tokens[index]) || tree.child(index, 'nmod') >= 0) return false;
  return /^(this|these|the)$/.test(determiner) && (isGenus || isKind());
}

/** Whether an earlier noun of the sentence, or the last sentence's subject, has a better claim to a pronoun. */
function hasRival(view: SentenceView, index: number, plural: boolean): boolean {
  const { tokens } = view;
  const agrees = ({ upos, xpos }: Token): boolean => upos === 'NOUN' && (xpos === 'NNS') === plural;
  const clause = view.clauseAt(tokens[index].head);
  // What it does to "it" is done to something else.
  if (
    clause &&
    !isSubject(tokens[index]) &&
    view.heads(clause, 'subject').some((head) => head < index && view.isTopic(head))
  )
    return true;
  const subjects = [...tokens.keys()].filter((word) => word < index && isSubject(tokens[word]));
  if (subjects.some((word) => view.isTopic(word))) {
    const objects = tokens.slice(0, index).filter((token) => token.deprel === 'obj' && agrees(token));
    return objects.length > 0 && (!isSubject(tokens[index]) || tokens[tokens[index].head].deprel === 'advcl');
  }
  const isCoArgument = (word: number): boolean => tokens[word].head === tokens[index].head;
  if (subjects.length > 0)
    return subjects.some((word) => agrees(tokens[word]) && !isCoArgument(word) && (plural || !view.isPerson(word)));
  if (!plural || view.number === view.section.first) return false;
  const last = view.sentenceAt(view.number - 1).tokens;
  const subject = last.findIndex(isSubject);
  const noun = subject >= 0 && agrees(last[subject]) ? commonNoun(last, subject, view.lexicon) : undefined;
  // After "People wish on stars", "they are hot" is still of the stars, but "they use them" is not.
  const isOther = (token: Token, word: number): boolean =>
    word > index && /^(it|them|one)$/.test(token.form) && token.deprel !== 'nummod';
  if (view.is(noun, 'person') && !view.is(view.section.thing, 'person')) return tokens.some(isOther);
  return (
    noun !== undefined &&
    !view.section.thing?.word.endsWith(headOf(noun.word)) &&
    noun.word !== view.section.genus?.word
  );
}

/** `noun` is what the word at `index` names by itself. */
export function standsForTopic(view: SentenceView, index: number, noun: Mention | undefined): boolean {
  if (!view.section.thing) return false;
  const { tokens, tree } = view;
  const { form, lemma, deprel, upos, head } = tokens[index];
  const word = form.toLowerCase();
  if (upos === 'PRON' && (SINGULAR.has(word) || PLURAL.has(word))) {
    const isEmpty = deprel === 'expl' || (head >= 0 && tree.children(head, 'csubj').length > 0);
    return !isEmpty && !hasRival(view, index, PLURAL.has(word));
  }
  if ((STAND_ALONE.has(lemma) || STAND_ALONE.has(word)) && /^(nsubj|obj)/.test(deprel))
    return !tree
      .children(index, 'nmod')
      .some((other) => tree.marking(other, 'case') === 'of' && tokens[other].upos !== 'PRON');
  return isOwnName(view, index, noun);
}
