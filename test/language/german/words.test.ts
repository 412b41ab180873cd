import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GermanLemmatizer } from '../../../src/language/german/lemmatizer.js';
import { compoundHead, loadGermanLexicon } from '../../../src/language/german/lexicon.js';
import { startsGermanSentence } from '../../../src/language/german/sentences.js';
import { tokenizeGerman } from '../../../src/language/german/tokenizer.js';
import { fold } from '../../../src/language/tokens/folding.js';
import { splitSentences } from '../../../src/language/tokens/splitter.js';

describe('tokens', () => {
  test.each([
    ['Am 3. Mai kam Dr. Weiß z. B. ins Büro.', 'Am 3. Mai kam Dr. Weiß z. B. ins Büro .'],
    ['Das war 1989.', 'Das war 1989 .'],
    ['Der Ein- und Ausgang kostet 1.200,50€!', 'Der Ein- und Ausgang kostet 1.200,50 € !'],
    ["„Wie geht's?“", "„ Wie geht 's ? “"],
    ['Lehrer*innen der 1990er im U-Boot', 'Lehrer*innen der 1990er im U - Boot'],
  ])('%s', (text, expected) => {
    expect(tokenizeGerman(text).map(({ form }) => form)).toEqual(expected.split(' '));
  });

  test('cover every visible character once, with true offsets', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 3 }),
      fc.constantFrom('am ', '3.', ' ', 'z.', 'ß', '-', "'s"),
    );
    const covers = (pieces) => {
      const text = pieces.join('');
      const tokens = tokenizeGerman(text);
      const { text: plain, places } = fold(text);
      if (!places)
        expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map(({ form }) => form));
      expect(tokens.map(({ form }) => form).join('')).toBe(plain.replace(/[\s\p{Cc}\p{Cf}]/gu, ''));
    };
    fc.assert(fc.property(fc.array(piece), covers), { seed: 1, numRuns: 300 });
  });
});

test.each([
  ['Sie kam am 2. Juni an.|Er blieb bis 1990.|Dann ging er.'],
  ['„Halt!“, rief sie.|„Wer da?“ fragte er.|„Ich.“|Es war still.'],
  ['Wir kaufen Äpfel, Birnen usw.|Das reicht für ca. 3 Tage.'],
  ['das ist gut.|ich komme mit.'],
])('sentences: %s', (marked) => {
  const text = marked.replaceAll('|', ' ');
  const sentences = splitSentences(tokenizeGerman(text), startsGermanSentence);
  expect(sentences.map((tokens) => text.slice(tokens[0].start, tokens.at(-1).end))).toEqual(marked.split('|'));
});

describe('lemmas', () => {
  const lemmatizer = new GermanLemmatizer(loadGermanLexicon());

  test.each([
    [
      'NOUN',
      'Häusern Haus, Ärztinnen Ärztin, Museen Museum, Bauern Bauer, Besucher Besucher, Gummistiefeln Gummistiefel',
    ],
    ['NOUN', 'Kollegen Kollege, U-Boote U-Boot, LKWs LKW, Äpfel Apfel'],
    ['VERB', 'fällt fallen, zählt zählen, isst essen, wusste wissen, schloß schließen, sammle sammeln, führen führen'],
    ['VERB', 'auszuschalten ausschalten, hereinkäme hereinkommen, googelte googeln'],
    ['ADJ', 'größeren groß, dunkle dunkel, hohen hoch, pastellfarbenes pastellfarben'],
    ['ADP', 'im in, zur zu'],
  ])('%s: %s', (upos, pairs) => {
    const forms = pairs.split(', ').map((pair) => pair.split(' ')[0]);
    expect(forms.map((form) => `${form} ${lemmatizer.lemma({ form, upos })}`).join(', ')).toBe(pairs);
  });

  test('only a participle loses its ge-', () => {
    const token = { form: 'gehört', upos: 'VERB' };
    expect([lemmatizer.lemma(token), lemmatizer.lemma(token, true)]).toEqual(['gehören', 'hören']);
  });
});

test.each([
  ['Haustür', 'Tür'],
  ['Arbeitszeit', 'Zeit'],
  ['Waschmaschine', 'Maschine'],
  ['Donaudampfschiffkapitän', 'Kapitän'],
  ['U-Boot', 'Boot'],
  ['Wissenschaft', 'Wissenschaft'],
  ['Einstellung', 'Einstellung'],
  ['Minute', 'Minute'],
])('the head of %s is %s', (noun, head) => {
  expect(compoundHead(noun)).toBe(head);
});
