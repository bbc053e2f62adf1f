import type { Stats } from '@statespace/core';
import { count, duration } from '@statespace/text';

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
