/** What the open relations of the parsed snippets say of a graph's phrases. */

import { ensure } from '../core/collections.js';
import { WORD } from '../store/text-terms.js';
import { type Chunked, pairKey } from './collocation.js';
import { holdsAll, type Passage } from './passage.js';
import type { Phrase, PhraseBook } from './phrases.js';
import type { Search } from './search.js';

const LONGEST_RELATION = 4;
const LONGEST_STATEMENT = 12;
/** After one of these, an argument goes on to speak of other things than itself. */
const TAIL =
  /[,;:(]|\s(?:of|in|on|at|to|by|for|from|with|as|like|such|including|that|which|who|von|vom|im|am|an|auf|aus|mit|für|zu|de[rs])\s/;
/** A phrase that opens its sentence, as "Unlike cats," does, sets the scene and relates nothing to the subject. */
const FRONTED = /\s\p{Lu}\p{Ll}*$/u;

export interface Link {
  subject: Phrase;
  relation: string;
  passage: Passage;
}

export interface Relations {
  /** By `pairKey`. */
  links: Map<string, Link[]>;
  /** The shortest triple that has a phrase on one side and the query on the other. */
  statements: Map<Phrase, string>;
}

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

export function relationsOf(
  rows: readonly Chunked[],
  phrases: ReadonlySet<Phrase>,
  book: PhraseBook,
  search: Search,
): Relations {
  const links = new Map<string, Link[]>();
  const statements = new Map<Phrase, string>();
  /** An argument is about the last word before its tail: "the juice of lemons" is juice. */
  const about = (argument: string): { phrase?: Phrase; isQuery: boolean } => {
    const [core] = argument.split(TAIL);
    const words = wordsOf(core);
    const mention = book
      .findAmong(argument, phrases)
      .find(({ first, last }) => first < words.length && last >= words.length - 1);
    return { phrase: mention?.phrase, isQuery: !mention && search.holds(words.at(-1) ?? '') };
  };
  for (const { passage, mentions } of rows) {
    if (!mentions.some(({ phrase }) => phrases.has(phrase))) continue;
    for (const triple of book.parseOf(passage)?.triples() ?? []) {
      if (FRONTED.test(triple[1])) continue;
      const [subject, object] = [about(triple[0]), about(triple[2])];
      if (subject.phrase && object.phrase && subject.phrase !== object.phrase) {
        if (wordsOf(triple[1]).length > LONGEST_RELATION) continue;
        const key = pairKey(subject.phrase, object.phrase);
        const link = { subject: subject.phrase, relation: triple[1], passage };
        ensure(links, key, () => []).push(link);
      }
      const other = (subject.isQuery && object.phrase) || (object.isQuery && subject.phrase);
      const statement = triple.join(' ');
      // That an electric guitar is a guitar goes without saying.
      if (!other || holdsAll(other, search.terms) || wordsOf(statement).length > LONGEST_STATEMENT) continue;
      if (statement.length < (statements.get(other)?.length ?? Infinity)) statements.set(other, statement);
    }
  }
  return { links, statements };
}
