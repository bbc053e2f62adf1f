// Fails if a package's source breaks one of imports/rules.js, reaches into another package's files,
// or closes a circle of files or of packages. An import of types counts like any other.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';
import { circlesIn } from './imports/circles.js';
import { packagesIn } from './packages.js';
import { faultBetweenPackages, faultForBrowsers, faultWithinCore } from './imports/rules.js';

const [packages = 'packages'] = process.argv.slice(2);

const faults = [];
/** From each file to the files beside it that it imports, and from each package to packages. */
const imports = new Map();
const link = (from, to) => imports.set(from, new Set(imports.get(from)).add(to));

function checkPackage({ name, folder }) {
  const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
  const manifest = JSON.parse(read('package.json'));
  const files = readdirSync(join(folder, 'src'), { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /\.tsx?$/.test(file));

  const isLayered = name === 'core';

  function faultOf(file, specifier) {
    if (!specifier.startsWith('.')) {
      const [, sibling] = /^@statespace\/([^/]*)/.exec(specifier) ?? [];
      if (sibling && sibling !== name) link(name, sibling);
      const fault =
        faultBetweenPackages(name, manifest, specifier) ??
        faultForBrowsers(`${name}/${file}`, specifier.replace('@statespace/', ''));
      return fault ?? (isLayered ? faultWithinCore(file, specifier) : undefined);
    }
    const stem = posix.join(posix.dirname(file), specifier).replace(/\.js$/, '');
    if (stem.startsWith('../../')) return 'which lies outside its package';
    const target = files.includes(`${stem}.tsx`) ? `${stem}.tsx` : `${stem}.ts`;
    link(`${name}/src/${file}`, `${name}/src/${target}`);
    return isLayered
      ? faultWithinCore(file, target)
      : faultForBrowsers(`${name}/${file}`, `${name}/${target}`);
  }

  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(read('src', file)).importedFiles) {
      const fault = faultOf(file, fileName);
      if (fault) faults.push(`${name}/src/${file} imports ${fileName}, ${fault}`);
    }
  }
}

packagesIn(packages).forEach(checkPackage);
for (const circle of circlesIn(imports)) faults.push(`a circle of imports: ${circle.join(' → ')}`);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
