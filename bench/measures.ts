/** To one decimal place. */
export const percent = (share: number): number => Math.round(1000 * share) / 10;

/** `right` of the `found` items are among the `gold` ones. */
export function precisionAndRecall(right: number, found: number, gold: number): Record<string, number> {
  return {
    gold,
    precision: percent(right / found),
    recall: percent(right / gold),
    F1: percent((2 * right) / (gold + found)),
  };
}
