import fc from 'fast-check';
import { analyzeAsConllu } from '../../src/language/analyze.js';
import { detectLanguage, type Language } from '../../src/language/languages.js';
import { parserFor } from '../../src/language/parse.js';

const parse = (text: string, lang: Language = 'en') => parserFor(lang).parse(text);
const tokensOf = (text: string, lang?: Language) => parse(text, lang).flatMap(({ tokens }) => tokens);
const formsOf = (text: string, lang?: Language) =>
  tokensOf(text, lang)
    .map(({ form }) => form)
    .join(' ');
const sentencesOf = (text: string, lang?: Language) =>
  parse(text, lang).map(({ start, end }) => text.slice(start, end));

test.each(['´', '`', '‘', 'ʼ', '′', '&#39;', '&amp;#x27;', 'â€™', '\ufffd'])('%s stands for an apostrophe', (mark) => {
  expect(formsOf(`Moles can${mark}t see.`)).toBe("Moles ca n't see .");
});

test.each([
  ['a ﬂat rooﬁng tile', 'a flat roofing tile'],
  ['cu\u00adcum\u00adbers and mel\u200bons', 'cucumbers and melons'],
  ['cafe\u0301 &amp; ｂａｒ', 'café & bar'],
  [
    'a well-\nknown gar-\r\ndener with-\nout pre-\nand post-war tools',
    'a well - known gardener without pre - and post-war tools',
  ],
  ['figs,[1][2] dates [3, 4] and nuts.¹²', 'figs , dates and nuts .'],
  ['<b>ripe</b> \x1b[32mfigs', 'ripe figs'],
  ['as shown in [3]', 'as shown in [ 3 ]'],
  ['10⁴ ants on 2 km²', '10⁴ ants on 2 km²'],
])('%j is read as %j', (written, plain) => expect(formsOf(written)).toBe(plain));

test('a folded word keeps its span in the text', () => {
  const text = 'She of-\nfered[1] triﬂe.';
  expect(tokensOf(text).map(({ start, end }) => text.slice(start, end))).toEqual(['She', 'of-\nfered', 'triﬂe', '.']);
});

test('German joins broken words, but not what a hyphen leaves out', () => {
  expect(formsOf('Der Haupt-\nbahnhof hat Ein-\nund Ausgänge', 'de')).toBe('Der Hauptbahnhof hat Ein- und Ausgänge');
});

test('the language is told from whole words', () => {
  expect(detectLanguage('Po\u00adta\u00adtoes de\u00adcay e\u00adven\u00adly.')).toBe('en');
});

test('CoNLL-U has every visible character as it was written, in one tree', () => {
  const piece = fc.constantFrom(
    'Owls',
    ' ',
    ' ',
    'ﬂy',
    '[2]',
    '.',
    ',',
    'don´t',
    'ta-\nble',
    '&amp;',
    '&nbsp;',
    '³',
    '\u00ad',
    'neither',
    'nor',
  );
  const visible = (text: string) => text.replace(/[\s\p{Cf}]/gu, '');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const text = `${pieces.join('')} so`;
      const trees = [...analyzeAsConllu(text, { lang: 'en' })].map((block) =>
        block
          .split('\n')
          .filter((line) => /^\d/.test(line))
          .map((line) => line.split('\t')),
      );
      expect(
        visible(
          trees
            .flat()
            .map((row) => row[1])
            .join(''),
        ),
      ).toBe(visible(text));
      for (const rows of trees) expect(rows.filter((row) => row[6] === '0')).toHaveLength(1);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test.each<[Language, string[]]>([
  ['en', ['The map on p. 7 shows E. coli in wells.', 'Sen. Ruiz read it.']],
  ['en', ['Aspergillus spp. spoil 5 kg. of grain.[3]', 'Cold stops them.']],
  [
    'en',
    [
      'The ferry that leaves the harbour at dawn takes all of our\n\ncattle to the island, and then it brings the\n\nwool back.',
      'We sell it.',
    ],
  ],
  ['de', ['Wir feiern Opas 80. Geburtstag im 3. und 4. Stock.[2]', 'Er belegte Platz 3.', 'Ida lachte.']],
])('sentences end where they should: %s %j', (lang, sentences) => {
  expect(sentencesOf(sentences.join(' '), lang)).toEqual(sentences);
});

test('a sentence may follow a full stop without a space, but a name in a program does not', () => {
  expect(sentencesOf('The zip stuck.My coat tore!Avoid it.')).toEqual(['The zip stuck.', 'My coat tore!', 'Avoid it.']);
  expect(sentencesOf('Call list.Add(x) or System.Console here.')).toHaveLength(1);
});

test('the items of a list are no double-spaced sentence', () => {
  expect(sentencesOf('two large onions, finely chopped\n\nthree ripe tomatoes, cut in half\n\nFry them.')).toHaveLength(
    3,
  );
});

test.each([
  ['They ground the pepper.', 1, 'grind'],
  ['He singed his beard.', 1, 'singe'],
  ['We routed the cable.', 1, 'route'],
  ['The navy closed its bases.', 4, 'base'],
  ['Ducks lay eggs.', 1, 'lay'],
])('%s has the lemma that is meant', (text, word, lemma) => expect(tokensOf(text)[word].lemma).toBe(lemma));

test('Swiss spelling is parsed as with ß', () => {
  expect(tokensOf('Der Gärtner giesst die Rosen.', 'de')[2]).toMatchObject({ form: 'giesst', upos: 'VERB', head: -1 });
});
