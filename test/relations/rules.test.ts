import { describe, expect, test } from '@jest/globals';
import { extractSentence } from '../../src/relations/sentence.js';
import { tree } from '../language/written-trees.js';

const UNIVERSAL = {
  ',': 'PUNCT',
  '"': 'PUNCT',
  WDT: 'PRON',
  WP$: 'PRON',
  EX: 'PRON',
  RP: 'ADP',
  NE: 'PROPN',
  ART: 'DET',
  PRELS: 'PRON',
  PRF: 'PRON',
};

function read(written: string, lang = 'en') {
  const sentence = tree(written);
  for (const token of sentence.tokens) token.upos = UNIVERSAL[token.xpos] ?? token.upos;
  return extractSentence(sentence.tokens.map(({ form }) => form).join(' '), sentence, lang);
}

const tuples = (written: string, lang?: string) =>
  read(written, lang).relations.map(({ relation, arguments: parts, negated, context }) =>
    [relation.text, ...parts.map(({ text }) => text), negated && 'negated', context?.kind].filter(Boolean).join(' | '),
  );
const triples = (written: string, lang?: string) => read(written, lang).triples.map((triple) => triple.join(' | '));

describe.each([
  [
    'a phrase after an object continues the relation',
    'Ada/NNP/2/nsubj sold=sell/VBD/0/root hay/NN/2/obj in/IN/5/case May/NNP/2/obl',
    ['sold | Ada | hay | in May'],
    ['Ada | sold | hay', 'Ada | sold hay in | May'],
  ],
  [
    'conjuncts multiply out, and share a possessor',
    'Ada/NNP/4/nsubj and/CC/3/cc Bo/NNP/1/conj lost=lose/VBD/0/root their/PRP$/6/nmod:poss hats=hat/NNS/4/obj and/CC/8/cc coats=coat/NNS/6/conj',
    ['lost | Ada | their hats', 'lost | Ada | their coats', 'lost | Bo | their hats', 'lost | Bo | their coats'],
    ['Ada | lost | their hats', 'Ada | lost | their coats', 'Bo | lost | their hats', 'Bo | lost | their coats'],
  ],
  [
    '"between" is not split',
    'Ferries=ferry/NNS/2/nsubj run/VBP/0/root between/IN/4/case Oslo/NNP/2/obl and/CC/6/cc Kiel/NNP/4/conj',
    ['run | Ferries | between Oslo and Kiel'],
    ['Ferries | run between | Oslo and Kiel'],
  ],
  [
    'a denied conjunct is negated, and is no triple',
    'Bo/NNP/2/nsubj eats=eat/VBZ/0/root figs=fig/NNS/2/obj but/CC/6/cc not/RB/6/advmod dates=date/NNS/3/conj',
    ['eats | Bo | figs', 'eats | Bo | not dates | negated'],
    ['Bo | eats | figs'],
  ],
  [
    'a triple that would lose its denial is left out',
    'Neither/CC/2/cc:preconj Ada/NNP/5/nsubj nor/CC/4/cc Bo/NNP/2/conj eats=eat/VBZ/0/root eel/NN/5/obj',
    ['eats | Ada | eel | negated', 'eats | Bo | eel | negated'],
    [],
  ],
  [
    'conjoined verbs share auxiliaries, denial and object',
    'Bo/NNP/4/nsubj did=do/VBD/4/aux not/RB/4/advmod peel/VB/0/root or/CC/6/cc chop/VB/4/conj leeks=leek/NNS/4/obj',
    ['did not peel | Bo | leeks | negated', 'did not chop | Bo | leeks | negated'],
    ['Bo | did not peel | leeks', 'Bo | did not chop | leeks'],
  ],
  [
    'a transitive verb takes the object of the next',
    'Bo/NNP/2/nsubj peeled=peel/VBD/0/root and/CC/4/cc ate=eat/VBD/2/conj figs=fig/NNS/4/obj',
    ['peeled | Bo | figs', 'ate | Bo | figs'],
    ['Bo | peeled | figs', 'Bo | ate | figs'],
  ],
  [
    'an intransitive verb does not',
    'Bo/NNP/2/nsubj smiled=smile/VBD/0/root and/CC/4/cc ate=eat/VBD/2/conj figs=fig/NNS/4/obj',
    ['smiled | Bo', 'ate | Bo | figs'],
    ['Bo | ate | figs'],
  ],
  [
    'an apposition is a tuple of its own',
    'Oslo/NNP/6/nsubj ,/,/4/punct a/DT/4/det port/NN/1/appos ,/,/1/punct ships=ship/VBZ/0/root fish/NN/6/obj',
    ['is | Oslo | a port', 'ships | Oslo | fish'],
    ['Oslo | ships | fish'],
  ],
  [
    'a relative clause has its noun, and in a triple what that noun is said of',
    'Ada/NNP/4/nsubj is=be/VBZ/4/cop a/DT/4/det vet/NN/0/root who/WDT/6/nsubj treats=treat/VBZ/4/acl:relcl cows=cow/NNS/6/obj',
    ['is | Ada | a vet who treats cows', 'treats | a vet | cows'],
    ['Ada | is | a vet', 'Ada | treats | cows'],
  ],
  [
    'an infinitive is told with its verb',
    'Bo/NNP/2/nsubj hopes=hope/VBZ/0/root to/TO/4/mark buy/VB/2/xcomp sheep/NNS/4/obj',
    ['hopes | Bo | to buy sheep', 'buy | Bo | sheep | hypothetical'],
    ['Bo | hopes to buy | sheep'],
  ],
  [
    'a clause can be what something is',
    'Plan/NN/4/nsubj:outer is=be/VBZ/4/cop to/TO/4/mark sell/VB/0/root wool/NN/4/obj',
    ['is | Plan | to sell wool'],
    ['Plan | is | to sell wool'],
  ],
  [
    'what is denied in speech is no triple',
    'Bo/NNP/2/nsubj denies=deny/VBZ/0/root Ada/NNP/4/nsubj took=take/VBD/2/ccomp it/PRP/4/obj',
    ['denies | Bo | Ada took it', 'took | Ada | it | negated | reported'],
    ['Bo | denies | Ada took it'],
  ],
  ['an order is no assertion', 'Shut/VB/0/root gates=gate/NNS/1/obj', ['Shut | gates | imperative'], []],
  [
    'quotation marks stay in pairs',
    'Bo/NNP/2/nsubj saw=see/VBD/0/root the/DT/5/det "/"/5/punct ghost/NN/2/obj "/"/2/punct ././2/punct',
    ['saw | Bo | the " ghost "'],
    ['Bo | saw | the " ghost "'],
  ],
])('%s', (_, written, expectedTuples, expectedTriples) => {
  test('as tuples', () => expect(tuples(written)).toEqual(expectedTuples));
  test('as triples', () => expect(triples(written)).toEqual(expectedTriples));
});

