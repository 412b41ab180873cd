/** Reads a file of corrections into lines, whose names have yet to be looked up. */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { TacitError } from '../../core/errors.js';
import { RELATION_TABLE, RELATIONS, type Relation, relationsWhere } from '../../core/relations.js';

export interface Line {
  path: string;
  /** The file's short name, under which it is a source. */
  source: string;
  number: number;
  text: string;
}

/** `+ lemon hasTaste sour`, `+ leg not physicalPartOf snake`, `- horse exceeds.speed train`. */
export interface ClaimLine extends Line {
  sign: '+' | '-';
  subject: string;
  relation: Relation;
  object: string;
  dimension: string | null;
  negated: boolean;
}

/** `= bat bat.n.05`. */
export interface SenseLine extends Line {
  sign: '=';
  word: string;
  sense: string;
}

export type Correction = ClaimLine | SenseLine;

const MAX_BYTES = 4_000_000;
const MAX_LINE_LENGTH = 500;
const CLAIM = new RegExp(`^([+-]) ?(.+?) (not )?(${RELATIONS.join('|')})(?:\\.(\\w+))? (.+)$`);
const SENSE = /^= ?(.+) (\S+\.n\.\d+)$/;

export const aboutLine = ({ path, number }: Line, message: string): string => `${path}, line ${number}: ${message}`;

export function refuse(line: Line, cause: string): never {
  throw new TacitError('BAD_INPUT', aboutLine(line, cause));
}

function parseLine(line: Line): Correction {
  const { text } = line;
  if (text.length > MAX_LINE_LENGTH) refuse(line, `it is longer than ${MAX_LINE_LENGTH} characters`);
  if (text.startsWith('=')) {
    const [, word, sense] = SENSE.exec(text) ?? refuse(line, 'expected a noun and a sense id, as in "= bat bat.n.05"');
    return { ...line, sign: '=', word, sense };
  }
  // Word processors turn a hyphen into a dash.
  const [, sign, subject, not, name, dimension = null, object] =
    CLAIM.exec(text.replace(/^[–—−]/, '-')) ??
    refuse(line, 'expected + or -, a subject, a relation and an object, as in "+ lemon hasTaste sour"');
  const relation = name as Relation;
  if ((RELATION_TABLE[relation].dimensioned ?? false) !== (dimension !== null)) {
    const names = relationsWhere(({ dimensioned }) => dimensioned === true).join(' and ');
    refuse(line, `only ${names} have a dimension, and each needs one: "exceeds.size"`);
  }
  return { ...line, sign: sign as ClaimLine['sign'], subject, relation, object, dimension, negated: not !== undefined };
}

function readText(path: string): string {
  let bytes: Buffer;
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1e6} MB`);
    bytes = readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : message;
    throw new TacitError('BAD_INPUT', `Cannot read the corrections in ${path}: ${cause}`, { cause: error });
  }
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new TacitError('BAD_INPUT', `${path} is not UTF-8 text. Save it as UTF-8`);
  return text;
}

export function readCorrections(path: string): Correction[] {
  return readText(path)
    .split(/\r\n?|\n/)
    .flatMap((raw, index) => {
      const text = raw.replace(/#.*/s, '').replace(/\s+/g, ' ').trim();
      const line = { path, source: basename(path), number: index + 1, text };
      if (text.includes('\ufffd')) refuse(line, 'it is not UTF-8 text. Save the file as UTF-8');
      return text === '' ? [] : parseLine(line);
    });
}
