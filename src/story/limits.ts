import { TacitError } from '../core/errors.js';

/** What a story's world is like before it begins. */
export interface Setting {
  towns?: readonly string[] | null;
  /** The stops of each train line, in order. */
  lines?: readonly (readonly string[])[] | null;
}

export const STORY_LIMITS = {
  characters: 200_000,
  sentences: 2000,
  wordsInSentence: 200,
  questions: 100,
  charactersInQuestion: 500,
  places: 1000,
};

export function checkLimit(what: string, count: number, most: number): void {
  if (count > most) throw new TacitError('LIMIT', `${what}: ${count}, and the limit is ${most}`);
}

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

export function checkSetting(setting: Setting): { towns: readonly string[]; lines: readonly (readonly string[])[] } {
  const isObject =
    typeof setting === 'object' &&
    setting !== null &&
    Object.keys(setting).every((key) => key === 'towns' || key === 'lines');
  const [towns, lines] = isObject ? [setting.towns ?? [], setting.lines ?? []] : [];
  if (!isTextList(towns) || !Array.isArray(lines) || !lines.every(isTextList))
    throw new TacitError(
      'BAD_INPUT',
      'A setting looks like {"towns": ["Lier"], "lines": [["Antwerp", "Lier", "Leuven"]]}',
    );
  checkLimit('Too many towns and stops', towns.length + lines.flat().length, STORY_LIMITS.places);
  return { towns, lines };
}
