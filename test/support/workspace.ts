import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Ajv } from "ajv";
import { expect, inject, onTestFinished } from "vitest";
import type { Report } from "../../src/model/report/report.js";
import { fleetEnvironment, inventoryOf } from "./fleet.js";
import { type Entry, runInProcess } from "./in-process.js";
import { currentTape, isReplayed } from "./replay/replay.js";
import { commandsIn, inputVariables, readCommandFile } from "./runner.js";

declare module "vitest" {
  interface ProvidedContext {
    /** Jobs run from the source, in the test's process, and not from dist. */
    inProcess?: boolean;
    /** Each workspace starts with empty caches, as a new machine does. */
    coldStart?: boolean;
  }
}

export const ROOT = resolve(import.meta.dirname, "../..");
export const fleet = inject("fleet");

export const PING = "- hosts: all\n  tasks:\n    - ping:\n";
export const TWO_LIVE = inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.2" } });
export const ONE_DEAD = inventoryOf({ web: { web1: "127.0.1.1", dead1: "127.0.2.1" } });

/** Each workspace has a new home. Without these, every job would compile the plugin and dist again. */
const SHARED_CACHES = inject("coldStart")
  ? {}
  : { XDG_CACHE_HOME: join(fleet.folder, "cache"), NODE_COMPILE_CACHE: join(fleet.folder, "node-cache") };

const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(join(ROOT, "schemas/report.schema.json"), "utf8")),
);

/** Every report that any test sees is held to the published schema. */
function readReport(path: string) {
  const report: Report = JSON.parse(readFileSync(path, "utf8"));
  fitsSchema(report);
  expect(fitsSchema.errors).toBeNull();
  return {
    report,
    /** Each host as "status", or "status/cause". */
    statuses: Object.fromEntries(
      report.hosts.map(({ name, status, cause }) => [name, cause ? `${status}/${cause}` : status]),
    ),
    codes: report.problems.map(({ code }) => code),
    host: (name: string) => report.hosts.find((host) => host.name === name),
    problem: (code: string) => report.problems.find((problem) => problem.code === code),
  };
}

interface Options {
  env?: NodeJS.ProcessEnv;
  /** Standard input. */
  input?: string | Buffer;
  /** Called once the process has started. */
  meanwhile?(child: ChildProcess, output: () => string): unknown;
}

/** A checkout, a home and a runner's temp folder, all removed when the test ends. */
export class Workspace {
  readonly base = mkdtempSync(join(tmpdir(), "ws-"));
  readonly path = join(this.base, "work");
  readonly temp = join(this.base, "temp");
  readonly env: NodeJS.ProcessEnv;
  /** The paths of the files that the test has written. */
  readonly written = new Set<string>();
  #steps = 0;

  constructor(files: Record<string, string | Buffer> = {}, env: NodeJS.ProcessEnv = {}) {
    for (const name of ["work", "temp", "home"]) mkdirSync(join(this.base, name));
    const tape = currentTape();
    tape?.sites.push(this);
    const standIn = tape && { PATH: `${tape.folder}:${process.env.PATH}` };
    const home = join(this.base, "home");
    this.env = { ...fleetEnvironment(fleet, home), ...SHARED_CACHES, TMPDIR: this.temp, ...standIn, ...env };
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    onTestFinished(() => rmSync(this.base, { recursive: true, force: true, maxRetries: 3 }));
  }

  write(name: string, content: string | Buffer, mode?: number): string {
    const path = resolve(this.path, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    this.written.add(path);
    return path;
  }

  read(name: string): string {
    return readFileSync(resolve(this.path, name), "utf8");
  }

  has(name: string): boolean {
    return existsSync(resolve(this.path, name));
  }

  async exec(argv: string[], { env, input, meanwhile }: Options = {}) {
    const child = spawn(argv[0] as string, argv.slice(1), { cwd: this.path, env: { ...this.env, ...env } });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    onTestFinished(() => void child.kill());
    const [[code]] = await Promise.all([once(child, "close"), meanwhile?.(child, () => output)]);
    currentTape()?.throwFault();
    return { code: code as number | null, output };
  }

  /** Runs the CLI or the action, with nothing added. Where Ansible is replayed, that is from the source too. */
  async start(entry: Entry, args: string[], options: Options = {}) {
    const needsProcess = options.input !== undefined || options.meanwhile !== undefined;
    if (needsProcess || !(inject("inProcess") || isReplayed()))
      return this.exec([process.execPath, join(ROOT, `dist/${entry}.js`), ...args], options);
    const ended = await runInProcess(entry, args, this.path, { ...this.env, ...options.env });
    currentTape()?.throwFault();
    return ended;
  }

  /** Runs the CLI. `args[0]` is the command. */
  async cli([command = "", ...args]: string[], options?: Options) {
    const report = join(this.base, `report-${++this.#steps}.json`);
    const ended = await this.start("cli", [command, "--report", report, ...args], options);
    return { ...ended, ...readReport(report) };
  }

  /** Runs the action as the runner would. For a step that may leave no report; otherwise use `action`. */
  async step(inputs: Record<string, unknown>, options: Options = {}) {
    const stem = join(this.base, `step-${++this.#steps}`);
    const files = {
      GITHUB_OUTPUT: `${stem}.output`,
      GITHUB_STEP_SUMMARY: `${stem}.summary`,
      GITHUB_STATE: `${stem}.state`,
    };
    for (const path of Object.values(files)) writeFileSync(path, "");
    const runner = {
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: this.path,
      RUNNER_TEMP: this.temp,
      ACTIONS_RUNTIME_TOKEN: "runtime-token",
    };
    const env = { ...runner, ...files, ...inputVariables(inputs), ...options.env };
    const ended = await this.start("main", [], { ...options, env });
    const commands = commandsIn(ended.output);
    const state = Object.entries(readCommandFile(files.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
    return {
      ...ended,
      commands,
      annotations: commands.filter(({ name }) => ["error", "warning", "notice"].includes(name)),
      outputs: readCommandFile(files.GITHUB_OUTPUT),
      summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
      post: () =>
        this.exec([process.execPath, join(ROOT, "dist/post.js")], { env: { ...env, ...Object.fromEntries(state) } }),
    };
  }

  async action(inputs: Record<string, unknown>, options?: Options) {
    const step = await this.step(inputs, options);
    expect(step.outputs.report, step.output).toBeTruthy();
    return { ...step, ...readReport(step.outputs.report as string) };
  }

  /** The action on this workspace's site.yml and inventory. */
  run(inputs: Record<string, unknown> = {}, options?: Options) {
    return this.action({ playbook: "site.yml", inventory: "inventory", ...inputs }, options);
  }

  preflight(inputs: Record<string, unknown> = {}, options?: Options) {
    return this.action({ mode: "preflight", inventory: "inventory", ...inputs }, options);
  }
}

/** A workspace with the two files that most tests need. */
export function site(
  playbook: string,
  inventory = TWO_LIVE,
  files: Record<string, string | Buffer> = {},
  env: NodeJS.ProcessEnv = {},
): Workspace {
  return new Workspace({ "site.yml": playbook, inventory, ...files }, env);
}
