/** @import { HostState, PageHost } from "./page-data.js" */
import { convergedBy, data, lacksOf, make, scopeOf, stateValue, wasAnyAsked } from "./elements.js";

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

/** The tiles that make one scope's state worse than another's, the worst first. */
const WORST_FIRST = ["overdue", "dark", "unconverged", "unpatched", "all", "left"];

/** @param {HostState} state */
const rankOf = ({ tiles }) => WORST_FIRST.findIndex((tile) => tiles.includes(tile));

/** @param {HostState} state */
const scopeText = (state) => `${scopeOf(state).name}: ${[state.status, ...state.labels].join(", ")}`;

/**
 * Saves these hosts, one to a row, so that there are as many rows as the page counts. A row is of the scope in which
 * the host is worst off, and names the others that the list shows.
 * @param {{ host: PageHost, states: HostState[] }[]} matches
 */
export function saveCsv(matches) {
  /** @type {Record<string, (state: HostState, others: HostState[]) => unknown>} */
  const columns = {
    scope: (state) => scopeOf(state).name,
    status: (state) => state.status,
    labels: (state) => state.labels.join(", "),
    groups: (state) => state.groups.map((index) => data.groups[index]).join(" "),
    waiver: (state) => state.waiver,
    streak: (state) => state.streak,
    last_reached: (state) => state.reached,
    last_converged: (state) => state.converged,
    converged_run: (state) => convergedBy(state)?.run,
    converged_commit: (state) => convergedBy(state)?.commit,
    due: (state) => state.due,
    stale_state_from: (state) => state.valuesFrom,
    converged_playbooks: (state) => convergedBy(state)?.playbooks?.join(" "),
    former_names: (state) => state.formerNames,
    other_scopes: (_, others) => others.map(scopeText).join("\n"),
  };
  for (const name of data.stateNames) columns[`state.${name}`] = (state) => stateValue(state, name);
  if (wasAnyAsked) {
    columns.updates = (state) => state.updates?.text;
    columns.packages = (state) =>
      lacksOf(state)
        .map(({ text }) => text)
        .join("\n");
  }
  const rows = matches.map(({ host, states }) => {
    const worst = states.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
    const others = states.filter((state) => state !== worst);
    return [host.name, ...Object.values(columns).map((read) => read(worst, others))];
  });
  const lines = [["host", ...Object.keys(columns)], ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`);
  make("a", { href: URL.createObjectURL(new Blob(lines, { type: "text/csv" })), download: "hosts.csv" }).click();
}
