import { engines } from 'statespace';

/** Values at which these engines do enough work to be timed. */
const PARAMETERS = { beam: { width: 2000 }, 'depth-limited': { depthLimit: 30 } };

/** By name: an engine and its options. */
export const searches = {
  ...Object.fromEntries([...engines].map(([name, engine]) => [name, [engine, PARAMETERS[name]]])),
  'a-star-fifo': [engines.get('a-star'), { ties: 'fifo' }],
};
