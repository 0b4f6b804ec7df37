export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const addUp = (numbers: readonly number[]): number => numbers.reduce((total, value) => total + value, 0);

export const totalOf = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((total, item) => total + figure(item), 0);

/** The first of those with the highest figure. The list must not be empty. */
export const highestBy = <Item>(items: readonly Item[], figure: (item: Item) => number): Item =>
  items.reduce((best, item) => (figure(item) > figure(best) ? item : best));
