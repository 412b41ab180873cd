/** CaRB's measure (Bhardwaj et al. 2019): words shared slot by slot, with all arguments after the first taken as one. */
import { percent } from '../measures.js';

/** The relation, and then the arguments. */
export type Tuple = string[];

interface Match {
  precision: number;
  recall: number;
}

const NO_MATCH: Match = { precision: 0, recall: 0 };
const FORMS_OF_BE = /^(be|is|am|are|was|were|been|being)$/;
/** With these, speaker and speech may come in either order. */
const SAYING = /said|told|added|adds|says/;

/** The gold tuples of each sentence. As in CaRB's own reader, arguments marked as context are dropped. */
export function readCarb(lines: readonly string[]): Map<string, Tuple[]> {
  const gold = new Map<string, Tuple[]>();
  for (const line of lines) {
    const [text, relation, ...rest] = line.trim().split('\t');
    const tuples = gold.get(text.trim()) ?? [];
    gold.set(text.trim(), [...tuples, [relation, ...rest.filter((argument) => !argument.includes('C: '))]]);
  }
  return gold;
}

const binary = (tuple: Tuple): string[][] =>
  (tuple.length > 3 ? [tuple[0], tuple[1], tuple.slice(2).join(' ')] : tuple).map((slot) => slot.match(/\S+/g) ?? []);

function matchSlots(gold: string[][], found: string[][]): Match {
  if (found.length < gold.length) return NO_MATCH;
  let [shared, goldWords, foundWords] = [0, 0, 0];
  for (const [slot, words] of gold.entries()) {
    const left = [...found[slot]];
    for (const word of words) if (left.includes(word)) left.splice(left.indexOf(word), 1);
    shared += found[slot].length - left.length;
    if (slot === 0 && left.includes('be') && words.some((word) => FORMS_OF_BE.test(word))) shared++;
    if (shared === 0) return NO_MATCH;
    goldWords += words.length;
    foundWords += found[slot].length;
  }
  return { precision: shared / foundWords, recall: shared / goldWords };
}

export function match(gold: Tuple, found: Tuple): Match {
  const [wanted, slots] = [binary(gold), binary(found)];
  const straight = matchSlots(wanted, slots);
  if (!SAYING.test(gold[0]) || slots.length < 3) return straight;
  const turned = matchSlots(wanted, [slots[0], slots[2], slots[1]]);
  return (turned.precision - straight.precision || turned.recall - straight.recall) > 0 ? turned : straight;
}

/** For recall each gold tuple takes its best match. For precision tuples are paired one to one, best first. */
export function scoreCarb(sentences: readonly { gold: Tuple[]; found: Tuple[] }[]): Record<string, number> {
  let [precision, recall, goldCount, foundCount] = [0, 0, 0, 0];
  for (const { gold, found } of sentences) {
    const rows = gold.map((wanted, row) => found.map((tuple, column) => ({ row, column, ...match(wanted, tuple) })));
    for (const row of rows) recall += Math.max(0, ...row.map((pair) => pair.recall));
    for (let pairs = rows.flat().sort((a, b) => b.precision - a.precision); pairs.length > 0; ) {
      const [best] = pairs;
      precision += best.precision;
      pairs = pairs.filter(({ row, column }) => row !== best.row && column !== best.column);
    }
    goldCount += gold.length;
    foundCount += found.length;
  }
  precision /= foundCount;
  recall /= goldCount;
  return {
    gold: goldCount,
    precision: percent(precision),
    recall: percent(recall),
    F1: percent((2 * precision * recall) / (precision + recall)),
  };
}
