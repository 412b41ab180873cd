import { mix } from '../../learn/ranker.js';
import { hashText } from '../../lexicon/strings.js';
import type { Token } from '../sentence.js';

/** The hash of a string that a feature mentions. A token past the sentence's edge gives none. */
export const code = (text = ''): number => hashText(text) & 0x3fffffff;

export const wordCode = (token: Token | undefined): number => code(token?.form.toLowerCase());

export const mix3 = (a: number, b: number, c: number): number => mix(mix(a, b), c);

/** 0, 1, 2, 3 to 4, 5 to 8 and so on. */
export const magnitude = (count: number): number => (count < 2 ? count : 33 - Math.clz32(count - 1));

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** Adds each value as a feature, joined with a context and told from the others by its place in the list. */
export function conjoin(features: number[], context: number, values: readonly number[]): number[] {
  for (let at = 0; at < values.length; at++) features.push(mix(context + at, values[at]));
  return features;
}
