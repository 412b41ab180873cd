// Says, for each corpus, which candidates of a choice are right.
import { type AntecedentChoice, KEY } from '../../src/language/references/choice.js';
import { FORM, type Mention } from '../../src/language/references/mention.js';
import type { SentenceWithClauses } from '../../src/language/references/resolver.js';
import {
  type ChainedDocument,
  type EverydayPronoun,
  type GapSnippet,
  namesReferent,
  type Place,
} from './reference-corpora.js';

export interface Lesson {
  sentences: SentenceWithClauses[];
  /** How many times each of its examples is used. */
  weight: number;
  /** The positions of the right candidates, where one past the last stands for none. Empty if the corpus cannot tell. */
  judge(choice: AntecedentChoice): number[];
}

const isAt = (mention: Mention, { sentence, token }: Place): boolean =>
  mention.sentence === sentence && mention.token === token;

const positions = ({ candidates }: AntecedentChoice, isRight: (mention: Mention) => boolean): number[] =>
  candidates.flatMap((mention, at) => (isRight(mention) ? [at] : []));

/** `keys` are the kinds of anaphor that the corpus marks in full. */
export function chainLesson({ sentences, chains }: ChainedDocument, keys: readonly number[]): Lesson {
  const chainOf = ({ sentence, token, form }: Mention): string | undefined =>
    chains[sentence][token].at(form === FORM.coordination ? -1 : 0);
  const judge = (choice: AntecedentChoice): number[] => {
    const chain = chainOf(choice.anaphor);
    // Only "it" goes unmarked for a reason: it is empty.
    if (!keys.includes(choice.key) || (chain === undefined && choice.key !== KEY.it)) return [];
    const right = positions(choice, (mention) => chain !== undefined && chainOf(mention) === chain);
    return right.length > 0 ? right : [choice.candidates.length];
  };
  return { sentences, weight: 1, judge };
}

/** An earlier pronoun counts as right if the resolver has tied it to the right name. */
export function gapLesson({ sentences, pronoun, names }: GapSnippet, weight: number): Lesson {
  const judge = (choice: AntecedentChoice): number[] => {
    if (!isAt(choice.anaphor, pronoun)) return [];
    const marked = names.map(({ start, end }) =>
      choice.candidates.find(({ tokens, token }) => tokens[token].start >= start && tokens[token].start < end),
    );
    const right = names.findIndex(({ corefers }) => corefers);
    if (right < 0) return positions(choice, ({ entity }) => marked.every((mention) => mention?.entity !== entity));
    const wrong = marked[1 - right];
    return positions(choice, (mention) => mention !== wrong && mention.entity === marked[right]?.entity);
  };
  return { sentences, weight, judge };
}

export function everydayLesson(example: EverydayPronoun, weight: number): Lesson {
  const judge = (choice: AntecedentChoice): number[] => {
    if (!isAt(choice.anaphor, example.pronoun)) return [];
    if (example.referent.length === 0) return [choice.candidates.length];
    return positions(choice, (mention) => namesReferent(example, mention.pronoun ? mention.entity.first : mention));
  };
  return { sentences: example.sentences, weight, judge };
}
