export const rounded = (value: number, places: number): number => Math.round(value * 10 ** places) / 10 ** places;

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
