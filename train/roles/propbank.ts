/** PropBank's annotations, lined up with our clauses. */
import type { Clause } from '../../src/language/clause.js';
import type { Token } from '../../src/language/sentence.js';
import { dataPath, readJsonLines } from '../data.js';

export interface Proposition {
  pred: number;
  roleset: string;
  /** The examples of the frame files give no head. */
  args: [label: string, start: number, end: number, head?: number][];
}

export interface PropBankSentence {
  sent_id?: string;
  tokens: string[];
  props: Proposition[];
}

export function readPropBank(name: 'ewt-train' | 'ewt-dev' | 'frame-examples'): PropBankSentence[] {
  return readJsonLines(dataPath('annotated', 'roles', `propbank-${name}.jsonl.gz`));
}

/** PropBank takes the copula for the predicate, and Universal Dependencies the word that it leans on. */
export function clauseOf(
  tokens: readonly Token[],
  clauses: readonly Clause[],
  { pred }: Proposition,
): Clause | undefined {
  const copular = tokens[pred].deprel === 'cop';
  const predicate = copular ? tokens[pred].head : pred;
  return clauses.find((clause) => clause.predicate === predicate && clause.copular === copular);
}

const isTrace = (word: string): boolean => word.includes('*');
const letters = (words: string[]): string =>
  words
    .join('')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

/** The frame files' examples without their traces, and without those that quote the development set. */
export function readFrameExamples(): PropBankSentence[] {
  const unseen = readPropBank('ewt-dev').map(({ tokens }) => letters(tokens));
  const allUnseen = unseen.join(' ');
  return readPropBank('frame-examples')
    .map(({ tokens, props }) => {
      const moved = (at: number): number => tokens.slice(0, at).filter((word) => !isTrace(word)).length;
      return {
        tokens: tokens.filter((word) => !isTrace(word)),
        props: props.map(
          ({ pred, roleset, args }): Proposition => ({
            pred: moved(pred),
            roleset,
            args: args.map(([label, start, end]) => [label, moved(start), moved(end)]),
          }),
        ),
      };
    })
    .filter(
      ({ tokens, props }) => props.every(({ pred }) => pred < tokens.length) && !allUnseen.includes(letters(tokens)),
    );
}
