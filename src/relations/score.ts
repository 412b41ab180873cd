// The probability that a tuple is right: a logistic model of what makes parses, and so tuples, go wrong.
import { readFileSync } from 'node:fs';
import { packagePath } from '../core/paths.js';
import type { Language } from '../language/languages.js';
import { softmax } from '../learn/ranker.js';
import type { RelationTree } from './phrases.js';
import type { Tuple } from './tuples.js';

export const SCORE_MODEL = packagePath('kb', 'models', 'relation-scores.json');

let models: Record<Language, Record<string, number | undefined>> | undefined;

const magnitude = (count: number): number => Math.min(5, Math.floor(Math.log2(1 + count)));

/** A feature counts as often as it is listed. */
export function featuresOf(tree: RelationTree, { predicate, clause, arguments: parts }: Tuple): string[] {
  const { tokens } = tree;
  const { deprel, upos } = tokens[predicate];
  const features = [
    `clause ${deprel}`,
    `predicate ${upos}`,
    `tense ${clause?.tense}`,
    `length ${magnitude(tokens.length)}`,
    `arguments ${Math.min(parts.length, 5)}`,
  ];
  for (const { role, head, understood, words } of parts) {
    if (head === predicate) continue;
    const kind = role === 'subject' || role === 'object' ? role : 'other';
    features.push(
      `${role} ${head < predicate ? 'before' : 'after'}`,
      `${kind} distance ${magnitude(Math.abs(head - predicate))}`,
      `${kind} ${tokens[head].upos}`,
      `size ${magnitude(words.length)}`,
    );
    if (understood) features.push(`understood ${deprel}`);
    else if (tokens[head].deprel === 'conj') features.push('conjunct');
  }
  for (const word of tree.dependents[predicate]) features.push(`has ${tokens[word].deprel}`);
  return features;
}

export function scoreOf(tree: RelationTree, tuple: Tuple, language: Language): number {
  models ??= JSON.parse(readFileSync(SCORE_MODEL, 'utf8')) as NonNullable<typeof models>;
  const weights = models[language];
  const logit = featuresOf(tree, tuple).reduce((sum, name) => sum + (weights[name] ?? 0), weights.bias ?? 0);
  return Math.round(100 * softmax([logit, 0])[0]) / 100;
}
