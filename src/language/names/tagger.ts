import type { Sentence } from '../sentence.js';
import { CandidateFinder } from './candidates.js';
import { mark, NameChooser } from './chooser.js';
import { NAMES_MODEL } from './files.js';
import { findTimes } from './times.js';
import { loadVocabulary, type Vocabulary } from './words.js';

/** Finds the English names of people, organisations and places, and expressions of time. */
export class NameTagger {
  constructor(
    private readonly chooser: NameChooser,
    private readonly vocabulary: Vocabulary,
  ) {}

  static load(path = NAMES_MODEL): NameTagger {
    return new NameTagger(NameChooser.load(path), loadVocabulary());
  }

  /** Sets `ner` on every token of one document's parsed sentences. */
  tag(sentences: readonly Sentence[]): void {
    this.vocabulary.trim();
    const finder = new CandidateFinder(this.vocabulary, sentences);
    this.chooser.tag(sentences, (index) => finder.find(index));
    sentences.forEach(({ tokens }, index) => {
      for (const { start, end } of findTimes(tokens, finder.spellingsOf(index))) mark(tokens, start, end, 'TIME');
    });
  }
}
