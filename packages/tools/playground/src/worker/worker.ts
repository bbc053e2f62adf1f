// Searches, and all of the reader's code, run here, where the page can end them at any moment.
import type { InputError } from '@statespace/core';
import { worded } from '@statespace/core/internal';
import type { GraphProblem } from '@statespace/graph';
import type { RunSetup } from '../view/setup.js';
import type { Failure, GraphMap, Numbered, Reply, Request, Target } from './messages.js';
import { nextTurn, Projector, type FrameSource } from './projector.js';
import { Reading } from './reading.js';
import { subjectOf, type Subject } from './subject.js';
import { Timeline } from './timeline.js';
import { exportsOf, placeOf } from './user-code.js';
import { verdictOn } from './verdict.js';

/** The work on one setup. A newer setup aborts it. */
class Job {
  aborted = false;
  private reading: Reading | undefined;
  private projector: FrameSource | undefined;
  private target: Target = { step: 0 };
  private isSeeking = false;
  private isMeasuring = false;

  constructor(readonly number: number) {}

  open(setup: RunSetup): void {
    const subject = this.read(setup);
    if (!subject) return;
    const { problem, face, medium, misspelling, isMap, engine, isGuided, isUnobserved } = subject;
    const graph = setup.puzzle === 'graph' && isMap ? mapOf(subject) : undefined;
    this.projector = isUnobserved ? new Timeline(subject) : new Projector(subject);
    const search = { engine, isGuided, isUnobserved, heuristic: subject.heuristicName };
    const drawing = { start: face(problem.start), medium, misspelling, graph };
    this.reply({ type: 'scene', scene: { setup, ...search, ...drawing } });
  }

  check(setup: RunSetup): void {
    const subject = this.read(setup);
    if (subject) this.reply({ type: 'verdict', verdict: verdictOn(this.reading!, subject) });
  }

  /** The job before this one has been aborted. The reply shows that the worker is still listening. */
  confirmStop(): void {
    this.reply({ type: 'stopped' });
  }

  async seek(target: Target): Promise<void> {
    this.target = target;
    const { projector } = this;
    if (this.isSeeking || !projector) return;
    if (!this.isMeasuring) this.measure(projector).catch((error) => this.fail(error));
    // If the end cannot be aimed at until it has been found, measuring asks for it again.
    const canAim = () => this.target.step < Infinity || projector.canAimAtEnd;
    this.isSeeking = true;
    while (!this.aborted && canAim()) {
      const { frame, arrived } = projector.approach(this.target);
      if (frame) this.reply({ type: 'frame', frame, reaches: arrived ? this.target : undefined });
      if (arrived) break;
      await nextTurn();
    }
    this.isSeeking = false;
  }

  private async measure(projector: FrameSource): Promise<void> {
    this.isMeasuring = true;
    await nextTurn();
    await projector.measure(this);
    this.reply({ type: 'length', steps: projector.length });
    if (this.target.step === Infinity) await this.seek(this.target);
  }

  private read(setup: RunSetup): Subject | undefined {
    const files = Object.entries(setup.sources).map(([name, source]) => [name, exportsOf(source)]);
    const reading = (this.reading = new Reading(setup, Object.fromEntries(files)));
    let problem;
    try {
      problem = reading.problem();
    } catch (error) {
      this.reply({ type: 'contents', contents: reading.contents });
      return void this.fail(error, 'instance');
    }
    this.reply({ type: 'contents', contents: reading.contents });
    return subjectOf(reading, problem, (building) => this.reply({ type: 'building', building }));
  }

  fail(thrown: unknown, source: Failure['source'] = 'search'): void {
    const { reading } = this;
    const error = (thrown instanceof Error ? thrown : new Error(String(thrown))) as InputError;
    const text = reading ? worded(error, reading.wording) : error.message;
    const isOfText = source === 'instance' && error.name === 'InputError';
    const field = isOfText ? (error.advice?.field ?? reading?.culprit()) : undefined;
    const hasLine = error.line && !field && reading?.setup.instance.trim().includes('\n');
    const place = isOfText ? hasLine && `Line ${error.line}` : placeOf(error);
    // A parser ends its message with the place, in columns that the editor does not share.
    const message = place ? `${place}: ${text.replace(/ \(\d+:\d+\)$/, '')}` : text;
    this.reply({ type: 'failure', failure: { source, message, field } });
    this.aborted = true;
  }

  private reply(reply: Reply): void {
    if (!this.aborted) postMessage({ ...reply, job: this.number });
  }
}

function mapOf({ problem, heuristic }: Subject): GraphMap {
  const { graph, start, goals } = problem as GraphProblem;
  const { nodes, edges } = graph;
  const estimates = heuristic && new Map(nodes.map((node) => [node, heuristic(node, problem)]));
  return { nodes, edges, start, goals, estimates };
}

let current: Job | undefined;

addEventListener('message', async ({ data: request }: MessageEvent<Numbered<Request>>) => {
  if (current?.number !== request.job) {
    if (current) current.aborted = true;
    current = new Job(request.job);
  }
  const job = current;
  try {
    if (request.type === 'seek') await job.seek(request.target);
    else if (request.type === 'stop') job.confirmStop();
    else job[request.type](request.setup);
  } catch (error) {
    job.fail(error);
  }
});
