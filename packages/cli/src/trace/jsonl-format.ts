import type { TraceEvent, TraceFormat } from './format.js';
import { json } from './state-text.js';

/** A line of JSON for each event, and nothing else. */
export class JsonlFormat implements TraceFormat {
  private text = '';

  observe({ type, id, parent, state, g, h, ...rest }: TraceEvent): void {
    const before = JSON.stringify({ type, id, parent }).slice(0, -1);
    const after = JSON.stringify({ g, h, ...rest }).slice(1);
    this.text += `${before},"state":${json(state)},${after}\n`;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  finish(): string {
    return this.take();
  }
}
