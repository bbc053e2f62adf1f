// Searches, and all of the reader's code, run here, where the page can end them at any moment.
import type { Setup } from '../view/setup.js';
import { layOutGraph } from './graph-layout.js';
import type { Failure, Numbered, Reply, Request } from './messages.js';
import { Projector } from './projector.js';
import { builtInProblem, subjectOf, type Subject } from './subject.js';
import { lineOf } from './user-code.js';
import { verdictOn } from './verdict.js';
import { withoutFlags } from './without-flags.js';

const nextTurn = () => new Promise((resume) => setTimeout(resume));

/** The work on one setup. A newer setup aborts it. */
class Job {
  aborted = false;
  private subject: Subject | undefined;
  private projector: Projector | undefined;
  private target = 0;
  private isSeeking = false;
  private isMeasuring = false;

  constructor(readonly number: number) {}

  open(setup: Setup): void {
    const subject = (this.subject = this.read(setup));
    if (!subject) return;
    const { problem, face, isMap } = subject;
    const graph = setup.puzzle === 'graph' && isMap ? layOutGraph(subject) : undefined;
    this.projector = new Projector(subject);
    this.reply({ type: 'scene', scene: { setup, start: face(problem.start), graph } });
  }

  check(setup: Setup): void {
    const subject = this.read(setup);
    if (subject) this.reply({ type: 'verdict', verdict: verdictOn(subject) });
  }

  async seek(step: number): Promise<void> {
    this.target = step;
    const { projector } = this;
    if (this.isSeeking || !projector) return;
    if (!this.isMeasuring) this.measure(projector).catch((error) => this.fail(error));
    // The end cannot be aimed at until it has been found. Measuring then asks for it again.
    const canAim = () => Math.min(this.target, projector.length) < Infinity;
    this.isSeeking = true;
    while (!this.aborted && canAim()) {
      const { frame, arrived } = projector.approach(this.target);
      if (frame) this.reply({ type: 'frame', frame, reaches: arrived ? this.target : undefined });
      if (arrived) break;
      await nextTurn();
    }
    this.isSeeking = false;
  }

  /** Runs the search once unobserved, which is quick, to learn how many steps it has. */
  private async measure(projector: Projector): Promise<void> {
    this.isMeasuring = true;
    await nextTurn();
    const { stats } = await this.subject!.start({ signal: this }).runAsync();
    this.reply({ type: 'length', steps: (projector.length = stats.expanded) });
    if (this.target === Infinity) await this.seek(Infinity);
  }

  private read(setup: Setup): Subject | undefined {
    let problem;
    try {
      problem = builtInProblem(setup);
    } catch (error) {
      return void this.fail(error, 'instance');
    }
    return subjectOf(setup, problem);
  }

  fail(error: unknown, source: Failure['source'] = 'search'): void {
    const line = (error as { line?: number } | undefined)?.line;
    const ownLine = lineOf(error);
    const text = error instanceof Error ? error.message : String(error);
    const where = ownLine ? `Line ${ownLine} of your code: ` : '';
    this.reply({
      type: 'failure',
      failure: { source, message: source === 'instance' ? withoutFlags(text) : where + text, line },
    });
    this.aborted = true;
  }

  private reply(reply: Reply): void {
    if (!this.aborted) postMessage({ ...reply, job: this.number });
  }
}

let current: Job | undefined;

addEventListener('message', async ({ data: request }: MessageEvent<Numbered<Request>>) => {
  if (current?.number !== request.job) {
    if (current) current.aborted = true;
    current = new Job(request.job);
  }
  const job = current;
  try {
    if (request.type === 'seek') await job.seek(request.step);
    else job[request.type](request.setup);
  } catch (error) {
    job.fail(error);
  }
});
