// Searches off the page's thread, so that the game never freezes.
import { hints, type Hint } from 'statespace';
import { pouring, runsToJoin, type Pour, type Tubes } from './pouring.ts';

export interface Reply {
  /** The state that was asked about. */
  readonly tubes: Tubes;
  readonly hint: Hint<Pour>;
}

// One adviser serves every request, since it is the adviser that remembers the plan.
const adviser = hints(pouring, { heuristic: runsToJoin });
let retry: number | undefined;

function answer(tubes: Tubes): void {
  clearTimeout(retry);
  const hint = adviser.next(tubes);
  // Going on from a timer lets a newer request take the place of this one.
  if (hint.status === 'unknown' && hint.reason === 'time') retry = setTimeout(answer, 0, tubes);
  else postMessage({ tubes, hint } satisfies Reply);
}

onmessage = ({ data }: MessageEvent<Tubes>) => answer(data);
