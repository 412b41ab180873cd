/** Roughly how long an activity takes, by its words alone. `train/durations.ts` fits the weights. */
import { readFileSync } from 'node:fs';
import { lazy } from '../../core/lazy.js';
import { packagePath } from '../../core/paths.js';
import type { ActivityParts } from '../../lexicon/activity-phrase.js';
import { dot, vectorOfName } from '../../lexicon/affinity.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { usualSenses } from '../../lexicon/usual-senses.js';

export const DURATIONS_PATH = packagePath('kb', 'models', 'durations.json');

/** The features that an activity has, and the vectors of its verb and its nouns. */
interface Features {
  names: string[];
  vectors: Float32Array[];
}

export const dimensionName = (vector: number, at: number): string => `${['verb', 'nouns'][vector]}.${at}`;

const loadModel = lazy(() => {
  const weights = new Map<string, number>(Object.entries(JSON.parse(readFileSync(DURATIONS_PATH, 'utf8'))));
  const dense = [0, 1].map((vector) => vectorOfName('').map((_, at) => weights.get(dimensionName(vector, at)) ?? 0));
  return { weights, dense };
});

export function durationFeatures(lexicon: Lexicon, parts: ActivityParts): Features {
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
  return { names, vectors: [vectorOfName(verb), vectorOfName(`${object} ${oblique}`)] };
}

/** In seconds. */
export function expectedDuration(lexicon: Lexicon, parts: ActivityParts): number {
  const { weights, dense } = loadModel();
  const { names, vectors } = durationFeatures(lexicon, parts);
  const sparse = ['bias', ...names].reduce((sum, name) => sum + (weights.get(name) ?? 0), 0);
  return Math.exp(vectors.reduce((sum, vector, at) => sum + dot(vector, dense[at]), sparse));
}
