import { unknownName } from '@statespace/core';
import type { Command } from 'commander';
import { JudgeCases } from '../input/judge-cases.js';
import { located } from '../input/places.js';
import { chunksOf, STANDARD_INPUT } from '../input/read-text.js';
import { judgeFormats } from '../judge-formats.js';
import { note, print } from '../output/print.js';

export function addJudge(program: Command): void {
  program
    .command('judge')
    .description("answer standard input in an online judge's format")
    .argument('<format>', 'hdu-1043, acwing-1107, or another that statespace list shows')
    .option('--file <path>', 'read a file instead', STANDARD_INPUT)
    .action((format: string, { file }: { file: string }) => judge(format, file));
}

async function judge(name: string, file: string): Promise<void> {
  const formats = await judgeFormats();
  if (!Object.hasOwn(formats, name)) throw unknownName('judge format', name, Object.keys(formats));
  if (file === STANDARD_INPUT && process.stdin.isTTY) note('type the input, then Ctrl-D');
  const cases = new JudgeCases(formats[name]);

  async function printing(read: () => void): Promise<void> {
    try {
      read();
    } catch (error) {
      throw located(error, '', file);
    } finally {
      await print(cases.take());
    }
  }

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunksOf(file)) {
    decoder ??= new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[chunk[0]] ?? 'utf-8');
    await printing(() => cases.feed(decoder!.decode(chunk, { stream: true })));
  }
  await printing(() => cases.end());
}
