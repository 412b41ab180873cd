import { existsSync } from 'node:fs';
import { TacitError } from '../core/errors.js';
import {
  LEXICON_PATH,
  LEXNAMES,
  type LexiconTables,
  PARTS_OF_SPEECH,
  POINTERS,
  POS_NUMBER,
  type Pointer,
  type Pos,
} from './format.js';
import { regularStems } from './morphy.js';
import { StringIndex, StringList } from './strings.js';
import { listAt, readShared, unpackTables } from './tables.js';

export type { Pointer, Pos };

const POS_COUNT = PARTS_OF_SPEECH.length;
/** The sightings that `prior` shares out among a word's senses by rank, before it counts the real ones. */
const PRIOR_SIGHTINGS = 3;
/** By rank, 1 / rank² and its running sum. No word has a hundred senses. */
const RANK_SHARES = Array.from({ length: 100 }, (_, rank) => (rank === 0 ? 0 : rank ** -2));
const RANK_TOTALS = RANK_SHARES.map((_, rank) => RANK_SHARES.slice(0, rank + 1).reduce((sum, share) => sum + share));

/** WordNet 3.1. Synsets are numbered from 0; lemmas are in lower case, with spaces between their words. */
export class Lexicon {
  /** The number of synsets. */
  readonly size: number;
  /** The raw tables, for inner loops that cannot afford a string or an array for each look-up. */
  readonly tables: LexiconTables;
  readonly words: StringIndex;
  private readonly phraseStarts: StringIndex;
  private readonly keys: StringList;
  private readonly definitions: StringList;
  private readonly exampleLines: StringList;
  private readonly irregularForms: StringIndex;
  private readonly irregularBases: StringList;
  private readonly knownSenses = new Map<number, readonly number[]>();
  private readonly knownAncestors = new Map<number, readonly number[]>();

  /** Post `buffer` to a worker, which passes it to `adoptLexicon`: the memory is shared, not copied. */
  constructor(readonly buffer: SharedArrayBuffer) {
    const tables = unpackTables<LexiconTables>(buffer);
    this.tables = tables;
    this.size = tables.synsetPos.length;
    this.words = new StringIndex(tables.words, tables.wordSlots);
    this.phraseStarts = new StringIndex(tables.phraseStarts, tables.phraseSlots);
    this.keys = new StringList(tables.senseKeys);
    this.definitions = new StringList(tables.definitions);
    this.exampleLines = new StringList(tables.examples);
    this.irregularForms = new StringIndex(tables.irregularForms, tables.irregularSlots);
    this.irregularBases = new StringList(tables.irregularBases);
  }

  /** Where a lemma's senses are listed in `tables.senseStarts`, or -1 if it has none of this part of speech. */
  entry(lemma: string, pos: Pos): number {
    const word = this.words.indexOf(lemma);
    const entry = POS_COUNT * word + POS_NUMBER[pos];
    return word >= 0 && this.tables.senseStarts[entry] < this.tables.senseStarts[entry + 1] ? entry : -1;
  }

  has(lemma: string, pos: Pos): boolean {
    return this.entry(lemma, pos) >= 0;
  }

  /** Whether some longer lemma begins with these words, as "ice cream" does with "ice". */
  beginsPhrase(words: string): boolean {
    return this.phraseStarts.indexOf(words) >= 0;
  }

  /** In WordNet's order, which puts the commonest first. */
  senses(lemma: string, pos: Pos): readonly number[] {
    const entry = this.entry(lemma, pos);
    if (entry < 0) return [];
    let senses = this.knownSenses.get(entry);
    if (!senses) {
      senses = listAt(this.tables.senseSynset, this.tables.senseStarts, entry);
      this.knownSenses.set(entry, senses);
    }
    return senses;
  }

  /** Every lemma of a part of speech, in code-unit order. */
  *entries(pos: Pos): Generator<string> {
    const { senseStarts } = this.tables;
    for (let word = 0; word < this.words.length; word++) {
      const entry = POS_COUNT * word + POS_NUMBER[pos];
      if (senseStarts[entry] < senseStarts[entry + 1]) yield this.words.at(word);
    }
  }

  /** Every synset of a part of speech. */
  *synsets(pos: Pos): Generator<number> {
    for (let synset = 0; synset < this.size; synset++) if (this.pos(synset) === pos) yield synset;
  }

