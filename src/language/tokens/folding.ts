// The plain spelling of a text, which the tokenisers read, with the way back to what was written.
import { decodeHTMLStrict } from 'entities/decode';

export interface Folded {
  text: string;
  /** For each of its characters, where that starts and ends as written. Absent if nothing changed. */
  places?: { starts: number[]; ends: number[] };
}

/** Whether the parts on both sides of a hyphen and a space are one word. `wrapped` is true if a line ended there. */
export type Rejoins = (first: string, second: string, wrapped: boolean) => boolean;

/** Stand-ins for an apostrophe: accents, primes, and what a wrong encoding makes of one. */
const APOSTROPHE = String.raw`[´ʼ＇\u0092]|â€™|(?<=\p{L})(?:[\x60‘‛′ʹʻ\ufffd]|''| ?\u0301(?<=[n ].)(?=t))(?=(?:[stdm]|re|ve|ll|[STDM]|RE|VE|LL)(?![\p{L}\x60]))`;
const INVISIBLE = String.raw`\u00ad(?:[ \t]{0,9}[\r\n]\s{0,40})?|(?<=\p{L})[\u200b-\u200f\u2060\ufeff]{1,9}(?=\p{L})`;
/** Ligatures, letters of full width or from mathematics, and letters with their accents apart. */
const COMPATIBLE = String.raw`[\ufb00-\ufb06ĳĲſ\uff01-\uff5e\u{1d400}-\u{1d7ff}]|\p{L}[\u0300-\u036f]{1,3}(?!(?<=n\u0301)t)`;
/** What records keep of HTML, and logs of a terminal's colours. */
const MARKUP = String.raw`&(?:amp;)?(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,30});|<br ?/?>|</?(?:[biu]|em|strong)>|\x1b\[[\d;]{0,20}m`;
const BREAK = String.raw`[-‐¬](?<=\p{L}{2}.)\s{1,40}(?=\p{L}{2})`;

const NUMBERS = String.raw`[1-9]\d{0,2}(?: ?[,;–-] ?\d{1,3}){0,20}`;
const BRACKETED = String.raw`\[(?:${NUMBERS}|(?:note|nb|Anm\.|A) ?\d{1,3}|[a-z]{2,20} needed|(?:who|when|by whom)\?)\]|(?<=[.,;])\[[a-z]\](?!\p{L})`;
const RAISED = '[⁰¹²³⁴-⁹]{1,3}(?:[,–⁻-][⁰¹²³⁴-⁹]{1,3}){0,20}';
/** The marks of notes and citations. In "as shown in [2]" one is a part of the sentence, and "km²" and "10³" have powers. */
const NOTE = [
  String.raw`(?=\[)(?<=\p{L}{2}|[\p{N}\p{P}%°]|\S )(?<!(?:\b(?:[Ii]n|by|of|[Ss]ee|from|to|siehe|von)|=) )(?:${BRACKETED}){1,20}`,
  String.raw`(?=[⁰¹²³⁴-⁹])(?<=\p{L}{2}|[.,;:!?"”’“] ?|\p{L}{2}\))(?<!(?<!\p{L})(?:[kcdmµn]m|ft|in|yd|mi|mc))${RAISED}(?![\p{Ll}\p{N}])`,
].join('|');

const ODD = new RegExp(
  [APOSTROPHE, INVISIBLE, COMPATIBLE, MARKUP, BREAK, NOTE, '‐|‑'].map((kind) => `(${kind})`).join('|'),
  'gu',
);
/** Most text has none of what `ODD` needs, and this is much quicker to look for. */
const MAYBE_ODD = /[^\n\r -%'-;=-Z\\-_a-~‘’“”–—…äöüßÄÖÜ„é]|\w(?:-\s|‘|'')/;

const LONGEST_PART = 40;

function plainOf(found: RegExpExecArray, rejoins: Rejoins): string {
  const { 0: written, index, input } = found;
  const [, apostrophe, invisible, compatible, markup, broken, note] = found;
  const after = input.slice(index + written.length, index + written.length + LONGEST_PART);
  if (apostrophe) return "'";
  if (invisible) return '';
  if (compatible) return written.normalize('NFKC');
  if (markup && written[0] !== '&') return written.startsWith('<br') ? ' ' : '';
  if (markup) return decodeHTMLStrict(decodeHTMLStrict(written)).replace('\u00ad', '');
  if (note) return /^[\p{L}\p{N}]/u.test(after) ? ' ' : '';
  if (!broken) return '-';
  const [first] = /\p{L}*$/u.exec(input.slice(Math.max(0, index - LONGEST_PART), index)) as RegExpExecArray;
  const [second] = /^\p{L}*/u.exec(after) as RegExpExecArray;
  return rejoins(first.normalize('NFKC'), second.normalize('NFKC'), /[\r\n]/.test(written)) ? '' : written;
}

/** Respells odd characters, joins broken words, and leaves out the marks of notes. */
export function fold(written: string, rejoins: Rejoins = () => false): Folded {
  if (!MAYBE_ODD.test(written)) return { text: written };
  const starts: number[] = [];
  const ends: number[] = [];
  let text = '';
  let done = 0;
  const keepUpTo = (end: number): void => {
    text += written.slice(done, end);
    for (; done < end; done++) {
      starts.push(done);
      ends.push(done + 1);
    }
  };
  for (const found of written.matchAll(ODD)) {
    const plain = plainOf(found, rejoins);
    if (plain === found[0]) continue;
    keepUpTo(found.index);
    done += found[0].length;
    text += plain;
    while (starts.length < text.length) {
      starts.push(found.index);
      ends.push(done);
    }
  }
  if (done === 0) return { text: written };
  keepUpTo(written.length);
  return { text, places: { starts, ends } };
}
