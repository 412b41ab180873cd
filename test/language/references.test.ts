import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Chains } from '../../src/language/references/chains.js';
import { ReferenceResolver } from '../../src/language/references/resolver.js';
import { tree } from './written-trees.js';

const resolver = ReferenceResolver.load();

function resolve(written: string[]) {
  const sentences = written.map(tree);
  const references = resolver.resolve(sentences);
  return sentences.map((sentence, at) => ({ ...sentence, references: references[at] }));
}

/** The first word of the chain of each word that has a reference. */
function links(...written: string[]) {
  const sentences = resolve(written);
  const chains = new Chains(sentences);
  return sentences.flatMap(({ tokens, references }, at) =>
    references.map(({ token }) => {
      const origin = chains.origin(at, token);
      return `${tokens[token].form}: ${sentences[origin.sentence].tokens[origin.token].form}`;
    }),
  );
}

const MEETING = 'Laura/NNP/2/nsubj/B-PER met=meet/VBD/0/root Peter/NNP/2/obj/B-PER';

describe('pronouns', () => {
  test('agree in number', () => {
    expect(
      links(
        'Put/VB/0/root the/DT/3/det leeks=leek/NNS/1/obj in/IN/6/case a/DT/6/det pan/NN/1/obl',
        'Cover/VB/0/root them/PRP/1/obj',
      ),
    ).toEqual(['them: leeks']);
  });

  test('agree in gender', () => {
    expect(links(MEETING, 'He/PRP/2/nsubj thanked=thank/VBD/0/root her/PRP/2/obj')).toEqual([
      'He: Peter',
      'her: Laura',
    ]);
  });

  test('agree in animacy', () => {
    expect(
      links(
        'A/DT/2/det farmer/NN/3/nsubj bought=buy/VBD/0/root a/DT/5/det cart/NN/3/obj',
        'It/PRP/2/nsubj pleased=please/VBD/0/root him/PRP/2/obj',
      ),
    ).toEqual(['It: cart', 'him: farmer']);
  });

  test('only a reflexive is bound by its own subject', () => {
    const hurt = (object) => `The/DT/2/det boy/NN/3/nsubj hurt/VBD/0/root ${object}/PRP/3/obj`;
    expect(links(hurt('himself'))).toEqual(['himself: boy']);
    expect(links(hurt('him'))).toEqual([]);
  });

  test('the verb prefers what it usually takes', () => {
    const probability = (verb) => {
      const [, { references }] = resolve([
        'She/PRP/2/nsubj left=leave/VBD/0/root the/DT/4/det juice/NN/2/obj by/IN/7/case the/DT/7/det door/NN/2/obl',
        `She/PRP/2/nsubj ${verb}/VBD/0/root it/PRP/2/obj`,
      ]);
      return references.find(({ token }) => token === 2).antecedents.find(({ token }) => token === 3).probability;
    };
    expect(probability('drank=drink')).toBeGreaterThan(probability('locked=lock') + 0.1);
  });

  test('a definition stays about its subject', () => {
    expect(
      links(
        'A/DT/2/det quince/NN/5/nsubj is=be/VBZ/5/cop a/DT/5/det fruit/NN/0/root',
        'It/PRP/3/nsubj is=be/VBZ/3/cop hard/JJ/0/root',
      ),
    ).toEqual(['It: quince']);
  });

  test('may point forwards', () => {
    expect(
      links(
        'Before/IN/3/mark she/PRP/3/nsubj ate=eat/VBD/6/advcl ,/./3/punct Laura/NNP/6/nsubj/B-PER washed=wash/VBD/0/root',
      ),
    ).toEqual(['she: Laura']);
  });

  test.each([
    'It/PRP/2/nsubj snowed=snow/VBD/0/root',
    'It/PRP/3/nsubj was=be/VBD/3/cop noon/NN/0/root/B-TIME',
    'It/PRP/3/expl is=be/VBZ/3/cop important/JJ/0/root to/TO/5/mark rest/VB/3/csubj',
  ])('an empty "it" has no antecedent: %s', (written) => {
    expect(links('We/PRP/2/nsubj took=take/VBD/0/root a/DT/4/det sledge/NN/2/obj', written)).toEqual([]);
  });

  test('in a quotation "I" is the speaker and "you" is spoken to, and in narration they are not', () => {
    const speech =
      '“/./3/punct I/PRP/3/nsubj trust/VBP/7/ccomp you/PRP/3/obj ”/./3/punct Laura/NNP/7/nsubj/B-PER told=tell/VBD/0/root Peter/NNP/7/iobj/B-PER';
    expect(links(speech, 'I/PRP/2/nsubj left=leave/VBD/0/root')).toEqual(['I: Laura', 'you: Peter']);
  });
});

describe('repeated mentions', () => {
  test('a surname repeats a full name, but a relative does not', () => {
    const smiled = (first) => `${first}/NNP/3/nsubj/B-PER Marsh/NNP/1/flat/I-PER smiled=smile/VBD/0/root`;
    expect(links(smiled('Laura'), 'Marsh/NNP/2/nsubj/B-PER left=leave/VBD/0/root')).toEqual(['Marsh: Laura']);
    expect(links(smiled('Laura'), smiled('Peter'))).toEqual([]);
  });

  test('a definite noun repeats an earlier one, and an indefinite does not', () => {
    const barked = (article) => `${article}/DT/2/det dog/NN/3/nsubj barked=bark/VBD/0/root`;
    expect(links(barked('A'), barked('The'))).toEqual(['dog: dog']);
    expect(links(barked('A'), barked('A'))).toEqual([]);
  });
});

