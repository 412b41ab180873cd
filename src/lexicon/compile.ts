/** The build step that turns WordNet's text files into the flat tables that `Lexicon` reads. */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { compareText } from '../core/fact.js';
import { type Address, readSenses, readSynsets, type SenseLine, type SynsetLine } from './database.js';
import {
  IRREGULAR_FORMS_PATH,
  LEXICON_PATH,
  type LexiconTables,
  PARTS_OF_SPEECH,
  POINTER_SYMBOLS,
  POS_NUMBER,
} from './format.js';
import { hashStrings, packStrings } from './strings.js';
import { packTables, startsOf } from './tables.js';

const SYMBOLS: string[] = Object.values(POINTER_SYMBOLS);
const UPWARD_SYMBOLS: string[] = [POINTER_SYMBOLS.hypernym, POINTER_SYMBOLS.instanceOf];

type Numbering = (address: Address) => number;

function wordTables(senses: SenseLine[]) {
  const words: string[] = [];
  const senseWord = Uint32Array.from(senses, ({ lemma }) => {
    if (lemma !== words.at(-1)) words.push(lemma);
    return words.length - 1;
  });
  const senseStarts = new Uint32Array(PARTS_OF_SPEECH.length * words.length + 1);
  senses.forEach(({ pos }, sense) => {
    senseStarts[PARTS_OF_SPEECH.length * senseWord[sense] + POS_NUMBER[pos] + 1]++;
  });
  for (let at = 1; at < senseStarts.length; at++) senseStarts[at] += senseStarts[at - 1];
  const beginnings = [
    ...new Set(words.flatMap((word) => [...word.matchAll(/[ '-]/g)].map(({ index }) => word.slice(0, index)))),
  ];
  return {
    words: packStrings(words),
    wordSlots: hashStrings(words),
    phraseStarts: packStrings(beginnings),
    phraseSlots: hashStrings(beginnings),
    senseStarts,
    senseWord,
  };
}

function senseTables(senses: SenseLine[], synsets: SynsetLine[], numberOf: Numbering) {
  const senseSynset = Uint32Array.from(senses, ({ address }) => numberOf(address));
  const members = synsets.map(({ words }) => words.map(() => 0));
  const senseCapitalized = new Uint8Array(senses.length).fill(1);
  const frames = senses.map(({ lemma }, sense) => {
    const synset = synsets[senseSynset[sense]];
    const own: number[] = [];
    // A synset may spell one lemma twice, as "Earth" and "earth".
    synset.words.forEach((word, place) => {
      if (word.toLowerCase() !== lemma) return;
      members[senseSynset[sense]][place] = sense;
      if (word === lemma) senseCapitalized[sense] = 0;
      for (const { frame, word } of synset.frames) if (word === 0 || word === place + 1) own.push(frame);
    });
    return own;
  });
  return {
    senseSynset,
    senseCount: Uint16Array.from(senses, ({ count }) => count),
    senseCapitalized,
    senseKeys: packStrings(senses.map(({ keySuffix }) => keySuffix)),
    frameStarts: startsOf(frames),
    frames: Uint8Array.from(frames.flat()),
    memberStarts: startsOf(members),
    memberSenses: Uint32Array.from(members.flat()),
  };
}

function pointerTables(synsets: SynsetLine[], numberOf: Numbering) {
  const pointers = synsets.flatMap((synset) => synset.pointers);
  return {
    pointerStarts: startsOf(synsets.map((synset) => synset.pointers)),
    pointerKinds: Uint8Array.from(pointers, ({ symbol }) => SYMBOLS.indexOf(symbol)),
    pointerTargets: Uint32Array.from(pointers, ({ target }) => numberOf(target)),
    pointerFrom: Uint8Array.from(pointers, ({ from }) => from),
    pointerTo: Uint8Array.from(pointers, ({ to }) => to),
  };
}

function taxonomyTables(synsets: SynsetLine[], numberOf: Numbering) {
  const parents = synsets.map(({ pointers }) =>
    pointers.filter(({ symbol }) => UPWARD_SYMBOLS.includes(symbol)).map(({ target }) => numberOf(target)),
  );
  const ancestors = parents.map((_, synset) => {
    const reached = [synset];
    for (const next of reached) for (const parent of parents[next]) if (!reached.includes(parent)) reached.push(parent);
    return reached.slice(1);
  });
  const synsetDepth = new Uint8Array(synsets.length);
  const depthOf = (synset: number): number => {
    if (synsetDepth[synset] === 0) {
      // Marking it first ends the walk should the hypernyms form a cycle.
      synsetDepth[synset] = 1;
      synsetDepth[synset] += Math.max(0, ...parents[synset].map(depthOf));
    }
    return synsetDepth[synset];
  };
  for (const synset of synsets.keys()) depthOf(synset);
  return { synsetDepth, ancestorStarts: startsOf(ancestors), ancestors: Uint32Array.from(ancestors.flat()) };
}

function irregularTables() {
  const rows = readFileSync(IRREGULAR_FORMS_PATH, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  const forms = rows.map(([pos, form]) => pos + form);
  return {
    irregularForms: packStrings(forms),
    irregularSlots: hashStrings(forms),
    irregularBases: packStrings(rows.map((row) => row.slice(2).join('\t'))),
  };
}

function compile(): LexiconTables {
  const synsets = readSynsets();
  const senses = readSenses().sort(
    (a, b) => compareText(a.lemma, b.lemma) || POS_NUMBER[a.pos] - POS_NUMBER[b.pos] || a.rank - b.rank,
  );
  const numbers = new Map(synsets.map(({ address }, synset) => [address, synset]));
  const numberOf: Numbering = (address) => {
    const synset = numbers.get(address);
    if (synset === undefined) throw new Error(`WordNet has no synset at ${address}`);
    return synset;
  };
  return {
    ...wordTables(senses),
    ...senseTables(senses, synsets, numberOf),
    ...pointerTables(synsets, numberOf),
    ...taxonomyTables(synsets, numberOf),
    ...irregularTables(),
    synsetPos: Uint8Array.from(synsets, ({ pos }) => POS_NUMBER[pos]),
    synsetLexname: Uint8Array.from(synsets, ({ lexname }) => lexname),
    definitions: packStrings(synsets.map(({ definition }) => definition)),
    examples: packStrings(synsets.map(({ examples }) => examples.join('\n'))),
  };
}

const draft = `${LEXICON_PATH}.${process.pid}`;
mkdirSync(dirname(LEXICON_PATH), { recursive: true });
writeFileSync(draft, packTables(compile()));
renameSync(draft, LEXICON_PATH);
