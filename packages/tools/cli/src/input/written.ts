import type { Written } from '@statespace/lab';
import type { Subject } from '../flags/puzzle-command.js';
import { instancesOf } from './instances.js';

/** A command's instances as the lab takes them, which parses them again in each process. */
export async function writtenIn(subject: Subject, ifNone?: string): Promise<Written> {
  const { instances, text, fault } = await instancesOf(subject, { ifNone, saysHow: true });
  if (fault) throw fault;
  return { text, pick: instances.map(({ number }) => number) };
}
