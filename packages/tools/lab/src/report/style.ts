export const STYLE = `
:root { color-scheme: light; --ink: #1f2937; --faint: #596273; --rule: #e2e5ea; --accent: #0b5c94 }
* { box-sizing: border-box }
body { margin: 0; background: #f6f7f9; color: var(--ink); font: 15px/1.55 system-ui, sans-serif }
main { max-width: 1160px; margin: auto; padding: 44px 24px 64px; overflow-wrap: anywhere }
h1, h2 { font-family: Charter, 'Iowan Old Style', Georgia, serif; line-height: 1.2 }
h1 { margin: 4px 0 8px; font-size: 2.3rem }
h2 { margin: 44px 0 6px; font-size: 1.45rem }
p { margin: 0 0 14px; max-width: 52em }
a { color: var(--accent) }
.kicker { margin: 0; color: var(--accent); font-size: .78rem; font-weight: 650; letter-spacing: .09em; text-transform: uppercase }
.lead, figcaption span, .notes { color: var(--faint) }
.notes { margin: 0; padding-left: 1.2em; font-size: .9rem }
.card, figure { margin: 0; padding: 16px 18px; background: #fff; border: 1px solid var(--rule); border-radius: 10px; min-width: 0 }
.card { margin: 14px 0; overflow-x: auto }
.finding { margin-top: 22px; border-left: 4px solid var(--accent); font-size: 1.08rem }
.finding b { display: inline-block }
.finding p, .alert p { margin: 0; max-width: none }
.alert { border-color: #ecd9a6; border-left: 4px solid #b7791f; background: #fffaeb }
.alert p + p { margin-top: 8px }
.alert.error { border-color: #f3c3c3; border-left-color: #b91c1c; background: #fef3f2 }
.plots { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr)); margin: 14px 0 }
.plots.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 460px), 1fr)) }
.beside { display: flex; flex-wrap: wrap; gap: 16px; margin: 16px 0 }
.beside .card { flex: 1 1 auto; margin: 0 }
figure { display: flex; flex-direction: column }
figure svg { display: block; width: 100%; height: auto }
figure [role=img] { margin: 10px 0 auto }
figure header { display: flex; justify-content: space-between; gap: 12px; align-items: baseline }
figure header a { flex: none; font-size: .82rem }
h3, caption { margin: 0; font-size: 1rem; font-weight: 650; text-align: left }
figcaption { margin-top: 8px; font-size: .86rem }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
caption { padding-bottom: 8px }
th, td { padding: 6px 10px; text-align: right; white-space: nowrap }
th { color: var(--faint); font-weight: 600; border-bottom: 1.5px solid var(--ink) }
td { border-bottom: 1px solid var(--rule) }
tr:last-child td { border-bottom: 0 }
tbody tr:hover { background: #f3f6fa }
.text { text-align: left }
.number + .text { padding-left: 28px }
:is(th, td):first-child { padding-left: 0 }
.swatch { display: inline-block; width: .7em; height: .7em; margin-right: .6em; border-radius: 50% }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 24px; font-size: .9rem }
dt { color: var(--faint) }
dd { margin: 0; grid-column: 2 }
@media print {
  :root { font-size: 12px }
  body { background: none; font-size: 11px }
  .swatch { print-color-adjust: exact }
  main { padding: 0 }
  figure header a { display: none }
  figure, .card { break-inside: avoid }
  h2, .lead { break-after: avoid }
  /* Paper does not scroll, so a table must shrink and wrap to keep its last columns. */
  .card { overflow: visible; padding: 10px 12px }
  table { font-size: 9px }
  th, td { padding: 3px 4px; white-space: normal; overflow-wrap: normal }
  th, td.text { overflow-wrap: anywhere }
  .number + .text { padding-left: 10px }
  .plots { grid-template-columns: repeat(3, 1fr) }
  .plots.wide { grid-template-columns: repeat(2, 1fr) }
}
`;
