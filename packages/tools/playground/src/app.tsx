import { useLayoutEffect, useState } from 'preact/hooks';
import { Workbench } from './code/workbench.js';
import { Header } from './controls/header.js';
import { PuzzlePanel } from './controls/puzzle-panel.js';
import { SearchPanel } from './controls/search-panel.js';
import { Transport } from './controls/transport.js';
import { useWorkerClient } from './client/use-worker-client.js';
import { SPEEDS, usePlayback } from './client/use-playback.js';
import { Race } from './race/race.js';
import { lessonIn } from './view/lessons.js';
import { EDITED } from './view/setup.js';
import { userFiles } from './view/user-files.js';
import { useView } from './view/use-view.js';
import { roleOfCode, setupOf } from './view/view.js';
import { Watch } from './watch/watch.js';

export function App() {
  const { view, ranCode, linkFault, change, visit, runCode } = useView();
  /** Counts the times that the reader has started the same searches afresh. */
  const [attempt, setAttempt] = useState(0);
  function run() {
    runCode();
    setAttempt(attempt + 1);
  }

  const setups = view.contestants.map((contestant) => setupOf(view, contestant, ranCode));
  const clients = [
    useWorkerClient('open', setups[0], attempt),
    useWorkerClient('open', setups[1], attempt),
  ].slice(0, setups.length);
  const coded = setups.find((setup) => setup?.sources[EDITED]);
  const checker = useWorkerClient('check', view.isEmbedded ? undefined : coded, attempt);

  const playback = usePlayback(clients, view, (step) => {
    const isStopped = clients.some(({ report }) => report.isStopped);
    // Code that had to be stopped has most likely been mended since.
    if (isStopped && ranCode !== undefined) run();
    else if (isStopped) setAttempt(attempt + 1);
    change({ step });
  });
  const searches = JSON.stringify(setups.map((setup) => ({ ...setup, sources: undefined })));
  useLayoutEffect(playback.pause, [searches]);

  const workers = [...clients, checker];
  function stop() {
    playback.pause();
    if (playback.isBusy) change({ step: playback.reached });
    for (const worker of workers) worker.stop();
  }

  const lesson = lessonIn(view);
  const isUnobserved = clients[0].report.shown?.scene.isUnobserved;
  const usualSpeed = isUnobserved ? SPEEDS.at(-1)! : view.puzzle === 'grid' ? 30 : 3;
  useLayoutEffect(() => playback.setSpeed(lesson?.speed ?? usualSpeed), [view.puzzle, usualSpeed]);
  useLayoutEffect(() => lesson && playback.setSpeed(lesson.speed), [lesson]);
  const isHurried = playback.isBusy || (playback.isPlaying && playback.speed > 3);
  const reports = clients.map(({ report }) => report);
  const showsCode = roleOfCode(view) && !(view.isEmbedded && ranCode !== undefined);
  const Scenery = clients.length > 1 ? Race : Watch;
  return (
    <>
      {!view.isEmbedded && <Header {...{ view, lesson, change, visit }} />}
      <main class={`${showsCode ? 'with-code' : ''} ${view.isEmbedded ? 'embedded' : ''}`}>
        <div class={isHurried ? 'theatre hurried' : 'theatre'}>
          {[linkFault, userFiles.fault].filter(Boolean).map((fault) => (
            <p key={fault} class="notice fault" role="alert">
              {fault}
            </p>
          ))}
          {lesson && (
            <p class="notice lesson">
              <strong>{lesson.title}.</strong> {lesson.text}
            </p>
          )}
          {showsCode && (
            <Workbench {...{ view, change, ranCode }} report={checker.report} onRun={run} />
          )}
          <Transport
            playback={playback}
            onStop={playback.isPlaying || workers.some((one) => one.isWorking) ? stop : undefined}
          />
          <Scenery {...{ view, change, playback, reports }} />
        </div>
        {!view.isEmbedded && (
          <div class="sidebar">
            <PuzzlePanel
              {...{ view, change }}
              contents={reports[0].contents}
              fault={reports.map(({ failure }) => failure).find((it) => it?.source === 'instance')}
            />
            <SearchPanel {...{ view, change, reports }} />
          </div>
        )}
      </main>
    </>
  );
}
