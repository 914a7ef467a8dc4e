import { userInfo } from "node:os";
import { resolve } from "node:path";
import type { Algorithms } from "ssh2";
import { ensure, unique } from "../util/collections.js";
import { algorithmsOf } from "./algorithms.js";
import { type ClientConfig, ClientConfigs, configFileOf, type Tools } from "./client-config.js";
import { Identities, type Identity } from "./identities.js";
import { isTrusted, KnownHosts, type KnownKey } from "./known-hosts.js";
import { hasOnlyKnownFlags, unmodelledOption } from "./modelled.js";
import type { Undecided } from "./undecided.js";
import { undecided } from "./undecided.js";

/** A connection that ssh2 can make just as OpenSSH would. */
export interface Endpoint {
  host: string;
  port: number;
  family: 0 | 4 | 6;
  user: string;
  timeoutSeconds?: number;
  identities: Identity[];
  algorithms: Algorithms;
  /** The signature algorithms that the client may log in with. */
  signatures: string[];
  trusts(hostKey: Buffer): boolean;
  jump?: Endpoint;
}

const MOST_HOPS = 5;
const HOP = /^(?:(.+)@)?(?:\[([^\]]+)\]|([^:@/]+))(?::(\d+))?$/;

interface Hop {
  user?: string;
  name: string;
  port?: string;
}

function lastHop(proxyJump = ""): Hop | undefined {
  const [, user, bracketed, plain, port] = HOP.exec(proxyJump.split(",").at(-1) ?? "") ?? [];
  const name = bracketed ?? plain;
  return name ? { user, name, port } : undefined;
}

/** A bastion that is in the inventory often gets the arguments of the hosts behind it, and ssh refuses the loop. */
function jumpsThroughItself(config: ClientConfig): boolean {
  const hop = lastHop(config.get("proxyjump"));
  return hop !== undefined && hop.name === config.get("hostname") && (hop.port ?? "22") === config.get("port");
}

/** The blob of an RSA key is its modulus and a few bytes more. */
function isLongEnough(blob: Buffer, leastBits: number): boolean {
  return !blob.subarray(4, 11).equals(Buffer.from("ssh-rsa")) || (blob.length - 23) * 8 >= leastBits;
}

/** Made apart from the configuration, so that thousands of waiting endpoints do not each keep theirs alive. */
function trustOf(known: KnownKey[], acceptsNew: boolean, leastBits: number): Endpoint["trusts"] {
  return (blob) => isLongEnough(blob, leastBits) && isTrusted(blob.toString("base64"), known, acceptsNew);
}

/** Turns ssh's arguments into an endpoint, or says which part of them is not modelled. */
export class Endpoints {
  readonly #tools: Tools;
  readonly #configs: ClientConfigs;
  readonly #identities: Identities;
  readonly #knownHosts = new Map<string, KnownHosts>();
  readonly #hops = new Map<string, Promise<Endpoint | Undecided>>();
  #account?: { homedir: string; username: string };

  constructor(ssh: string, tools: Tools) {
    this.#tools = tools;
    this.#configs = new ClientConfigs(ssh, tools);
    this.#identities = new Identities(tools);
  }

