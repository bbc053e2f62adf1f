import { times } from '../harness/report.js';
import { yardstick } from '../harness/yardstick.js';
import { korfBoards, named } from './fifteen-puzzles.js';

/** The yardstick does other work here: it only gives the unit of time. */
const unit = () => () => ({ ...yardstick('ida-star', korfBoards(1))()(), isExempt: true });

/** A comparison that gives one contestant's time in Y. */
export const againstUnit = (title, statespace, more) => ({
  title,
  rounds: 1,
  contestants: { yardstick: unit, statespace },
  findings: ({ statespace, yardstick }) => [
    yardstick && `${times(statespace, yardstick)} the yardstick's time on ${named(1)}`,
  ],
  ...more,
});
