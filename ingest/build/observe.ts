/** Runs a miner over a document, and loses as little as it can if the miner throws. */
import type { Analysis } from '../../src/language/analysis.js';
import type { Observation } from '../mining/miner.js';
import { checkSpans, type Placement, toRows } from './rows.js';

/** The analysis as if its document had only these sentences. */
function narrowed({ document, sentences }: Analysis, numbers: readonly number[]): Analysis {
  const places = new Map(numbers.map((number, place) => [number, place]));
  return {
    document,
    sentences: numbers.map((number) => ({
      ...sentences[number],
      references: sentences[number].references.flatMap(({ token, antecedents }) => {
        const within = antecedents
          .filter(({ sentence }) => places.has(sentence))
          .map((antecedent) => ({ ...antecedent, sentence: places.get(antecedent.sentence) as number }));
        return within.length > 0 ? { token, antecedents: within } : [];
      }),
    })),
  };
}

/** Finds the sentences at fault by halving, and observes the document without them. */
function salvage(
  analysis: Analysis,
  observe: (analysis: Analysis) => Observation[],
): { observations: Observation[]; lost: number } {
  const attempt = (numbers: number[]): Observation[] | undefined => {
    try {
      return observe(narrowed(analysis, numbers));
    } catch {
      return undefined;
    }
  };
  const soundPieces = (numbers: number[]): { numbers: number[]; observations: Observation[] }[] => {
    const observations = attempt(numbers);
    if (observations) return [{ numbers, observations }];
    const half = numbers.length >> 1;
    return half === 0 ? [] : [numbers.slice(0, half), numbers.slice(half)].flatMap(soundPieces);
  };
  const pieces = soundPieces([...analysis.sentences.keys()]);
  const sound = pieces.flatMap(({ numbers }) => numbers);
  // Where the fault lies in two sentences together, the pieces are the most that can be kept.
  const observations = attempt(sound) ?? pieces.flatMap((piece) => piece.observations);
  return { observations, lost: analysis.sentences.length - sound.length };
}

/** The document's lines of observations. */
export function observeDocument(
  analysis: Analysis,
  observe: (analysis: Analysis) => Observation[],
  placement: Placement,
  onFailure: (error: unknown, sentences: number) => void,
): string {
  const checked = (part: Analysis): Observation[] => checkSpans(observe(part), part.document);
  try {
    return toRows(checked(analysis), analysis.document, placement);
  } catch (error) {
    const { observations, lost } = salvage(analysis, checked);
    onFailure(error, lost);
    return toRows(observations, analysis.document, placement);
  }
}