  /** The lemmas that a word or phrase may be a form of, itself included, commonest first. Case is ignored. */
  baseForms(form: string, pos: Pos): string[] {
    const phrase = form.toLowerCase();
    const candidates = [phrase, ...this.stems(phrase, pos)];
    // The inflected word may stand anywhere: "ice creams", "attorneys general", "gave up".
    if (phrase.includes(' ')) {
      const words = phrase.split(' ');
      words.forEach((word, place) => {
        for (const stem of this.stems(word, pos)) candidates.push(words.with(place, stem).join(' '));
      });
    }
    const lemmas = candidates.filter((lemma, at) => candidates.indexOf(lemma) === at && this.has(lemma, pos));
    return lemmas.length > 1 ? lemmas.sort((a, b) => this.frequency(b, pos) - this.frequency(a, pos)) : lemmas;
  }

  /** Such as `lemon.n.01`: the synset's first lemma, and its number among that lemma's senses. */
  id(synset: number): string {
    const { memberSenses, memberStarts, senseStarts, senseWord, synsetPos } = this.tables;
    const sense = memberSenses[memberStarts[synset]];
    const number = sense - senseStarts[POS_COUNT * senseWord[sense] + synsetPos[synset]] + 1;
    return `${this.lemmaOf(sense).replaceAll(' ', '_')}.${this.pos(synset)}.${String(number).padStart(2, '0')}`;
  }

  /** The synset that an id names by any of its lemmas, or -1. A satellite may be written `.s.`. */
  byId(id: string): number {
    if (!id.includes('.')) return -1;
    const [, lemma, pos, number] = /^(.+)\.([nvars])\.(\d+)$/.exec(id.toLowerCase()) ?? [];
    if (lemma === undefined) return -1;
    return this.senses(lemma.replaceAll('_', ' '), pos === 's' ? 'a' : (pos as Pos))[Number(number) - 1] ?? -1;
  }

  /** Such as `lemon%1:13:00::`. Empty if the lemma is not in the synset. */
  senseKey(lemma: string, synset: number): string {
    const sense = this.senseOf(lemma, synset);
    return sense < 0 ? '' : `${lemma.replaceAll(' ', '_')}%${this.keys.at(sense)}`;
  }

  /** The synset of a sense key, or -1. */
  byKey(key: string): number {
    const [lemma, suffix] = key.split('%');
    const word = this.words.indexOf(lemma.replaceAll('_', ' '));
    if (word < 0) return -1;
    const { senseStarts, senseSynset } = this.tables;
    for (let sense = senseStarts[POS_COUNT * word]; sense < senseStarts[POS_COUNT * (word + 1)]; sense++) {
      if (this.keys.at(sense) === suffix) return senseSynset[sense];
    }
    return -1;
  }

  pos(synset: number): Pos {
    return PARTS_OF_SPEECH[this.tables.synsetPos[synset]];
  }

  lemmas(synset: number): string[] {
    const senses = listAt(this.tables.memberSenses, this.tables.memberStarts, synset);
    return senses.filter((sense, at) => senses.indexOf(sense) === at).map((sense) => this.lemmaOf(sense));
  }

  /** The definition, without its examples. */
  gloss(synset: number): string {
    return this.definitions.at(synset);
  }

  examples(synset: number): string[] {
    const lines = this.exampleLines.at(synset);
    return lines === '' ? [] : lines.split('\n');
  }

  /** The supersense, such as `noun.food`. */
  lexname(synset: number): string {
    return LEXNAMES[this.tables.synsetLexname[synset]];
  }

  /** How often the lemma was tagged with this sense in WordNet's concordances. */
  count(lemma: string, synset: number): number {
    return this.tables.senseCount[this.senseOf(lemma, synset)] ?? 0;
  }

  /** The tag counts of all a lemma's senses together. */
  frequency(lemma: string, pos: Pos): number {
    const entry = this.entry(lemma, pos);
    if (entry < 0) return 0;
    const { senseCount, senseStarts } = this.tables;
    let sum = 0;
    for (let sense = senseStarts[entry]; sense < senseStarts[entry + 1]; sense++) sum += senseCount[sense];
    return sum;
  }

  /** The probability that the lemma means this synset: its tag count, smoothed towards 1 / rank². */
  prior(lemma: string, synset: number): number {
    const pos = this.pos(synset);
    const senses = this.senses(lemma, pos);
    const rank = senses.indexOf(synset) + 1;
    if (rank === 0) return 0;
    const share = RANK_SHARES[rank] / RANK_TOTALS[senses.length];
    return (this.count(lemma, synset) + PRIOR_SIGHTINGS * share) / (this.frequency(lemma, pos) + PRIOR_SIGHTINGS);
  }

