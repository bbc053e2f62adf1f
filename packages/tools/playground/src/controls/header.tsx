import { useEffect, useState } from 'preact/hooks';
import logo from '../icon.svg';
import { writeAddress } from '../view/address.js';
import { LESSONS, type Lesson } from '../view/lessons.js';
import { writeLink } from '../view/link.js';
import { toCode, toOneSearch, toRace } from '../view/transitions.js';
import { roleOfCode, type View, type ViewProps } from '../view/view.js';
import { Switch } from './fields.js';
import { Icon } from './icon.js';

interface Props extends ViewProps {
  lesson: Lesson | undefined;
  visit(view: View): void;
}

export function Header({ view, lesson, change, visit }: Props) {
  return (
    <header>
      <div class="masthead">
        <h1>
          <img src={logo} alt="" />
          statespace <span>playground</span>
        </h1>
        <Switch
          label="Mode"
          value={view.contestants.length > 1 ? 'race' : view.isPredicting ? 'predict' : 'single'}
          choices={{ single: 'One search', race: 'Race', predict: 'Predict' }}
          onChange={(mode) =>
            change(mode === 'race' ? toRace(view) : toOneSearch(view, mode === 'predict'))
          }
        />
        <button
          aria-pressed={roleOfCode(view) !== undefined}
          onClick={() => change(toCode(view, roleOfCode(view) ? undefined : 'heuristic'))}
        >
          Write your own
        </button>
        <div class="extras">
          <button class="to-settings" onClick={goToSettings}>
            Set up
          </button>
          <CopyLink view={view} />
          <button aria-label="Switch between light and dark" onClick={switchTheme}>
            <Icon name="theme" />
          </button>
        </div>
      </div>
      <nav aria-label="Lessons">
        <span>Lessons</span>
        {LESSONS.map((one, index) => (
          <button key={one.title} aria-pressed={one === lesson} onClick={() => visit(one.view)}>
            <b>{index + 1}</b> {one.title}
          </button>
        ))}
      </nav>
    </header>
  );
}

function CopyLink({ view }: { view: View }) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => setOutcome(undefined), [view]);
  async function copy() {
    writeAddress(writeLink(view));
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome('Link copied');
    } catch {
      // A page that is not served securely has no clipboard.
      setOutcome('Copy it from the address bar');
    }
  }
  return (
    <button onClick={copy} aria-live="polite">
      {outcome ?? 'Copy link'}
    </button>
  );
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? preferred) === 'dark' ? 'light' : 'dark';
}

/** On a narrow screen the settings lie below the search. */
function goToSettings() {
  const settings = document.querySelector('.sidebar')!;
  settings.scrollIntoView();
  settings.querySelector('select')!.focus({ preventScroll: true });
}
