import { spawnSync } from 'node:child_process';
import { formatSummary, summarise } from '@statespace/lab';
import { formatRuns } from '@statespace/lab/tools';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { counting, madeUpRuns } from './made-up-runs.js';

const NAME = String.raw`[a_b] \input{x} 5% $&#^~<|>"--é曼`;
const runs = madeUpRuns(
  { [NAME]: [{ engine: '*mine' }, ...counting(...Array(99).keys())] },
  { puzzle: NAME },
);
const tables = formatSummary(summarise(runs), { format: 'latex' });

test('a name stays text in LaTeX', () => {
  expect(tables).toContain(
    String.raw`{*}mine & {[}a\_b{]} \textbackslash{}input\{x\} 5\% \$\&\#\textasciicircum{}` +
      String.raw`\textasciitilde{}\textless{}\textbar{}\textgreater{}\texttt{\char34}-{}-\'{e}` +
      String.raw`\ifdefined\Umathcode 曼\else(U+66FC)\fi{} & 100/100`,
  );
  expect(tables).toMatch(/\\begin\{tabular\}\{llr+\}\n +\\toprule\n.*\n +\\midrule/);
});

const hasLatex = spawnSync('kpsewhich', ['booktabs.sty']).status === 0;

test.runIf(hasLatex).each(['tables', 'runs', 'paper'])('%s.tex compiles', (name) => {
  const cwd = folderWith({
    'tables.tex': tables,
    'runs.tex': formatRuns(runs, { format: 'latex' }),
    'paper.tex': String.raw`\documentclass{article}\usepackage{booktabs}
      \begin{document}\input{tables}\typeout{the paper goes on}\end{document}`,
  });
  const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', name], { cwd, input: '' });
  expect(status, String(stdout)).toBe(0);
  expect(String(stdout).includes('the paper goes on')).toBe(name === 'paper');
});
