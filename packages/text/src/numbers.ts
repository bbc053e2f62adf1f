// Numbers as the commands, the reports and the page write them, the same in every locale.

/** Making a format takes up to 20 ms, so each is made when it is first used. */
function formatter(style: Intl.NumberFormatOptions): (value: number | bigint) => string {
  let format: Intl.NumberFormat | undefined;
  return (value) => (format ??= new Intl.NumberFormat('en', style)).format(value === 0 ? 0 : value);
}

const rounded = formatter({ maximumFractionDigits: 0 });

/** A whole number, with commas between thousands. A short command needs no format for it. */
export const count = (value: number | bigint): string =>
  Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : rounded(value);

/** A count with its noun, as in "1 move" and "2,000 moves". */
export const counted = (number: number | bigint, noun: string, plural = `${noun}s`): string =>
  `${count(number)} ${Number(number) === 1 ? noun : plural}`;

const fixed = [0, 1, 2, 3].map((digits) =>
  formatter({ minimumFractionDigits: digits, maximumFractionDigits: digits }),
);

/** With exactly this many decimal places, for a column. */
export const decimals = (value: number, digits: 0 | 1 | 2 | 3): string => fixed[digits](value);

const threeFigures = formatter({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** A measurement: three significant figures, but never fewer than the whole part has. */
export const measured = (value: number): string => (value >= 1000 ? count : threeFigures)(value);

/** A large number in little room, as in 2.5M. */
export const compact = formatter({ notation: 'compact', maximumSignificantDigits: 3 });

/** A share of 1, as a whole percentage. */
export const percent = formatter({ style: 'percent' });

/** A cost in full, less the digits that only rounding put there. */
export const cost = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));

/** A cost or an estimate as on a blackboard: to three decimal places, unless that would hide it. */
export function figure(value: number): string {
  if (value === Infinity) return '∞';
  return String(Number(Math.abs(value) < 0.01 ? value.toPrecision(2) : value.toFixed(3)));
}

export function duration(ms: number): string {
  if (ms >= 1000) return `${decimals(ms / 1000, ms < 10_000 ? 2 : 1)} s`;
  return `${ms < 10 ? ms.toFixed(1) : count(Math.round(ms))} ms`;
}