  async of(args: string[], name: string, depth = 0): Promise<Endpoint | Undecided> {
    if (!hasOnlyKnownFlags(args)) return undecided("its ssh arguments have a flag that ssh2 cannot follow");
    if (depth > MOST_HOPS) return undecided(`it is more than ${MOST_HOPS} hops away`);
    const [config, defaults] = await Promise.all([this.#configs.of(args, name), this.#configs.defaults()]);
    if (!config || !defaults) return undecided("`ssh -G` gave no configuration for it");
    const unmodelled = unmodelledOption(config, defaults);
    if (unmodelled) return undecided(`ssh2 cannot follow its ssh option ${unmodelled}`);
    if (jumpsThroughItself(config)) return undecided("it jumps through itself");
    const get = (option: string): string => config.get(option) ?? "";
    const { recorded, known } = await this.#knownKeys(config);
    const algorithms = algorithmsOf(config, defaults, recorded);
    const identities = await this.#offered(config, name);
    const jump = config.has("proxyjump") ? await this.#hop(get("proxyjump"), configFileOf(args), depth) : undefined;
    if (known.some(({ marker }) => marker === "@cert-authority"))
      return undecided("a certificate authority vouches for it");
    if (!algorithms) return undecided("ssh2 has none of the algorithms that its configuration allows");
    if (!identities) return undecided("ssh2 cannot use one of its keys");
    if (jump && "why" in jump) return undecided(`for its bastion, ${jump.why}`);
    const acceptsNew = ["false", "no", "off", "accept-new"].includes(get("stricthostkeychecking"));
    const leastBits = Number(get("requiredrsasize")) || 1024;
    return {
      host: get("hostname"),
      port: Number(get("port")),
      family: ({ inet: 4, inet6: 6 } as const)[get("addressfamily")] ?? 0,
      user: get("user"),
      timeoutSeconds: Number(get("connecttimeout")) || undefined,
      identities: identities.filter(({ key }) => isLongEnough(key.getPublicSSH(), leastBits)),
      algorithms,
      signatures: get("pubkeyacceptedalgorithms").split(","),
      trusts: trustOf(known, acceptsNew, leastBits),
      jump,
    };
  }

  /** The host that ssh goes through last, whether or not the way is modelled. */
  async bastionOf(args: string[], name: string): Promise<string | undefined> {
    const config = await this.#configs.of(args, name);
    const command = config?.get("proxycommand") ?? "";
    // Only the host is taken from a proxy command: the rest may hold a token.
    const operands = /^(\S*\/)?ssh\s/.test(command)
      ? command.replace(/\s-[A-Za-z]*[BbcDEeFIiJLlmOoPpQRSWw]\s*("[^"]*"|'[^']*'|\S+)|\s-\w+/g, "")
      : "";
    return lastHop(config?.get("proxyjump"))?.name ?? /^\S+\s+(?:\S+@)?([\w.:-]+)/.exec(operands)?.[1];
  }

  /** ssh starts another ssh for the last hop, and tells it only of the earlier hops and of -F. */
  #hop(proxyJump: string, configFile: string[], depth: number): Promise<Endpoint | Undecided> {
    return ensure(this.#hops, [proxyJump, ...configFile, depth].join("\0"), async () => {
      const hop = lastHop(proxyJump);
      if (!hop || /[%$]/.test(proxyJump)) return undecided("ssh2 cannot follow the ProxyJump");
      const earlier = proxyJump.split(",").slice(0, -1).join(",");
      const flags = Object.entries({ "-l": hop.user, "-p": hop.port, "-J": earlier }).flatMap(([flag, value]) =>
        value ? [flag, value] : [],
      );
      return this.of([...flags, ...configFile], hop.name, depth + 1);
    });
  }

  /** With nothing `recorded` for an unusual port, ssh accepts the bare name's keys, but does not ask for their types. */
  async #knownKeys(config: ClientConfig): Promise<{ recorded: KnownKey[]; known: KnownKey[] }> {
    // `ssh -G` prints a path with spaces just as it prints several paths.
    const files = ["userknownhostsfile", "globalknownhostsfile"]
      .map((option) => config.get(option) ?? "")
      .flatMap((list) => unique([list, ...list.split(" ")]))
      .map((file) => this.#path(file))
      .map((path) => ensure(this.#knownHosts, path, () => KnownHosts.read(path)));
    const keysOf = async (name: string): Promise<KnownKey[]> =>
      (await Promise.all(files.map((file) => file.keysOf(name.toLowerCase())))).flat();
    const [alias, host = "", port] = ["hostkeyalias", "hostname", "port"].map((option) => config.get(option));
    const hasPort = !alias && port !== "22";
    const recorded = await keysOf(hasPort ? `[${host}]:${port}` : (alias ?? host));
    return { recorded, known: hasPort && recorded.length === 0 ? await keysOf(host) : recorded };
  }

  async #offered(config: ClientConfig, name: string): Promise<Identity[] | undefined> {
    this.#account ??= userInfo();
    const tokens: Record<string, string | undefined> = {
      "%": "%",
      d: this.#account.homedir,
      u: this.#account.username,
      h: config.get("hostname"),
      p: config.get("port"),
      r: config.get("user"),
      n: name,
    };
    const agent = config.get("identityagent") ?? "SSH_AUTH_SOCK";
    const paths = (config.get("identityfile") ?? "").split("\n").filter((path) => path !== "none");
    if ([...paths, agent].some((path) => /\$|^~[^/]|%[^%duhprn]/.test(path))) return undefined;
    const expand = (path: string): string => this.#path(path.replace(/%(.)/g, (_, token) => tokens[token] ?? ""));
    const socket =
      agent === "SSH_AUTH_SOCK" ? this.#tools.env.SSH_AUTH_SOCK : agent === "none" ? undefined : expand(agent);
    return this.#identities.offered(paths.map(expand), socket || undefined, config.get("identitiesonly") === "yes");
  }

  /** ssh takes ~ from the password file, not from $HOME. */
  #path(path: string): string {
    this.#account ??= userInfo();
    return resolve(this.#tools.cwd, path.replace(/^~(?=\/)/, this.#account.homedir));
  }
}
