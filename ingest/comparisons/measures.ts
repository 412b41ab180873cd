/** Stated measures: "lions weigh up to 190 kg", "a snake 2 metres long". */
import type { Observation } from '../mining/miner.js';
import type { SentenceView, Subject } from '../mining/sentence-view.js';

export const MEASURE = 'measure';

/** The names of each unit, with its dimension and its worth in metres, kilograms or kilometres an hour. */
const UNITS: [RegExp, string, number][] = [
  [/^(mm|millimet(er|re))$/, 'size', 0.001],
  [/^(cm|centimet(er|re))$/, 'size', 0.01],
  [/^inch$/, 'size', 0.0254],
  [/^(ft|foot)$/, 'size', 0.305],
  [/^(m|met(er|re))$/, 'size', 1],
  [/^(km|kilomet(er|re))$/, 'size', 1000],
  [/^mile$/, 'size', 1609],
  [/^(g|gram)$/, 'weight', 0.001],
  [/^(oz|ounce)$/, 'weight', 0.028],
  [/^(lbs?|pound)$/, 'weight', 0.454],
  [/^(kg|kilo|kilogram)$/, 'weight', 1],
  [/^(ton|tonne)$/, 'weight', 1000],
  [/^(km\/h|kph)$/, 'speed', 1],
  [/^mph$/, 'speed', 1.6],
];
/** A number with a unit measures the subject only beside such words: not "lives 200 m below the surface". */
const MEASURING: Record<string, RegExp> = {
  size: /^(long|tall|high|length|height|diameter|measure|grow)$/,
  weight: /^(weigh|weight|mass)$/,
  speed: /^(speed|run|fly|swim|travel|reach)$/,
};

/** The subject of the nearest clause above a word. */
function measuredThings(view: SentenceView, unit: number): Subject[] {
  if (view.headword) return [view.headword];
  for (let word = unit; word >= 0; word = view.tokens[word].head) {
    const clause = view.sentence.clauses.find(({ predicate }) => predicate === word);
    if (clause) return clause.negated || clause.context ? [] : view.arguments(clause, 'subject');
  }
  return [];
}

/** The note of each observation is the measure's logarithm, to the nearest tenth. */
export function observeMeasures(view: SentenceView): Observation[] {
  const { tokens } = view;
  return tokens.flatMap(({ upos, form }, index) => {
    const amount = upos === 'NUM' ? Number(form.replaceAll(',', '')) : 0;
    const unit =
      amount > 0 &&
      Number.isFinite(amount) &&
      UNITS.find(([name]) => name.test(tokens[index + 1]?.lemma.toLowerCase()));
    // Of "13 feet 8 inches", the feet are enough.
    if (!unit || tokens[index - 1]?.lemma === 'foot') return [];
    const [, dimension, worth] = unit;
    if (!tokens.some(({ lemma }) => MEASURING[dimension].test(lemma))) return [];
    const saying = { kind: MEASURE, pattern: '', note: Math.log10(amount * worth).toFixed(1) };
    return measuredThings(view, index + 1).flatMap((thing) =>
      view.observe(thing, { word: dimension, senses: [] }, saying),
    );
  });
}
