import { readModel } from '../../learn/packed.js';
import { mix, Ranker } from '../../learn/ranker.js';
import type { Sentence, Token } from '../sentence.js';
import { type Candidate, NAME_TYPES, type NameWord, PLACES, placeKey } from './candidates.js';

const TYPES = NAME_TYPES.length;
const PERSON = NAME_TYPES.indexOf('PER');
/** The most that a name's other mentions add to its score for a type. */
const CONSISTENCY = 5;
/** A full name is surer of its type than one word is. */
const FULL_NAME_VOTES = 4;
/** Added to every name's score. A name that is doubtful between two types is still likelier than no name. */
const NAME_BONUS = 0.7;

interface Scored {
  candidate: Candidate;
  scores: number[];
  /** The type that the first pass gave it, or -1. */
  type: number;
}

/** The best set of spans that do not overlap, as in a semi-Markov model (Sarawagi and Cohen 2004). Sets their types. */
function decode(spans: readonly Scored[]): Scored[] {
  if (spans.length === 0) return [];
  const best = [0];
  const choices: (Scored | undefined)[] = [undefined];
  for (const span of spans) {
    const { start, end } = span.candidate;
    while (best.length <= end) {
      best.push(best[best.length - 1]);
      choices.push(undefined);
    }
    span.type = -1;
    const total = best[start] + Math.max(...span.scores);
    if (total <= best[end]) continue;
    best[end] = total;
    choices[end] = span;
  }
  const chosen: Scored[] = [];
  for (let end = best.length - 1; end > 0; end = choices[end]?.candidate.start ?? end - 1) {
    const span = choices[end];
    if (!span) continue;
    span.type = span.scores.indexOf(Math.max(...span.scores));
    chosen.push(span);
  }
  return chosen;
}

/** Draws each span towards the types that the same words have elsewhere, "Baker" towards that of "Josephine Baker". */
function shareTypes(sentences: readonly Scored[][]): void {
  const votes = new Map<number, number[]>();
  const vote = (key: number, type: number, weight = 1): void => {
    const counts = votes.get(key) ?? new Array<number>(TYPES).fill(0);
    counts[type] += weight;
    votes.set(key, counts);
  };
  for (const spans of sentences) {
    for (const { candidate, type } of decode(spans)) {
      const { key, start, end, words } = candidate;
      vote(key, type);
      if (type !== PERSON || end - start === 1) continue;
      for (const { word } of [words[0], words[end - start - 1]]) vote(mix(0, word.hash), type, FULL_NAME_VOTES);
    }
  }
  for (const spans of sentences) {
    for (const { candidate, scores, type } of spans) {
      const others = votes.get(candidate.key)?.map((count, at) => count - Number(at === type));
      const total = others?.reduce((sum, count) => sum + count, 1) ?? 1;
      // A lone first name elsewhere must not split this full name.
      const weight = CONSISTENCY * (type >= 0 || candidate.end - candidate.start > 1 ? 1 : 1 / 3);
      if (others) for (let at = 0; at < TYPES; at++) scores[at] += (weight * others[at]) / total;
    }
  }
}

export function mark(tokens: readonly Token[], start: number, end: number, type: string): void {
  for (let at = start; at < end; at++) tokens[at].ner = `${at === start ? 'B' : 'I'}-${type}`;
}

/** Chooses names among candidates, in any language. */
export class NameChooser {
  private readonly wordScores = new WeakMap<NameWord, number[]>();

  constructor(private readonly ranker: Ranker) {}

  static load(path: string): NameChooser {
    return new NameChooser(Ranker.unpack(readModel(path).matrices.weights));
  }

  /** Sets `ner` on every token of one document. `find` gives a sentence's candidates, in the order of their ends. */
  tag(sentences: readonly Sentence[], find: (sentence: number) => Candidate[]): void {
    const scored = sentences.map((_, index) => this.score(find(index)));
    shareTypes(scored);
    sentences.forEach(({ tokens }, index) => {
      for (const token of tokens) token.ner = 'O';
      for (const { candidate, type } of decode(scored[index]))
        mark(tokens, candidate.start, candidate.end, NAME_TYPES[type]);
    });
  }

  /** Leaves out the candidates that no other mention could save. */
  private score(candidates: readonly Candidate[]): Scored[] {
    const scored: Scored[] = [];
    for (const candidate of candidates) {
      const scores = NAME_TYPES.map((_, type) => NAME_BONUS + this.ranker.score(candidate.features, type));
      for (const { word, place } of candidate.words) {
        const known = this.scoresOf(word);
        for (let type = 0; type < TYPES; type++) scores[type] += known[placeKey(place, type)];
      }
      if (Math.max(...scores) > -CONSISTENCY) scored.push({ candidate, scores, type: -1 });
    }
    return scored;
  }

  private scoresOf(word: NameWord): number[] {
    let scores = this.wordScores.get(word);
    if (!scores) {
      scores = Array.from({ length: PLACES * TYPES }, (_, key) => this.ranker.score(word.features, key));
      this.wordScores.set(word, scores);
    }
    return scores;
  }
}