test('a passive is undone in roles and lemmas, and a split particle has its own span', () => {
  const [passive] = read(
    'Hay/NN/3/nsubj:pass was=be/VBD/3/aux:pass cut/VBN/0/root by/IN/5/case Ada/NNP/3/obl:agent',
  ).relations;
  expect(passive.arguments.map(({ role, text }) => [role, text])).toEqual([
    ['object', 'Hay'],
    ['subject', 'Ada'],
  ]);
  expect(passive.lemmas).toEqual({ subject: 'Ada', relation: 'cut', object: 'hay' });
  const [split] = read('Bo/NNP/2/nsubj let/VBD/0/root air/NN/2/obj out/RP/2/compound:prt').relations;
  expect(split.relation).toEqual({
    text: 'let out',
    spans: [
      [3, 6],
      [11, 14],
    ],
  });
  expect(split.lemmas.relation).toBe('let out');
});

test('a context names its condition and its speaker, and clauses link to those that embed them', () => {
  const { relations, triples } = read(
    'Bo/NNP/2/nsubj says=say/VBZ/0/root we/PRP/4/nsubj burn/VBP/2/ccomp logs=log/NNS/4/obj if/IN/8/mark it/PRP/8/nsubj snows=snow/VBZ/4/advcl',
  );
  expect(relations.map(({ clause, parent }) => [clause, parent])).toEqual([
    [1, null],
    [2, 1],
    [3, 2],
  ]);
  expect(relations[0].context).toBeNull();
  expect(relations[1].context).toMatchObject({ kind: 'conditional', condition: { text: 'if it snows' } });
  expect(relations[1].context.speaker?.text).toBe('Bo');
  expect(triples).toEqual([['Bo', 'says', 'we burn logs if it snows']]);
});

test('a long list of lists is multiplied out only so far', () => {
  const list = (first: number, label: string) =>
    Array.from({ length: 30 }, (_, at) => `w${first + at}/NN/${at ? `${first}/conj` : `31/${label}`}`).join(' ');
  const { relations } = read(`${list(1, 'nsubj')} hit/VBD/0/root ${list(32, 'obj')}`);
  expect(relations).toHaveLength(30);
  expect(relations[0].arguments[1].text).toMatch(/^w32 .* w61$/);
});

describe('German', () => {
  test('a separable prefix is rejoined', () => {
    const [tuple] = read(
      'Ida/NE/2/nsubj macht=machen/VVFIN/0/root Türen=Tür/NN/2/obj zu/PTKVZ/2/compound:prt',
      'de',
    ).relations;
    expect(tuple.relation.text).toBe('macht zu');
    expect(tuple.lemmas).toMatchObject({ relation: 'zumachen', object: 'Tür' });
  });

  test('a verb-final relative clause reads as a main clause in a triple', () => {
    const written =
      'Heu/NN/0/root ,/,/7/punct das/PRELS/7/obj Ida/NE/7/nsubj im=in/IN/6/case Mai/NN/7/obl gemäht=mähen/VVPP/1/acl hat=haben/VAFIN/7/aux';
    expect(tuples(written, 'de')).toEqual(['gemäht hat | Ida | Heu | im Mai']);
    expect(triples(written, 'de')).toEqual(['Ida | hat gemäht | Heu', 'Ida | hat gemäht | Heu im Mai']);
  });

  test('an object before two participles belongs to both', () => {
    const written =
      'Ida/NE/4/nsubj hat=haben/VAFIN/4/aux Lauch/NN/4/obj geschält=schälen/VVPP/0/root und/CC/6/cc gehackt=hacken/VVPP/4/conj';
    expect(tuples(written, 'de')).toEqual(['hat geschält | Ida | Lauch', 'hat gehackt | Ida | Lauch']);
  });

  test('who has something done does not do it', () => {
    const written = 'Ida/NE/2/nsubj lässt=lassen/VVFIN/0/root Räder=Rad/NN/4/obj flicken/VVINF/2/xcomp';
    expect(tuples(written, 'de')).toEqual(['lässt | Ida | Räder flicken']);
  });

  test('a reflexive joins its verb, and a clause that opens with its verb is a condition', () => {
    const written =
      'Schneit/VVFIN/4/advcl es/PRP/1/nsubj ,/,/1/punct freut=freuen/VVFIN/0/root sich/PRF/4/obj Ida/NE/4/nsubj';
    expect(tuples(written, 'de')).toEqual(['Schneit | es | conditional', 'freut sich | Ida | conditional']);
  });
});
