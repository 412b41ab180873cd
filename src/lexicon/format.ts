import { packagePath } from '../core/paths.js';

export const WORDNET_VERSION = '3.1';
export const LEXICON_PATH = packagePath('dist', 'data', 'wordnet.bin');
export const IRREGULAR_FORMS_PATH = packagePath('kb', 'models', 'irregular-forms.tsv');

/** Adjective satellites count as adjectives. */
export type Pos = 'n' | 'v' | 'a' | 'r';
export const PARTS_OF_SPEECH: readonly Pos[] = ['n', 'v', 'a', 'r'];
export const POS_NUMBER = { n: 0, v: 1, a: 2, r: 3 } as const;
/** How WordNet's file names spell each part of speech. */
export const POS_FILE = { n: 'noun', v: 'verb', a: 'adj', r: 'adv' } as const;

/** A holonym is the whole (wheel → bicycle), a meronym the part. A domain leads from a term to its field. */
export const POINTER_SYMBOLS = {
  hypernym: '@',
  instanceOf: '@i',
  hyponym: '~',
  instance: '~i',
  partHolonym: '#p',
  memberHolonym: '#m',
  substanceHolonym: '#s',
  partMeronym: '%p',
  memberMeronym: '%m',
  substanceMeronym: '%s',
  attribute: '=',
  antonym: '!',
  similar: '&',
  derivation: '+',
  pertainym: '\\',
  participle: '<',
  entails: '*',
  causes: '>',
  seeAlso: '^',
  verbGroup: '$',
  topicDomain: ';c',
  regionDomain: ';r',
  usageDomain: ';u',
  topicMember: '-c',
  regionMember: '-r',
  usageMember: '-u',
} as const;
export type Pointer = keyof typeof POINTER_SYMBOLS;
export const POINTERS = Object.keys(POINTER_SYMBOLS) as Pointer[];

const files = (prefix: string, names: string): string[] => names.split(' ').map((name) => `${prefix}.${name}`);

/** The lexicographer files, or supersenses, by their number. */
export const LEXNAMES: readonly string[] = [
  ...files('adj', 'all pert'),
  'adv.all',
  ...files('noun', 'Tops act animal artifact attribute body cognition communication event feeling food group'),
  ...files('noun', 'location motive object person phenomenon plant possession process quantity relation shape'),
  ...files('noun', 'state substance time'),
  ...files('verb', 'body change cognition communication competition consumption contact creation emotion motion'),
  ...files('verb', 'perception possession social stative weather'),
  'adj.ppl',
];

/**
 * The compiled lexicon. A word is a lemma of any part of speech, and a sense is a word in one synset.
 * Each `…Starts` table says where the list of each item begins in the tables that follow it.
 */
export interface LexiconTables {
  words: Uint32Array;
  wordSlots: Int32Array;
  /** The beginnings of multiword lemmas, up to a space, a hyphen or a possessive. */
  phraseStarts: Uint32Array;
  phraseSlots: Int32Array;
  /** By `4 * word + part of speech`. */
  senseStarts: Uint32Array;
  senseWord: Uint32Array;
  senseSynset: Uint32Array;
  senseCount: Uint16Array;
  senseCapitalized: Uint8Array;
  /** What follows the `%` of each sense key. */
  senseKeys: Uint32Array;
  frameStarts: Uint32Array;
  frames: Uint8Array;
  synsetPos: Uint8Array;
  synsetLexname: Uint8Array;
  synsetDepth: Uint8Array;
  definitions: Uint32Array;
  /** A line for each example. */
  examples: Uint32Array;
  memberStarts: Uint32Array;
  memberSenses: Uint32Array;
  pointerStarts: Uint32Array;
  pointerKinds: Uint8Array;
  pointerTargets: Uint32Array;
  /** For a pointer between two lemmas, their places in their synsets, from 1. Otherwise 0. */
  pointerFrom: Uint8Array;
  pointerTo: Uint8Array;
  ancestorStarts: Uint32Array;
  ancestors: Uint32Array;
  /** A part of speech and a form, such as `nmice`. */
  irregularForms: Uint32Array;
  irregularSlots: Int32Array;
  /** Separated by tabs. */
  irregularBases: Uint32Array;
}
