import type { RunSetup } from '../view/setup.js';
import type {
  Building,
  Contents,
  Failure,
  Frame,
  Numbered,
  Reply,
  Request,
  Scene,
  Target,
  Verdict,
} from '../worker/messages.js';
import SearchWorker from '../worker/worker.js?worker&inline';

/** A worker that has been silent for this long is replaced, rather than kept waiting for. */
const PATIENCE_MS = 500;

const keyOf = ({ step, eventIndex }: Target) => `${step} ${eventIndex}`;

/** What a worker has reported. */
export interface Report {
  /** The latest picture. It outlasts its setup until the next has one, so that nothing flickers. */
  readonly shown?: { readonly scene: Scene; readonly frame: Frame };
  /** The picture is of an earlier setup. */
  readonly isStale?: boolean;
  /** The number of steps in the whole search. */
  readonly length?: number;
  /** Like the picture, it outlasts its setup. */
  readonly contents?: Contents;
  readonly building?: Building;
  readonly verdict?: Verdict;
  readonly failure?: Failure;
  /** An answer is outstanding. */
  readonly isBusy?: boolean;
  readonly isStopped?: boolean;
}

/** The page's end of one worker, which searches or checks one setup at a time. */
export class WorkerClient {
  report: Report = {};
  private worker: Worker | undefined;
  private setup: RunSetup | undefined;
  private scene: Scene | undefined;
  private job = 0;
  private target: string | undefined;
  private silentSince = Infinity;

  constructor(
    private readonly task: 'open' | 'check',
    private readonly onReport: (report: Report) => void,
  ) {}

  begin(setup: RunSetup | undefined): void {
    if (!setup || !this.isReusable) this.end();
    const { shown, contents }: Report = setup?.puzzle === this.setup?.puzzle ? this.report : {};
    this.setup = setup;
    this.target = undefined;
    this.job++;
    this.report = { shown, contents, isStale: true };
    this.update({ isBusy: setup !== undefined });
    if (setup) this.send({ type: this.task, setup });
  }

  seek(target: Target): void {
    const { failure, isStopped } = this.report;
    if (!this.worker || failure || isStopped || keyOf(target) === this.target) return;
    this.target = keyOf(target);
    this.update({ isBusy: true });
    this.send({ type: 'seek', target });
  }

  /** Whether the worker has anything left to do. */
  get isWorking(): boolean {
    const { isBusy, length, failure, isStopped } = this.report;
    const isMeasuring = this.task === 'open' && length === undefined && !failure;
    return this.worker !== undefined && !isStopped && (isBusy === true || isMeasuring);
  }

  /** Ends the work, whatever it is in the middle of. */
  stop(): void {
    if (!this.isWorking) return;
    this.job++;
    if (this.isReusable) this.send({ type: 'stop' });
    else this.end();
    this.update({
      isBusy: false,
      isStopped: true,
      building: undefined,
      ...(this.report.isStale && { shown: undefined }),
    });
  }

  /** A worker is kept where it can be, since it holds the tables that it has built. */
  private get isReusable(): boolean {
    // The reader's code may still be running, or may have changed the worker's globals.
    const isSpoilt = Object.keys(this.setup?.sources ?? {}).length > 0;
    const isDeaf = this.report.building || performance.now() - this.silentSince > PATIENCE_MS;
    return !isSpoilt && !isDeaf;
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.silentSince = Infinity;
    this.job++;
  }

  private send(request: Request): void {
    if (!this.worker) {
      this.worker = new SearchWorker();
      this.worker.onmessage = ({ data }: MessageEvent<Numbered<Reply>>) => {
        this.silentSince = Infinity;
        if (data?.job === this.job) this.receive(data);
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        const message = event.message || 'The browser could not start a worker to search in.';
        this.receive({ type: 'failure', failure: { source: 'search', message } });
      };
    }
    this.silentSince = Math.min(this.silentSince, performance.now());
    this.worker.postMessage({ ...request, job: this.job });
  }

  private receive(reply: Reply): void {
    switch (reply.type) {
      case 'contents':
        return this.update({ contents: reply.contents });
      case 'building':
        return this.update({ building: reply.building });
      case 'scene':
        this.scene = reply.scene;
        return this.update({ building: undefined });
      case 'frame':
        return this.update({
          shown: { scene: this.scene!, frame: reply.frame },
          isStale: false,
          isBusy: !reply.reaches || keyOf(reply.reaches) !== this.target,
        });
      case 'length':
        return this.update({ length: reply.steps });
      case 'verdict':
        return this.update({ verdict: reply.verdict, isBusy: false });
      case 'failure':
        return this.update({
          failure: reply.failure,
          shown: undefined,
          building: undefined,
          isBusy: false,
        });
    }
  }

  private update(part: Report): void {
    this.report = { ...this.report, ...part };
    this.onReport(this.report);
  }
}
