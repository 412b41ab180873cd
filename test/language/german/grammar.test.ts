import { describe, expect, test } from '@jest/globals';
import { GermanLemmatizer } from '../../../src/language/german/lemmatizer.js';
import { loadGermanLexicon } from '../../../src/language/german/lexicon.js';
import { describeGerman } from '../../../src/language/german/morphology.js';
import { repairGerman } from '../../../src/language/german/repair.js';
import { makeToken } from '../../../src/language/sentence.js';

const lemmatizer = new GermanLemmatizer(loadGermanLexicon());

/** Repairs and describes words written `form/upos/head/label`, with heads counted from 1. Gives them by form. */
function analysed(written) {
  const tokens = written.split(' ').map((word) => {
    const [form, upos, head, deprel] = word.split('/');
    return Object.assign(makeToken(form, 0, 0), { upos, head: Number(head) - 1, deprel });
  });
  repairGerman(tokens, lemmatizer);
  describeGerman(tokens, lemmatizer);
  return Object.fromEntries(tokens.map((token) => [token.form, { ...token, head: tokens[token.head]?.form }]));
}

describe('endings overrule the order of words', () => {
  test('case', () => {
    const { Fisch, Kater } = analysed(
      'Den/DET/2/det Fisch/NOUN/3/nsubj frisst/VERB/0/root der/DET/5/det Kater/NOUN/3/obj',
    );
    expect(Fisch).toMatchObject({ deprel: 'obj', feats: 'Case=Acc|Gender=Masc|Number=Sing' });
    expect(Kater).toMatchObject({ deprel: 'nsubj', feats: 'Case=Nom|Gender=Masc|Number=Sing' });
  });

  test('number', () => {
    const { Blumen, Frau } = analysed(
      'Die/DET/2/det Blumen/NOUN/3/nsubj gießt/VERB/0/root die/DET/5/det Frau/NOUN/3/obj',
    );
    expect([Blumen.deprel, Frau.deprel]).toEqual(['obj', 'nsubj']);
  });

  test('"der" before a feminine is a dative', () => {
    const { Frau, Kind } = analysed('Der/DET/2/det Frau/NOUN/3/nsubj hilft/VERB/0/root das/DET/5/det Kind/NOUN/3/obj');
    expect([Frau.deprel, Kind.deprel]).toEqual(['obl:arg', 'nsubj']);
  });

  test('but where they say nothing, the tree stays', () => {
    const { Katze, Maus } = analysed(
      'Die/DET/2/det Katze/NOUN/3/obj sieht/VERB/0/root die/DET/5/det Maus/NOUN/3/nsubj',
    );
    expect([Katze.deprel, Maus.deprel]).toEqual(['obj', 'nsubj']);
  });
});

describe('verb groups', () => {
  test.each([
    ['Es/PRON/3/nsubj wird/AUX/3/aux gebaut/VERB/0/root', 'nsubj:pass', 'VVPP'],
    ['Es/PRON/3/nsubj:pass wird/AUX/3/aux:pass bauen/VERB/0/root', 'nsubj', 'VVINF'],
    ['Es/PRON/3/nsubj:pass ist/AUX/3/aux:pass gestorben/VERB/0/root', 'nsubj', 'VVPP'],
    ['Es/PRON/3/nsubj hat/AUX/3/aux bekommen/VERB/0/root', 'nsubj', 'VVPP'],
    ['Es/PRON/3/nsubj:pass wird/AUX/3/aux:pass aufgeben/VERB/0/root', 'nsubj', 'VVINF'],
    ['Es/PRON/3/nsubj kann/AUX/3/aux bekommen/VERB/0/root', 'nsubj', 'VVINF'],
  ])('%s', (written, subject, tag) => {
    const [es, , verb] = Object.values(analysed(written));
    expect([es.deprel, verb.xpos]).toEqual([subject, tag]);
  });

  test.each([
    ['er', 'kommt', 'Ind', 'Pres'],
    ['ich', 'komme', 'Ind', 'Pres'],
    ['er', 'komme', 'Sub', 'Pres'],
    ['er', 'kam', 'Ind', 'Past'],
    ['er', 'käme', 'Sub', 'Past'],
    ['er', 'hält', 'Ind', 'Pres'],
    ['er', 'hielt', 'Ind', 'Past'],
    ['er', 'arbeitete', 'Ind', 'Past'],
  ])('%s %s', (subject, verb, mood, tense) => {
    const { feats } = analysed(`${subject}/PRON/2/nsubj ${verb}/VERB/0/root`)[verb];
    expect(feats).toMatch(new RegExp(`Mood=${mood}.*Tense=${tense}`));
  });

  test('a preposition that ends its clause is a prefix', () => {
    const { aus } = analysed('Er/PRON/2/nsubj macht/VERB/0/root Licht/NOUN/2/obj aus/ADP/3/case');
    expect(aus).toMatchObject({ head: 'macht', deprel: 'compound:prt', xpos: 'PTKVZ' });
  });
});

