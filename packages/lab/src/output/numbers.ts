import type { Ratio } from '../figures/statistics.js';

export const ABSENT = '-';

const withDigits = (digits: number) =>
  new Intl.NumberFormat('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
const formats = [0, 1, 2].map(withDigits);
const threeFigures = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export const whole = (value: number): string => formats[0].format(value);
export const tenths = (value: number): string => formats[1].format(value);
export const hundredths = (value: number): string => formats[2].format(value);

/** A mean of counts, whose fraction matters only while it is small. */
export const meanCount = (value: number): string => (value < 99.95 ? tenths : whole)(value);

/** Three significant figures, but never fewer than the whole part has. */
export const measured = (value: number): string =>
  value >= 1000 ? whole(value) : threeFigures.format(value);

export function rate(perSecond: number): string {
  const [unit, name] = perSecond >= 999_500 ? [1e6, 'M'] : perSecond >= 1e3 ? [1e3, 'k'] : [1, ''];
  return measured(perSecond / unit) + name;
}

export const intervalText = ({ interval }: Ratio): string =>
  interval ? interval.map(measured).join(' to ') : ABSENT;
