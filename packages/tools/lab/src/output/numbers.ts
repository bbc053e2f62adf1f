// Which of the common formats each kind of figure takes.
import { count, decimals, measured } from '@statespace/text';
import type { Ratio } from '../figures/statistics.js';

export const ABSENT = '-';

export const hundredths = (value: number): string => decimals(value, 2);

/** A mean of counts, whose fraction matters only while it is small. */
export const meanCount = (value: number): string =>
  value < 99.95 ? decimals(value, 1) : count(value);

export const mebibytes = (bytes: number): string => measured(bytes / 2 ** 20);

export const intervalText = ({ interval }: Ratio): string =>
  interval ? interval.map(measured).join(' to ') : ABSENT;
