// Runs in the browser. It draws one page of the heat map at a time, so a large fleet costs no more than a small one.
// Names only ever go into textContent and attributes.
export const SCRIPT = `
const PAGE = 50;
const byId = (id) => document.getElementById(id);
const { statuses, groups, runs, hosts } = JSON.parse(byId("data").textContent);
const VIEWS = {
  all: () => true,
  dark: (host) => host.streak > 0,
  missed: (host) => host.misses > 0,
  flapping: (host) => host.flapping,
};
for (const host of hosts) {
  host.words = [host.name, host.status, ...host.groups.map((index) => groups[index])].join(" ").toLowerCase();
}
let matches = hosts;
let first = 0;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function rowOf(host) {
  const cells = [...host.timeline].map((mark, index) => {
    const title = statuses[mark] + " in run " + runs[index].id + ", " + runs[index].time + " UTC";
    const cell = make("span", { className: "cell", title });
    cell.dataset.mark = mark;
    return cell;
  });
  const ariaLabel = "Missed in " + host.misses + " of " + runs.length + " runs";
  return make(
    "tr",
    {},
    make("th", { scope: "row", title: host.name }, host.name),
    make("td", { className: "runs" }, make("div", { className: "cells", role: "img", ariaLabel }, ...cells)),
    ...[host.status, String(host.streak || ""), ...host.dates].map((text) => make("td", {}, text)),
  );
}

function show(from) {
  first = from;
  const shown = matches.slice(first, first + PAGE);
  const [start, end, total] = [first + 1, first + shown.length, matches.length].map((n) => n.toLocaleString("en-US"));
  byId("rows").replaceChildren(...shown.map(rowOf));
  byId("count").textContent = shown.length > 0 ? "Hosts " + start + " to " + end + " of " + total : "No host matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE >= matches.length;
}

function filter() {
  const words = byId("filter").value.toLowerCase().split(" ").filter(Boolean);
  const group = byId("group").selectedIndex - 1;
  const isInView = VIEWS[byId("view").value];
  matches = hosts.filter(
    (host) => isInView(host) && (group < 0 || host.groups.includes(group)) && words.every((word) => host.words.includes(word)),
  );
  show(0);
}

for (const name of groups) byId("group").append(make("option", {}, name));
for (const id of ["filter", "group", "view"]) byId(id).addEventListener("input", filter);
byId("previous").addEventListener("click", () => show(first - PAGE));
byId("next").addEventListener("click", () => show(first + PAGE));
for (const button of document.querySelectorAll("#groups button")) {
  button.addEventListener("click", () => {
    byId("group").selectedIndex = groups.indexOf(button.textContent) + 1;
    filter();
    byId("hosts").scrollIntoView();
  });
}
filter();
`;
