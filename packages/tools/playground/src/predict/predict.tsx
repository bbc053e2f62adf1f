import { figure } from '@statespace/text';
import { useState } from 'preact/hooks';
import { useKeys } from '../controls/use-keys.js';
import type { Playback } from '../client/use-playback.js';
import { Face } from '../watch/face.js';
import type { Moment } from '../watch/moment.js';

interface Props {
  moment: Moment;
  playback: Playback;
}

/** Asks which state is taken next. It stands in for the frontier, whose order would tell. */
export function Predict({ moment, playback }: Props) {
  const { frame, medium, isGuided } = moment;
  const { question, step } = frame;
  /** By step: whether the first pick was right. */
  const [marks, setMarks] = useState<ReadonlyMap<number, boolean>>(new Map());
  const [latest, setLatest] = useState({ step: -1, wrong: [] as number[], words: '' });
  const wrong = latest.step === step ? latest.wrong : [];
  const isCurrent = latest.step === step || (latest.step === step - 1 && latest.wrong.length === 0);

  function pick(at: number) {
    const choice = question?.choices[at];
    if (!choice || playback.isBusy) return;
    if (!marks.has(step)) setMarks(new Map(marks).set(step, choice.isRight));
    if (!choice.isRight) {
      return setLatest({ step, wrong: [...wrong, at], words: `Not ${at + 1}. ${choice.why}` });
    }
    setLatest({ step, wrong: [], words: 'Right.' });
    playback.goTo(question.isLast ? Infinity : step + 1);
  }
  useKeys(Object.fromEntries((question?.choices ?? []).map((_, at) => [at + 1, () => pick(at)])));

  const score = `${[...marks.values()].filter(Boolean).length} of ${marks.size}`;
  const figures = isGuided ? (['g', 'h', 'f'] as const) : (['depth', 'g'] as const);
  return (
    <section class="panel predict" aria-label="Predict">
      <div class="panel-head">
        <h2>{question ? 'Which state is next?' : 'The search is over'}</h2>
        <span class="score">Score: {score}</span>
      </div>
      <p class={wrong.length > 0 ? 'feedback fault' : 'feedback'} role="status">
        {(isCurrent && latest.words) || (question && 'Click a state, or press its number.')}
      </p>
      <div class="scroller">
        {question?.choices.map((choice, at) => (
          <button
            key={at}
            class={wrong.includes(at) ? 'wrong' : undefined}
            onClick={() => pick(at)}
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
    </section>
  );
}