describe('chains', () => {
  const linked = (written, ...references) => ({
    ...tree(written),
    references: references.map(([token, sentence, to, probability]) => ({
      token,
      antecedents: [{ sentence, token: to, probability }],
    })),
  });
  const HE_LEFT = 'He/PRP/2/nsubj left=leave/VBD/0/root';

  test('multiply the probabilities on the way to a name, and on to its kind', () => {
    const chains = new Chains([
      linked('Peter/NNP/4/nsubj is=be/VBZ/4/cop a/DT/4/det nurse/NN/0/root'),
      linked(HE_LEFT, [0, 0, 0, 0.5]),
      linked(HE_LEFT, [0, 1, 0, 0.5]),
    ]);
    expect(chains.referent(2, 0)).toEqual({ sentence: 0, token: 0, probability: 0.25 });
    expect(chains.kind(2, 0)).toEqual({ sentence: 0, token: 3, probability: 0.25 });
    expect(chains.referent(0, 0)).toEqual({ sentence: 0, token: 0, probability: 1 });
  });

  test('take a kind from an apposition or a later sentence, but not from a denial', () => {
    const kind = (...sentences) => new Chains(sentences).kind(0, 0);
    expect(kind(linked('Peter/NNP/0/root ,/./4/punct a/DT/4/det nurse/NN/1/appos'))?.token).toBe(3);
    expect(
      kind(linked(MEETING), linked('She/PRP/4/nsubj is=be/VBZ/4/cop a/DT/4/det pilot/NN/0/root', [0, 0, 0, 0.5])),
    ).toEqual({ sentence: 1, token: 3, probability: 0.5 });
    expect(
      kind(linked('Peter/NNP/5/nsubj is=be/VBZ/5/cop not/RB/5/advmod a/DT/5/det nurse/NN/0/root')),
    ).toBeUndefined();
  });

  test('look through "a breed of"', () => {
    const sentence = linked('Rex/NNP/4/nsubj is=be/VBZ/4/cop a/DT/4/det breed/NN/0/root of/IN/6/case rabbit/NN/4/nmod');
    expect(new Chains([sentence]).kind(0, 0)?.token).toBe(5);
  });

  test('give every member of a coordination', () => {
    const chains = new Chains([
      linked(MEETING),
      linked('He/PRP/4/nsubj and/CC/3/cc Ann/NNP/1/conj left=leave/VBD/0/root', [0, 0, 2, 0.5]),
      linked('They/PRP/2/nsubj ran=run/VBD/0/root', [0, 1, 0, 0.5]),
    ]);
    expect(chains.referents(2, 0)).toEqual([
      { sentence: 0, token: 2, probability: 0.25 },
      { sentence: 1, token: 2, probability: 0.5 },
    ]);
  });

  test('end in nothing if only pronouns are on them, however long or circular', () => {
    const long = Array.from({ length: 20_000 }, (_, at) => (at ? linked(HE_LEFT, [0, at - 1, 0, 1]) : linked(HE_LEFT)));
    expect(new Chains(long).referent(long.length - 1, 0)).toBeUndefined();
    expect(new Chains([linked(HE_LEFT, [0, 1, 0, 1]), linked(HE_LEFT, [0, 0, 0, 1])]).referent(0, 0)).toBeUndefined();
  });
});

test('on any trees, antecedents are other tokens, at most three, best first, with probabilities that sum to at most 1', () => {
  const word = fc.tuple(
    fc.constantFrom(
      'he/PRP',
      'it/PRP',
      'them/PRP',
      'I/PRP',
      'you/PRP',
      'Ann/NNP',
      'cup/NN',
      'cups/NNS',
      'the/DT',
      'say/VBD',
      '"/.',
    ),
    fc.nat(),
    fc.constantFrom('nsubj', 'obj', 'obl', 'conj', 'appos', 'det', 'flat', 'ccomp', 'cop', 'vocative', 'nmod:poss'),
  );
  const sentence = fc
    .array(word, { minLength: 1, maxLength: 9 })
    .map((words) =>
      words.map(([text, head, label], at) => `${text}/${at ? `${1 + (head % at)}/${label}` : '0/root'}`).join(' '),
    );
  fc.assert(
    fc.property(fc.array(sentence, { maxLength: 4 }), (written) => {
      const sentences = resolve(written);
      sentences.forEach(({ references }, at) => {
        expect(new Set(references.map(({ token }) => token)).size).toBe(references.length);
        for (const { token, antecedents } of references) {
          const probabilities = antecedents.map(({ probability }) => probability);
          expect([1, 2, 3]).toContain(antecedents.length);
          expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
          expect(probabilities.reduce((sum, probability) => sum + probability)).toBeLessThan(1 + 1e-9);
          for (const antecedent of antecedents) {
            expect(sentences[antecedent.sentence].tokens[antecedent.token]).toBeDefined();
            expect([antecedent.sentence, antecedent.token]).not.toEqual([at, token]);
          }
        }
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});
