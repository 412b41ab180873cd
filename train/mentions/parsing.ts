// Models of names and pronouns learn from the parser's own trees, mistakes included, since those are what they will see.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packagePath } from '../../src/core/paths.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { makeToken, type Sentence, type Token } from '../../src/language/sentence.js';
import { Parser } from '../../src/language/syntax/parser.js';
import { digest } from '../../src/store/digest.js';

type Row = [
  form: string,
  start: number,
  end: number,
  lemma: string,
  upos: string,
  xpos: string,
  head: number,
  deprel: string,
];

const toRow = ({ form, start, end, lemma, upos, xpos, head, deprel }: Token): Row => [
  form,
  start,
  end,
  lemma,
  upos,
  xpos,
  head,
  deprel,
];

function toSentence(rows: readonly Row[]): Sentence {
  const tokens = rows.map(([form, start, end, lemma, upos, xpos, head, deprel]) =>
    Object.assign(makeToken(form, start, end), { lemma, upos, xpos, head, deprel }),
  );
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end, tokens };
}

/** Parsing takes longer than training, so trees are kept under a digest of the parser and the input. */
function cached<Input>(inputs: readonly Input[], parse: (parser: Parser, input: Input) => Sentence[]): Sentence[][] {
  const key = digest([new Analyzer().fingerprints.syntax, JSON.stringify(inputs)]);
  const path = packagePath('node_modules', '.cache', 'trees', `${key}.json`);
  if (!existsSync(path)) {
    const parser = Parser.load();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      JSON.stringify(inputs.map((input) => parse(parser, input).map(({ tokens }) => tokens.map(toRow)))),
    );
  }
  return (JSON.parse(readFileSync(path, 'utf8')) as Row[][][]).map((sentences) => sentences.map(toSentence));
}

export function parseTexts(texts: readonly string[]): Sentence[][] {
  return cached(texts, (parser, text) => parser.parse(text));
}

/** Parses documents that are given as sentences of words. */
export function parseWords(documents: readonly string[][][]): Sentence[][] {
  return cached(documents, (parser, sentences) => {
    let end = -1;
    const place = (form: string): Token => {
      const start = end + 1;
      end = start + form.length;
      return makeToken(form, start, end);
    };
    return sentences.map((forms) => parser.annotate(forms.map(place)));
  });
}
