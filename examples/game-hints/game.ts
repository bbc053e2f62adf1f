// A pouring puzzle to play. The problem supplies the rules, and a worker the hints.
import type { Hint } from 'statespace';
import type { Reply } from './hint-worker.ts';
import { pouring, randomDeal, type Pour } from './pouring.ts';

const HOW_TO_PLAY = 'Pick a tube, and then one to pour it into.';

const worker = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
const element = (id: string) => document.getElementById(id)!;
const history = [pouring.start];
const tubes = () => history.at(-1)!;
let picked: number | undefined;
let hinted: Pour | undefined;

const buttons = tubes().map((_, at) => {
  const button = document.createElement('button');
  button.onclick = () => pick(at);
  return button;
});
element('tubes').append(...buttons);

function drop(colour: string): HTMLElement {
  return Object.assign(document.createElement('span'), { className: colour, textContent: colour });
}

function draw(): void {
  for (const [at, button] of buttons.entries()) {
    const drops = [...tubes()[at]];
    button.replaceChildren(...drops.map(drop));
    button.ariaLabel = `Tube ${at + 1}: ${drops.join(' ') || 'empty'}`;
    button.ariaPressed = String(at === picked);
    button.className = at === hinted?.from ? 'from' : at === hinted?.to ? 'to' : '';
  }
}

function show(status = HOW_TO_PLAY, hint?: Pour): void {
  picked = undefined;
  hinted = hint;
  element('status').textContent = pouring.isGoal(tubes()) ? 'Solved!' : status;
  draw();
}

function pick(at: number): void {
  const pour = [...pouring.moves(tubes())].find(({ from, to }) => from === picked && to === at);
  if (pour) {
    history.push(pouring.apply(tubes(), pour));
    return show();
  }
  picked = at === picked || tubes()[at] === '' ? undefined : at;
  draw();
}

function showHint(hint: Hint<Pour>): void {
  if (hint.status === 'unsolvable') return show('There is no way to win from here. Undo a pour.');
  if (hint.status !== 'move') return show('There is no hint for this one.');
  const { move, cost, lowerBound } = hint;
  const left = `${cost > lowerBound ? 'at most ' : ''}${cost} ${cost === 1 ? 'pour' : 'pours'}`;
  show(`Pour tube ${move.from + 1} into tube ${move.to + 1}: ${left} to go.`, move);
}

element('hint').onclick = () => {
  show('Thinking…');
  worker.postMessage(tubes());
};

worker.onmessage = ({ data }: MessageEvent<Reply>) => {
  // The player may have moved on while the worker was thinking.
  if (String(data.tubes) === String(tubes())) showHint(data.hint);
};

element('undo').onclick = () => {
  if (history.length > 1) history.pop();
  show();
};

element('deal').onclick = () => {
  history.splice(0, Infinity, randomDeal());
  show();
};

show();
