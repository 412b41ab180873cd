import { rounded } from '../../core/numbers.js';
import type { Kb } from '../kb.js';
import { compare } from '../things/compare.js';
import { read } from './reading.js';
import type { Judgement } from './results.js';
import { worded } from './worded.js';

const UNKNOWN: Judgement = { verdict: 'UNKNOWN', score: 0.5, because: [] };

export function judge(kb: Kb, statement: string): Judgement {
  const [proposition] = read(kb.lexicon, statement, 'statement').propositions;
  const [a, b] = proposition?.mentions.flatMap(({ names }) => names.slice(0, 1)) ?? [];
  if (proposition?.verb !== 'fit' || !b) return UNKNOWN;
  const { verdict, score, because } = compare(kb, a, b, 'size');
  if (score === null) return UNKNOWN;
  const holds = (verdict === 'LESS') !== proposition.negated;
  const probability = rounded(holds ? score : 1 - score, 2);
  return { verdict: holds ? 'LIKELY' : 'UNLIKELY', score: probability, because: worded(kb, because, 5) };
}
