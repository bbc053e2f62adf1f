// Writes api-report.md: every public declaration without its comments, so that a change to the API
// shows in review. With --check, it fails instead if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { entryPoints, ROOT } from './entry-points.js';

const REPORT = join(ROOT, 'packages', 'statespace', 'api-report.md');
const fileOf = ({ types }) => types;
const program = ts.createProgram(entryPoints.map(fileOf), {
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const resolved = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

function exportsOf(entry) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
  return checker.getExportsOfModule(module).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function textOf(symbol) {
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  const text = symbol.declarations.map(statementOf).map(print).join('\n');
  if (/\bany\b(?!['"])/.test(text)) throw new Error(`${symbol.name} has "any" in its type`);
  return text.replace(/^(export )?(declare )?/gm, '');
}

/** The project's own top-level declarations that this one mentions. */
function* mentionedBy(node) {
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  const [declaration] = (symbol && resolved(symbol).declarations) || [];
  const parent = declaration && statementOf(declaration).parent;
  if (parent && ts.isSourceFile(parent) && !parent.fileName.includes('node_modules'))
    yield resolved(symbol);
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* mentionedBy(child);
}

const isPublic = new Set(entryPoints.flatMap(exportsOf).map(resolved));
const homes = new Map();

function sectionOf(entry) {
  const reached = new Set();
  const lines = exportsOf(entry).map((exported) => {
    const symbol = resolved(exported);
    if (homes.has(symbol)) return `export { ${exported.name} } from '${homes.get(symbol)}';`;
    homes.set(symbol, entry.specifier);
    reached.add(symbol);
    return `export ${textOf(symbol).replace(symbol.name, exported.name)}`;
  });
  // A type that users cannot import still shapes the API if an export mentions it.
  for (const symbol of reached) {
    for (const other of symbol.declarations.flatMap((node) => [...mentionedBy(node)])) {
      if (isPublic.has(other) || reached.has(other)) continue;
      reached.add(other);
      lines.push(`// Not exported\n${textOf(other)}`);
    }
  }
  return `## ${entry.specifier}\n\n\`\`\`ts\n${lines.join('\n\n')}\n\`\`\`\n`;
}

const heading = '# Public API\n\nMade by `npm run api-report`.\n';
const report = await format([heading, ...entryPoints.map(sectionOf)].join('\n'), {
  ...(await resolveConfig(REPORT)),
  parser: 'markdown',
});

if (!process.argv.includes('--check')) writeFileSync(REPORT, report);
else if (readFileSync(REPORT, 'utf8') !== report) {
  console.error('The public API has changed. If that is meant, run npm run api-report and commit.');
  process.exitCode = 1;
}
