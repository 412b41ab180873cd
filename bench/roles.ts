/** Scores the heads of verbs' arguments on PropBank-EWT dev, given the predicates. Usage: node dist/bench/roles.js DATA */
import { extractClauses } from '../src/language/clauses/extract.js';
import { commentValue } from '../src/language/conllu.js';
import { RoleLabeller } from '../src/language/roles/labeller.js';
import { SenseTagger } from '../src/language/senses/tagger.js';
import type { Token } from '../src/language/sentence.js';
import { parseWords } from '../train/parse.js';
import { clauseOf, type PropBankSentence, type Proposition, readPropBank } from '../train/roles/propbank.js';
import { readTreebank } from '../train/syntax/treebanks.js';
import { precisionAndRecall } from './measures.js';

const MEASURES = { 'core roles': /^ARG\d$/, 'place and time': /^ARGM-(LOC|TMP)$/ };

const tagger = SenseTagger.load();
const labeller = RoleLabeller.load();
const goldTrees = new Map(
  readTreebank('en_ewt-dev').flatMap(({ sentences }) =>
    sentences.map((sentence) => [commentValue(sentence, 'sent_id'), sentence.tokens]),
  ),
);
const goldTree = ({ sent_id }: PropBankSentence): Token[] => goldTrees.get(sent_id) ?? [];

type Labelled = { label: string; head: number | undefined };

function labelled(tokens: Token[], proposition: Proposition): Labelled[] {
  const clause = clauseOf(tokens, extractClauses(tokens), proposition);
  const roles = clause ? labeller.read({ tokens }, clause)[0].roles : [];
  // PropBank gives conjoined phrases one head, the first.
  return roles.filter(
    ({ head, label }) =>
      !(
        tokens[head].deprel === 'conj' &&
        roles.some((other) => other.head === tokens[head].head && other.label === label)
      ),
  );
}

function score(name: string, treeOf: (sentence: PropBankSentence) => Token[]): [string, Record<string, number>][] {
  const pairs = readPropBank('ewt-dev').flatMap((sentence) => {
    const tokens = treeOf(sentence);
    tagger.tag([{ tokens }]);
    return sentence.props
      .filter(({ pred }) => ['VERB', 'AUX'].includes(goldTree(sentence)[pred].upos))
      .map((proposition) => ({
        gold: proposition.args.map(([label, , , head]) => ({ label, head })),
        found: labelled(tokens, proposition),
      }));
  });
  return Object.entries(MEASURES).map(([measure, pattern]) => {
    const counted = (roles: Labelled[]): Labelled[] => roles.filter(({ label }) => pattern.test(label));
    const gold = counted(pairs.flatMap((pair) => pair.gold)).length;
    const found = counted(pairs.flatMap((pair) => pair.found)).length;
    const right = counted(
      pairs.flatMap((pair) =>
        pair.found.filter(({ label, head }) => pair.gold.some((role) => role.label === label && role.head === head)),
      ),
    ).length;
    return [`${measure}, ${name}`, precisionAndRecall(right, found, gold)];
  });
}

console.table(
  Object.fromEntries([...score('our trees', ({ tokens }) => parseWords(tokens)), ...score('gold trees', goldTree)]),
);
