import type { DiscourseRelation, Offsets } from '../../src/language/discourse/results.js';
import { dataPath, readJsonLines } from '../data.js';

export type Annotation = Pick<DiscourseRelation, 'conn' | 'senses' | 'arg1' | 'arg2'>;

export interface AnnotatedText {
  text: string;
  /** The explicit relations as the corpus lists them. One connective may have two, and a few have no `conn` span. */
  relations: Annotation[];
}

/** Reads a file of `annotated/discourse` by its name, and turns its offsets from code points into string indices. */
export function readDiscourse(name: string): AnnotatedText[] {
  type Row = { text: string; relations: (Annotation & { type: string })[] };
  return readJsonLines<Row>(dataPath('annotated', 'discourse', `${name}.jsonl.gz`)).map(({ text, relations }) => {
    const indices = [0];
    for (const character of text) indices.push(indices[indices.length - 1] + character.length);
    const convert = (spans: Offsets[]): Offsets[] => spans.map(([start, end]) => [indices[start], indices[end]]);
    return {
      text,
      relations: relations
        .filter(({ type }) => type === 'Explicit')
        .map(({ conn, senses, arg1, arg2 }) => ({
          conn: convert(conn),
          senses,
          arg1: convert(arg1),
          arg2: convert(arg2),
        })),
    };
  });
}
