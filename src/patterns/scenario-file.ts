// Seed files and patterns files have one format: a seed file is a patterns file that has learnt nothing yet.
import { TacitError } from '../core/errors.js';
import { compareText } from '../core/fact.js';
import { type Pattern, parsePattern } from './pattern.js';
import type { WordModel } from './words.js';

export interface Rule {
  pattern: Pattern;
  /** 1 for a seed. */
  confidence: number;
  /** Whether it fills event records. */
  event: boolean;
  /** What to say of it in a file. */
  note?: string;
}

export interface ScenarioFile {
  rules: Rule[];
  vetoes: Pattern[];
  words?: WordModel;
}

/** Room for hundreds of rounds and their words. */
const MAX_LINES = 10_000;
const MAX_LINE_LENGTH = 2000;
const QUOTED_LENGTH = 80;

const HEADER = `# Patterns for "tacit patterns --seeds": add "--rounds 0" to apply them as they are.
#   PATTERN              a seed
#   event: 0.8 PATTERN   grades documents with this confidence, and fills event records
#   cue: 0.8 PATTERN     only grades documents
#   veto: PATTERN        is never learnt
#   word: 1.5 WORD       adds to a document's log-odds, which begin at the bias`;

export const isPatternsFile = (text: string): boolean => text.startsWith(HEADER.split('\n')[0]);

function parseNumber(text: string, expected: string, fits: (value: number) => boolean = Number.isFinite): number {
  if (text !== '' && fits(Number(text))) return Number(text);
  throw new TacitError('BAD_INPUT', `Expected ${expected}`);
}

function addLine(file: ScenarioFile, line: string): void {
  const [, keyword, rest = line] = /^(\w+):\s*(.*)$/.exec(line) ?? [];
  const [number, ...fields] = rest.split(/\s+/);
  if (keyword === undefined) file.rules.push({ pattern: parsePattern(line), confidence: 1, event: true });
  else if (keyword === 'veto') file.vetoes.push(parsePattern(rest));
  else if (keyword === 'event' || keyword === 'cue') {
    const confidence = parseNumber(
      number,
      'a confidence above 0 and up to 1 first',
      (value) => value > 0 && value <= 1,
    );
    file.rules.push({ pattern: parsePattern(fields.join(' ')), confidence, event: keyword === 'event' });
  } else if (keyword === 'bias' || keyword === 'word') {
    file.words ??= { bias: 0, weights: new Map() };
    if (keyword === 'bias') file.words.bias = parseNumber(rest, 'one number');
    else file.words.weights.set(fields[0], parseNumber(fields.length === 1 ? number : '', 'a weight and one word'));
  } else throw new TacitError('BAD_INPUT', 'Expected a pattern, alone or after event:, cue: or veto:');
}

/** Runs the parsing of one line, and names the line if it is bad. */
export function parseLine<Result>(place: string, line: string, parse: (line: string) => Result): Result {
  const quoted = JSON.stringify(line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line);
  if (line.length > MAX_LINE_LENGTH)
    throw new TacitError('LIMIT', `${place}, ${quoted}: a line may have at most ${MAX_LINE_LENGTH} characters`);
  try {
    return parse(line);
  } catch (error) {
    if (!(error instanceof TacitError)) throw error;
    throw new TacitError(error.code, `${place}, ${quoted}: ${error.message}`, { cause: error });
  }
}

/** `name` is what errors call the file. */
export function parseScenarioFile(text: string, name: string): ScenarioFile {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MAX_LINES) throw new TacitError('LIMIT', `${name} has more than ${MAX_LINES} lines`);
  const file: ScenarioFile = { rules: [], vetoes: [] };
  lines.forEach((whole, at) => {
    const line = whole.split('#')[0].trim();
    if (line !== '') parseLine(`${name}, line ${at + 1}`, line, () => addLine(file, line));
  });
  return file;
}

function ruleLine({ pattern, confidence, event, note }: Rule): string {
  const line = confidence === 1 && event ? pattern.text : `${event ? 'event' : 'cue'}: ${confidence} ${pattern.text}`;
  return note ? `${line.padEnd(60)} # ${note}` : line;
}

function wordLines({ bias, weights }: WordModel): string[] {
  const strongest = [...weights].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
  return [`bias: ${bias}`, ...strongest.map(([word, weight]) => `word: ${weight} ${word}`)];
}

export function writeScenarioFile({ rules, vetoes, words }: ScenarioFile): string {
  const sections = [
    [HEADER],
    rules.map(ruleLine),
    vetoes.map(({ text }) => `veto: ${text}`),
    words ? wordLines(words) : [],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
