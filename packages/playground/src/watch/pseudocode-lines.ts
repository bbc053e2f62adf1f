import type { EngineNotes } from '../view/engines.js';
import type { Beat } from '../worker/messages.js';

export interface Line {
  readonly indent: number;
  readonly text: string;
  /** Whether an event is this line being run. */
  runs(beat: Beat): boolean;
}

const line = (indent: number, text: string, ...types: Beat['type'][]): Line => ({
  indent,
  text,
  runs: ({ type }) => types.includes(type),
});

const DROPPED = {
  none: undefined,
  parent: 'skip it if it is node’s parent',
  path: 'skip it if it is on node’s path',
  generated: 'skip it if reached before',
  expanded: 'skip it if expanded before',
  reopen: 'skip it if reached as cheaply',
};

/** An engine's pseudocode, under the rules that it is following. */
export function linesOf(engine: EngineNotes): Line[] {
  const { family, goalTest, duplicates, f } = engine;
  const dropped = DROPPED[duplicates];
  const skip = (indent: number) => (dropped ? [line(indent, dropped, 'duplicate')] : []);
  const test = (when: typeof goalTest, indent: number, what: string) =>
    goalTest === when ? [line(indent, `if ${what} is a goal: return it`, 'goal')] : [];

  if (family === 'two-sided') {
    return [
      line(0, 'frontiers ← [start] and [goal]', 'start', 'goal'),
      line(0, 'while neither is empty:'),
      line(1, 'side ← the smaller frontier'),
      line(1, 'for each node in its layer:', 'expand'),
      line(2, 'for each child of node:'),
      ...skip(3),
      line(3, 'add it to the next layer', 'generate'),
      line(3, 'if both sides have it: join', 'meet'),
    ];
  }
  if (family === 'passes') {
    return [
      {
        ...line(0, `bound ← f(start), f = ${f}`),
        runs: ({ type, id }) => type === 'start' && id === 0,
      },
      line(0, 'repeat: visit(start), then'),
      {
        ...line(1, 'bound ← lowest f cut off'),
        runs: ({ type, id }) => type === 'start' && id > 0,
      },
      line(0, 'visit(node):', 'expand'),
      ...test('expand', 1, 'node'),
      line(1, 'for each child of node:'),
      ...(dropped ? [line(2, 'skip it if it doubles back', 'duplicate')] : []),
      ...test('generate', 2, 'it'),
      line(2, 'if f > bound: cut it off', 'prune'),
      line(2, 'else: visit(child)', 'generate'),
    ];
  }
  const isQueue = family === 'layers';
  const choice = isQueue ? 'the oldest' : engine.isDepthFirst ? 'the deepest' : `lowest ${f}`;
  return [
    line(0, 'frontier ← [start]', 'start'),
    line(0, 'while frontier is not empty:'),
    line(1, `node ← take ${choice}`, 'expand'),
    ...test('expand', 1, 'node'),
    line(1, 'for each child of node:'),
    ...skip(2),
    line(
      2,
      isQueue ? 'add it at the back' : 'put it in the frontier',
      'generate',
      'improve',
      'reopen',
    ),
    ...test('generate', 2, 'it'),
  ];
}
