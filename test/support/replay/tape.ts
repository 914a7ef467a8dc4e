// Records each ansible-playbook of one test, or plays the recording in its place.
import { type ChildProcess, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { globSync } from "tinyglobby";
import { inject } from "vitest";
import type { Answer, Launched } from "../../../src/launch/handshake.js";
import { anonymous, filledIn, type Places, withPlaceholders } from "./placeholders.js";
import { type Call, installedAnsible } from "./recordings.js";
import { type Ended, type Start, serveStandIn } from "./stand-in.js";

/** A workspace, as far as a tape needs it. */
interface Site {
  base: string;
  path: string;
  temp: string;
  /** The paths of the files that the test has written. */
  written: Set<string>;
}

/** The file that ROLLCALL_JOB names. Only a playbook run has a socket, and only Rollcall's own plays have `events`. */
type Job = { socket?: string; events?: string; secrets?: { path: string } } & Record<string, unknown>;

interface Scene extends Start {
  job: Job;
  site: Site;
  /** Rollcall's private folder. */
  scratch: string;
  places: Places;
}

const read = (path = "") => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : "");

function digest(value: unknown, { places }: Scene): string {
  return createHash("sha256")
    .update(withPlaceholders(JSON.stringify(value), places))
    .digest("hex")
    .slice(0, 12);
}

/** The names of Rollcall's temporary files mean nothing, so their content stands for them. */
const withContents = (word: string, { scratch, site }: Scene) =>
  word.replace(new RegExp(`(${scratch}/|${site.temp}/|${site.path}/\\.rollcall-)\\S+`, "g"), read);

function givenTo(scene: Scene): Call["given"] {
  const { args, cwd, env, job, site } = scene;
  const files = [...site.written]
    .sort()
    .map((path) => [path, read(path)] as const)
    // Only Rollcall reads a policy, a report or a history, and their dates change with each run.
    .filter(([path, content]) => !path.endsWith("/rollcall.yml") && !/\d{4}-\d\d-\d\dT[\d:.]+Z/.test(content));
  const settings = Object.keys(env)
    .filter((name) => /^ANSIBLE_(?!.*_PLUGINS$|SSH_USETTY$)/.test(name))
    .sort()
    .map((name) => [name, name === "ANSIBLE_CONFIG" ? withContents(env[name] as string, scene) : env[name]]);
  const words = args.map((word) => withContents(word, scene).replace(/waiting-for-rollcall-\S+/, "guard"));
  const asked = ["kind", "pattern", "terms", "limit", "sharded", "playbooks", "targets"].map((key) =>
    withContents(JSON.stringify(job[key] ?? null).replaceAll('"', " "), scene),
  );
  return { files: digest(files, scene), command: digest([cwd, words, settings, asked], scene) };
}

/** Says to Rollcall what the plugin would. The answer is empty for "stop". */
async function ask(scene: Scene, launched: object): Promise<{ answer: string; digest: string }> {
  const socket = connect(scene.job.socket as string);
  socket.write(`${JSON.stringify(launched)}\n`);
  const answer = await text(socket);
  const { record, limit, start_at_task }: Partial<Answer> = JSON.parse(answer || "{}");
  return { answer, digest: digest([record, withContents(limit ?? "", scene), start_at_task], scene) };
}

function filesIn(folder: string): Map<string, string> {
  const names = globSync("**", { cwd: folder, dot: true, ignore: [".git/**", "**/__pycache__/**"] });
  return new Map(names.map((name) => [name, read(join(folder, name))]));
}

export class Tape {
  /** It is on PATH, and holds the stand-in. */
  readonly folder = mkdtempSync(join(tmpdir(), "tape-"));
  /** What has been recorded or replayed so far. */
  readonly calls: Call[] = [];
  /** The ports of the servers that the test has started. */
  readonly ports: number[] = [];
  /** Other text that differs between machines, by its placeholder's name. */
  readonly places: Places = {};
  readonly sites: Site[] = [];
  readonly #advice: string;
  /** What is left to replay. Undefined while it records. */
  #left?: Call[];
  #isRepeating = false;
  #fault?: unknown;
  #stop?: () => void;
  #ansible?: ChildProcess;

  /** With no `recording`, it runs the Ansible on PATH. */
  constructor(recording?: Call[], advice = "") {
    this.#left = recording && [...recording];
    this.#advice = advice;
    // Asked now, since a job in this process changes PATH.
    if (!recording) installedAnsible();
  }

