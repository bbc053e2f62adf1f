// Names that no search looks for, although their author most likely meant one that it does.
import type { AnyProblem } from './puzzle-in-file.js';

/**
 * The optional members of a problem, and their other spellings in lower case without underscores.
 * `goal` and `keys` are absent on purpose: they are ordinary names for a puzzle's own data.
 */
const SPELLINGS = {
  cost: /^(get|step|move|action|path|edge)?costs?(of)?$/,
  key: /^(get|state)?key$/,
  isSolvable: /^(is)?solve?able$/,
  goals: /^(goals|goalstates)$/,
  reversible: /^(is)?revers[ai]ble$/,
  predecessors: /^(get)?predec+es+ors?$/,
};

/** Its own members and those of its classes, by name. A getter is not run. */
function membersOf(problem: object): Map<string, PropertyDescriptor> {
  const members = new Map<string, PropertyDescriptor>();
  for (let at = problem; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name !== 'constructor' && !members.has(name)) members.set(name, member);
    }
  }
  return members;
}

/** Members, such as `costs`, that are spelt nearly as one that the problem lacks and that nothing uses. */
export function nearMissesIn(problem: AnyProblem): string[] {
  const members = [...membersOf(problem)];
  const isUsed = (name: string) =>
    members.some(([other, { value, get }]) => {
      const code: unknown = get ?? value;
      return (
        other !== name &&
        typeof code === 'function' &&
        new RegExp(`\\b${name}\\b`).test(String(code))
      );
    });
  return Object.entries(SPELLINGS).flatMap(([meant, spellings]) => {
    if (Reflect.get(problem, meant) !== undefined) return [];
    return members
      .map(([name]) => name)
      .filter((name) => name !== meant && spellings.test(name.toLowerCase().replaceAll('_', '')))
      .filter((name) => !isUsed(name))
      .map((name) => `The problem has ${name}, which no search looks for. Did you mean ${meant}?`);
  });
}
