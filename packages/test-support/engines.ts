import { depthLimited, engines, hillClimbing, type Engine } from '@statespace/core';

function given(engine: Engine, extras: object): Engine {
  const start: Engine['start'] = (problem, options) =>
    engine.start(problem, { ...options, ...extras });
  return Object.assign((problem, options) => start(problem, options).run(), engine, { start });
}

/** By name, the engines that find a path if there is one, and else prove that there is none. */
export const completeEngines: [string, Engine][] = [
  ...[...engines].filter(([name]) => !['beam', 'hill-climbing', 'depth-limited'].includes(name)),
  ['hill-climbing:backtrack', given(hillClimbing, { backtrack: true })],
  ['depth-limited:1000000000', given(depthLimited, { depthLimit: 1e9 })],
];

/** By name, every engine, with one that would soon give up made to go on. */
export const persistentEngines: [string, Engine][] = [
  ...completeEngines,
  ['beam', engines.get('beam')!],
];
