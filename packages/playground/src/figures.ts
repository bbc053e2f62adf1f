const GROUPED = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** A count or a cost as the page writes it. */
export function figure(value: number): string {
  if (value === Infinity) return '∞';
  return GROUPED.format(value === 0 ? 0 : value).replace('-', '−');
}

/** A count with its noun, as in "1 move" and "2 moves". */
export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
