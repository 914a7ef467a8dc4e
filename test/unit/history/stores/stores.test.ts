import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Archive } from "../../../../src/history/format/schema.js";
import { formatDocument } from "../../../../src/history/format/series.js";
import { BranchStore } from "../../../../src/history/stores/branch-store.js";
import { folderStore } from "../../../../src/history/stores/folder-store.js";
import { folderOf, livePath, scopeOf } from "../../../../src/history/stores/layout.js";
import { ScopeStore } from "../../../../src/history/stores/scope-store.js";
import { DEFAULT_POLICY } from "../../../../src/model/policy.js";
import { startGitHub } from "../../../support/github.js";
import { DOWN, day, historyOf, Story } from "../../../support/history.js";
import { record, runIds } from "../../../support/history-record.js";
import { clientOf, NEVER } from "../../../support/history-stores.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

const FIXTURE = resolve(import.meta.dirname, "../../../fixtures/history/format-1");
const LIVE = "prod/history.json";
const range = (size: number): number[] => Array.from({ length: size }, (_, index) => index + 1);

interface Place {
  /** A writer of its own, as another job would be. */
  open(scope?: string): Promise<ScopeStore>;
  put(path: string, content: string): void;
  get(path: string): string;
}

const inFolder = (folder: string, scope = "prod"): ScopeStore =>
  new ScopeStore(folderStore(folder, folder, NEVER), scope);

const PLACES: Record<string, () => Promise<Place>> = {
  async folder() {
    const folder = join(temporaryFolder(), "not-yet-made");
    return {
      open: async (scope) => inFolder(folder, scope),
      put(path, content) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      },
      get: (path) => readFileSync(join(folder, path), "utf8"),
    };
  },
  async branch() {
    const server = await startGitHub();
    return {
      open: async (scope = "prod") => new ScopeStore(new BranchStore(await clientOf(server), "history"), scope),
      put: (path, content) => server.data.push("history", { [path]: content }),
      get: (path) => server.data.git(["show", `history:${path}`]),
    };
  },
};

function storyOf(runs: number): Story {
  const story = new Story();
  for (const _ of range(runs)) story.run({ web1: "ok" });
  return story;
}

describe.each(Object.entries(PLACES))("on a %s", (_, makePlace) => {
  test("the same runs make the same file", async () => {
    const place = await makePlace();
    for (const nth of range(2)) await record(await place.open(), nth);
    expect(place.get(LIVE)).toBe(formatDocument(storyOf(2).series));
  });

  test("a file of several megabytes is written whole", async () => {
    const place = await makePlace();
    const series = { ...storyOf(1).series, padding: "界".repeat(1_000_000) };
    await (await (await place.open()).read()).replace(series, "Record");
    expect(place.get(LIVE)).toBe(formatDocument(series));
  });

  test("scopes keep apart", async () => {
    const place = await makePlace();
    await record(await place.open("prod"), 1);
    await record(await place.open("../stäging/eu 1"), 2, { db1: DOWN });
    expect(await runIds(await place.open("prod"))).toEqual([1]);
    expect((await (await place.open("other")).read()).scopes.sort()).toEqual(["../stäging/eu 1", "prod"]);
  });

  test("20 concurrent writers all land", { timeout: 180_000 }, async () => {
    const place = await makePlace();
    await Promise.all(range(20).map(async (nth) => record(await place.open(), nth)));
    expect((await runIds(await place.open())).sort((a, b) => a - b)).toEqual(range(20));
  });

  test("writers that race across an archiving lose no run", async () => {
    const place = await makePlace();
    place.put(LIVE, formatDocument(storyOf(198).series));
    await Promise.all([199, 200, 201, 202].map(async (nth) => record(await place.open(), nth)));
    const archive: Archive = JSON.parse(place.get("prod/archive-20240409T030000.000Z.json"));
    const ids = [...archive.attempts.map(({ id }) => Number(id)), ...(await runIds(await place.open()))];
    expect(ids.sort((a, b) => a - b)).toEqual(range(202));
  });

  test("what cannot be understood is reported, and left as it is", async () => {
    const place = await makePlace();
    const good = formatDocument(storyOf(2).series);
    const cases: [content: string, message: string][] = [
      ["", "is damaged (it is empty)"],
      [good.slice(0, -30), "is damaged"],
      ["null", "is damaged"],
      ['{"format": 1}', "is damaged (at `hosts`"],
      ['{"format": 2}', "is damaged (at `scope`"],
      [good.replace('"ok":"0"', '"ok":"0-999999999"'), "the host id 1, which is not listed"],
      [good.replace('"ok":"0"', '"ok":"0","lost":"0"'), "the host id 0 twice"],
      [good.replace('"ok":"0"', '"fine":"0"'), "is damaged (at `attempts.0.hosts.fine`"],
      [good.replace('"ok":"0"', '"ok":"1-0"'), "runs backwards"],
      ['{"format": 3, "runs": []}', "has format 3, newer than the format 2"],
      [good.replace('"prod"', '"Prod"'), "belongs to the scope `Prod`"],
    ];
    for (const [content, message] of cases) {
      place.put(LIVE, content);
      await expect(record(await place.open(), 3)).rejects.toThrow(message);
      expect(place.get(LIVE)).toBe(content);
    }
  });

  test("archives with no live file are not taken for an empty store", async () => {
    const place = await makePlace();
    place.put("prod/archive-20240409T030000.000Z.json", "{}");
    await expect(record(await place.open(), 1)).rejects.toThrow("is gone, though the scope has archives");
  });

  test("fields and causes of a later release are kept", async () => {
    const place = await makePlace();
    const later = formatDocument(storyOf(1).series)
      .replace('"scope"', '"note": "top", "scope"')
      .replace('"name"', '"note":"host","name"')
      .replace('"hosts":{"ok"', '"note":"run","hosts":{"lost/solar-flare"');
    place.put(LIVE, later);
    const { series } = await (await place.open()).read();
    expect(historyOf(series).hosts).toMatchObject([{ cause: "unknown", streak: 1 }]);
    await record(await place.open(), 2);
    expect(place.get(LIVE).match(/"note"|solar-flare/g)).toHaveLength(4);
  });
});

