import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { ensure } from "../util/collections.js";
import { wildcardToRegExp } from "./wildcard.js";

export interface KnownKey {
  /** "@revoked", "@cert-authority" or nothing. */
  marker?: string;
  type: string;
  /** In base64. */
  key: string;
}

const MANY_PATTERNS = 200;
const LINE = /^[ \t]*(?:(@\S+)[ \t]+)?([^#\s]\S*)[ \t]+(\S+)[ \t]+(\S+)/gm;

/** An RSA key also goes by the names of its signature algorithms. */
export function keyTypeOf(name: string): string {
  return name.replace(/^rsa-sha2-\d+$/, "ssh-rsa");
}

function matcherOf(hosts: string): (name: string) => boolean {
  if (hosts.startsWith("|1|")) {
    const [salt = "", hash] = hosts.slice(3).split("|");
    const key = Buffer.from(salt, "base64");
    return (name) => createHmac("sha1", key).update(name).digest("base64") === hash;
  }
  const patterns = hosts.split(",").map((pattern) => ({
    negated: pattern.startsWith("!"),
    glob: wildcardToRegExp(pattern.replace(/^!/, ""), "i"),
  }));
  return (name) => {
    const matching = patterns.filter(({ glob }) => glob.test(name));
    return matching.length > 0 && !matching.some(({ negated }) => negated);
  };
}

/** One known_hosts file: plain, hashed and wildcard names, with negation and markers. */
export class KnownHosts {
  readonly #byName = new Map<string, KnownKey[]>();
  readonly #byPattern: { matches(name: string): boolean; known: KnownKey }[] = [];
  readonly #turn = new Mutex();

  constructor(text: string) {
    for (const [, marker, hosts = "", label = "", key = ""] of text.matchAll(LINE)) {
      // ssh skips a line whose key is not of the type that it names.
      const type = keyTypeOf(label);
      if (!Buffer.from(key, "base64").toString("latin1").startsWith(type, 4)) continue;
      const known = { marker, type, key };
      if (/[*?!|]/.test(hosts)) this.#byPattern.push({ matches: matcherOf(hosts), known });
      else for (const name of hosts.toLowerCase().split(",")) ensure(this.#byName, name, () => []).push(known);
    }
  }

  static read(path: string): KnownHosts {
    try {
      return new KnownHosts(readFileSync(path, "utf8"));
    } catch {
      // To ssh, a file that cannot be read is an empty one.
      return new KnownHosts("");
    }
  }

  async keysOf(name: string): Promise<KnownKey[]> {
    // Each hashed line costs an HMAC for each host. Taking turns keeps signals and timers served meanwhile.
    if (this.#byPattern.length > MANY_PATTERNS) await this.#turn.runExclusive(() => setImmediate());
    return [
      ...(this.#byName.get(name) ?? []),
      ...this.#byPattern.filter(({ matches }) => matches(name)).map(({ known }) => known),
    ];
  }
}

/** Whether OpenSSH would go on without complaint. A changed key never passes, since even `no` restricts the session then. */
export function isTrusted(key: string, known: readonly KnownKey[], acceptsNew: boolean): boolean {
  if (known.some((entry) => entry.marker === "@revoked" && entry.key === key)) return false;
  const recorded = known.filter(({ marker }) => !marker);
  return recorded.length === 0 ? acceptsNew : recorded.some((entry) => entry.key === key);
}
