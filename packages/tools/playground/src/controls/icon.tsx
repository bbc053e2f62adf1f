const OUTLINES = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M11 3v10L4 8z',
  step: 'M5 3v10l7-5z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  stop: 'M3.5 3.5h9v9h-9z',
  line: 'M2 3h12v1.5H2zM7 7.2h7v1.6H7zM2 11.5h12V13H2zM2 5.7 5.5 8 2 10.3z',
  undo: 'M6 2 1 6.5 6 11V8c4 0 6 1 8 5 0-5-3-8-8-8z',
  redo: 'M10 2l5 4.5L10 11V8C6 8 4 9 2 13c0-5 3-8 8-8z',
  save: 'M7 2h2v5h3l-4 4-4-4h3zM3 12h10v2H3z',
  theme: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z',
};

export function Icon({ name }: { name: keyof typeof OUTLINES }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={OUTLINES[name]} fill-rule="evenodd" />
    </svg>
  );
}
