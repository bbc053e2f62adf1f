import type { Report } from '../client/worker-client.js';
import type { Playback } from '../client/use-playback.js';
import { Predict } from '../predict/predict.js';
import type { ViewProps } from '../view/view.js';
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
  const moment = useMoment(report, playback.isByLine);
  const { isEmbedded, isPredicting } = view;
  return (
    <div class="watch">
      <SearchCard
        {...{ view, change, report, moment }}
        contestant={view.contestants[0]}
        isQuiet={playback.isPlaying && playback.speed > 0}
      />
      {moment && (isPredicting || !isEmbedded) && (
        <div class="explainers">
          {!isEmbedded && <Pseudocode moment={moment} />}
          {isPredicting ? (
            <Predict key={JSON.stringify(moment.scene.setup)} {...{ moment, playback }} />
          ) : (
            <>
              <Frontier moment={moment} />
              <section class="panel idea">
                <Idea moment={moment} />
              </section>
            </>
          )}
        </div>
      )}
    </div>
  );
}
