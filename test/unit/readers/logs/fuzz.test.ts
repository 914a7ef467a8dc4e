import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonScanner, type Selection } from "../../../../src/readers/logs/json/scanner.js";
import {
  cleanRun,
  dead,
  FIXTURES,
  fixture,
  play,
  prefixed,
  type Row,
  read,
  recap,
  task,
} from "../../../support/logs.js";

const LOGS = readdirSync(FIXTURES)
  .filter((name) => name.endsWith(".log") && name !== "causes.log")
  .map((name) => fixture(name.slice(0, -4)));

const hostNames = fc.uniqueArray(fc.stringMatching(/^[a-z0-9][a-z0-9._@-]{0,39}$/), { minLength: 1, maxLength: 5 });
const prefixes = fc.constantFrom<(index: number) => string>(
  () => "",
  () => "    qemu.web: ",
  (index) => `2026-03-05T09:14:${10 + (index % 50)}.1182043Z `,
  (index) => `2026-03-05 09:14:02,${100 + index} p=15311 u=deploy n=ansible ${index % 3 ? "INFO" : "ERROR"}| `,
);

/** A run in which all goes well, in each format. The second prints whole runs of its own. */
const FORMATS: ((hosts: string[], plays: number) => string)[] = [
  (hosts, plays) =>
    (play() + task("Ping", ...hosts.map((host) => `ok: [${host}]`))).repeat(plays) +
    recap(...hosts.map((host): Row => [host, { ok: plays }])),
  (hosts, plays) =>
    (play() + task("Show", ...hosts.map((host) => `ok: [${host}] => {}\n\nMSG:\n${cleanRun(...hosts)}`))).repeat(
      plays,
    ) + recap(...hosts.map((host): Row => [host, { ok: plays }])),
  (hosts, plays) => {
    const each = (value: object) => Object.fromEntries(hosts.map((host) => [host, value]));
    const one = { play: { name: "p" }, tasks: [{ hosts: each({ ping: "pong" }), task: { name: "t" } }] };
    return `${JSON.stringify({ custom_stats: {}, plays: Array(plays).fill(one), stats: each({ ok: plays }) }, null, 4)}\n`;
  },
  (hosts) =>
    [
      { _event: "v2_playbook_on_play_start", play: { name: "p" } },
      ...hosts.map((host) => ({ _event: "v2_runner_on_ok", hosts: { [host]: {} } })),
      { _event: "v2_playbook_on_stats", stats: Object.fromEntries(hosts.map((host) => [host, { ok: 1 }])) },
    ]
      .map((event) => `${JSON.stringify(event)}\n`)
      .join(""),
];

function split(text: string, points: number[]): string[] {
  const cuts = [0, ...points.map((point) => point % (text.length + 1)).sort((a, b) => a - b)];
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
}

test("a whole run passes, and cut anywhere inside it never does", () => {
  const runs = fc.tuple(fc.constantFrom(...FORMATS), hostNames, fc.integer({ min: 1, max: 3 }), prefixes);
  fc.assert(
    fc.property(runs, fc.array(fc.nat(), { minLength: 5, maxLength: 5 }), ([format, hosts, plays, prefix], points) => {
      const log = prefixed(format(hosts, plays), prefix);
      expect(read(log).passes).toBe(true);
      const length = Math.max(log.lastIndexOf("ignored=") + "ignored=0".length, log.lastIndexOf("}") + 1);
      const lineEnds = points.map((point) => log.lastIndexOf("\n", point % (length - 1)) + 1);
      const cuts = [
        ...points.flatMap((point) => [point % length, length - 1 - (point % Math.min(length, 200))]),
        ...lineEnds,
      ];
      for (const cut of cuts) expect(read(log.slice(0, cut)).passes, log.slice(0, cut)).toBe(false);
    }),
  );
});

test.each(["rescued-and-ignored", "nested-recap-column-zero"])(
  "%s passes at no cut before its last counter",
  (name) => {
    const log = fixture(name);
    const passing = Array.from({ length: log.length }, (_, cut) => cut).find((cut) => read(log.slice(0, cut)).passes);
    expect(passing).toBe(log.lastIndexOf("ignored=") + "ignored=0".length);
  },
);

test("a dead host is found under any prefix, whatever the recap says", () => {
  fc.assert(
    fc.property(hostNames, fc.stringMatching(/^[\w[\]()<>#@:|. -]{0,40}[ :|]$/), ([victim = "", ...others], prefix) => {
      const lines = task("Ping", dead(victim), ...others.map((host) => `ok: [${host}]`));
      const log = play() + lines + recap(...[victim, ...others].map((host): Row => [host, { ok: 1 }]));
      const { statuses, problems } = read(prefixed(log, () => prefix));
      expect(statuses).toEqual({
        ...Object.fromEntries(others.map((host) => [host, "ok"])),
        [victim]: "unreachable/refused",
      });
      expect(problems).toEqual([]);
    }),
  );
});

test("how a log is split into chunks changes nothing", () => {
  fc.assert(
    fc.property(fc.constantFrom(...LOGS), fc.array(fc.nat()), (log, points) => {
      const [whole, pieces] = [read(log), read(...split(log, points))];
      expect([pieces.hosts, pieces.problems]).toEqual([whole.hosts, whole.problems]);
    }),
  );
});

test("shuffled scraps of logs and noise never crash the parser, and never pass without a host", () => {
  const scrap = fc
    .tuple(fc.constantFrom(...LOGS), fc.nat(4000), fc.nat(1500))
    .map(([log, from, length]) => log.slice(from % log.length).slice(0, length));
  const noise = fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.constant("\n"));
  fc.assert(
    fc.property(fc.array(fc.oneof(scrap, noise), { maxLength: 20 }), (pieces) => {
      const { passes, hosts } = read(...pieces);
      expect(passes && hosts.size === 0).toBe(false);
    }),
    { numRuns: 800 },
  );
});

// Work that grew with the square of these lengths would not end.
const RUNS_OF = [
  " ",
  "*",
  "[",
  '"',
  "\\",
  "{",
  '{"a":',
  "1:",
  "\x1b[",
  "\x1b]",
  "\r",
  "\n",
  "ok: [",
  "PLAY [",
  " : ok=",
  "msg: \n",
  "@",
];
test.each(RUNS_OF)("a megabyte of %j does not hang the parser", (unit) => {
  const flood = unit.repeat(1_000_000 / unit.length);
  for (const start of [
    "",
    '{"_event": ',
    `${play()}fatal: [web01]: UNREACHABLE! => {"msg": "`,
    `${play()}fatal: [web01]: FAILED! => \n  msg: `,
  ]) {
    expect(read(start, ...(flood.match(/.{1,65536}/gs) ?? [])).passes).toBe(false);
  }
});

test("the JSON scanner agrees with JSON.parse, wherever its input is split", () => {
  const flat = fc.dictionary(
    fc.string().filter((key) => key !== "__proto__"),
    fc.oneof(fc.string({ unit: "binary" }), fc.integer()),
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(flat, fc.jsonValue(), fc.array(fc.nat()), (kept, unwanted, points) => {
      const taken: unknown[] = [];
      const selection: Selection = { keys: { kept: { keys: { "*": {} } } }, take: (value) => taken.push(value) };
      const scanner = new JsonScanner(selection);
      for (const piece of split(JSON.stringify({ unwanted, kept }), points))
        expect(scanner.push(piece, true)).toBe(true);
      expect(taken).toEqual([{ kept }]);
    }),
  );
});
