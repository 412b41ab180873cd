/** Pairs nouns with the adjectives that describe them. */

import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { isBasicColor, plainForm } from '../../src/lexicon/colors.js';
import { rangesOf } from '../../src/lexicon/property-ranges.js';
import type { Holder, Saying } from '../mining/claims.js';
import { isGeneral } from '../mining/cues.js';
import { contentOf, KIND_NOUNS } from '../mining/definitions.js';
import { type Mention, usualMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

/** The verbs that link a thing to an adjective, with the attribute that each names. */
const LINKING_VERBS: Record<string, string> = {
  be: '',
  stay: '',
  remain: '',
  look: 'look',
  taste: 'taste',
  smell: 'smell',
  sound: 'sound',
  feel: 'touch',
};
/** "Sour in taste", "has a sour taste", "the taste of a lemon is sour". */
const ATTRIBUTE_NOUNS: Record<string, string> = {
  color: 'color',
  colour: 'color',
  hue: 'color',
  taste: 'taste',
  flavor: 'taste',
  flavour: 'taste',
  smell: 'smell',
  odor: 'smell',
  odour: 'smell',
  scent: 'smell',
  aroma: 'smell',
  shape: 'shape',
  size: 'size',
  texture: 'touch',
  sound: 'sound',
  weight: 'weight',
  appearance: 'look',
};
/** A bird with black plumage is black. */
const SURFACE_NOUNS = wordSet(
  'plumage feather fur coat skin rind peel shell body flesh hair wool petal flower blossom leaf outside surface',
);
/** "Too heavy" and "as heavy as lead" measure against something else, and "almost round" is not round. */
const RELATIVE_WORDS = wordSet('too enough as more less most least how however almost nearly half');
const SHADES = wordSet('light dark pale bright deep dull');
const ATTRIBUTE_SUFFIXES = wordSet('shaped colored coloured tasting smelling looking and');
/** How often WordNet's concordances must have a word as an adjective, for a noun before a noun to be taken for one. */
const MIN_ADJECTIVE_COUNT = 4;
const PASSING_MARKERS = wordSet('until till when once before after');
const OTHER = wordSet('other');
const NOT = wordSet('not non never');

const lookUp = (table: Record<string, string>, word: string): string | undefined =>
  Object.hasOwn(table, word) ? table[word] : undefined;

/** The adjective at a place, unless it is compared, denied or only a shade of the next: "a light blue wall". */
function adjectiveAt(view: SentenceView, index: number): Mention | undefined {
  const { tokens, tree } = view;
  const { xpos, lemma, upos, form, entry } = tokens[index];
  const next = tokens[index + 1];
  if (xpos === 'JJR' || xpos === 'JJS' || tree.hasWord(index, RELATIVE_WORDS)) return undefined;
  // A hot dog is not hot, but what is defined as an "edible fruit" is edible.
  if (view.isInName(index) && !view.isStandIn(tokens[index].head)) return undefined;
  if (tokens[index - 1]?.form === '-' && !entry.includes('-') && tokens[index - 2]?.form !== 'and') return undefined;
  // "Oval-shaped" is oval, but "long-legged" is not long.
  if (next?.form === '-' && !entry.includes('-') && !ATTRIBUTE_SUFFIXES.has(tokens[index + 2]?.form)) return undefined;
  if (SHADES.has(lemma) && next?.upos === 'ADJ') return undefined;
  if (upos === 'ADJ' || isBasicColor(lemma))
    return (
      (upos === 'ADJ' && entry !== '' && !entry.includes(' ') && view.word(index)) ||
      usualMention(view.lexicon, lemma, 'a')
    );
  // Taggers take "pointed" for a verb, and the "light" of "a light suitcase" for a noun.
  const word = form.toLowerCase();
  const isDisguised =
    xpos === 'VBN' ||
    (xpos === 'NN' &&
      (index < view.genus || view.lexicon.frequency(word, 'a') >= MIN_ADJECTIVE_COUNT || !view.lexicon.has(word, 'n')));
  return isDisguised ? usualMention(view.lexicon, word, 'a') : undefined;
}

/** An adjective and those joined to it: "red, round and sweet". */
function withConjuncts({ tree, tokens }: SentenceView, index: number): number[] {
  return [index, ...tree.children(index, 'conj').filter((word) => tokens[word].upos === 'ADJ')];
}

/** Whose colour, taste or skin a noun names: "a lemon's taste", "the taste of a lemon", "a fruit with a sour taste". */
function ownersOf(view: SentenceView, noun: number): Holder[] {
  const { tokens, tree } = view;
  const owner = tree.dependents[noun].find(
    (word) => tokens[word].deprel === 'nmod:poss' || tree.marking(word, 'case') === 'of',
  );
  const { thing } = view.section;
  // Under a heading, "its fur" and "the skin" are the topic's.
  const isTopics = owner === undefined ? tokens[noun].deprel === 'nsubj' && view.isDefinite(noun) : view.isTopic(owner);
  if (thing && isTopics) return [{ ...thing, register: 'titled' }];
  if (owner !== undefined) return [view.described(owner) ?? []].flat();
  const phrase = tokens[noun].deprel === 'conj' ? tokens[noun].head : noun;
  const { head, deprel } = tokens[phrase];
  const clause = view.clauseAt(head);
  if (tree.marking(phrase, 'case') === 'with')
    return clause?.copular
      ? view.holders(clause, 'subject')
      : deprel === 'nmod'
        ? [view.described(head) ?? []].flat()
        : [];
  return clause?.verb === 'have' && deprel === 'obj' ? view.holders(clause, 'subject') : [];
}

/** Of an animal's fur or a fruit's skin, only the colour and the feel say something of the whole. */
function showsOutside({ lexicon }: SentenceView, adjective: Mention | undefined): boolean {
  const relations = lexicon
    .senses(adjective?.word ?? '', 'a')
    .slice(0, 2)
    .map((synset) => rangesOf(lexicon).get(synset)?.relation);
  return relations.some(
    (relation) => relation === 'hasColor' || relation === 'hasTexture' || relation === 'hasAppearance',
  );
}

const ruleOf = ({ tokens }: SentenceView, word: number): string =>
  tokens[word].upos === 'NOUN' ? 'nominal' : 'attributive';

function say(
  view: SentenceView,
  things: readonly (Holder | undefined)[],
  adjective: Mention | undefined,
  saying: Omit<Saying, 'list'>,
): void {
  for (const thing of things)
    for (const word of adjective?.word.split('-and-') ?? []) {
      const plain = plainForm(word, view.lexicon);
      view.say(thing, plain === adjective?.word ? adjective : usualMention(view.lexicon, plain, 'a'), {
        list: 'property',
        ...saying,
      });
    }
}

/** Whatever stands before the genus describes the headword, however the fragment was parsed: "yellow oval fruit". */
function defining(view: SentenceView): void {
  const { headword, genus, tokens } = view;
  const start = tokens.findLastIndex(({ form }, index) => index < genus && form === ')') + 1;
  // So does an adjective that opens a later part: "…; usually cylindrical".
  const opensPart = (word: number): boolean =>
    tokens[word].upos === 'ADJ' &&
    tokens.findLast(({ upos }, index) => index < word && upos !== 'ADV')?.form === ';' &&
    !/^(NOUN|ADJ)$/.test(tokens[word + 1]?.upos) &&
    !/^(of|to|for|in|than|as)$/.test(tokens[word + 1]?.lemma);
  for (const word of headword ? tokens.keys() : []) {
    if (((word >= start && word < genus) || opensPart(word)) && !NOT.has(tokens[word - 1]?.lemma))
      say(view, [headword], adjectiveAt(view, word), { rule: ruleOf(view, word) });
  }
}

/** The lemons of "sour fruits such as lemons", or of "lemons and other sour fruits". */
function examplesOf(view: SentenceView, noun: number): Holder[] {
  const { tokens, tree } = view;
  const listed = tree
    .children(noun, 'nmod')
    .filter((word) => /^(such as|like|including)$/.test(tree.marking(word, 'case')));
  if (tokens[noun].deprel === 'conj' && tree.hasWord(noun, OTHER)) listed.push(tokens[noun].head);
  return (tokens[noun].xpos === 'NNS' ? listed : [])
    .flatMap((word) => [word, ...tree.children(word, 'conj')])
    .flatMap((word) => (word !== noun && view.noun(word)) || [])
    .map((example) => ({ ...example, register: 'qualified' }));
}

/** "As white as snow" takes for granted that snow is white. */
function simile(view: SentenceView, index: number): void {
  const { tokens, lexicon } = view;
  const lemmaAt = (offset: number): string | undefined => tokens[index + offset]?.lemma;
  if (lemmaAt(1) !== 'as' || lemmaAt(-1) !== 'as' || lemmaAt(-2) === 'twice' || lemmaAt(-2) === 'time') return;
  const noun = index + (lemmaAt(2) === 'a' ? 3 : 2);
  const thing =
    tokens[noun]?.upos === 'NOUN' && !/^(NOUN|VERB|AUX|PART)$/.test(tokens[noun + 1]?.upos) && view.noun(noun);
  if (thing)
    say(view, [{ ...thing, register: 'qualified' }], usualMention(lexicon, tokens[index].lemma, 'a'), {
      rule: 'simile',
    });
}

/** "A yellow lemon". */
function attributive(view: SentenceView, index: number): void {
  const { tokens, tree } = view;
  const noun = tokens[index].head;
  if (index < view.genus || noun < 0 || tokens[noun].upos !== 'NOUN' || tree.hasWord(index, NOT) || !view.exists(noun))
    return;
  const { lemma } = tokens[noun];
  const attribute = lookUp(ATTRIBUTE_NOUNS, lemma);
  const isPortion = !view.isStandIn(noun) && contentOf(tree, noun) >= 0 && !KIND_NOUNS.has(lemma);
  const subject = attribute === undefined && !isPortion ? view.described(noun) : undefined;
  const owners = attribute !== undefined || SURFACE_NOUNS.has(lemma) ? ownersOf(view, noun) : [];
  // What is made of shiny steel is shiny.
  const clause = view.clauseAt(tokens[tokens[noun].deprel === 'conj' ? tokens[noun].head : noun].head);
  const made =
    clause?.verb === 'make' && clause.passive && !clause.negated && noun > clause.predicate
      ? view.holders(clause, 'object')
      : [];
  for (const word of withConjuncts(view, index)) {
    const adjective = adjectiveAt(view, word);
    say(view, [subject], adjective, { rule: ruleOf(view, word) });
    say(view, subject ? examplesOf(view, noun) : [], adjective, { rule: 'example' });
    say(view, attribute !== undefined || showsOutside(view, adjective) ? owners : [], adjective, {
      rule: attribute === undefined ? 'surface' : 'attribute',
      note: attribute,
    });
    say(view, made, adjective, { rule: 'of material' });
  }
}

/** "Lemons are yellow", "lemons taste sour", "its feathers are gray". */
function predicative(view: SentenceView, clause: Clause): void {
  const { tokens, tree } = view;
  const verbAttribute = lookUp(LINKING_VERBS, clause.verb);
  if (verbAttribute === undefined || clause.context || !/^(|can|may)$/.test(clause.modal)) return;
  // "Fry until the onions are brown" tells what cooking makes of them, and so does the end of a task.
  if (PASSING_MARKERS.has(view.firstConjunct(clause).marker) || view.section.task) return;
  const [subjectHead] = view.heads(clause, 'subject');
  const ownAttribute = lookUp(ATTRIBUTE_NOUNS, tokens[subjectHead]?.lemma);
  const isSurface = SURFACE_NOUNS.has(tokens[subjectHead]?.lemma) && !view.isTopic(subjectHead);
  const owners = ownAttribute !== undefined || isSurface ? ownersOf(view, subjectHead) : [];
  const subjects = owners.length > 0 || ownAttribute !== undefined ? owners : view.holders(clause, 'subject');
  for (const head of view.heads(clause, 'complement')) {
    const isAdjective = tokens[head].upos === 'ADJ' || isBasicColor(tokens[head].lemma);
    const phrases = [...tree.children(head, 'obl'), ...tree.children(head, 'nmod')];
    const named = phrases.map((word) => lookUp(ATTRIBUTE_NOUNS, tokens[word].lemma)).find(Boolean);
    // "Green with envy", "rich in iron", "hard to find" and "a meter long" do not say green, rich, hard or long.
    const isSetOff = (word: number): boolean => tokens.slice(head, word).some(({ form }) => form === ',');
    const completed =
      phrases.some(
        (word) => word < head || (/^(of|to|for|in|than|as|about)$/.test(tree.marking(word, 'case')) && !isSetOff(word)),
      ) ||
      (tokens[head - 1]?.upos === 'NOUN' && tokens[head - 2]?.upos !== 'CCONJ') ||
      tree.dependents[head].some(
        (word) =>
          /^(xcomp|ccomp|csubj|expl)/.test(tokens[word].deprel) || tokens[tree.child(word, 'mark')]?.lemma === 'to',
      );
    if (!isAdjective || (completed && !named)) continue;
    const things = subjects.map((subject): Holder => {
      const hedged = clause.modal !== '' && !clause.negated && isGeneral(subject.register);
      return hedged ? { ...subject, register: 'qualified' } : subject;
    });
    const rule = owners.length > 0 && isSurface ? 'surface' : 'predicative';
    const adjective = adjectiveAt(view, head);
    say(view, rule !== 'surface' || showsOutside(view, adjective) ? things : [], adjective, {
      rule,
      negated: clause.negated,
      note: named ?? ownAttribute ?? verbAttribute,
    });
  }
}

/** "It is made of wood, brown or white": a colour that describes nothing else describes what the sentence is about. */
function strayColor(view: SentenceView, index: number): void {
  const { deprel, lemma } = view.tokens[index];
  if (!isBasicColor(lemma) || (/^(amod|compound|nsubj)/.test(deprel) && view.tokens[index].head > index)) return;
  const subject = view.tokens.findLastIndex((token, at) => at < index && token.deprel.startsWith('nsubj'));
  const clause = view.clauseAt(view.tokens[subject]?.head);
  if (!clause || clause.negated || !view.isTopic(subject) || view.tokens[index + 1]?.upos === 'NOUN') return;
  say(view, [view.holder(clause, subject)], usualMention(view.lexicon, lemma, 'a'), {
    rule: 'stray color',
    note: 'color',
    weight: 0.7,
  });
}

export function readProperties(view: SentenceView): void {
  defining(view);
  for (const clause of view.clauses) predicative(view, clause);
  view.tokens.forEach(({ deprel, xpos }, index) => {
    if (deprel === 'amod' || deprel === 'compound') attributive(view, index);
    if (xpos === 'JJ') simile(view, index);
    if (view.section.thing) strayColor(view, index);
  });
}
