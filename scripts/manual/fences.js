// What a page of the manual asks its reader to do, by the fences in it:
//
//   ```ts file=NAME   save this, in any language, as NAME
//   ```sh             run this; it must succeed
//   ```console        run each "$ command" and compare what it prints, on either stream, with the
//                     lines below it. "…" matches anything. "# exit 1" states another exit code.
//   ```sh no-run      skip this

/** The steps of a page in order: `{ line, file, text }` or `{ line, command, status, output }`. */
export function stepsOf(markdown) {
  const fences = /^( *)(`{3,})(.*)\n([^]*?)^\1\2 *$/gm;
  const page = markdown.replaceAll('\r\n', '\n');
  return [...page.matchAll(fences)].flatMap(({ 1: indent, 3: info, 4: body, index }) => {
    const line = page.slice(0, index).split('\n').length;
    const text = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const [language, ...marks] = info.trim().split(/\s+/);
    const file = marks.find((mark) => mark.startsWith('file='))?.slice('file='.length);
    if (marks.includes('no-run')) return [];
    if (file) return [{ line, file, text }];
    if (/^(sh|bash|shell)$/.test(language)) return [{ line, command: text, status: 0 }];
    return language === 'console' ? commandsOf(text, line) : [];
  });
}

function commandsOf(text, fenceLine) {
  let line = fenceLine + 1;
  return text.split(/^(?=\$ )/m).map((part) => {
    const [, command, output] = /^\$ ((?:.*\\\n)*.*)\n([^]*)/.exec(part) ?? [];
    if (command === undefined) throw new Error(`line ${line}: a console fence starts with "$ "`);
    const step = { line, command, status: Number(/# exit (\d+)$/.exec(command)?.[1] ?? 0), output };
    line += part.split('\n').length - 1;
    return step;
  });
}

const tidy = (text) => `\n${text.replace(/[ \r]+$/gm, '').replace(/^\n+|\n+$/g, '')}\n`;

/** A line of nothing but "…" stands for any number of lines, none included. */
export function matches(expected, actual) {
  const text = tidy(actual);
  const pattern = tidy(expected);
  const pieces = pattern.split('…');
  let at = 0;
  return pieces.every((piece, place) => {
    // Around a whole line of "…", the two line ends may be one and the same.
    if (piece.startsWith('\n') && pieces[place - 1]?.endsWith('\n')) at--;
    const isLast = place === pieces.length - 1;
    const found = isLast ? text.lastIndexOf(piece) : text.indexOf(piece, at);
    if (found < at || (place === 0 && found > 0)) return false;
    at = found + piece.length;
    return !isLast || at === text.length;
  });
}
