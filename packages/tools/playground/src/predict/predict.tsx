import { figure } from '@statespace/text';
import { useKeys } from '../controls/use-keys.js';
import { Face } from '../watch/face.js';
import type { Moment } from '../watch/moment.js';
import type { Prediction } from './use-prediction.js';

interface Props {
  moment: Moment;
  prediction: Prediction;
}

/** Asks which state is taken next. It stands in for the frontier, whose order gives the answer. */
export function Predict({ moment, prediction }: Props) {
  const { frame, medium, isGuided } = moment;
  const { question } = frame;
  const { wrong, words, marks, pick, startAgain } = prediction;
  const keys = question?.choices.map((_, at) => [at + 1, (key: KeyboardEvent) => pick(at, key)]);
  useKeys(Object.fromEntries(keys ?? []));

  const score = `${marks.filter(Boolean).length} of ${marks.length}`;
  const figures = isGuided ? (['g', 'h', 'f'] as const) : (['depth', 'g'] as const);
  return (
    <section class="panel predict" aria-label="Predict">
      <div class="panel-head">
        <h2>{question ? 'Which state is next?' : 'The search is over'}</h2>
      </div>
      <p class={wrong.length > 0 ? 'feedback fault' : 'feedback'} role="status">
        {words || (question && 'Click a state, here or in the picture, or press its number.')}
      </p>
      <div class="scroller">
        {question?.choices.map((choice, at) => (
          <button
            key={at}
            class={wrong.includes(at) ? 'wrong' : undefined}
            onClick={(click) => pick(at, click)}
          >
            <kbd>{at + 1}</kbd>
            <Face face={choice.face} medium={medium} />
            <span>
              {choice.side && <span>{choice.side} </span>}
              {figures.map(
                (name) =>
                  choice[name] !== undefined && (
                    <span key={name}>
                      {name} {figure(choice[name])}{' '}
                    </span>
                  ),
              )}
            </span>
          </button>
        ))}
      </div>
      <footer>
        <span class="score">Score: {score}</span>
        <button disabled={marks.length === 0} onClick={startAgain}>
          Start again
        </button>
      </footer>
    </section>
  );
}
