/** Roughly how long an activity takes, by its words alone. `train/durations.ts` fits the weights. */
import { readFileSync } from 'node:fs';
import { lazy } from '../../core/lazy.js';
import { packagePath } from '../../core/paths.js';
import type { ActivityParts } from '../../lexicon/activity-phrase.js';
import { vectorOfName } from '../../lexicon/affinity.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { usualSenses } from '../../lexicon/usual-senses.js';

export const DURATIONS_PATH = packagePath('kb', 'models', 'durations.json');

const loadWeights = lazy((): Record<string, number> => JSON.parse(readFileSync(DURATIONS_PATH, 'utf8')));

export function durationFeatures(lexicon: Lexicon, parts: ActivityParts): Record<string, number> {
  const { verb, link, object, preposition = '', oblique = '' } = parts;
  const classOf = (noun: string): string => {
    const [sense] = usualSenses(lexicon, headOf(noun));
    return sense ? lexicon.lexname(sense.synset) : 'none';
  };
  const names = [
    `verb ${verb}`,
    `verb ${verb} with ${link}`,
    `verb ${verb} of ${classOf(object)}`,
    `link ${link}`,
    `object ${headOf(object)}`,
    `object in ${classOf(object)}`,
    `ends ${preposition} ${classOf(oblique)}`,
  ];
  const features = Object.fromEntries(names.map((name) => [name, 1]));
  for (const [part, words] of Object.entries({ verb, nouns: `${object} ${oblique}` }))
    for (const [at, amount] of vectorOfName(words).entries()) features[`${part}.${at}`] = amount;
  return features;
}

/** In seconds. */
export function expectedDuration(lexicon: Lexicon, parts: ActivityParts): number {
  const weights = loadWeights();
  const features = Object.entries(durationFeatures(lexicon, parts));
  return Math.exp(features.reduce((sum, [name, amount]) => sum + (weights[name] ?? 0) * amount, weights.bias));
}
