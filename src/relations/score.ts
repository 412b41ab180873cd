// The probability that a tuple is right: a logistic model of what makes parses, and so tuples, go wrong.
import { readFileSync } from 'node:fs';
import { ensure } from '../core/collections.js';
import { rounded } from '../core/numbers.js';
import { packagePath } from '../core/paths.js';
import type { Language } from '../language/languages.js';
import { softmax } from '../learn/ranker.js';
import type { RelationTree } from './phrases.js';
import type { Tuple } from './tuples.js';

export const SCORE_MODEL = packagePath('kb', 'models', 'relation-scores.json');

/** The weight of each value of each feature. The file names a weight `feature=value`. */
type Weights = Map<string, Map<string | number, number>>;

const models = new Map<Language, Weights>();

function readWeights(language: Language): Weights {
  const weights: Weights = new Map();
  for (const [name, weight] of Object.entries<number>(JSON.parse(readFileSync(SCORE_MODEL, 'utf8'))[language])) {
    const [feature, value = ''] = name.split('=');
    ensure(weights, feature, () => new Map()).set(/^\d+$/.test(value) ? Number(value) : value, weight);
  }
  return weights;
}

const magnitude = (count: number): number => Math.min(5, 31 - Math.clz32(1 + count));

/** Tells `note` each feature of a tuple, as often as it counts. */
export function describe(
  tree: RelationTree,
  { predicate, clause, arguments: parts }: Tuple,
  note: (feature: string, value: string | number) => void,
): void {
  const { tokens } = tree;
  const { deprel, upos } = tokens[predicate];
  note('clause', deprel);
  note('predicate', upos);
  note('tense', clause?.tense ?? 'unsaid');
  note('length', magnitude(tokens.length));
  note('arguments', Math.min(parts.length, 5));
  for (const { role, head, understood, words } of parts) {
    if (head === predicate) continue;
    const isSubject = role === 'subject';
    note(head < predicate ? 'before' : 'after', role);
    note(isSubject ? 'subject distance' : 'distance', magnitude(Math.abs(head - predicate)));
    note(isSubject ? 'subject tag' : 'tag', tokens[head].upos);
    note('size', magnitude(words.length));
    if (understood) note('understood', deprel);
    else if (tokens[head].deprel === 'conj') note('conjunct', role);
  }
  for (const word of tree.dependents[predicate]) note('dependent', tokens[word].deprel);
}

export function scoreOf(tree: RelationTree, tuple: Tuple, language: Language): number {
  const weights = ensure(models, language, () => readWeights(language));
  let logit = weights.get('bias')?.get('') ?? 0;
  describe(tree, tuple, (feature, value) => {
    logit += weights.get(feature)?.get(value) ?? 0;
  });
  return rounded(softmax([logit, 0])[0], 2);
}
