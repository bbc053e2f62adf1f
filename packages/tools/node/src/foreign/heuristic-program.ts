// Our side of the protocol in docs/reference/other-languages.md.
import { relative } from 'node:path';
import { InputError, ProblemError } from '@statespace/core';
import { show } from '@statespace/core/internal';
import { counted } from '@statespace/text';
import { cannotStart } from '../child/run-command.js';
import { recordLoaded } from '../loading/loaded-files.js';
import { problemJson, stateJson } from './json.js';
import { Relay, type News } from './relay.js';

/** More than this in answer to one request is a flood. It leaves room to print each state. */
const MAY_WRITE = { always: 2 ** 20, perState: 4096 };
/** JSON has no such numbers. A search refuses the last two, as it does in TypeScript. */
const SPELLED_OUT: unknown[] = ['Infinity', '-Infinity', 'NaN'];

interface ProgramFault {
  readonly error: string;
  /** Which state of the request it concerns. */
  readonly at?: number;
  readonly place?: readonly [file: string, line: number];
}

/** A program that gives estimates. If a call ends it or is broken off, the next starts it again. */
export class HeuristicProgram {
  private relay: Relay | undefined;
  /** Still set at the next call if a time limit or Ctrl-C has broken off the wait. */
  private isWaiting = false;
  private told: { readonly problem?: object } | undefined;

  /** `name` is what messages call it. The times are the longest waits for it to load and to answer. */
  constructor(
    private readonly command: readonly string[],
    private readonly name: string,
    private readonly patience: { readonly loadMs: number; readonly answerMs: number },
  ) {}

  /** Starts the program unless it is running, and waits until it has loaded. */
  ready(): void {
    if (this.isWaiting) this.close();
    if (this.relay) return;
    this.relay = new Relay(this.command);
    const reply = this.exchange('[]\n', 0, this.patience.loadMs);
    if (Array.isArray(reply)) return;
    this.close();
    throw new InputError(this.wordsFor(reply));
  }

  jsonOf(state: unknown): string {
    return stateJson(state, this.name);
  }

  /**
   * `texts` are the states as JSON, from a caller that has them already. States after the first
   * `needed` may never be wanted, so an exception on one of them only cuts the list short.
   */
  estimates(
    states: readonly unknown[],
    problem?: object,
    texts = states.map((state) => this.jsonOf(state)),
    needed = states.length,
  ): number[] {
    this.ready();
    let request = `[${texts}]\n`;
    const isTold = this.told && this.told.problem === problem;
    if (!isTold) request = `${problemJson(problem)}\n${request}`;
    this.told = { problem };
    const reply = this.exchange(request, states.length, this.patience.answerMs);
    if (Array.isArray(reply)) return reply;
    if (reply.at !== undefined && reply.at in states && reply.at >= needed) {
      return this.estimates(states.slice(0, reply.at), problem, texts.slice(0, reply.at), needed);
    }
    const at = states.length === 1 ? 0 : (reply.at ?? NaN);
    const where =
      at in states
        ? `state at hand, in the heuristic: ${show(states[at])}`
        : `among ${counted(states.length, 'state')}, of which the first is ${show(states[0])}`;
    throw new ProblemError(`${this.wordsFor(reply)} (${where})`);
  }

  close(): void {
    this.relay?.end();
    this.relay = this.told = undefined;
    this.isWaiting = false;
  }

  private exchange(request: string, count: number, patienceMs: number): number[] | ProgramFault {
    const deadline = performance.now() + patienceMs;
    this.isWaiting = true;
    this.relay!.send([request, MAY_WRITE.always + MAY_WRITE.perState * count]);
    for (;;) {
      const news = this.relay!.next(deadline);
      if (!news)
        return this.giveUp(`did not ${count ? 'answer' : 'load'} in ${patienceMs / 1000} s`);
      const reply = this.replyIn(news, count);
      if (reply === undefined) continue;
      this.isWaiting = false;
      return reply;
    }
  }

  private replyIn(news: News, count: number): number[] | ProgramFault | undefined {
    if ('line' in news) return news.line.trim() ? this.read(news.line, count) : undefined;
    if ('log' in news) return void console.error('%s', news.log);
    if ('isFlood' in news) return this.giveUp('printed more than 1 MiB without answering');
    if ('failure' in news) {
      this.close();
      throw cannotStart(this.command[0], news.failure);
    }
    const { status } = news;
    const ending = typeof status === 'number' ? `exited with code` : `was ended by`;
    return this.giveUp(`${ending} ${status} without answering`);
  }

  private read(line: string, count: number): number[] | ProgramFault | undefined {
    const reply = parsed(line);
    if (Array.isArray(reply)) {
      if (reply.length !== count) {
        return this.giveUp(
          `gave ${counted(reply.length, 'estimate')} for ${counted(count, 'state')}`,
        );
      }
      const at = reply.findIndex((h) => typeof h !== 'number' && !SPELLED_OUT.includes(h));
      if (at < 0) return reply.map(Number);
      return { error: `gave ${show(reply[at])}, which is not a number or "Infinity"`, at };
    }
    if (typeof reply?.error === 'string') return reply;
    if (typeof reply?.file === 'string' && typeof reply.sha256 === 'string') {
      return void recordLoaded([reply.file, reply.sha256.slice(0, 16)]);
    }
    return this.giveUp(
      `wrote ${show(line.slice(0, 60))} where a list of numbers was due; log to standard error`,
    );
  }

  /** For a fault after which requests and replies would be out of step. */
  private giveUp(error: string): ProgramFault {
    this.close();
    return { error };
  }

  private wordsFor({ error, place }: ProgramFault): string {
    const [file, line] = Array.isArray(place) ? place : [];
    const nearby = typeof file === 'string' && relative('.', file);
    const where = nearby ? `${nearby.startsWith('..') ? file : nearby}:${line}` : this.name;
    return `${where}: ${error.replace(/\s*\n\s*/g, ' ').slice(0, 500)}`;
  }
}

function parsed(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