describe('phrases', () => {
  test('a prefix stays in its own clause', () => {
    const { zu } = analysed(
      'Er/PRON/2/nsubj steht/VERB/0/root auf/ADP/2/compound:prt und/CCONJ/5/cc macht/VERB/2/conj es/PRON/5/obj zu/ADP/2/compound:prt',
    );
    expect(zu.head).toBe('macht');
  });

  test.each([
    ['Er/PRON/2/nsubj isst/VERB/0/root jeden/DET/4/det Abend/NOUN/2/obj', 'Abend', 'obl'],
    ['Er/PRON/2/nsubj liest/VERB/0/root jeden/DET/4/det Vertrag/NOUN/2/obj', 'Vertrag', 'obj'],
    ['Es/PRON/2/expl gibt/VERB/0/root Suppe/NOUN/2/nsubj', 'Suppe', 'obj'],
    ['Da/ADV/2/advmod züchtet/VERB/0/root der/DET/4/det Gärtner/NOUN/2/nsubj Rosen/NOUN/4/appos', 'Rosen', 'obj'],
    ['mag/VERB/0/root weder/CCONJ/3/cc Tee/NOUN/1/obj noch/ADV/5/advmod Saft/NOUN/3/nmod', 'Saft', 'conj'],
    ['blieb/VERB/0/root von/ADP/3/case Mai/NOUN/1/obl bis/ADP/5/case Juli/NOUN/1/obl', 'Juli', 'nmod'],
    [
      'Lied/NOUN/0/root ,/PUNCT/6/punct das/PRON/6/nsubj die/DET/5/det Mutter/NOUN/6/obj singt/VERB/1/acl',
      'Mutter',
      'nsubj',
    ],
  ])('%s', (written, word, label) => {
    expect(analysed(written)[word].deprel).toBe(label);
  });
});

describe('clauses', () => {
  test('a relative clause goes to the noun that its pronoun agrees with', () => {
    const { den, mag } = analysed(
      'Da/ADV/2/advmod liegt/VERB/0/root ein/DET/4/det Hund/NOUN/2/nsubj der/DET/6/det Frau/NOUN/4/nmod ,/PUNCT/10/punct ' +
        'den/PRON/10/obj ich/PRON/10/nsubj mag/VERB/2/advcl',
    );
    expect([den.xpos, mag.deprel, mag.head]).toEqual(['PRELS', 'acl', 'Hund']);
  });

  test('a clause with its verb second is none', () => {
    const { der, bellt } = analysed(
      'Hund/NOUN/0/root ,/PUNCT/4/punct der/PRON/4/nsubj bellt/VERB/1/parataxis Leute/NOUN/4/obj an/ADP/4/compound:prt',
    );
    expect([der.xpos, bellt.deprel]).toEqual(['PDS', 'parataxis']);
  });

  test('a statement beside a verb of saying is its complement, and a condition is not', () => {
    const rest = ',/PUNCT/4/punct sagt/VERB/0/root er/PRON/4/nsubj';
    expect(analysed(`Es/PRON/2/nsubj regnet/VERB/4/advcl ${rest}`).regnet.deprel).toBe('ccomp');
    expect(analysed(`Regnet/VERB/4/advcl es/PRON/1/nsubj ${rest}`).Regnet.deprel).toBe('advcl');
  });
});
