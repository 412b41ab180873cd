import { wordSet } from '../core/collections.js';
import type { Lexicon } from './lexicon.js';
import { rangesOf } from './property-ranges.js';

/** The eleven that languages name first (Berlin and Kay 1969). */
const BASIC_COLORS = wordSet('black white red green yellow blue brown purple pink orange gray');

export const isBasicColor = (adjective: string): boolean => BASIC_COLORS.has(adjective);

/** "Yellowish" and "grey" are listed as "yellow" and "gray". */
export function plainForm(adjective: string, lexicon: Lexicon): string {
  const plain = adjective
    .replace(/^grey/, 'gray')
    .replace(/^reddish$/, 'red')
    .replace(/^(blu|whit|purpl)ish$/, '$1e');
  const stem = plain.replace(/ish$/, '');
  return rangesOf(lexicon).get(lexicon.senses(stem, 'a')[0])?.relation === 'hasColor' ? stem : adjective;
}

/** The basic colour that a shade belongs to, if its gloss names just one: tawny is brown. */
export function basicColorOf(shade: number, lexicon: Lexicon): { value: number; valueName: string } | undefined {
  const words = `${lexicon.lemmas(shade).join(' ')} ${lexicon.gloss(shade)}`.replaceAll('grey', 'gray').split(/\W+/);
  const named = new Set(words.filter(isBasicColor));
  if (named.size !== 1) return undefined;
  const [valueName] = named;
  const [value] = lexicon.senses(valueName, 'a');
  return value === shade ? undefined : { value, valueName };
}
