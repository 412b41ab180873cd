/** Parses the few snippets that a graph takes its phrases and relations from. */
import type { Language } from '../language/languages.js';
import { parserFor } from '../language/parse.js';
import type { Sentence } from '../language/sentence.js';
import type { Triple } from '../relations/extraction.js';
import { extractSentence } from '../relations/sentence.js';
import { HEADWORD_END } from '../store/text-glosses.js';
import { type Chunk, chunksOf } from './chunks.js';
import type { Passage } from './passage.js';

export interface Parse {
  chunks: (Chunk & { text: string })[];
  /** The content words that are no nouns here. */
  others: string[];
  triples(): Triple[];
}

/** A gloss is read as the sentence that it stands for: "lemon is yellow oval fruit". */
function sentenceOf({ hit: { heading, start, text } }: Passage): string {
  if (heading.sense === undefined || start > 0 || !text.includes(HEADWORD_END)) return text;
  const gloss = text.slice(text.indexOf(HEADWORD_END) + HEADWORD_END.length).replace(/^\(.*?\) /, '');
  if (/\.n\.\d+$/.test(heading.sense)) return `the ${heading.title} is ${gloss}`;
  return /\.v\.\d+$/.test(heading.sense) ? `they ${gloss}` : `it is ${gloss}`;
}

/** A German triple has the preposition in its object, but an edge must show it: "leben in", "Afrika". */
function withPreposition([subject, relation, object]: Triple, { tokens }: Sentence): Triple {
  const [first, ...rest] = object.split(' ');
  const opensWithOne = tokens.some(({ form, upos }) => form === first && upos === 'ADP');
  return opensWithOne ? [subject, `${relation} ${first}`, rest.join(' ')] : [subject, relation, object];
}

/** "It is credit opened by a bank" may be parsed as a passive, whose relation then reads "is opened credit by". */
function keepsOrder([, relation]: Triple, text: string): boolean {
  let from = 0;
  // The last word may be the preposition of "the account on which it draws".
  for (const word of relation.split(' ').slice(0, -1)) {
    from = text.indexOf(word, from);
    if (from < 0) return false;
  }
  return true;
}

export function parsePassage(passage: Passage, lang: Language): Parse {
  const text = sentenceOf(passage).replace(/\s+/g, ' ');
  const sentences = parserFor(lang).parse(text);
  let triples: Triple[] | undefined;
  return {
    chunks: sentences
      .flatMap(({ tokens }) => chunksOf(tokens))
      .map((chunk) => ({ ...chunk, text: text.slice(chunk.start, chunk.end) })),
    others: sentences
      .flatMap(({ tokens }) => tokens.filter(({ upos }) => upos !== 'NOUN' && upos !== 'PROPN'))
      .map(({ form }) => form),
    triples() {
      triples ??= sentences.flatMap((sentence) =>
        extractSentence(text, sentence, lang)
          .triples.filter((triple) => lang !== 'en' || keepsOrder(triple, text.slice(sentence.start, sentence.end)))
          .map((triple) => withPreposition(triple, sentence)),
      );
      return triples;
    },
  };
}