  /** Whether WordNet spells the lemma only with a capital in this sense, as it does "Turkey" the country. */
  isCapitalized(lemma: string, synset: number): boolean {
    return this.tables.senseCapitalized[this.senseOf(lemma, synset)] === 1;
  }

  /** The synsets that one kind of pointer leads to, from the synset or from any of its lemmas. */
  related(synset: number, pointer: Pointer): number[] {
    const targets = this.pointersOf(synset, pointer).map((at) => this.tables.pointerTargets[at]);
    return targets.length > 1 ? [...new Set(targets)] : targets;
  }

  /** Follows the pointers that join single lemmas: antonyms, derivations, pertainyms and participles. */
  relatedLemmas(lemma: string, synset: number, pointer: Pointer): { lemma: string; synset: number }[] {
    const { memberSenses, memberStarts, pointerFrom, pointerTargets, pointerTo } = this.tables;
    const member = (of: number, place: number): string => this.lemmaOf(memberSenses[memberStarts[of] + place - 1]);
    return this.pointersOf(synset, pointer)
      .filter((at) => pointerFrom[at] > 0 && member(synset, pointerFrom[at]) === lemma)
      .map((at) => ({ lemma: member(pointerTargets[at], pointerTo[at]), synset: pointerTargets[at] }));
  }

  /** The numbers of a verb's sentence frames, as in wninput(5): 8 is "Somebody ----s something". */
  verbFrames(lemma: string, synset: number): number[] {
    const sense = this.senseOf(lemma, synset);
    return sense < 0 ? [] : listAt(this.tables.frames, this.tables.frameStarts, sense);
  }

  /** Whether the synset is one named thing, such as Paris, and not a kind. */
  isInstance(synset: number): boolean {
    return this.pointersOf(synset, 'instanceOf').length > 0;
  }

  /** Everything above a synset by `hypernym` and `instanceOf`, nearest first, without the synset itself. */
  ancestors(synset: number): readonly number[] {
    let ancestors = this.knownAncestors.get(synset);
    if (!ancestors) {
      ancestors = listAt(this.tables.ancestors, this.tables.ancestorStarts, synset);
      this.knownAncestors.set(synset, ancestors);
    }
    return ancestors;
  }

  /** Whether a synset is `ancestor` or lies below it. */
  isA(synset: number, ancestor: number): boolean {
    const { ancestors, ancestorStarts } = this.tables;
    for (let at = ancestorStarts[synset], end = ancestorStarts[synset + 1]; at < end; at++) {
      if (ancestors[at] === ancestor) return true;
    }
    return synset === ancestor;
  }

  /** The number of synsets on the longest path up to a root, both ends included. */
  depth(synset: number): number {
    return this.tables.synsetDepth[synset];
  }

  private lemmaOf(sense: number): string {
    return this.words.at(this.tables.senseWord[sense]);
  }

  private senseOf(lemma: string, synset: number): number {
    const { memberSenses, memberStarts, senseWord } = this.tables;
    const word = this.words.indexOf(lemma);
    for (let at = memberStarts[synset]; at < memberStarts[synset + 1]; at++) {
      if (senseWord[memberSenses[at]] === word) return memberSenses[at];
    }
    return -1;
  }

  private pointersOf(synset: number, pointer: Pointer): number[] {
    const { pointerKinds, pointerStarts } = this.tables;
    const kind = POINTERS.indexOf(pointer);
    const found: number[] = [];
    for (let at = pointerStarts[synset]; at < pointerStarts[synset + 1]; at++) {
      if (pointerKinds[at] === kind) found.push(at);
    }
    return found;
  }

  /** A listed form is exempt from the rules, which is how "bed" escapes being the past of "be". */
  private stems(form: string, pos: Pos): string[] {
    const irregular = this.irregularForms.indexOf(pos + form);
    return irregular < 0 ? regularStems(form, pos) : this.irregularBases.at(irregular).split('\t');
  }
}

let loaded: Lexicon | undefined;

/** The lexicon of this thread, read on first use. */
export function loadLexicon(): Lexicon {
  if (loaded) return loaded;
  if (!existsSync(LEXICON_PATH)) {
    throw new TacitError('UNAVAILABLE', `The compiled WordNet is missing (${LEXICON_PATH}). Run "npm run build".`);
  }
  return adoptLexicon(readShared(LEXICON_PATH));
}

/** Makes another thread's `lexicon.buffer` the one that `loadLexicon` returns here. */
export function adoptLexicon(buffer: SharedArrayBuffer): Lexicon {
  loaded = new Lexicon(buffer);
  return loaded;
}
