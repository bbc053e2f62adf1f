import { ENGINES, type EngineName } from '../view/engines.js';
import { PUZZLES } from '../view/puzzles.js';
import type { Contestant, Rules, Variations } from '../view/setup.js';
import { toContestants } from '../view/transitions.js';
import { usesHeuristic, type ViewProps } from '../view/view.js';
import { useState } from 'preact/hooks';
import { Select, TextField } from './fields.js';

const ENGINE_LABELS = Object.fromEntries(
  Object.entries(ENGINES).map(([name, { label }]) => [name, label]),
) as Record<EngineName, string>;

const WEIGHTS = [1, 1.2, 1.5, 2, 3, 5];

export function SearchPanel({ view, change }: ViewProps) {
  const isRace = view.contestants.length > 1;
  return (
    <section class="panel settings" aria-label="Search">
      {view.contestants.map((contestant, at) => {
        const set = (part: Partial<Contestant>) =>
          change(toContestants(view, view.contestants.with(at, { ...contestant, ...part })));
        const label = (name: string) => (isRace ? `${name} ${'AB'[at]}` : name);
        return (
          <div key={at} class="pair">
            <Select
              label={label('Engine')}
              value={contestant.engine}
              choices={ENGINE_LABELS}
              onChange={(engine) => set({ engine })}
            />
            {usesHeuristic(contestant) && (
              <Select
                label={label('Heuristic')}
                value={contestant.heuristic}
                choices={PUZZLES[view.puzzle].heuristics}
                onChange={(heuristic) => set({ heuristic })}
              />
            )}
            {contestant.engine === 'weighted-a-star' && (
              <Select
                label={label('Weight')}
                value={contestant.weight.toFixed(2)}
                choices={Object.fromEntries(
                  [...WEIGHTS, contestant.weight].map((one) => [one.toFixed(2), String(one)]),
                )}
                onChange={(weight) => set({ weight: Number(weight) })}
              />
            )}
          </div>
        );
      })}
      <CourseRules {...{ view, change }} />
    </section>
  );
}

const USUAL = { '': 'The engine’s usual' };
const EXAMPLE_ORDER = {
  sliding: 'udlr',
  magic: 'CBA',
  grid: 'right,down,left,up',
  graph: 'B,A',
  own: 'b,a',
};

function CourseRules({ view, change }: ViewProps) {
  const { rules, variations } = view;
  const { kind } = PUZZLES[view.puzzle];
  const inForce = [...Object.values(rules), variations.cost, variations.moveNames].filter(Boolean);
  const [startsOpen] = useState(inForce.length > 0);
  const rule = (name: keyof Rules) => (value: string) =>
    change({ rules: { ...rules, [name]: value || undefined }, step: 0 });
  const variation = (name: keyof Variations) => (value: string) =>
    change({ variations: { ...variations, [name]: value || undefined }, step: 0 });
  return (
    <details open={startsOpen}>
      <summary>Course rules{inForce.length > 0 && ` (${inForce.length} set)`}</summary>
      <TextField
        label="Move order"
        value={rules.moveOrder}
        placeholder={`such as ${EXAMPLE_ORDER[kind]}`}
        onChange={rule('moveOrder')}
      />
      <Select
        label="Ties go to"
        value={rules.ties ?? ''}
        choices={{
          ...USUAL,
          'high-g': 'The highest g',
          fifo: 'The oldest (FIFO)',
          lifo: 'The newest (LIFO)',
          alphabetical: 'The first alphabetically',
        }}
        onChange={rule('ties')}
      />
      <Select
        label="Goal test"
        value={rules.goalTest ?? ''}
        choices={{ ...USUAL, generate: 'When generated', expand: 'When expanded' }}
        onChange={rule('goalTest')}
      />
      <Select
        label="Duplicates"
        value={rules.duplicates ?? ''}
        choices={{
          ...USUAL,
          none: 'Drop none',
          parent: 'Drop the parent',
          path: 'Drop states on the path',
          generated: 'Drop all generated before',
          expanded: 'Drop all expanded before',
          reopen: 'Reopen when cheaper',
        }}
        onChange={rule('duplicates')}
      />
      {kind === 'sliding' && (
        <>
          <Select
            label="A move costs"
            value={variations.cost === 'tile' ? 'tile' : ''}
            choices={{ '': 'One', tile: 'The number on its tile' }}
            onChange={variation('cost')}
          />
          <Select
            label="Moves are named"
            value={variations.moveNames === 'tile' ? 'tile' : ''}
            choices={{ '': 'By the blank: u l r d', tile: 'By the tile: 7 left' }}
            onChange={variation('moveNames')}
          />
        </>
      )}
    </details>
  );
}
