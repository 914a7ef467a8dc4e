import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { Semaphore } from "async-mutex";
import { ensure, unique } from "../util/collections.js";
import { wildcardToRegExp } from "./wildcard.js";

/** What `ssh -G` prints: each option's values, one a line, by its lower-case name. */
export type ClientConfig = ReadonlyMap<string, string>;

export interface Tools {
  env: NodeJS.ProcessEnv;
  cwd: string;
  signal: AbortSignal;
}

const programSlots = new Semaphore(8);

/** Runs one of OpenSSH's short-lived programs. Undefined where it fails. */
export function ask(
  program: string,
  args: string[],
  tools: Tools,
): Promise<{ stdout: string; stderr: string } | undefined> {
  return programSlots.runExclusive(
    () =>
      new Promise((resolve) => {
        const child = execFile(program, args, { ...tools, timeout: 30_000 }, (error, stdout, stderr) =>
          resolve(error ? undefined : { stdout, stderr }),
        );
        child.stdin?.end();
      }),
  );
}

function parse(output: string): ClientConfig {
  const config = new Map<string, string>();
  for (const [, name = "", value = ""] of output.matchAll(/^(\S+) (.*)$/gm)) {
    const key = name.toLowerCase();
    config.set(key, config.has(key) ? `${config.get(key)}\n${value}` : value);
  }
  // The first two differ for every host, and a probe shares no connection. The third differs under -v.
  for (const key of ["host", "controlpath", "loglevel"]) config.delete(key);
  return config;
}

/** Which of the configuration's `Host` patterns a name matches. Undefined where more than the name can matter. */
type Signature = ((name: string) => string) | undefined;

function signatureOf(files: string[]): Signature {
  const lines = files.flatMap((file) => readFileSync(file, "utf8").split("\n"));
  const dependsOnMore =
    /^\s*(match[\s=]+(?!(final\s+|canonical\s+)?all\s*$)|canonicalizehostname[\s=]+(?!no)|include[\s=].*%)/i;
  if (lines.some((line) => dependsOnMore.test(line))) return undefined;
  const patterns = lines.flatMap(
    (line) =>
      /^\s*host[\s=]+(.*)/i
        .exec(line)?.[1]
        ?.toLowerCase()
        .match(/[^\s"'!,]+/g) ?? [],
  );
  const names = new Set(patterns.filter((pattern) => !/[*?]/.test(pattern)));
  const globs = unique(patterns.filter((pattern) => !names.has(pattern))).map((glob) => wildcardToRegExp(glob));
  return (name) => `${names.has(name) ? name : ""} ${globs.map((glob) => Number(glob.test(name))).join("")}`;
}

interface Sample {
  name: string;
  config: Promise<ClientConfig | undefined>;
}

function renamed(config: ClientConfig, varying: string[], from: string, to: string): ClientConfig {
  const copy = new Map(config);
  for (const key of varying) copy.set(key, config.get(key)?.replaceAll(from, () => to) ?? "");
  return copy;
}

/**
 * The configuration that OpenSSH would use for each host, from OpenSSH itself. Asking once a host would cost as
 * much as the probe, so hosts that match the same `Host` patterns share the answer for the first two of them,
 * provided that those differ in nothing but the name.
 */
export class ClientConfigs {
  readonly #ssh: string;
  readonly #tools: Tools;
  readonly #signatures = new Map<string, Promise<Signature>>();
  readonly #samples = new Map<string, Sample[]>();
  readonly #exact = new Map<string, Promise<ClientConfig | undefined>>();
  #defaults?: Promise<ClientConfig | undefined>;

  constructor(ssh: string, tools: Tools) {
    this.#ssh = ssh;
    this.#tools = tools;
  }

  /** OpenSSH's built-in values. */
  defaults(): Promise<ClientConfig | undefined> {
    this.#defaults ??= ask("ssh", ["-G", "-F", "/dev/null", "localhost"], this.#tools).then(
      (answer) => answer && parse(answer.stdout),
    );
    return this.#defaults;
  }

  async of(args: string[], name: string): Promise<ClientConfig | undefined> {
    const signature = await ensure(this.#signatures, configFileOf(args).join("\0"), () =>
      this.#readSignature(args, name),
    );
    // ssh changes the case of a name, and the spelling of some addresses.
    if (!signature || !/^[a-z0-9_.-]+$/.test(name)) return this.#ask(args, name);
    const samples = ensure(this.#samples, [...args, signature(name)].join("\0"), () => []);
    const [first, second] = samples;
    if (!first || !second) {
      if (first?.name !== name) samples.push({ name, config: this.#ask(args, name) });
      return this.#ask(args, name);
    }
    const [one, two] = await Promise.all([first.config, second.config]);
    if (!one || !two || one.size !== two.size) return this.#ask(args, name);
    const varying = [...one.keys()].filter((key) => one.get(key) !== two.get(key));
    const predicted = renamed(one, varying, first.name, second.name);
    const derived = renamed(one, varying, first.name, name);
    // `Match final` reads the patterns again, this time against the HostName.
    const finalSignature = (config: ClientConfig): string => signature(config.get("hostname") ?? "");
    const holds =
      varying.every((key) => predicted.get(key) === two.get(key)) && finalSignature(derived) === finalSignature(one);
    return holds ? derived : this.#ask(args, name);
  }

  #ask(args: string[], name: string): Promise<ClientConfig | undefined> {
    return ensure(this.#exact, [...args, name].join("\0"), async () => {
      // With a command, as Ansible always gives one: `Match sessiontype` can tell.
      const answer = await ask(this.#ssh, ["-G", ...args, "--", name, "true"], this.#tools);
      return answer && parse(answer.stdout);
    });
  }

  /** With -v, ssh names every file that it reads, the included ones too. Its answer serves for this host as well. */
  async #readSignature(args: string[], name: string): Promise<Signature> {
    const answer = await ask(this.#ssh, ["-G", ...args, "-v", "--", name, "true"], this.#tools);
    if (answer) this.#exact.set([...args, name].join("\0"), Promise.resolve(parse(answer.stdout)));
    // With -E or -y among the arguments, its log goes elsewhere.
    if (!answer?.stderr.includes("OpenSSH_")) return undefined;
    const files = [...answer.stderr.matchAll(/^debug1: Reading configuration data (.*?)\r?$/gm)].map(
      ([, path = ""]) => path,
    );
    try {
      return signatureOf(files.map((path) => (path.startsWith("/") ? path : `${this.#tools.cwd}/${path}`)));
    } catch {
      return undefined;
    }
  }
}

/** The -F among ssh's arguments, as arguments again. The last one stands. */
export function configFileOf(args: readonly string[]): string[] {
  const index = args.findLastIndex((arg) => /^-[46ACaqvxTkK]*F/.test(arg));
  const path = index < 0 ? undefined : args[index]?.replace(/^.*?F/, "") || args[index + 1];
  return path === undefined ? [] : ["-F", path];
}
