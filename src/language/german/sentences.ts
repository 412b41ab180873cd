import type { Wrapping } from '../tokens/blocks.js';
import { lacksSpace, type SentenceStart } from '../tokens/splitter.js';

const STOP = /^[.!?…]+$/;
const CLOSER = /^(?:["“”«»‘’'‹›)\]]|'')$/;
const ABBREVIATION = /^[\p{L}.]+\.$/u;
const LOWER_CASE = /^\p{Ll}/u;
/** With a capital, these open a sentence even after an abbreviation: "Äpfel, Birnen usw. Das ist Obst." */
export const OPENERS =
  'D(?:e[mnr]|ie|as|ies|iese[mnrs]?|ann|ort|abei|amals|anach)|E[rs]|Sie|Wir|Ich|Man|Eine?|I[mn]|Aber|Auch|Wenn';
const OPENER = new RegExp(`^(?:${OPENERS})$`);
const MOST_CLOSERS = 3;

const UNFINISHED =
  /(?:[,-]|\s(?:de[mnrs]|die|das|[kmds]?ein(?:e[mnrs]?)?|ihre[mnrs]?|und|oder|i[mn]|am|vo[mn]|zu[mr]|für|als|Dr\.|St\.))$/;

/** A noun's capital opens many a wrapped line, so a list must have no line that ends or goes on as prose does. */
export const GERMAN_WRAPPING: Wrapping = {
  unfinished: UNFINISHED,
  prose: new RegExp(`${UNFINISHED.source}|\\p{Ll}{3}[.!?](?: |$)`, 'u'),
};

/** Every noun has a capital, so only punctuation ends a sentence. The tokeniser has set ordinals and abbreviations apart. */
export const startsGermanSentence: SentenceStart = (tokens, start, at) => {
  const next = tokens[at];
  let last = at - 1;
  if (tokens[last].end === next.start && !STOP.test(tokens[last].form)) return false;
  if (ABBREVIATION.test(tokens[last].form)) return OPENER.test(next.form);
  while (
    last > start &&
    at - last <= MOST_CLOSERS &&
    CLOSER.test(tokens[last].form) &&
    tokens[last - 1].end === tokens[last].start
  )
    last--;
  if (!STOP.test(tokens[last].form) || /^[,;:)]$/.test(next.form) || STOP.test(next.form)) return false;
  // "Es regnet.Wir bleiben."
  if (tokens[at - 1].end === next.start) return OPENER.test(next.form) || lacksSpace(tokens, at);
  // „Halt!“ rief er. But a writer who starts one sentence in lower case starts the next so too.
  return !LOWER_CASE.test(next.form) || (last === at - 1 && LOWER_CASE.test(tokens[start].form));
};
