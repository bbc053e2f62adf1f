import { versionBeside, type Draft } from '../view/drafts.js';
import { RECALLING, type ViewProps } from '../view/view.js';
import { Icon } from './icon.js';

const WAYS = [
  { by: -1, label: 'Undo', icon: 'undo' },
  { by: 1, label: 'Redo', icon: 'redo' },
] as const;

/** Goes through the versions of the instance or of the code. They outlast lessons and reloads. */
export function Undo({ view, change, draft, what }: ViewProps & { draft: Draft; what: string }) {
  return (
    <div class="switch undo">
      {WAYS.map(({ by, label, icon }) => {
        const version = versionBeside(draft, view, by);
        return (
          <button
            key={label}
            aria-label={`${label}: ${what}`}
            title={`${label}: ${what}`}
            disabled={!version}
            onClick={() => change({ ...version, pick: undefined }, RECALLING)}
          >
            <Icon name={icon} />
          </button>
        );
      })}
    </div>
  );
}
