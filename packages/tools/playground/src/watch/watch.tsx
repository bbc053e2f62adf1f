import type { Report } from '../client/worker-client.js';
import type { Playback } from '../client/use-playback.js';
import { Predict } from '../predict/predict.js';
import { usePrediction } from '../predict/use-prediction.js';
import type { ViewProps } from '../view/view.js';
import { BoundsChart, SolutionsFound } from './best-so-far.js';
import { Frontier } from './frontier.js';
import { Idea } from './idea.js';
import { useMoment } from './moment.js';
import { Pseudocode } from './pseudocode.js';
import { SearchCard } from './search-card.js';

export interface SceneryProps extends ViewProps {
  /** One for each contestant. */
  reports: Report[];
  playback: Playback;
}

/** One search, with everything that explains it. */
export function Watch({ view, change, reports: [report], playback }: SceneryProps) {
  const { isEmbedded, isPredicting } = view;
  const shown = useMoment(report, playback.isByLine);
  const prediction = usePrediction(isPredicting && shown, playback);
  const moment = shown && { ...shown, guess: prediction?.guess };
  return (
    <div class="watch">
      <SearchCard
        {...{ view, change, report, moment }}
        contestant={view.contestants[0]}
        isQuiet={playback.isPlaying && playback.speed > 0}
      />
      {moment?.scene.isUnobserved && !isEmbedded && (
        <div class="explainers">
          <SolutionsFound moment={moment} />
        </div>
      )}
      {moment && !moment.scene.isUnobserved && (isPredicting || !isEmbedded) && (
        <div class="explainers">
          {!isEmbedded && <Pseudocode moment={moment} />}
          {prediction ? (
            <Predict {...{ moment, prediction }} />
          ) : (
            <>
              <Frontier moment={moment} />
              {!(moment.engine.improves && view.picture === 'chart') && (
                <section class="panel idea">
                  {moment.engine.improves ? (
                    <BoundsChart moment={moment} />
                  ) : (
                    <Idea moment={moment} />
                  )}
                </section>
              )}
            </>
          )}
        </div>
      )}
    </div>
  );
}
