export const whole = (value) => Math.round(value).toLocaleString('en');

/** Noise only ever adds time, so ratios are between the best times. */
export const times = (a, b) => `${(a.best / b.best).toFixed(2)}x`;

/** The same for a generated node, between contestants that do different work. */
export const timesANode = (a, b) =>
  times({ best: a.best / a.generated }, { best: b.best / b.generated });

export function summarise(runs) {
  const samples = runs.flatMap((run) => run.samples).sort((a, b) => a - b);
  const middle = (samples.length - 1) / 2;
  const median = (samples[Math.floor(middle)] + samples[Math.ceil(middle)]) / 2;
  const peakBytes = Math.max(...runs.map((run) => run.peakBytes));
  return { ...runs[0], peakBytes, best: samples[0], median, worst: samples.at(-1) };
}

/** Rows of text as aligned columns, the first to the left and the rest to the right. */
export function aligned(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}

export function reportOf(name, { title, findings }, results) {
  const ms = (value) => (value < 100 ? value.toFixed(2) : whole(value));
  const optional = (value) => (value ? whole(value) : '');
  const rows = Object.entries(results).map(([contestant, result]) => [
    result.costs.includes(null) ? `${contestant} (stopped)` : contestant,
    ...[result.best, result.median, result.worst].map(ms),
    ...[result.expanded, result.generated, result.stored].map(optional),
    optional(result.peakBytes / 2 ** 20),
  ]);
  const header = ',best ms,median,worst,expanded,generated,stored,peak MiB'.split(',');
  const lines = (findings?.(results) ?? []).filter(Boolean).map((line) => `=> ${line}`);
  return [`[${name}] ${title}`, aligned([header, ...rows]), ...lines].join('\n');
}
