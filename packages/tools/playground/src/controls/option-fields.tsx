// Controls for a puzzle's own options.
import type { PuzzleOption } from '@statespace/core';
import { labelOf, MENUS } from '../view/controls.js';
import { TYPING, type ViewProps } from '../view/view.js';
import type { Failure } from '../worker/messages.js';
import { Select, TextField, Tick } from './fields.js';

const setter =
  ({ view, change }: ViewProps, name: string) =>
  (value: string) =>
    change({ variations: { ...view.variations, [name]: value || undefined }, step: 0 }, TYPING);

interface MenuProps extends ViewProps {
  name: keyof typeof MENUS;
  /** The default, where the instance decides it. */
  usual?: string;
}

export function OptionMenu({ name, usual = MENUS[name].usual, ...props }: MenuProps) {
  const { label, choices } = MENUS[name];
  const set = setter(props, name);
  return (
    <Select<string>
      {...{ label, choices }}
      value={props.view.variations[name] ?? usual}
      onChange={(value) => set(value === usual ? '' : value)}
    />
  );
}

interface Props extends ViewProps {
  name: string;
  option: Pick<PuzzleOption, 'kind'> & { description?: string };
  placeholder?: string;
  fault: Failure | undefined;
}

export function OptionField({ name, option, placeholder, fault, ...props }: Props) {
  const [label, value, set] = [labelOf(name), props.view.variations[name], setter(props, name)];
  const Field = option.kind === 'switch' ? Tick : TextField;
  return (
    <Field
      {...{ label, value, placeholder }}
      rows={option.kind === 'file' ? 4 : undefined}
      hint={option.description}
      fault={fault?.field === name ? fault.message : undefined}
      onChange={set}
    />
  );
}
