import { count, counted } from '@statespace/text';
import { SPEEDS, type Playback } from '../client/use-playback.js';
import { Icon } from './icon.js';
import { useKeys } from './use-keys.js';

interface Props {
  playback: Playback;
  /** Absent while there is nothing to stop. */
  onStop: (() => void) | undefined;
}

export function Transport({ playback, onStop }: Props) {
  const { step, length, speed, isPlaying, isRunnable, goTo, nextLine, togglePlay } = playback;
  const { hasLines } = playback;
  useKeys({
    Escape: onStop,
    ...(isRunnable && {
      ArrowLeft: () => goTo(step - 1),
      ArrowRight: () => goTo(step + 1),
      'Shift+ArrowRight': hasLines ? nextLine : undefined,
      Home: () => goTo(0),
      End: () => goTo(Infinity),
      ' ': togglePlay,
    }),
  });
  const disabled = !isRunnable;
  return (
    <section class="transport panel" aria-label="Playback">
      <div class="buttons">
        <button
          aria-label="Back to the start"
          title="Back to the start (Home)"
          disabled={disabled}
          onClick={() => goTo(0)}
        >
          <Icon name="first" />
        </button>
        <button title="Undo one expansion (←)" disabled={disabled} onClick={() => goTo(step - 1)}>
          <Icon name="back" /> Back
        </button>
        <button
          class="primary"
          title="Expand one state (→)"
          disabled={disabled}
          onClick={() => goTo(step + 1)}
        >
          Step <Icon name="step" />
        </button>
        {hasLines && (
          <button
            title="One line of the pseudocode (Shift →)"
            disabled={disabled}
            onClick={nextLine}
          >
            <Icon name="line" /> Line
          </button>
        )}
        <button
          aria-label="Run to the end"
          title="Run to the end (End)"
          disabled={disabled}
          onClick={() => goTo(Infinity)}
        >
          <Icon name="last" />
        </button>
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Expansions made"
          max={length ?? Math.max(step, 1)}
          value={step}
          disabled={disabled}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="position">
          Step {count(playback.reached)} of {length === undefined ? '…' : count(length)}
        </span>
      </div>
      <div class="buttons">
        <button class="play" title="Play or pause (Space)" disabled={disabled} onClick={togglePlay}>
          <Icon name={isPlaying ? 'pause' : 'play'} /> {isPlaying ? 'Pause' : 'Play'}
        </button>
        <select
          aria-label="Speed"
          value={hasLines ? speed : speed || 1}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.filter((one) => one > 0 || hasLines).map((one) => (
            <option key={one} value={one}>
              {one === 0 ? 'Line by line' : `${counted(one, 'step')}/s`}
            </option>
          ))}
        </select>
        <button title="End whatever is running (Esc)" disabled={!onStop} onClick={onStop}>
          <Icon name="stop" /> Stop
        </button>
      </div>
    </section>
  );
}
