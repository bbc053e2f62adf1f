import { useMemo, useState } from 'preact/hooks';
import type { Playback } from '../client/use-playback.js';
import type { RunSetup } from '../view/setup.js';
import { recall, remember } from '../view/storage.js';
import type { Moment } from '../watch/moment.js';

/** By step: whether the first pick was right. */
type Marks = Record<number, boolean>;

/** What was last said to the reader, and the choices that they have ruled out at that step. */
interface Feedback {
  readonly key: string;
  readonly step: number;
  readonly wrong: number[];
  readonly words: string;
  readonly isRight?: boolean;
}

/** The fields are sorted, because a setup that is read from a link has them in another order. */
function scoreKeyOf(setup: RunSetup): string {
  const sorted = (_: string, value: unknown) =>
    value instanceof Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return `statespace score 1 ${JSON.stringify(setup, sorted)}`;
}

export type Prediction = NonNullable<ReturnType<typeof usePrediction>>;

/** The game of guessing the next state. The tab keeps a score for each search. */
export function usePrediction(moment: Moment | undefined, playback: Playback) {
  const setup = moment?.scene.setup;
  const key = useMemo(() => (setup ? scoreKeyOf(setup) : ''), [setup]);
  const [latest, setLatest] = useState<Feedback>();
  if (!moment) return undefined;
  const { question, step } = moment.frame;
  const marks = recall<Marks>('sessionStorage', key) ?? {};
  // Praise stays up while the next question is asked.
  const isCurrent =
    latest?.key === key && (latest.step === step || (latest.isRight && latest.step === step - 1));
  const { wrong = [], words = '' } = isCurrent ? latest : {};

  function pick(at: number, event: MouseEvent | KeyboardEvent) {
    // The rest of a double click, or of a held key, would answer the next question too.
    const isRepeat = 'repeat' in event ? event.repeat : event.detail > 1;
    if (!question || isRepeat || playback.isBusy) return;
    const choice = question.choices[at];
    if (!choice)
      return setLatest({ key, step, wrong, words: 'That state is not among the choices.' });
    remember('sessionStorage', key, { [step]: choice.isRight, ...marks });
    if (!choice.isRight) {
      return setLatest({ key, step, wrong: [...wrong, at], words: `Not ${at + 1}. ${choice.why}` });
    }
    setLatest({ key, step, wrong: [], words: 'Right.', isRight: true });
    playback.goTo(question.isLast ? Infinity : step + 1);
  }

  return {
    wrong,
    words,
    marks: Object.values(marks),
    pick,
    /** A state may be waiting more than once. It is right if any of its copies is. */
    guess(face: string, click: MouseEvent) {
      const choices = question?.choices ?? [];
      const copies = choices.filter((choice) => choice.face === face);
      pick(choices.indexOf(copies.find(({ isRight }) => isRight) ?? copies[0]), click);
    },
    startAgain() {
      remember('sessionStorage', key, {});
      setLatest({ key, step: 1, wrong: [], words: '' });
      playback.goTo(1);
    },
  };
}
