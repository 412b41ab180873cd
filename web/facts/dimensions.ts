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
]);

export const COMMON_DIMENSIONS = [...COMPARATIVES.keys()];

/** "heavier than", "lower in density than" */
export function comparative(dimension: string, isMore: boolean): string {
  const [more, less] = COMPARATIVES.get(dimension) ?? [`higher in ${dimension}`, `lower in ${dimension}`];
  return `${isMore ? more : less} than`;
}
