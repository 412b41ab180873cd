import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { makeToken } from '../../src/language/sentence.js';
import { formatSentence } from '../../src/relations/formats.js';
import { extractSentence } from '../../src/relations/sentence.js';

const WORDS = [
  'eel/NOUN/NN',
  'Ida/PROPN/NNP',
  'say/VERB/VBD',
  'cut/VERB/VBN',
  'go/VERB/VB',
  'be/AUX/VBZ',
  'sah/VERB/VVFIN',
  'das/PRON/PRELS',
  'that/PRON/WDT',
  'whose/PRON/WP$',
  'not/PART/RB',
  'of/ADP/IN',
  'if/SCONJ/IN',
  'and/CCONJ/CC',
  'red/ADJ/JJ',
  ',/PUNCT/,',
  '"/PUNCT/``',
  '(/PUNCT/-LRB-',
  '<&>/SYM/SYM',
];
const LABELS =
  'nsubj nsubj nsubj:pass nsubj:outer obj obj iobj obl nmod nmod:poss conj conj cc cop aux aux:pass case mark advmod advcl acl acl:relcl appos xcomp ccomp csubj parataxis expl compound:prt punct'.split(
    ' ',
  );

/** Any tree at all: each word hangs on one that comes earlier in a random order. */
const trees = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...LABELS), fc.nat(), fc.nat()), {
    minLength: 1,
    maxLength: 14,
    size: 'max',
  })
  .map((words) => {
    let text = '😀 ';
    const tokens = words.map(([word, deprel]) => {
      const [form, upos, xpos] = word.split('/');
      const token = makeToken(form, text.length, text.length + form.length);
      text += `${form} `;
      return Object.assign(token, { lemma: form, upos, xpos, deprel });
    });
    const [root, ...rest] = words.map((_, at) => at).sort((a, b) => words[a][2] - words[b][2]);
    tokens[root].deprel = 'root';
    rest.forEach((word, at) => {
      tokens[word].head = [root, ...rest][words[word][3] % (at + 1)];
    });
    return { text, sentence: { start: tokens[0].start, end: tokens.at(-1).end, tokens } };
  });

test.each(['en', 'de'])(
  'in any %s tree, phrases are their spans, links lead to clauses, and markup keeps the text',
  (lang) => {
    let tuples = 0;
    fc.assert(
      fc.property(trees, ({ text, sentence }) => {
        const { start, end } = sentence;
        const found = extractSentence(text, sentence, lang);
        tuples += found.relations.length;
        const clauses = found.relations.map(({ clause }) => clause);
        for (const { relation, arguments: parts, context, clause, parent, score } of found.relations) {
          const written = [...parts, context?.condition, context?.speaker, relation.spans.length > 0 && relation];
          for (const phrase of written.filter(Boolean)) {
            const bounds = [start, ...phrase.spans.flat(), end];
            expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
            expect(phrase.text).toBe(phrase.spans.map((span) => text.slice(...span)).join(' '));
            expect(phrase.text).not.toBe('');
          }
          expect([null, ...clauses.filter((other) => other !== clause)]).toContain(parent);
          expect(score >= 0 && score <= 1).toBe(true);
        }
        const extracted = { document: 'd', sentence: 1, start, end, text: text.slice(start, end), ...found };
        for (const line of formatSentence(extracted, 'markup', 1))
          expect(
            line
              .replace(/<[^>]*>/g, '')
              .replaceAll('&lt;&amp;&gt;', '<&>')
              .replaceAll('&quot;', '"'),
          ).toBe(extracted.text);
        for (const line of formatSentence(extracted, 'triples', 1)) expect(line).toMatch(/^1(\t\S[^\t]*){3}$/);
      }),
      { seed: 8, numRuns: 1000 },
    );
    expect(tuples).toBeGreaterThan(100);
  },
);