describe("a folder", () => {
  function startWriter(folder: string, first: number, amount: number) {
    const script = resolve(import.meta.dirname, "../../../support/history-writer.ts");
    const child = spawn(process.execPath, ["--import", "tsx", script, folder, String(first), String(amount)]);
    onTestFinished(() => void child.kill("SIGKILL"));
    let output = "";
    child.stdout.on("data", (data) => {
      output += data;
    });
    return { child, landed: once(child, "close").then(() => output.split("\n").filter(Boolean).map(Number)) };
  }

  function storedIds(folder: string): Set<number> {
    const files = readdirSync(join(folder, "prod")).filter((name) => name.endsWith(".json"));
    const documents: Archive[] = files.map((name) => JSON.parse(readFileSync(join(folder, "prod", name), "utf8")));
    return new Set(documents.flatMap(({ attempts }) => attempts.map(({ id }) => Number(id))));
  }

  test("keeps every run that had landed when its writers are killed", async () => {
    const folder = temporaryFolder();
    const writers = range(6).map((nth) => startWriter(folder, 10_000 * nth, 10_000));
    await Promise.all(
      writers.map(async ({ child }, index) => {
        await once(child.stdout, "data");
        await sleep(100 + 137 * index);
        child.kill("SIGKILL");
      }),
    );
    const landed = (await Promise.all(writers.map((writer) => writer.landed))).flat();
    await record(inFolder(folder), 1);
    expect([...storedIds(folder)]).toEqual(expect.arrayContaining([1, ...landed]));
  });

  test("gets past the lock and the draft of a writer that died", async () => {
    const folder = temporaryFolder();
    await record(inFolder(folder), 1);
    for (const name of [".lock", ".draft-dead"]) {
      mkdirSync(join(folder, "prod", name));
      writeFileSync(join(folder, "prod", name, "dead"), '{"format": 1, "sco');
      utimesSync(join(folder, "prod", name), 0, 0);
    }
    await record(inFolder(folder), 2);
    expect(await runIds(inFolder(folder))).toEqual([1, 2]);
    expect(readdirSync(join(folder, "prod"))).toEqual(["history.json"]);
  });

  test("that is a file is an error, not an empty store", async () => {
    const file = join(temporaryFolder(), "file");
    writeFileSync(file, "");
    await expect(inFolder(file).read()).rejects.toMatchObject({
      message: expect.stringContaining("ENOTDIR"),
      fix: expect.stringContaining("`history_dir`"),
    });
  });
});

test("any scope is one plain folder", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(".", "..", ".git", "%2E", "a/b"), fc.string({ unit: "grapheme", minLength: 1 })),
      (scope) => {
        expect(folderOf(scope)).toMatch(/^[\w%-][\w.%-]*$/);
        expect(scopeOf(livePath(scope))).toBe(scope);
      },
    ),
  );
});

describe("the stored fixture of format 1", () => {
  test("opens, and tells what it did when it was written", async () => {
    const { series } = await inFolder(FIXTURE).read();
    const history = historyOf(series, DEFAULT_POLICY, new Date(day(206)));
    expect(history).toMatchObject({
      total_runs: 204,
      latest: { id: "205", newly_dark: ["db1"], still_dark: ["edge1", "edge2", "edge3", "old1", "old2"] },
      left: [
        { name: "old1", time: day(203) },
        { name: "old2", time: day(203) },
      ],
    });
    expect(history.runs[0]).toMatchObject({ id: "1", targeted: 9, reached: 9 });
    expect(Object.fromEntries(history.hosts.map((host) => [host.name, host]))).toMatchObject({
      edge1: { streak: 143, cause: "timeout", dark_since: day(61), last_reached: day(60), last_converged: day(60) },
      web1: { streak: 0, last_reached: day(205), last_converged: day(204) },
      db1: { streak: 1, flapping: true },
      old1: { status: "missing", streak: 3 },
    });
  });

  test("takes another run", async () => {
    const folder = temporaryFolder();
    cpSync(FIXTURE, folder, { recursive: true });
    await record(inFolder(folder), 206, { edge1: DOWN });
    const { hosts } = historyOf((await inFolder(folder).read()).series);
    expect(hosts.find(({ name }) => name === "edge1")?.streak).toBe(144);
  });
});
