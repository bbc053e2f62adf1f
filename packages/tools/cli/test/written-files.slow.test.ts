import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

const run = (line: string, cwd: string) => statespace(line.split(' '), { cwd, timeout: 60_000 });
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const userFilesIn = async (cwd: string) =>
  (await import(`data:text/javascript,${encodeURIComponent(read(cwd, 'site/user-files.js'))}`))
    .default;

/** The text of every file in a folder, by name. */
const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, read(folder, name)]),
  );

const COMPARE = 'compare eight-puzzle 152406738 --engine bfs';

describe('replacing', () => {
  test('a page of the user’s own is refused before any run is done', () => {
    const page = '<!doctype html><p>my course</p>';
    const cwd = folderWith({ 'index.html': page });
    expect(run(`${COMPARE} --out runs.jsonl --report index.html`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/index.html has been edited.*--force/),
    });
    expect(filesIn(cwd)).toEqual({ 'index.html': page });
  });

  test.each([
    ['r.html', `${COMPARE} --report r.html`, '--repeat 2'],
    ['q/questions.html', 'quiz --count 2 --out q', '--seed 2'],
    ['q/2.txt', 'quiz --count 2 --out q', '--seed 2'],
    ['site/index.html', 'playground eight-puzzle --out site', '--engine bfs'],
    ['site/user-files.js', 'playground eight-puzzle --out site', '--engine bfs'],
  ])('%s is replaced until it is edited, and then only by --force', (file, line, change) => {
    const cwd = folderWith();
    expect(run(line, cwd).status).toBe(0);
    const first = filesIn(cwd);
    expect(run(`${line} ${change}`, cwd).status).toBe(0);
    expect(filesIn(cwd)).not.toEqual(first);

    appendFileSync(join(cwd, file), 'my edit\n');
    const edited = filesIn(cwd);
    expect(run(line, cwd).status).toBe(2);
    expect(filesIn(cwd)).toEqual(edited);

    expect(run(`${line} --force`, cwd).status).toBe(0);
    expect(read(cwd, file)).not.toContain('my edit');
  });

  test('not even --force replaces the instances', () => {
    const cwd = folderWith({ 'a.txt': '152406738' });
    expect(run('compare eight-puzzle --file a.txt --report a.txt --force', cwd).stderr).toContain(
      'are kept there',
    );
  });

  test
    .runIf(existsSync('/proc/self'))
    .each(['quiz --out', 'playground --out', `${COMPARE} --report`])(
    '%s in a folder that takes no files gives a message',
    (line) => {
      expect(run(`${line} /proc/x`, folderWith())).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/^statespace: cannot .*\/proc\/x/),
      });
    },
  );
});

describe('publishing', () => {
  const EXAM = '# secret: the answer is 4\n152406738\n867254301 # secret\n';
  const RULES = 'isGoal: (n) => n === 3, moves: () => [1], apply: (n) => n + 1';

  test.each([
    ['--pick 1', '1 5 2 / 4 0 6 / 7 3 8'],
    ['--pick 2', '8 6 7 / 2 5 4 / 3 0 1'],
    ['--engine bfs', '1 5 2 / 4 0 6 / 7 3 8\n8 6 7 / 2 5 4 / 3 0 1'],
  ])('with %s a site holds the named instances, and no comment', async (flags, instance) => {
    const cwd = folderWith({ 'exam.txt': EXAM });
    expect(run(`playground eight-puzzle --file exam.txt ${flags} --out site`, cwd).status).toBe(0);
    const userFiles = await userFilesIn(cwd);
    expect([userFiles.instance, userFiles.pick]).toEqual([instance, undefined]);
  });

  test.each([
    ['graph --start A --goal B --columns from,to,km', 'from,to,km,note\nA,B,3,secret\n'],
    ['graph', '# secret\nS -> G: 2\n'],
    ['grid --walls X', 'S.X\nX.G\n'],
  ])('%s is published without its file’s remarks', (puzzle, text) => {
    const cwd = folderWith({ 'in.txt': text });
    expect(run(`playground ${puzzle} --file in.txt --out site`, cwd)).toMatchObject({ status: 0 });
    expect(read(cwd, 'site/user-files.js')).not.toContain('secret');
  });

  test('a puzzle that cannot print an instance is refused, and nothing is written', () => {
    const parse = `(text) => text.split('\\n').map((n) => ({ problem: { start: +n, ${RULES} } }))`;
    const cwd = folderWith({
      'p.js': `export default { name: 'p', parse: ${parse} };`,
      'exam.txt': '1\n2',
    });
    expect(run('playground p.js --file exam.txt --pick 1 --out site', cwd).stderr).toContain(
      'p has no print',
    );
    expect(existsSync(join(cwd, 'site'))).toBe(false);
  });

  test('code is published without its comments and its folders', () => {
    const cwd = folderWith({
      'secret/start.cjs': 'module.exports = 0;',
      'p.js': `import start from './secret/start.cjs';\nexport default {\n// secret\nstart, ${RULES} };`,
      'ring.tws': '# secret\nSet P 3 1\nSolved\nP\n1 2 3\nEnd\nMove R\nP\n2 3 1\nEnd\n',
    });
    for (const puzzle of ['p.js', 'ring.tws']) {
      expect(run(`playground ${puzzle} --out site`, cwd).status).toBe(0);
      expect(read(cwd, 'site/user-files.js')).not.toContain('secret');
    }
  });

  test('a report names files without their folders, and keeps them apart', () => {
    const cwd = folderWith();
    const elsewhere = folderWith({
      'secret/ann/h.js': 'export default () => 0;',
      'secret/bob/h.js': "export { default } from '../fails.js';",
      'secret/fails.js': "export default () => { throw new Error('oops'); };",
    });
    const files = ['ann', 'bob'].map((name) => join(elsewhere, 'secret', name, 'h.js'));
    run(`compare eight-puzzle 152406738 --engine a-star --heuristic ${files} --report r.html`, cwd);
    const page = read(cwd, 'r.html');
    expect(page.match(/.{0,60}secret.{0,60}/g)).toBeNull();
    for (const text of ['ann/h.js', 'bob/h.js', 'oops']) expect(page).toContain(text);
  });
});
