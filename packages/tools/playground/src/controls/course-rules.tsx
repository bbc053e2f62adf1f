import { RULE_NAMES } from '@statespace/solver';
import { RULES } from '../view/controls.js';
import { ignoredBy, refusedBy, type Description, type Rule } from '../view/engine-notes.js';
import { PUZZLES } from '../view/puzzles.js';
import type { ChosenRules } from '../view/setup.js';
import type { ViewProps } from '../view/view.js';
import { Fold, Select, TextField } from './fields.js';
import { OptionMenu } from './option-fields.js';

const EXAMPLE_ORDER = {
  sliding: 'such as udlr',
  magic: 'such as CBA',
  grid: 'such as right,down,left,up',
  graph: 'such as B,A',
  typed: 'names between commas',
};

export function CourseRules({ view, change, engines }: ViewProps & { engines: Description[] }) {
  const { rules, variations } = view;
  const { kind } = PUZZLES[view.puzzle];
  const menus = kind === 'sliding' ? (['cost', 'moveNames'] as const) : [];
  const inForce = [...Object.values(rules), ...menus.map((name) => variations[name])].filter(
    Boolean,
  );
  const isInUse = inForce.length > 0;
  const set = (name: keyof ChosenRules) => (value: string) =>
    change({ rules: { ...rules, [name]: value || undefined }, step: 0 });
  return (
    <Fold summary={`Course rules${isInUse ? ` (${inForce.length} set)` : ''}`} isInUse={isInUse}>
      <TextField
        label="Move order"
        value={rules.moveOrder}
        placeholder={EXAMPLE_ORDER[kind]}
        onChange={set('moveOrder')}
      />
      {RULE_NAMES.map((name) => (
        <RuleMenu
          key={name}
          rule={name}
          value={rules[name]}
          engines={engines}
          onChange={set(name)}
        />
      ))}
      {menus.map((name) => (
        <OptionMenu key={name} {...{ view, change, name }} />
      ))}
    </Fold>
  );
}

interface RuleProps {
  rule: Rule;
  value: string | undefined;
  engines: Description[];
  onChange(value: string): void;
}

/** Bars what an engine would refuse, and what would change no search. */
function RuleMenu({ rule, value = '', engines, onChange }: RuleProps) {
  const { label, choices } = RULES[rule];
  const ignoring = (choice: string) => engines.filter((it) => ignoredBy(it, rule).includes(choice));
  const barred = Object.keys(choices).filter(
    (choice) =>
      engines.some((engine) => refusedBy(engine, rule).includes(choice)) ||
      (engines.length > 0 && ignoring(choice).length === engines.length),
  );
  return (
    <>
      <Select<string>
        {...{ label, value, barred, onChange }}
        choices={{ '': 'The engine’s usual', ...choices }}
      />
      {ignoring(value).map(({ title }, at) => (
        <p key={at} class="hint">
          {title} has no priority queue, so it ignores this.
        </p>
      ))}
    </>
  );
}
