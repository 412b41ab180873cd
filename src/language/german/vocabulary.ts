import { lazy } from '../../core/lazy.js';
import { WordVectors } from '../../learn/vectors.js';
import { spellingFeatures, type Vocabulary } from '../syntax/word-features.js';
import { normalize } from '../tokens/spelling.js';
import { GERMAN_FILES } from './files.js';
import { type GermanLexicon, loadGermanLexicon } from './lexicon.js';

/** Of "Premium-Hotel", only "Hotel" matters to syntax. */
const lastPart = (form: string): string => normalize(form).replace(/^.*\p{L}-(?=\p{L})/u, '');

const band = (frequency = 0): number => Math.min(3, frequency >> 2);

function germanVocabulary(vectors: WordVectors, lexicon: GermanLexicon): Vocabulary {
  const isKnown = (word: string): boolean =>
    (lexicon.verb(word, true) ?? lexicon.adjective(word) ?? lexicon.noun(word)) !== undefined;

  /** The Swiss write "ss" for "ß". After a diphthong no other "ss" ends a stem. */
  function withSharpS(form: string): string {
    if (!form.includes('ss')) return form;
    const sharp = form.replace(/ss(?!.*ss)/, 'ß');
    const word = lastPart(form);
    const isSwiss = /(?:ie|ei|eu|äu)ss/.test(word) || !isKnown(word);
    return isSwiss && isKnown(lastPart(sharp)) ? sharp : form;
  }

  /** A rare word borrows the vector of its spelling since 1996, or of its head. */
  function vectorRow(form: string): number {
    const word = lastPart(form);
    let row = vectors.row(word);
    if (row < 0) row = vectors.row(word.replaceAll('ß', 'ss'));
    return row < 0 ? vectors.row(word.slice(lexicon.headStart(word))) : row;
  }

  function features(form: string): string[] {
    const word = lastPart(form);
    const found = spellingFeatures(form);
    const noun = lexicon.noun(word);
    const verb = lexicon.verb(word, true);
    const adjective = lexicon.adjective(word);
    // Gender and number tell the case: "der Mann" is a subject, "der Frau" and "der Männer" are not.
    if (noun)
      found.push(`n${noun === word ? '=' : '~'}${lexicon.gender(noun) ?? ''}`, `n${band(lexicon.nouns.get(noun))}`);
    if (verb) {
      const infix = ['ge', 'zu'].find((part) => word.split(part).length > verb.split(part).length) ?? '';
      found.push(`v${verb === word ? '=' : '~'}${infix}`, `v${band(lexicon.verbs.get(verb))}`, `l${verb}`);
    }
    if (adjective) found.push(`a${adjective === word ? '=' : '~'}${band(lexicon.adjectives.get(adjective))}`);
    return found;
  }

  return { vectors, vectorRow: (form) => vectorRow(withSharpS(form)), features: (form) => features(withSharpS(form)) };
}

export const loadGermanVocabulary = lazy(() =>
  germanVocabulary(WordVectors.read(GERMAN_FILES.vectors), loadGermanLexicon()),
);
