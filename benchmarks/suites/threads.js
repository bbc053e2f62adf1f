import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { korfBoards, named, published } from '../workloads/fifteen-puzzles.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));
const SOLVE = 'solve sliding-puzzle --goal blank-first --engine ida-star --heuristic manhattan';

const [board] = korfBoards(1);

/** The time is the search's own, which includes starting its threads. */
const onThreads = (jobs) => () => () => {
  const args = [COMMAND, ...SOLVE.split(' '), '--json', '--jobs', jobs, board.tiles.join(' ')];
  const line = JSON.parse(execFileSync(process.execPath, args));
  return { ...outcomeOf([line]), ms: line.stats.ms };
};

export const threads = {
  threads: {
    title: `IDA* with Manhattan distance, ${named(1)}: solve --jobs`,
    onlyIfNamed: true,
    rounds: 5,
    ...published([board]),
    contestants: { one: onThreads('1'), two: onThreads('2') },
    findings: ({ one, two }) => [`two threads are ${times(one, two)} as fast as one`],
  },
};
