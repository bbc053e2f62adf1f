import { engines } from '@statespace/core';
import { fileIn } from '@statespace/solver';
import type { Report } from '../client/worker-client.js';
import { labelOf } from '../view/controls.js';
import { builtInDescription, parameterOf, type Description } from '../view/engine-notes.js';
import { heuristicLabel, PUZZLES } from '../view/puzzles.js';
import { OWN, type Contestant } from '../view/setup.js';
import { userFiles } from '../view/user-files.js';
import { toContestant } from '../view/transitions.js';
import { engineLabel, usesHeuristic, type ViewProps } from '../view/view.js';
import { CourseRules } from './course-rules.js';
import { Select, TextField, Tick } from './fields.js';

const ofFile = (name = '') => (fileIn(name) ? [name] : []);
const labelled = (names: string[], labelOf: (name: string) => string) =>
  Object.fromEntries(names.map((name) => [name, labelOf(name)]));

export function SearchPanel({ view, change, reports }: ViewProps & { reports: Report[] }) {
  const { puzzle, contestants } = view;
  const offer = PUZZLES[puzzle];
  const heuristics = [
    'zero',
    ...(offer.heuristics ? Object.keys(offer.heuristics) : (reports[0].contents?.heuristics ?? [])),
    ...ofFile(userFiles.heuristic),
    offer.first.heuristic,
    OWN,
  ];
  const userEngine = fileIn(userFiles.engine ?? '');
  const offered = [...engines.keys(), ...ofFile(userEngine), ...(puzzle === OWN ? [] : [OWN])];
  const descriptions = contestants.map(
    ({ engine }, at) => builtInDescription(engine) ?? reports[at].contents?.engine,
  );
  return (
    <section class="panel settings" aria-label="Search">
      {contestants.map((contestant, at) => {
        const set = (part: Partial<Contestant>) => change(toContestant(view, at, part));
        const label = (name: string) => (contestants.length > 1 ? `${name} ${'AB'[at]}` : name);
        return (
          <div key={at} class="pair">
            <Select<string>
              label={label('Engine')}
              value={contestant.engine}
              choices={labelled([...offered, contestant.engine], engineLabel)}
              onChange={(engine) => set({ engine, parameter: undefined })}
            />
            <Parameter {...{ contestant, label, set }} description={descriptions[at]} />
            {usesHeuristic(contestant) && (
              <Select<string>
                label={label('Heuristic')}
                value={contestant.heuristic}
                choices={labelled([...heuristics, contestant.heuristic], (name) =>
                  heuristicLabel(puzzle, name),
                )}
                onChange={(heuristic) => set({ heuristic })}
              />
            )}
          </div>
        );
      })}
      <CourseRules {...{ view, change }} engines={descriptions.filter((it) => it !== undefined)} />
    </section>
  );
}

interface ParameterProps {
  contestant: Contestant;
  description: Description | undefined;
  label(name: string): string;
  set(part: Partial<Contestant>): void;
}

function Parameter({ contestant, description, label, set }: ParameterProps) {
  if (!description?.parameter) return null;
  const Field = typeof description.parameter.default === 'boolean' ? Tick : TextField;
  return (
    <Field
      label={label(labelOf(description.parameter.option))}
      value={contestant.parameter}
      placeholder={parameterOf(contestant, description)}
      onChange={(parameter) => set({ parameter: parameter || undefined })}
    />
  );
}
