import { aStar } from 'statespace';
import { graphProblem } from 'statespace/graph';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { streets } from '../workloads/street-maps.js';

const crossing = (arcs) => () => {
  const { text, far } = streets(arcs);
  return () => ({
    ...outcomeOf([aStar(graphProblem(text, { start: '1', goals: [`${far}`] }))]),
    isExempt: true,
  });
};

export const roadNetworks = {
  roads: {
    title: 'Reading a road network and crossing it, at ten times the edges',
    rounds: 2,
    contestants: { '100,000': crossing(1e5), '1 million': crossing(1e6) },
    findings({ '100,000': small, '1 million': large }) {
      const grown = ({ peakBytes, idleBytes }) => peakBytes - idleBytes;
      const memory = (grown(large) / grown(small)).toFixed(1);
      return [`${times(large, small)} the time, and ${memory}x the memory`];
    },
  },
};
