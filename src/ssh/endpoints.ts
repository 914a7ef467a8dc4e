import { isIP } from "node:net";
import { userInfo } from "node:os";
import { resolve } from "node:path";
import type { Algorithms } from "ssh2";
import { ensure } from "../core/collections.js";
import { type ClientConfig, ClientConfigs, configFileOf, type Tools } from "./client-config.js";
import { Identities, type Identity } from "./identities.js";
import { isTrusted, KnownHosts, type KnownKey } from "./known-hosts.js";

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

const words = (text: string): string[] => text.split(/\s+/);

const MODELLED = words(`hostname port user addressfamily connecttimeout identityfile identitiesonly identityagent
  preferredauthentications stricthostkeychecking userknownhostsfile globalknownhostsfile hostkeyalias checkhostip
  proxyjump ciphers macs kexalgorithms hostkeyalgorithms pubkeyacceptedalgorithms requiredrsasize`);

/** They cannot change whether a login by key succeeds. */
const HARMLESS =
  words(`addkeystoagent batchmode casignaturealgorithms compression controlmaster controlpersist escapechar
  fingerprinthash forwardagent forwardx11 forwardx11trusted gssapiauthentication gssapidelegatecredentials
  gssapikexalgorithms hashknownhosts ignoreunknown kbdinteractiveauthentication loglevel numberofpasswordprompts
  passwordauthentication sendenv serveralivecountmax serveraliveinterval syslogfacility tcpkeepalive
  updatehostkeys visualhostkey xauthlocation`);

const UNDERSTOOD = new Set([...MODELLED, ...HARMLESS]);

/** What ssh2 can do, the cheapest first. */
const SUPPORTED = {
  kex: words(`curve25519-sha256 curve25519-sha256@libssh.org ecdh-sha2-nistp256 ecdh-sha2-nistp384 ecdh-sha2-nistp521
    diffie-hellman-group14-sha256 diffie-hellman-group16-sha512`),
  cipher: words(
    "aes128-gcm@openssh.com aes256-gcm@openssh.com aes128-ctr aes192-ctr aes256-ctr chacha20-poly1305@openssh.com",
  ),
  hmac: words("hmac-sha2-256-etm@openssh.com hmac-sha2-512-etm@openssh.com hmac-sha2-256 hmac-sha2-512 hmac-sha1"),
  serverHostKey: words(
    "ssh-ed25519 ecdsa-sha2-nistp256 ecdsa-sha2-nistp384 ecdsa-sha2-nistp521 rsa-sha2-512 rsa-sha2-256 ssh-rsa",
  ),
};

const MOST_HOPS = 5;
const HOP = /^(?:(.+)@)?(?:\[([^\]]+)\]|([^:@/]+))(?::(\d+))?$/;

/** Some flags, such as -W, leave no trace in `ssh -G`. */
function hasOnlyKnownFlags(args: readonly string[]): boolean {
  for (let index = 0; index < args.length; index += 1) {
    const [match, value] = /^-(?:[46ACaqvxTkK]+|[46ACaqvxTkK]*[oFiJlpcmS](.*))$/s.exec(args[index] ?? "") ?? [];
    if (!match) return false;
    if (value === "") index += 1;
  }
  return true;
}

function algorithmsOf(config: ClientConfig, defaults: ClientConfig, known: KnownKey[]): Algorithms | undefined {
  const allowed = (option: string): string[] => config.get(option)?.split(",") ?? [];
  const common = (option: string, supported: string[]): string[] =>
    supported.filter((name) => allowed(option).includes(name));
  const hostKeys = allowed("hostkeyalgorithms").filter((name) => SUPPORTED.serverHostKey.includes(name));
  // Left to itself, OpenSSH asks first for the types of key that it knows the host by.
  const reorders = config.get("hostkeyalgorithms") === defaults.get("hostkeyalgorithms");
  const isKnown = (name: string): boolean =>
    reorders && known.some(({ marker, type }) => !marker && type === name.replace(/^rsa-sha2.*/, "ssh-rsa"));
  const lists = {
    kex: common("kexalgorithms", SUPPORTED.kex),
    cipher: common("ciphers", SUPPORTED.cipher),
    hmac: common("macs", SUPPORTED.hmac),
    serverHostKey: [...hostKeys.filter(isKnown), ...hostKeys.filter((name) => !isKnown(name))],
  };
  return Object.values(lists).every((list) => list.length > 0) ? (lists as Algorithms) : undefined;
}

/** The blob of an RSA key is its modulus and a few bytes more. */
function isLongEnough(blob: Buffer, leastBits: number): boolean {
  return !blob.subarray(4, 11).equals(Buffer.from("ssh-rsa")) || (blob.length - 23) * 8 >= leastBits;
}

