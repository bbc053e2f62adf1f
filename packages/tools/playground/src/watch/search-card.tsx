import type { Report } from '../client/worker-client.js';
import type { Contestant } from '../view/setup.js';
import { titleOf, type ViewProps } from '../view/view.js';
import { Counts } from './counts.js';
import type { Moment } from './moment.js';
import { Stage } from './stage.js';
import { Story } from './story.js';

interface Props extends ViewProps {
  contestant: Contestant;
  /** Its number in a race. */
  position?: number;
  report: Report;
  moment: Moment | undefined;
  /** Whether sentences come too fast to be read aloud. */
  isQuiet: boolean;
}

/** One search: its counts, what it is doing, and its picture. */
export function SearchCard({ contestant, position, report, moment, isQuiet, view, change }: Props) {
  const { failure, building, isBusy, isStopped } = report;
  const heuristic = (!report.isStale && moment?.scene.heuristic) || contestant.heuristic;
  return (
    <section class={`panel search ${report.isStale ? 'stale' : ''}`} aria-busy={isBusy}>
      <div class="panel-head">
        <h2>
          {position !== undefined && <b class={`badge series-${position}`}>{'AB'[position]}</b>}{' '}
          {titleOf(view.puzzle, { ...contestant, heuristic }, report.contents?.engine)}
        </h2>
        {moment && isBusy && <span class="working">Working…</span>}
        {moment && <Counts moment={moment} />}
      </div>
      {building && (
        <label class="notice building">
          Building {building.table}… <progress value={building.done} />
        </label>
      )}
      {moment?.scene.misspelling && <p class="notice">{moment.scene.misspelling}</p>}
      {isStopped && (
        <p class="notice" role="status">
          Stopped. Press Step or Play to go on.
        </p>
      )}
      {failure && (failure.source === 'search' || view.isEmbedded) && (
        <p class="notice fault" role="alert">
          {failure.message}
        </p>
      )}
      {moment ? (
        <>
          <Story {...{ moment, isQuiet }} />
          <Stage {...{ moment, view, change }} />
        </>
      ) : (
        <p class="placeholder">{whyEmpty(report)}</p>
      )}
    </section>
  );
}

function whyEmpty({ failure, isBusy, isStopped }: Report): string {
  if (failure?.source === 'instance') return 'The search begins once the instance can be read.';
  if (failure || isStopped) return '';
  return isBusy ? 'Working…' : 'Read the code above, then press Run.';
}
