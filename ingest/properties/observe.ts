/** Pairs nouns with the adjectives that describe them. */

import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { contentOf, KIND_NOUNS } from '../mining/definitions.js';
import { type Mention, usualMention } from '../mining/mentions.js';
import type { Observation, Observe } from '../mining/miner.js';
import { isGeneral, markRepeats } from '../mining/registers.js';
import { type SentenceView, type Subject, viewsOf } from '../mining/sentence-view.js';
import { observeTopic } from '../mining/topics.js';

export const PROPERTY = 'property';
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
const SURFACE_NOUNS = wordSet('plumage feather fur coat skin rind peel shell body flesh hair wool petal');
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
  if (upos === 'ADJ')
    return view.word(index) ?? (view.isInName(index) ? usualMention(view.lexicon, lemma, 'a') : undefined);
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
function ownersOf(view: SentenceView, noun: number): Subject[] {
  const { tokens, tree } = view;
  const owner = tree.dependents[noun].find(
    (word) => tokens[word].deprel === 'nmod:poss' || tree.marking(word, 'case') === 'of',
  );
  if (owner !== undefined) return [view.described(owner) ?? []].flat();
  const phrase = tokens[noun].deprel === 'conj' ? tokens[noun].head : noun;
  const { head, deprel } = tokens[phrase];
  if (deprel === 'nmod' && tree.marking(phrase, 'case') === 'with') return [view.described(head) ?? []].flat();
  const clause = view.sentence.clauses.find(({ predicate }) => predicate === head);
  return clause?.verb === 'have' && deprel === 'obj' ? view.arguments(clause, 'subject') : [];
}

const patternOf = ({ tokens }: SentenceView, word: number): string =>
  tokens[word].upos === 'NOUN' ? 'nominal' : 'attributive';

/** Whatever stands before the genus describes the headword, however the fragment was parsed: "yellow oval fruit". */
function defining(view: SentenceView): Observation[] {
  const { headword, genus, tokens } = view;
  const start = tokens.findLastIndex(({ form }, index) => index < genus && form === ')') + 1;
  // So does an adjective that opens a later part: "…; usually cylindrical".
  const opensPart = (word: number): boolean =>
    tokens[word].upos === 'ADJ' &&
    tokens.findLast(({ upos }, index) => index < word && upos !== 'ADV')?.form === ';' &&
    !/^(NOUN|ADJ)$/.test(tokens[word + 1]?.upos) &&
    !/^(of|to|for|in|than|as)$/.test(tokens[word + 1]?.lemma);
  return (headword ? tokens : []).flatMap((_, word) => {
    if ((word < start || word >= genus) && !opensPart(word)) return [];
    const adjective = NOT.has(tokens[word - 1]?.lemma) ? undefined : adjectiveAt(view, word);
    return headword && adjective
      ? view.observe(headword, adjective, { kind: PROPERTY, pattern: patternOf(view, word) })
      : [];
  });
}

