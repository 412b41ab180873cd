// Trees for everyday text that no treebank covers, made by a first model with help from what the genre tells.
import { makeToken, type Token } from '../../src/language/sentence.js';
import type { Parser } from '../../src/language/syntax/parser.js';
import { type Random, shuffle } from '../../src/learn/random.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { dataPath, readJsonLines } from '../data.js';
import { without } from './augment.js';

/** How many sentences to take from each open corpus. */
const QUOTAS = {
  'public-domain-recipes': 4000,
  'wikibooks-practical': 1500,
  'books-household': 4000,
  'coco-captions': 3000,
  'comve-statements': 4000,
  genericskb: 7000,
  'tatoeba-en': 3000,
  'picture-books': 3000,
  'simple-wikipedia': 3000,
  'books-children': 2500,
};
const LONGEST = 40;

function paragraphsOf(corpus: string, random: Random): string[] {
  const rows = readJsonLines<{ text: string; templated?: boolean }>(dataPath('corpus', 'open', `${corpus}.jsonl.gz`));
  return shuffle(
    rows.filter(({ templated }) => !templated).flatMap(({ text }) => text.split('\n\n')),
    random,
  );
}

const parseForms = (parser: Parser, forms: readonly string[]): Token[] =>
  parser.annotate(forms.map((form) => makeToken(form, 0, 0))).tokens;
const respelt = (tokens: readonly Token[], forms: readonly string[]): Token[] =>
  tokens.map((token, at) => ({ ...token, form: forms[at] }));

/** A step of a recipe that opens with a possible verb is an order. After "You should", the parser sees that too. */
function asOrder(parser: Parser, forms: readonly string[]): Token[] | undefined {
  const tokens = parseForms(parser, ['You', 'should', forms[0].toLowerCase(), ...forms.slice(1)]);
  const understood = tokens[0].head === 2 && tokens[1].head === 2 && tokens[2].head < 0 && tokens[2].xpos === 'VB';
  const order = without(tokens, (_, at) => at < 2);
  return understood && order.length === forms.length ? respelt(order, forms) : undefined;
}

/** A tree is trusted if it stays the same when the words are put in capitals, which changes every input vector. */
function isStable(parser: Parser, tokens: readonly Token[]): boolean {
  const again = parseForms(
    parser,
    tokens.map(({ form }) => form.toUpperCase()),
  );
  return tokens.every(({ head, deprel }, at) => again[at].head === head && again[at].deprel === deprel);
}

/** Alone, "Geese fly" looks like a name or a noun phrase. After "I know that", in lower case, it has to be a clause. */
function asStatement(parser: Parser, forms: readonly string[]): Token[] | undefined {
  const lead = ['I', 'know', 'that'];
  const tokens = parseForms(parser, [...lead, forms[0].toLowerCase(), ...forms.slice(1)]);
  const root = tokens.findIndex(({ head, deprel }) => head === 1 && deprel === 'ccomp');
  const body = tokens.slice(lead.length);
  const whole = body.every(
    ({ head, upos }, at) => at + lead.length === root || head >= lead.length || (head === 1 && upos === 'PUNCT'),
  );
  if (!whole || !body.some(({ head, deprel }) => head === root && deprel.startsWith('nsubj'))) return undefined;
  return body.map((token, at) =>
    at + lead.length === root
      ? { ...token, form: forms[at], head: -1, deprel: 'root' }
      : { ...token, form: forms[at], head: (token.head === 1 ? root : token.head) - lead.length },
  );
}

function trustedTree(corpus: string, tokens: Token[], parser: Parser, lexicon: Lexicon): Token[] | undefined {
  const forms = tokens.map(({ form }) => form);
  if (corpus === 'public-domain-recipes' && lexicon.has(forms[0].toLowerCase(), 'v')) return asOrder(parser, forms);
  if (corpus === 'genericskb' || corpus === 'comve-statements') return asStatement(parser, forms);
  return isStable(parser, tokens) ? tokens : undefined;
}

export function selfTrainingTrees(parser: Parser, lexicon: Lexicon, random: Random): Token[][] {
  return Object.entries(QUOTAS).flatMap(([corpus, quota]) => {
    const trees: Token[][] = [];
    for (const paragraph of paragraphsOf(corpus, random)) {
      if (trees.length >= quota) break;
      for (const { tokens } of parser.parse(paragraph)) {
        const tree =
          tokens.length > 2 && tokens.length <= LONGEST ? trustedTree(corpus, tokens, parser, lexicon) : undefined;
        if (tree) trees.push(tree);
      }
    }
    // Recipes are few, and their orders are what treebanks lack most.
    return corpus === 'public-domain-recipes' ? [...trees, ...trees, ...trees] : trees;
  });
}
