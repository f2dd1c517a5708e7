// Small statistics of lists.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The mean, or 0 of none. @param {number[]} values */
export const mean = (values) => sum(values) / (values.length || 1);

/** @param {number[]} values */
export const rootMeanSquare = (values) => Math.sqrt(mean(values.map((value) => value * value)));

/** The value that this share of the values lies under, or 0 of none. @param {number[]} values @param {number} share */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
}

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/** The share of the items that pass a test. @template T @param {T[]} items @param {(item: T) => boolean} test */
export const shareOf = (items, test) => items.filter(test).length / (items.length || 1);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The whole numbers from `first` to `last`, both included. @param {number} first @param {number} last */
export function span(first, last) {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** The first of the items with the highest score. @template T @param {T[]} items @param {(item: T) => number} score */
export function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
