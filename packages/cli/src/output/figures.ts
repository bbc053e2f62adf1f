import type { Stats } from '@statespace/core';

/** With commas between thousands, in every locale. */
export const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** Without the digits that only rounding put there. */
export const cost = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));

function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

/** An outside engine need not say what it stored. */
export function countsText({ expanded, generated, reopened, stored, ms }: Stats): string {
  return [
    `${count(expanded)} expanded`,
    `${count(generated)} generated`,
    ...(reopened > 0 ? [`${count(reopened)} reopened`] : []),
    ...(stored > 0 ? [`${count(stored)} stored`] : []),
    duration(ms),
  ].join(', ');
}
