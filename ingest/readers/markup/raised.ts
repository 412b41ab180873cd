// Superscripts and subscripts, which plain text would run into the words and numbers beside them.

const PLAIN = '0123456789+-−–';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋';

const NOTE_MARK = /^(?:\(?\d{1,3}(?: ?[,–-] ?\d{1,3})*\)?|[*†‡§]+)$/;
const WORD_END = /\p{L}{3}\p{P}{0,2}$|[.,;:!?]["”’)]?$/u;

const respell = (text: string, signs: string): string =>
  text.replace(/[\d+−–-]/g, (sign) => signs[PLAIN.indexOf(sign)]);

/** How to write raised text after `before`. A number after a word points to a note, but that of "km²" or "10³" does not. */
export function superscript(text: string, before: string): string {
  const mark = text.trim();
  const end = before.slice(-6);
  const isNote = NOTE_MARK.test(mark) ? WORD_END.test(end) : /^[a-z]$/.test(mark) && /\p{L}{2}[.,;:!?]$/u.test(end);
  if (isNote) return text.slice(text.trimEnd().length);
  if (/^[\d+−–,-]+$/.test(mark)) return respell(text, RAISED);
  return /\d$/.test(end) && /^(?!(?:st|nd|rd|th|e|er|o|a)$)[\w(−-]/.test(mark) ? `^${text}` : text;
}

/** "H2O" is a usual spelling, but "1012" is not one of "101₂". */
export const subscript = (text: string, before: string): string =>
  /\d/.test(before.slice(-1)) ? respell(text, LOWERED) : text;