/** The lemons of "sour fruits such as lemons", or of "lemons and other sour fruits". */
function examplesOf(view: SentenceView, noun: number): Subject[] {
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

/** "As white as snow" and "snow-white" take for granted that snow is white. */
function simile(view: SentenceView, index: number): Observation[] {
  const { tokens, lexicon } = view;
  const lemmaAt = (offset: number): string | undefined => tokens[index + offset]?.lemma;
  let noun = lemmaAt(-1) === '-' && lemmaAt(1) !== '-' ? index - 2 : -1;
  if (lemmaAt(1) === 'as' && (lemmaAt(-1) === 'as' || lemmaAt(-1) === 'be'))
    noun = index + (lemmaAt(2) === 'a' ? 3 : 2);
  const isAlone = noun < index || !/^(NOUN|VERB|AUX|PART)$/.test(tokens[noun + 1]?.upos);
  if (tokens[noun]?.upos !== 'NOUN' || !isAlone || lemmaAt(-2) === 'twice' || lemmaAt(-2) === 'time') return [];
  const thing = view.noun(noun) ?? usualMention(lexicon, tokens[noun].lemma, 'n');
  const adjective = usualMention(lexicon, tokens[index].lemma, 'a');
  const saying = { kind: PROPERTY, pattern: noun < index ? 'shade' : 'simile' };
  return thing && adjective ? view.observe({ ...thing, register: 'qualified' }, adjective, saying) : [];
}

/** "A yellow lemon". */
function attributive(view: SentenceView, index: number): Observation[] {
  const { tokens, tree } = view;
  const noun = tokens[index].head;
  if (index < view.genus || noun < 0 || tokens[noun].upos !== 'NOUN' || tree.hasWord(index, NOT) || !view.exists(noun))
    return [];
  const { lemma } = tokens[noun];
  const attribute = lookUp(ATTRIBUTE_NOUNS, lemma);
  const isPortion = !view.isStandIn(noun) && contentOf(tree, noun) >= 0 && !KIND_NOUNS.has(lemma);
  const subject = attribute === undefined && !isPortion ? view.described(noun) : undefined;
  const examples = subject ? examplesOf(view, noun) : [];
  const owners = attribute !== undefined || SURFACE_NOUNS.has(lemma) ? ownersOf(view, noun) : [];
  return withConjuncts(view, index).flatMap((word) => {
    const adjective = adjectiveAt(view, word);
    if (!adjective) return [];
    const ofOwner = { kind: PROPERTY, pattern: attribute === undefined ? 'surface' : 'attribute', note: attribute };
    return [
      ...(subject ? view.observe(subject, adjective, { kind: PROPERTY, pattern: patternOf(view, word) }) : []),
      ...examples.flatMap((example) => view.observe(example, adjective, { kind: PROPERTY, pattern: 'example' })),
      ...owners.flatMap((owner) => view.observe(owner, adjective, ofOwner)),
    ];
  });
}

/** "Lemons are yellow", "lemons taste sour". */
function predicative(view: SentenceView, clause: Clause): Observation[] {
  const { tokens, tree } = view;
  const verbAttribute = lookUp(LINKING_VERBS, clause.verb);
  if (verbAttribute === undefined || clause.context || !/^(|can|may)$/.test(clause.modal)) return [];
  // "Fry until the onions are brown" tells what cooking makes of them.
  const first = view.sentence.clauses.find(
    ({ predicate }) => tokens[clause.predicate].deprel === 'conj' && predicate === clause.parent,
  );
  if (PASSING_MARKERS.has((first ?? clause).marker)) return [];
  const complements = clause.arguments.filter(({ role, head }) => role === 'complement' && tokens[head].upos === 'ADJ');
  if (complements.length === 0) return [];
  const subjectHead = clause.arguments.find(({ role }) => role === 'subject')?.head;
  const ownAttribute = subjectHead === undefined ? undefined : lookUp(ATTRIBUTE_NOUNS, tokens[subjectHead].lemma);
  const subjects =
    subjectHead === undefined || ownAttribute === undefined
      ? view.arguments(clause, 'subject')
      : ownersOf(view, subjectHead);
  return complements.flatMap(({ head }) => {
    const adjective = adjectiveAt(view, head);
    const phrases = [...tree.children(head, 'obl'), ...tree.children(head, 'nmod')];
    const named = phrases.map((word) => lookUp(ATTRIBUTE_NOUNS, tokens[word].lemma)).find(Boolean);
    // "Green with envy", "rich in iron" and "hard to find" do not say green, rich or hard.
    const completed =
      phrases.some((word) => /^(with|of|to|for|in|than|as|about|on)$/.test(tree.marking(word, 'case'))) ||
      tree.dependents[head].some(
        (word) =>
          /^(xcomp|ccomp|csubj|expl)/.test(tokens[word].deprel) || tokens[tree.child(word, 'mark')]?.lemma === 'to',
      );
    if (!adjective || (completed && !named)) return [];
    const saying = {
      kind: PROPERTY,
      pattern: 'predicative',
      negated: clause.negated,
      note: named ?? ownAttribute ?? verbAttribute,
    };
    return subjects.flatMap((subject) => {
      const hedged = clause.modal !== '' && !clause.negated && isGeneral(subject.register);
      return view.observe(hedged ? { ...subject, register: 'qualified' } : subject, adjective, saying);
    });
  });
}

/** "Coal is black and chalk white": the second clause has lost its verb. */
function gapped(view: SentenceView, clause: Clause): Observation[] {
  const { tokens } = view;
  const [and, noun, adjective, after] = [1, 2, 3, 4].map((step) => tokens[clause.predicate + step]);
  if (!clause.copular || clause.negated || clause.context || tokens[clause.predicate].upos !== 'ADJ') return [];
  if (and?.lemma !== 'and' || noun?.upos !== 'NOUN' || !adjective || (after && after.upos !== 'PUNCT')) return [];
  const [subject, value] = [view.described(clause.predicate + 2), adjectiveAt(view, clause.predicate + 3)];
  return subject && value ? view.observe(subject, value, { kind: PROPERTY, pattern: 'predicative' }) : [];
}

export const observe: Observe = (analysis, lexicon) => [
  ...markRepeats(
    viewsOf(analysis, lexicon).flatMap((view) => [
      ...defining(view),
      ...view.tokens.flatMap(({ deprel }, index) =>
        deprel === 'amod' || deprel === 'compound' ? attributive(view, index) : [],
      ),
      ...view.tokens.flatMap(({ xpos }, index) => (xpos === 'JJ' ? simile(view, index) : [])),
      ...view.sentence.clauses.flatMap((clause) => [...predicative(view, clause), ...gapped(view, clause)]),
    ]),
  ),
  ...observeTopic(analysis, lexicon, ({ xpos }) => xpos === 'JJ'),
];
