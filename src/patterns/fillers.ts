// Reduces a noun phrase to its heads and its classes.
import { wordSet } from '../core/collections.js';
import type { Tree } from '../language/clauses/tree.js';
import { bareWord } from '../language/names/titles.js';
import type { Token } from '../language/sentence.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { kindsOf, type NameClass } from './classes.js';

export interface Filler {
  /** `subject`, `object`, or a preposition. A complement has `as`, and a bare time `on`. */
  role: string;
  /** The phrase in the sentence's own words. Empty for a pronoun, which names nothing. */
  text: string;
  /** The WordNet entry that its head is or ends, if that is a common noun, and otherwise empty. */
  noun: string;
  /** The words that stand for it in a pattern: `oil` and `crude_oil` for "crude oil". */
  words: string[];
  classes: NameClass[];
  /** The named organisation that someone belongs to: "rebels of the Northern Front", "Acme executives". */
  group?: string;
  /** The compound that it begins, where its preposition is only understood: "oil price". */
  compound?: string;
}

const NAME_TYPES: Record<string, NameClass | undefined> = {
  PER: '<person>',
  ORG: '<organization>',
  LOC: '<location>',
  TIME: '<time>',
};
const AGENTS: NameClass[] = ['<person>', '<organization>'];
const PRONOUNS = new Map<string, NameClass[]>([
  ['he', ['<person>']],
  ['she', ['<person>']],
  ['i', ['<person>']],
  ['it', ['<organization>']],
  ['we', AGENTS],
  ['they', AGENTS],
]);
const LEGAL_FORMS = wordSet('inc corp corporation co ltd plc llc ag gmbh nv sa');
/** "A group of rebels" is about rebels, and "500 tonnes of wheat" about wheat. */
const PARTITIVES = wordSet(
  'group member number part rest majority half dozen hundred thousand million lot series couple pair amount total percent pct ton tonne barrel bushel pound kg kilogram stick piece',
);
const PRO_FORMS = wordSet('one other several many few more most');
const PREMODIFIERS = wordSet('compound amod nummod flat');

const lower = ({ lemma }: Token): string => lemma.toLowerCase();

/** The tokens from a phrase's first modifier to the end of its head or name, inclusive. */
function extent({ tokens, dependents }: Tree, head: number): [first: number, last: number] {
  const isPart = (word: number): boolean => PREMODIFIERS.has(tokens[word].deprel);
  let first = head;
  for (let next: number | undefined = head; next !== undefined; ) {
    first = next;
    next = dependents[first].find((word) => word < first && isPart(word));
  }
  let last = dependents[head].findLast((word) => word > head && tokens[word].deprel === 'flat') ?? head;
  while (first > 0 && tokens[first].ner.startsWith('I-')) first--;
  while (tokens[last + 1]?.ner.startsWith('I-')) last++;
  return [first, last];
}

/** The phrase that a partitive or a bare quantity measures out, or -1. */
function measured(tree: Tree, head: number): number {
  const token = tree.tokens[head];
  if (token.ner !== 'O' || (!PARTITIVES.has(lower(token)) && /^(NOUN|PROPN)$/.test(token.upos))) return -1;
  return tree.children(head, 'nmod').find((word) => tree.marking(word, 'case') === 'of') ?? -1;
}

/** "Finch Shipping" and "Finch Freight" are often tagged as people, but end in a trade or its goods. */
function endsLikeFirm({ form, ner }: Token): boolean {
  const kinds = ner === 'I-PER' ? loadLexicon().baseForms(form, 'n').map(kindsOf) : [];
  return kinds.some(({ artifact, event }) => artifact || event);
}

function classesOf(token: Token, last: Token, noun: string): NameClass[] {
  if (token.upos === 'PRON') return PRONOUNS.get(lower(token)) ?? [];
  if (last.upos === 'PROPN' && LEGAL_FORMS.has(bareWord(last.form))) return ['<organization>'];
  const named = NAME_TYPES[token.ner.slice(2)];
  if (named === '<person>' && endsLikeFirm(last)) return AGENTS;
  if (named) return [named];
  if (token.upos === 'NUM') return ['<number>'];
  const { classes } = kindsOf(noun);
  // A name that the tagger has passed over is most often that of someone who can act.
  return token.upos === 'PROPN' && classes.length === 0 ? AGENTS : classes;
}

/** The lemma by which WordNet knows a noun. Text in capitals has common nouns that are tagged as proper. */
function nounOf(token: Token): string {
  if (token.upos === 'NOUN') return lower(token);
  if (token.upos !== 'PROPN' || token.ner !== 'O' || token.form !== token.form.toUpperCase()) return '';
  return loadLexicon().baseForms(token.form, 'n')[0] ?? '';
}

function phraseOf(tree: Tree, text: string, head: number): string {
  const { tokens } = tree;
  if (/^(PRON|DET)$/.test(tokens[head].upos) || PRO_FORMS.has(tokens[head].lemma)) return '';
  const [first, last] = extent(tree, head);
  return text.slice(tokens[first].start, tokens[last].end).replace(/\s+/g, ' ');
}

function groupOf(tree: Tree, text: string, head: number): string | undefined {
  const group = tree.dependents[head].find((word) => {
    const { deprel, ner } = tree.tokens[word];
    return (
      ner.endsWith('ORG') &&
      (deprel === 'compound' || (deprel === 'nmod' && /^(of|from)$/.test(tree.marking(word, 'case'))))
    );
  });
  return group === undefined || tree.tokens[head].ner !== 'O' ? undefined : phraseOf(tree, text, group);
}

export const canAct = ({ classes }: Filler): boolean => AGENTS.some((name) => classes.includes(name));

export const namesSomeone = ({ classes, noun, text }: Filler): boolean =>
  classes.includes('<person>') && noun === '' && text !== '';

/** `text` is the document's, which the tokens' offsets point into. */
export function readFiller(tree: Tree, text: string, role: string, head: number): Filler {
  const { tokens } = tree;
  const whole = measured(tree, head);
  const at = whole < 0 ? head : whole;
  const token = tokens[at];
  const [first, last] = extent(tree, at);
  const simple = nounOf(token);
  // An "explosive charge" is not what "charge" most often means.
  const compound = simple && at > first ? `${lower(tokens[at - 1])}_${simple}` : '';
  const noun = kindsOf(compound).senses.length > 0 ? compound : simple;
  const words = [simple || lower(token)];
  if (last > at) words.push(lower(tokens[last]));
  if (last > first) words.push(`${lower(tokens[last - 1])}_${lower(tokens[last])}`);
  if (whole >= 0) words.push(lower(tokens[head]));
  return {
    role,
    text: phraseOf(tree, text, at),
    noun,
    words,
    classes: classesOf(token, tokens[last], noun),
    group: groupOf(tree, text, at),
  };
}

/** A phrase, and the names that are set beside it: "two reporters, Ann Lee and Tom Ray". */
export function readFillers(tree: Tree, text: string, role: string, head: number): Filler[] {
  const beside = tree.tokens[head].upos === 'NOUN' ? tree.children(head, 'appos') : [];
  const names = beside
    .flatMap((word) => [word, ...tree.children(word, 'conj')])
    .filter((word) => /PER|ORG/.test(tree.tokens[word].ner));
  return [head, ...names].map((word) => readFiller(tree, text, role, word));
}