/** Made apart from the configuration, so that thousands of waiting endpoints do not each keep theirs alive. */
function trustOf(known: KnownKey[], acceptsNew: boolean, leastBits: number): Endpoint["trusts"] {
  return (blob) => isLongEnough(blob, leastBits) && isTrusted(blob.toString("base64"), known, acceptsNew);
}

/** Turns ssh's arguments into an endpoint, or into nothing where any part of them is not modelled. */
export class Endpoints {
  readonly #tools: Tools;
  readonly #configs: ClientConfigs;
  readonly #identities: Identities;
  readonly #knownHosts = new Map<string, KnownHosts>();
  readonly #hops = new Map<string, Promise<Endpoint | undefined>>();
  #account?: { homedir: string; username: string };

  constructor(ssh: string, tools: Tools) {
    this.#tools = tools;
    this.#configs = new ClientConfigs(ssh, tools);
    this.#identities = new Identities(tools);
  }

  async of(args: string[], name: string, depth = 0): Promise<Endpoint | undefined> {
    if (!hasOnlyKnownFlags(args) || depth > MOST_HOPS) return undefined;
    const [config, defaults] = await Promise.all([this.#configs.of(args, name), this.#configs.defaults()]);
    if (!config || !defaults) return undefined;
    for (const [option, value] of config)
      if (!UNDERSTOOD.has(option) && value !== defaults.get(option)) return undefined;
    const get = (option: string): string => config.get(option) ?? "";
    const host = get("hostname");
    if (get("checkhostip") === "yes" && !isIP(host)) return undefined;
    if (config.has("preferredauthentications") && !get("preferredauthentications").includes("publickey"))
      return undefined;

    const known = this.#knownKeys(config);
    const algorithms = algorithmsOf(config, defaults, known);
    const identities = await this.#offered(config, name);
    const jump = config.has("proxyjump") ? await this.#hop(get("proxyjump"), configFileOf(args), depth) : undefined;
    const usesCertificates = known.some(({ marker }) => marker === "@cert-authority");
    if (!algorithms || !identities || usesCertificates || (config.has("proxyjump") && !jump)) return undefined;
    const acceptsNew = ["false", "no", "off", "accept-new"].includes(get("stricthostkeychecking"));
    const leastBits = Number(get("requiredrsasize")) || 1024;
    return {
      host,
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
    const [, , bracketed, plain] = HOP.exec(config?.get("proxyjump")?.split(",").at(-1) ?? "") ?? [];
    const command = config?.get("proxycommand") ?? "";
    // Only the host is taken from a proxy command: the rest may hold a token.
    const operands = /^(\S*\/)?ssh\s/.test(command)
      ? command.replace(/\s-[A-Za-z]*[BbcDEeFIiJLlmOoPpQRSWw]\s*("[^"]*"|'[^']*'|\S+)|\s-\w+/g, "")
      : "";
    return bracketed ?? plain ?? /^\S+\s+(?:\S+@)?([\w.:-]+)/.exec(operands)?.[1];
  }

  /** ssh starts another ssh for the last hop, and tells it only of the earlier hops and of -F. */
  #hop(proxyJump: string, configFile: string[], depth: number): Promise<Endpoint | undefined> {
    return ensure(this.#hops, [proxyJump, ...configFile, depth].join("\0"), async () => {
      const hops = proxyJump.split(",");
      const [, user, bracketed, plain, port] = HOP.exec(hops.pop() ?? "") ?? [];
      const name = bracketed ?? plain;
      if (!name || /[%$]/.test(proxyJump)) return undefined;
      const flags = Object.entries({ "-l": user, "-p": port, "-J": hops.join(",") }).flatMap(([flag, value]) =>
        value ? [flag, value] : [],
      );
      return this.of([...flags, ...configFile], name, depth + 1);
    });
  }

  #knownKeys(config: ClientConfig): KnownKey[] {
    const files = words(`${config.get("userknownhostsfile")} ${config.get("globalknownhostsfile")}`).map((file) => {
      const path = this.#path(file);
      return ensure(this.#knownHosts, path, () => KnownHosts.read(path));
    });
    const keysOf = (name: string): KnownKey[] => files.flatMap((file) => file.keysOf(name.toLowerCase()));
    const [alias, host = "", port] = ["hostkeyalias", "hostname", "port"].map((option) => config.get(option));
    if (alias || port === "22") return keysOf(alias ?? host);
    const withPort = keysOf(`[${host}]:${port}`);
    // With nothing recorded for the port, ssh tries the bare name too.
    return withPort.length > 0 ? withPort : keysOf(host);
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
