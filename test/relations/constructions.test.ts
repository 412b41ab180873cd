import { describe, expect, test } from '@jest/globals';
import { extractPart } from '../../src/relations/part.js';

function read(text, lang) {
  const part = { id: '', source: 'test', kind: 'prose', offset: 0, text, lang };
  return extractPart(part, { input: 'text', triples: true })[0].sentences;
}

const describeTuple = ({ lemmas, negated, context }) =>
  [lemmas.subject, negated && 'not', lemmas.relation, lemmas.object, context?.kind].filter(Boolean).join(' ');
const tuples = (text, lang = 'en') => read(text, lang).flatMap(({ relations }) => relations.map(describeTuple));
const triples = (text, lang = 'en') =>
  read(text, lang).flatMap((each) => each.triples.map((parts) => parts.join(' | ')));

describe('what the parser misreads', () => {
  test.each([
    ['The printer scans letters and prints labels.', ['printer scan letter', 'printer print label']],
    ['That filter traps dust and blocks pollen.', ['filter trap dust', 'filter block pollen']],
    ['The shop sells toys and sports cars.', ['shop sell toy', 'shop sell car']],
    ['A letter written in Latin.', ['write letter']],
    ['The novel that the teacher recommended won prizes.', ['teacher recommend novel', 'novel win prize']],
    ['The film that the critic praised earned millions.', ['critic praise film', 'film earn million']],
    ['The crate that the driver unloaded contained tiles.', ['driver unload crate', 'crate contain tile']],
    ['A few cows grazing in a field near trees.', ['cow graze']],
    ['The view of a bathroom with a wall mounted sink.', []],
    ['A young girl who is brushing her teeth with a toothbrush.', ['girl brush tooth']],
    ['Basil, a common herb, needs sunlight.', ['basil be herb', 'basil need sunlight']],
    ['The cook threw the leftovers away.', ['cook throw away leftover']],
    ['The chef washed, peeled and sliced the carrots.', ['chef wash carrot', 'chef peel carrot', 'chef slice carrot']],
    ['The crane (max. 30 m high) lifts the beams.', ['crane lift beam']],
    ['The buyers, these analysts added, could be foreign.', ['analyst add', 'buyer be foreign reported']],
    ['The letter was delivered by noon.', ['deliver letter']],
  ])('%s', (text, expected) => expect(tuples(text)).toEqual(expected));

  test.each([
    ['Diese Maschine mahlt Getreide und presst Öl.', ['Maschine mahlen Getreide', 'Maschine pressen Öl']],
    ['Der Wirt verkauft weder Bier noch Wein.', ['Wirt not verkaufen Bier', 'Wirt not verkaufen Wein']],
    ['Die Verkäufe stiegen, und die Kosten sanken.', ['Verkauf steigen', 'Kosten sinken']],
    ['Das Kind weint, weil der Bruder sein Spielzeug versteckt hat.', ['Kind weinen', 'Bruder verstecken Spielzeug']],
    ['Es beherbergt ein Museum.', ['es beherbergen Museum']],
    ['Er wird die Firma verlassen.', ['er verlassen Firma']],
  ])('%s', (text, expected) => expect(tuples(text, 'de')).toEqual(expected));
});

describe('what is not asserted', () => {
  test.each([
    ['The minister allegedly accepted a bribe.', ['minister accept bribe reported']],
    ['The runner almost won the race.', ['runner win race hypothetical']],
    ['The fog prevented the pilot from landing the plane.', ['fog prevent pilot', 'pilot not land plane']],
    ['The paper accused the senator of taking bribes.', ['paper accuse senator', 'senator take bribe reported']],
    ['The rumour that the singer bought an island spread quickly.', ['singer buy island reported', 'rumour spread']],
    [
      'Had the guard locked the gate, the thief would have climbed the wall.',
      ['guard lock gate conditional', 'thief climb wall conditional'],
    ],
    [
      'The roof was torn off by the gale, so the school put the exam off.',
      ['gale tear off roof', 'school put off exam'],
    ],
  ])('%s', (text, expected) => expect(tuples(text)).toEqual(expected));

  test.each([
    ['Der Junge isst keinen Fisch, sondern Gemüse.', ['Junge not essen Fisch', 'Junge essen Gemüse']],
    ['Der Junge hat Brot, aber keine Butter.', ['Junge haben Brot', 'Junge not haben Butter']],
    ['Der Kassierer hat angeblich das Geld genommen.', ['Kassierer nehmen Geld reported']],
    ['Händler sagten, die Anleger warteten auf neue Daten.', ['Händler sagen', 'Anleger warten reported']],
    ['Der Markt, sagen Experten, braucht neue Regeln.', ['Experte sagen', 'Markt brauchen Regel reported']],
    ['Die Firma wird wachsen, so der Vorstand.', ['Firma wachsen reported']],
    ['"Das ist nicht unsere Sorge", sagte der Chef.', ['der not sein Sorge reported', 'Chef sagen']],
    [
      'Verliert die Mannschaft das Spiel, entlässt der Verein den Trainer.',
      ['Mannschaft verlieren Spiel conditional', 'Verein entlassen Trainer conditional'],
    ],
  ])('%s', (text, expected) => expect(tuples(text, 'de')).toEqual(expected));
});

describe('triples', () => {
  test.each([
    ['The runner almost won the race.', ['The runner | almost won | the race']],
    ['She woke when the bell rang.', ['She | woke | when the bell rang']],
    ['The mill closed two years ago.', ['The mill | closed | two years ago']],
    ['He explained what happened to the boat.', ['He | explained | what happened to the boat']],
    ['Owls, for example, eat mice.', ['Owls | eat | mice']],
  ])('%s', (text, expected) => expect(triples(text)).toEqual(expected));

  test.each([
    ['Sie ist eine Malerin aus Ulm.', ['Sie | ist | eine Malerin', 'Sie | ist | eine Malerin aus Ulm']],
    ['Der Laden hat kein Futter für Katzen.', ['Der Laden | hat | kein Futter für Katzen']],
    ['Der Biber, ein Nagetier, baut Dämme.', ['Der Biber | baut | Dämme', 'ein Nagetier | baut | Dämme']],
    ['Die Malerin Ida Roth kauft Farben.', ['Ida Roth | kauft | Farben']],
    ['Im Mai kaufte er ein Boot.', ['er | kaufte | ein Boot', 'er | kaufte | ein Boot Im Mai']],
    ['Er ist bekannt für seine Lieder.', ['Er | ist bekannt | für seine Lieder']],
    ['Der Turm ist 50 Meter hoch.', ['Der Turm | ist | 50 Meter hoch']],
    ['Das Buch ist leicht zu lesen.', ['Das Buch | ist | leicht zu lesen']],
    ['Der Regen führte dazu, dass die Ernte verfaulte.', ['Der Regen | führte dazu | dass die Ernte verfaulte']],
    ['Das Problem ist, dass die Kunden nicht zahlen.', ['Das Problem | ist | dass die Kunden nicht zahlen']],
    ['Er sagte am Montag, dass sie den Hof verkauft.', ['Er | sagte | dass sie den Hof verkauft']],
  ])('%s', (text, expected) => expect(triples(text, 'de')).toEqual(expected));
});
