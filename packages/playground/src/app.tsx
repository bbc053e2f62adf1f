import { useLayoutEffect, useState } from 'preact/hooks';
import { Workbench } from './code/workbench.js';
import { Header } from './controls/header.js';
import { PuzzlePanel } from './controls/puzzle-panel.js';
import { SearchPanel } from './controls/search-panel.js';
import { Transport } from './controls/transport.js';
import { useLane } from './lane/use-lane.js';
import { usePlayback } from './lane/use-playback.js';
import { Race } from './race/race.js';
import { lessonIn } from './view/lessons.js';
import { keepDraft } from './view/transitions.js';
import { useView } from './view/use-view.js';
import { needsCode, setupOf, showsCode } from './view/view.js';
import { Watch } from './watch/watch.js';

export function App() {
  const { view, ranCode, linkFault, change, visit, runCode } = useView();
  /** Counts the times that the reader has started the same searches afresh. */
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  useLayoutEffect(() => keepDraft(view), [view]);

  const setups = view.contestants.map((contestant) => setupOf(view, contestant, ranCode));
  const lanes = [
    useLane('open', setups[0], attempt, view.step),
    useLane('open', setups[1], attempt, view.step),
  ].slice(0, setups.length);
  const coded = setups[view.contestants.findIndex((one) => needsCode(view.puzzle, one))];
  const checker = useLane('check', coded, attempt);

  const playback = usePlayback(lanes, view.step, (step) => {
    if (lanes.some(({ report }) => report.isStopped)) retry();
    change({ step });
  });
  const searches = JSON.stringify(setups);
  useLayoutEffect(playback.pause, [searches]);

  const workers = [...lanes, checker];
  function stop() {
    playback.pause();
    if (playback.isBusy) change({ step: playback.reached });
    for (const worker of workers) worker.stop();
  }

  const lesson = lessonIn(view);
  useLayoutEffect(() => playback.setSpeed(view.puzzle === 'grid' ? 30 : 3), [view.puzzle]);
  useLayoutEffect(() => lesson && playback.setSpeed(lesson.speed), [lesson]);
  const isHurried = playback.isBusy || (playback.isPlaying && playback.speed > 3);
  const faults = lanes.map(({ report }) => report.failure);
  const Scenery = lanes.length > 1 ? Race : Watch;
  return (
    <>
      <Header {...{ view, lesson, change, visit }} />
      <main class={showsCode(view) ? 'with-code' : undefined}>
        <div class={isHurried ? 'theatre hurried' : 'theatre'}>
          {linkFault && (
            <p class="notice fault" role="alert">
              This link could not be opened: {linkFault}
            </p>
          )}
          {lesson && (
            <p class="notice lesson">
              <strong>{lesson.title}.</strong> {lesson.text}
            </p>
          )}
          {showsCode(view) && (
            <Workbench
              {...{ view, change, ranCode }}
              report={checker.report}
              onRun={() => {
                runCode();
                retry();
              }}
            />
          )}
          <Transport
            playback={playback}
            hasLines={lanes.length === 1}
            onStop={playback.isPlaying || workers.some((one) => one.isWorking) ? stop : undefined}
          />
          <Scenery {...{ view, change, playback }} reports={lanes.map(({ report }) => report)} />
        </div>
        <div class="sidebar">
          <PuzzlePanel
            {...{ view, change }}
            fault={faults.find((failure) => failure?.source === 'instance')}
          />
          <SearchPanel {...{ view, change }} />
        </div>
      </main>
    </>
  );
}
