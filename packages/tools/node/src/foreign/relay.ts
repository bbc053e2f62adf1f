// Talks to a program from code that cannot return to the event loop. It waits with `Atomics.wait`,
// which a time limit or Ctrl-C can break off, as they could not a blocking read of the pipe.
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import { LOOKS, spinWhileEqual } from './spin.js';

export interface RelayData {
  readonly command: readonly string[];
  readonly port: MessagePort;
  /** Its one element counts the messages that the thread has posted. */
  readonly posted: Int32Array;
  /** The same for the requests that it has been sent, and how often it looks there. */
  readonly sent: Int32Array;
  readonly looks: number;
}

/** Text for the program, and how many characters it may write in return. */
export type RelayRequest = readonly [text: string, mayWrite: number];

/** A line of standard output, text from standard error, or else why there will be no more. */
export type News =
  | { readonly line: string }
  | { readonly log: string }
  | { readonly status: number | string }
  | { readonly failure: string }
  | { readonly isFlood: true };

export class Relay {
  private readonly port: MessagePort;
  private readonly posted = new Int32Array(new SharedArrayBuffer(4));
  private readonly sent = new Int32Array(new SharedArrayBuffer(4));
  private taken = 0;

  constructor(command: readonly string[]) {
    const { port1, port2 } = new MessageChannel();
    const { posted, sent } = this;
    this.port = port1;
    new Worker(new URL('relay-thread.js', import.meta.url), {
      workerData: {
        command,
        port: port2,
        posted,
        sent,
        looks: LOOKS.forRequest,
      } satisfies RelayData,
      transferList: [port2],
      execArgv: [],
    }).unref();
  }

  send(request: RelayRequest): void {
    this.port.postMessage(request);
    Atomics.add(this.sent, 0, 1);
  }

  /** Waits for what comes next. It gives nothing if `performance.now()` reaches `deadline` first. */
  next(deadline: number): News | undefined {
    const { posted, taken } = this;
    spinWhileEqual(posted, taken, LOOKS.forAnswer);
    // The notice of a message that has already been taken may wake it too.
    while (Atomics.load(posted, 0) === taken) {
      const leftMs = deadline - performance.now();
      if (Atomics.wait(posted, 0, taken, leftMs) === 'timed-out') return undefined;
    }
    this.taken = (taken + 1) | 0;
    return receiveMessageOnPort(this.port)!.message;
  }

  /** Ends the program, and with it the thread. */
  end(): void {
    this.port.close();
  }
}
