// Blue and orange stay apart in every common colour blindness, and each kind of cell also has a shape of its own.
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f6f8fa; --text: #1f2328; --muted: #59636e; --rule: #d1d9e0;
  --line: #0a60c8; --reached: #9cc5ef; --missed: #b83c00; --on-missed: #ffffff;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --panel: #161b22; --text: #e6edf3; --muted: #9da7b3; --rule: #30363d;
    --line: #6cb2ff; --reached: #2a5689; --missed: #ff9a52; --on-missed: #0d1117;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 24px 20px 48px; max-width: 1360px;
  background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif;
}
h1 { margin: 0; font-size: 24px; overflow-wrap: anywhere; }
h2 { margin: 32px 0 8px; font-size: 17px; }
p { margin: 4px 0; }
a, .link { color: var(--line); }
.link { padding: 0; border: 0; background: none; font: inherit; cursor: pointer; text-decoration: underline; }
.muted { color: var(--muted); }
.verdict { font-size: 16px; font-weight: 600; }
.verdict.fail { color: var(--missed); }
.problems { margin: 8px 0; padding-left: 20px; overflow-wrap: anywhere; }
.figures { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 0; }
.figures div { flex: 1 1 auto; min-width: 120px; padding: 10px 14px; border: 1px solid var(--rule); border-radius: 6px; background: var(--panel); }
.figures dt { color: var(--muted); }
.figures dd { margin: 0; font-size: 22px; font-weight: 600; }
.pair { display: flex; flex-wrap: wrap; gap: 0 32px; }
.pair section { flex: 1 1 520px; min-width: 0; }
.scroll { overflow: auto; }
.pair .scroll, details .scroll { max-height: 340px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 14px 4px 0; border-bottom: 1px solid var(--rule); text-align: left; white-space: nowrap; }
thead th { position: sticky; top: 0; background: var(--page); color: var(--muted); font-weight: 500; }
tbody th { font-weight: 400; }
tbody th, td:first-child { max-width: 260px; overflow: hidden; text-overflow: ellipsis; }
summary { cursor: pointer; color: var(--muted); }

.chart { display: block; width: 100%; min-width: 760px; }
.chart text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--rule); }
.coverage, .size { fill: none; stroke: var(--line); stroke-width: 2; stroke-linejoin: round; }
.size { stroke: var(--muted); }
.mark.pass { fill: var(--line); }
.mark.fail { stroke: var(--missed); stroke-width: 2; }
.strip { display: block; width: 200px; height: 18px; background: var(--panel); fill: var(--missed); }

.controls { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; margin: 8px 0; }
.controls :is(input, select, button) {
  max-width: 260px; padding: 4px 8px; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--page); color: inherit; font: inherit;
}
.controls button:disabled { opacity: 0.4; }
.legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin: 8px 0; padding: 0; list-style: none; }
.legend li { display: flex; gap: 6px; align-items: center; }
#map { font-size: 13px; }
#map tbody :is(th, td) { padding-block: 1px; border: 0; }
#map tbody tr:hover { background: var(--panel); }
#map .runs { width: 100%; }
.span { display: flex; justify-content: space-between; gap: 16px; }
.cells, .span { max-width: calc(var(--runs) * 28px); min-width: calc(var(--runs) * 6px); }
.span { min-width: max-content; }
.cells { display: grid; grid-template-columns: repeat(var(--runs), minmax(0, 1fr)); gap: 1px; }
.cell { height: 16px; print-color-adjust: exact; forced-color-adjust: none; }
.legend .cell { flex: none; width: 10px; }
.cell[data-mark="."] { background: linear-gradient(var(--muted) 0 0) center / 2px 2px no-repeat; }
.cell[data-mark="o"] { background: linear-gradient(var(--reached) 0 0) bottom / 100% 55% no-repeat; }
.cell[data-mark="a"] { background: linear-gradient(var(--reached) 0 0) bottom / 100% 25% no-repeat; }
.cell:is([data-mark="f"], [data-mark="i"]) { height: 9px; margin-top: 7px; border: 2px solid var(--line); }
.cell:is([data-mark="U"], [data-mark="L"]) { background: var(--missed); }
.cell[data-mark="T"] { background: repeating-linear-gradient(var(--missed) 0 2px, var(--on-missed) 2px 4px); }
.cell[data-mark="M"] { border: 1.5px solid var(--missed); }
`;
