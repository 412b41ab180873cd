/** How the common dimensions are put into words. A KB may know others. */
const COMPARATIVES = new Map([
  ['size', ['bigger', 'smaller']],
  ['weight', ['heavier', 'lighter']],
  ['speed', ['faster', 'slower']],
  ['height', ['taller', 'lower']],
  ['length', ['longer', 'shorter']],
  ['strength', ['stronger', 'weaker']],
  ['temperature', ['hotter', 'colder']],
  ['hardness', ['harder', 'softer']],
  ['price', ['dearer', 'cheaper']],
  ['age', ['older', 'younger']],
  ['loudness', ['louder', 'quieter']],
  ['thickness', ['thicker', 'thinner']],
  ['width', ['wider', 'narrower']],
  ['depth', ['deeper', 'shallower']],
  ['brightness', ['brighter', 'darker']],
]);

export const COMMON_DIMENSIONS = [...COMPARATIVES.keys()];

/** The dimension of a word such as "heavier" or "heavy". Any other word is taken for a dimension itself. */
export function dimensionOf(word: string): string {
  const said = word
    .trim()
    .toLowerCase()
    .replace(/^larger?$/, 'big');
  const spellings = [said, `${said}r`, `${said}er`, `${said}${said.at(-1)}er`, said.replace(/y$/, 'ier')];
  return COMMON_DIMENSIONS.find((name) => COMPARATIVES.get(name)?.some((form) => spellings.includes(form))) ?? said;
}

/** "heavier than", "lower in density than" */
export function comparative(dimension: string, isMore: boolean): string {
  const [more, less] = COMPARATIVES.get(dimension) ?? [`higher in ${dimension}`, `lower in ${dimension}`];
  return `${isMore ? more : less} than`;
}