  async start(): Promise<this> {
    this.#stop = await serveStandIn(this.folder, (start) =>
      this.#act(start).catch((error) => {
        this.#fault ??= error;
        return { stdout: "", stderr: "", ending: "250" };
      }),
    );
    return this;
  }

  stop(): void {
    this.#stop?.();
    this.#ansible?.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Rollcall takes a stand-in's fault for Ansible's, and a test might even expect that. */
  throwFault(): void {
    const fault = this.#fault;
    this.#fault = undefined;
    if (fault) throw fault;
  }

  expectEnd(): void {
    this.throwFault();
    if (this.#left?.length) throw this.#stale("Ansible is started less often");
  }

  /** The next start of Ansible does what the first did, with these changes. */
  repeatFirst(change: (did: Call["did"]) => Partial<Call["did"]> = () => ({})): void {
    const { given, did } = this.calls[0] as Call;
    this.#left = [{ given, did: { ...did, ...change(did) } }];
    this.#isRepeating = true;
  }

  #stale(what: string): Error {
    return new Error(`The recording does not fit this test: ${what}. ${this.#advice}`);
  }

  async #act(start: Start): Promise<Ended> {
    const site = this.sites.find(({ base }) => start.cwd.startsWith(base)) as Site;
    const jobFile = start.env.ROLLCALL_JOB;
    const scratch = jobFile ? dirname(jobFile) : this.folder;
    const { folder, port } = inject("fleet");
    const ports = Object.fromEntries(this.ports.map((one, index) => [`port-${index}`, one]));
    const repository = resolve(import.meta.dirname, "../../..");
    const places = { scratch, workspace: site.base, fleet: folder, repository, port, ...ports, ...this.places };
    const scene = { ...start, site, scratch, places, job: JSON.parse(read(jobFile) || "{}") };
    return this.#left ? this.#replay(scene, this.#left) : this.#record(scene);
  }

  async #replay(scene: Scene, left: Call[]): Promise<Ended> {
    const { job, scratch, site, pid } = scene;
    const given = givenTo(scene);
    // Calls are stored as they end, and a probe's Ansible ends while the playbook's is still waiting.
    const fitting = left.findIndex((one) => one.given.command === given.command);
    const [call] = left.splice(Math.max(fitting, 0), 1);
    if (!call) throw this.#stale("Ansible is started more often");
    if (call.given.files !== given.files) throw this.#stale("its files have changed");
    if (call.given.command !== given.command) throw this.#stale("Ansible's command line or settings have changed");
    if (!this.#isRepeating) this.calls.push(call);

    const did = filledIn(call.did, scene.places);
    const secrets = job.secrets?.path;
    const events = job.events ?? (job.socket && join(scratch, `${pid}-events`));
    if (did.asked) {
      const survey = join(scratch, `${pid}-survey`);
      writeFileSync(survey, did.asked.survey);
      writeFileSync(events as string, "");
      appendFileSync(secrets as string, did.asked.secrets);
      const own = { pid, argv: ["ansible-playbook", ...scene.args], env: scene.env, started: Date.now() / 1000 };
      const answered = await ask(scene, { ...did.asked.launched, ...own, survey, events, secrets });
      if (answered.digest !== call.given.answer) throw this.#stale("Rollcall's answer to the survey has changed");
    }
    if (secrets) appendFileSync(secrets, did.secrets);
    if (events) appendFileSync(events, did.events);
    for (const [name, content] of Object.entries(did.wrote)) {
      const path = join(site.path, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path, { force: true });
      else writeFileSync(path, content);
    }
    return did;
  }

  async #record(scene: Scene): Promise<Ended> {
    const { job, site, pid, cwd } = scene;
    const given = givenTo(scene);
    const before = filesIn(site.path);
    let asked: Call["did"]["asked"];
    let eventsFile = job.events;

    // The plugin asks here, and the question is passed on.
    const relay = createServer((socket) =>
      createInterface({ input: socket.on("error", () => {}) }).once("line", async (line) => {
        const whole: Launched = JSON.parse(line);
        const { survey, events, secrets, pid: _pid, argv: _argv, env: _env, started: _started, ...launched } = whole;
        asked = { launched, survey: read(survey), secrets: read(secrets) };
        eventsFile = events;
        const answered = await ask(scene, whole).catch(() => ({ answer: "", digest: "" }));
        given.answer = answered.digest;
        socket.end(answered.answer);
      }),
    ).listen(join(this.folder, `${pid}.sock`));
    if (job.socket)
      writeFileSync(scene.env.ROLLCALL_JOB as string, JSON.stringify({ ...job, socket: relay.address() }));

    const [out, err] = ["out", "err"].map((name) => join(this.folder, `${pid}.${name}`)) as [string, string];
    const descriptors = [openSync(out, "w"), openSync(err, "w")];
    const env = { ...scene.env, PATH: scene.env.PATH?.replace(`${this.folder}:`, "") };
    this.#ansible = spawn("ansible-playbook", scene.args, {
      cwd,
      env,
      stdio: ["ignore", ...descriptors],
      detached: true,
    });
    const [code, signal] = await once(this.#ansible, "exit").finally(() => relay.close());
    descriptors.forEach(closeSync);

    const after = filesIn(site.path);
    const changed = [...before.keys(), ...after.keys()].filter((name) => before.get(name) !== after.get(name));
    const did = {
      asked,
      events: read(eventsFile),
      secrets: read(job.secrets?.path).slice(asked?.secrets.length),
      stdout: read(out),
      stderr: read(err),
      ending: String(signal ?? code),
      wrote: Object.fromEntries(changed.map((name) => [name, after.get(name) ?? null])),
    };
    this.calls.push({ given, did: anonymous(did, scene.places) });
    return did;
  }
}
