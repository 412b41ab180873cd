/** Stated measures: "lions weigh up to 190 kg", "it is about 25 centimeters wide". */
import { maxBy } from '../../src/core/collections.js';
import type { Unit } from '../../src/core/term.js';
import { type Amount, amountsIn } from '../../src/lexicon/quantities.js';
import type { Holder } from '../mining/claims.js';
import { phraseMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

/** A number with a unit measures the subject only beside such words: not "lives 200 m below the surface". */
const DIMENSIONS: [dimension: string, unit: Unit, words: RegExp][] = [
  [
    'size',
    'm',
    /^(long|tall|high|wide|across|square|deep|length|height|width|diameter|measure|grow|span|stand|reach)$/,
  ],
  ['weight', 'kg', /^(weigh|weight|mass)$/],
  ['speed', 'km/h', /^(speed|run|fly|swim|travel|reach|go|move|cruise|gallop)$/],
];

/** The subject of the nearest clause that begins before a word. The parser is often lost among numbers. */
function measuredThings(view: SentenceView, { at }: Amount): Holder[] {
  if (view.headword) return [view.headword];
  const subject = view.tokens.findLastIndex(({ deprel }, index) => index < at && deprel.startsWith('nsubj'));
  const clause = view.clauseAt(view.tokens[subject]?.head);
  if (!clause) return [];
  return clause.negated || clause.context ? [] : view.holders(clause, clause.passive ? 'object' : 'subject');
}

/** A thing's size is its longest extent. */
export function readMeasures(view: SentenceView): void {
  if (!view.tokens.some(({ lemma }) => DIMENSIONS.some(([, , words]) => words.test(lemma)))) return;
  const amounts = amountsIn(view.tokens).map((amount) => ({ ...amount, things: measuredThings(view, amount) }));
  for (const [dimension, unit, words] of DIMENSIONS) {
    const stated = amounts.filter((amount) => amount.unit === unit && amount.things.length > 0);
    const largest = maxBy(
      stated.filter(({ things }) => things[0].word === stated[0].things[0].word),
      ({ high }) => high,
    );
    if (!largest || !view.tokens.some(({ lemma }) => words.test(lemma))) continue;
    const quantity = phraseMention({ kind: 'quantity', low: largest.low, high: largest.high });
    for (const thing of largest.things)
      view.say(thing, quantity, { list: 'hasMeasure', rule: 'measures', note: dimension });
  }
}
