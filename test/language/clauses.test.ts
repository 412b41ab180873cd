import { expect, test } from '@jest/globals';
import { tree } from './written-trees.js';

/** Each clause as its verb, its arguments and its marks. */
function read(written: string): string[] {
  const { tokens, clauses } = tree(written);
  return clauses.map((clause) => {
    const roles = clause.arguments.map(({ role, head, preposition }) => `${preposition || role}:${tokens[head].lemma}`);
    const marks = ['negated', 'passive', 'imperative', 'generic'].filter((mark) => clause[mark]);
    return [clause.verb, clause.particle, ...roles.sort(), ...marks, clause.modal, clause.context]
      .filter(Boolean)
      .join(' ');
  });
}

test.each([
  [
    'a passive is undone',
    'Hay/NN/3/nsubj:pass was=be/VBD/3/aux:pass cut/VBN/0/root by/IN/5/case Ada/NNP/3/obl:agent',
    ['cut object:hay subject:Ada passive'],
  ],
  [
    'conjoined adjectives share the subject, and "but" stops the denial',
    'Figs=fig/NNS/4/nsubj are=be/VBP/4/cop not/RB/4/advmod tart/JJ/0/root but/CC/6/cc soft/JJ/4/conj',
    ['be complement:tart subject:fig negated generic', 'be complement:soft subject:fig generic'],
  ],
  [
    'conjoined verbs share the denial and the object',
    'I/PRP/4/nsubj did=do/VBD/4/aux not/RB/4/advmod peel/VB/0/root or/CC/6/cc chop/VB/4/conj leeks=leek/NNS/4/obj',
    ['peel object:leek subject:i negated', 'chop object:leek subject:i negated'],
  ],
  [
    '"no" denies',
    'Worms=worm/NNS/2/nsubj have/VBP/0/root no/DT/4/det eyes=eye/NNS/2/obj',
    ['have object:eye subject:worm negated generic'],
  ],
  [
    'an object controls an infinitive, which is not asserted',
    'We/PRP/2/nsubj urged=urge/VBD/0/root Bo/NNP/2/obj to/TO/5/mark sit/VB/2/xcomp down/RB/5/compound:prt',
    ['urge clause:sit object:Bo subject:we', 'sit down subject:Bo hypothetical'],
  ],
  [
    'what was begun was done, and what was refused was not',
    'Bo/NNP/2/nsubj began=begin/VBD/0/root to/TO/4/mark row/VB/2/xcomp but/CC/6/cc refused=refuse/VBD/2/conj to/TO/8/mark steer/VB/6/xcomp',
    ['begin clause:row subject:Bo', 'row subject:Bo', 'refuse clause:steer subject:Bo', 'steer subject:Bo negated'],
  ],
  [
    'a relative clause has its noun in the gap',
    'The/DT/2/det hat/NN/5/nsubj I/PRP/4/nsubj wore=wear/VBD/2/acl:relcl fell=fall/VBD/0/root',
    ['wear object:hat subject:i', 'fall subject:hat'],
  ],
  [
    'both halves of a condition are conditional',
    'If/IN/3/mark it/PRP/3/nsubj snows=snow/VBZ/6/advcl we/PRP/6/nsubj can/MD/6/aux ski/VB/0/root',
    ['snow subject:it conditional', 'ski subject:we can conditional'],
  ],
  [
    'speech is reported, and the saying is not',
    'Ice/NN/2/nsubj burns=burn/VBZ/0/root Bo/NNP/4/nsubj said=say/VBD/2/parataxis',
    ['burn subject:ice generic reported', 'say subject:Bo'],
  ],
  ['a question', 'Do/VBP/3/aux eels=eel/NNS/3/nsubj bite/VB/0/root ?/./3/punct', ['bite subject:eel generic question']],
  [
    'an order, with a denied conjunct',
    'Use/VB/0/root lard/NN/1/obj not/RB/4/advmod oil/NN/2/conj',
    ['use object:lard imperative'],
  ],
])('%s', (_, written, expected) => {
  expect(read(written)).toEqual(expected);
});
