/** @import { HostState, PageHost } from "./page-data.js" */
import { data, lacksOf, make, scopeOf, stateValue } from "./elements.js";

/**
 * A spreadsheet runs a cell that starts like a formula. An apostrophe makes it text.
 * @param {unknown} value
 */
function csvCell(value) {
  if (typeof value === "number") return String(value);
  return `"${String(value ?? "")
    .replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'")
    .replaceAll('"', '""')}"`;
}

/**
 * Saves these hosts, with one row for each scope.
 * @param {{ host: PageHost, states: HostState[] }[]} matches
 */
export function saveCsv(matches) {
  /** @type {Record<string, (state: HostState) => unknown>} */
  const columns = {
    scope: (state) => scopeOf(state).name,
    status: (state) => state.status,
    labels: (state) => state.labels.join(", "),
    groups: (state) => state.groups.map((index) => data.groups[index]).join(" "),
    waiver: (state) => state.waiver,
    streak: (state) => state.streak,
    last_reached: (state) => state.reached,
    last_converged: (state) => state.converged,
    converged_run: (state) => scopeOf(state).convergedBy[state.convergedBy ?? -1]?.run,
    converged_commit: (state) => scopeOf(state).convergedBy[state.convergedBy ?? -1]?.commit,
    due: (state) => state.due,
    stale_state_from: (state) => state.valuesFrom,
  };
  for (const name of data.stateNames) columns[`state.${name}`] = (state) => stateValue(state, name);
  if (data.hosts.some(({ states }) => states.some(({ updates }) => updates))) {
    columns.updates = (state) => state.updates?.text;
    columns.packages = (state) =>
      lacksOf(state)
        .map(({ text }) => text)
        .join("\n");
  }
  const rows = matches.flatMap(({ host, states }) =>
    states.map((state) => [host.name, ...Object.values(columns).map((read) => read(state))]),
  );
  const lines = [["host", ...Object.keys(columns)], ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`);
  make("a", { href: URL.createObjectURL(new Blob(lines, { type: "text/csv" })), download: "hosts.csv" }).click();
}
