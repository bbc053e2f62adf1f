import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import { show } from '@statespace/core/internal';
import type { AnyProblem, Choice, Setup, Tables } from '@statespace/solver';
import { threadDied } from '../loading/blame.js';
import type { PassData } from './shared-pass.js';

/** What a thread needs to set up the same search. Problems hold functions, so it parses the text. */
export interface ThreadSetup {
  readonly setup: Setup;
  readonly text: string;
  readonly number: number;
  readonly fingerprint: string;
  readonly choice: Choice;
  readonly tables: Tables;
}

export interface SupervisorData {
  readonly threadSetup: ThreadSetup;
  readonly ports: MessagePort[];
  /** Where the cause of a thread's death is sent. */
  readonly deaths: MessagePort;
}

/** A file may make a random problem each time it is loaded. A thread helps only if this matches. */
export const fingerprintOf = ({ start, goals }: AnyProblem): string => show([start, goals]);

/** The threads that search subtrees ahead of this one. */
export class Team {
  private supervisor: Worker | undefined;
  private ports: MessagePort[] = [];
  private deaths: MessagePort | undefined;
  private death: string | undefined;

  /** `threads` counts this one. */
  constructor(
    readonly threads: number,
    private readonly threadSetup: ThreadSetup,
  ) {}

  get hasStarted(): boolean {
    return this.supervisor !== undefined;
  }

  start(): void {
    if (this.hasStarted) return;
    const [deaths, ...channels] = Array.from({ length: this.threads }, () => new MessageChannel());
    this.deaths = deaths.port1;
    this.ports = channels.map(({ port1 }) => port1);
    const ports = channels.map(({ port2 }) => port2);
    this.supervisor = new Worker(new URL('supervisor.js', import.meta.url), {
      workerData: {
        threadSetup: this.threadSetup,
        ports,
        deaths: deaths.port2,
      } satisfies SupervisorData,
      transferList: [deaths.port2, ...ports],
    });
  }

  announce(pass: PassData): void {
    for (const port of this.ports) port.postMessage(pass);
  }

  confirmAlive(): void {
    this.death ??= this.deaths && receiveMessageOnPort(this.deaths)?.message;
    if (this.death !== undefined) throw threadDied(this.death);
  }

  end(): void {
    void this.supervisor?.terminate();
  }
}
