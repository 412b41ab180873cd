// Clingo's terms, written and read.

/** A constant, a number or a string has no arguments. */
export interface LogicTerm {
  name: string;
  args: LogicTerm[];
  text: string;
}

/** The only way that text enters a program. */
export const quoted = (text: string): string =>
  `"${text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/[\\"]/g, '\\$&')}"`;

/** Reads a term as clingo prints it. */
export function parseTerm(text: string): LogicTerm {
  const open = text.startsWith('"') ? -1 : text.indexOf('(');
  if (open < 0) return { name: text, args: [], text };
  const args: LogicTerm[] = [];
  let depth = 0;
  let start = open + 1;
  for (const { 0: mark, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[(),]/g)) {
    if (mark === '(') depth++;
    else if (mark === ')') depth--;
    if ((mark === ',' && depth === 1) || (mark === ')' && depth === 0)) {
      args.push(parseTerm(text.slice(start, index)));
      start = index + 1;
    }
  }
  return { name: text.slice(0, open), args, text };
}
