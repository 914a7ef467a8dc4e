import type { Algorithms } from "ssh2";
import type { ClientConfig } from "./client-config.js";
import { type KnownKey, keyTypeOf } from "./known-hosts.js";

const words = (text: string): string[] => text.split(/\s+/);

/** What ssh2 can do, the cheapest first. sshd and Node both have a much faster P-256 than Curve25519. */
const SUPPORTED = {
  kex: words(`ecdh-sha2-nistp256 curve25519-sha256 curve25519-sha256@libssh.org ecdh-sha2-nistp384 ecdh-sha2-nistp521
    diffie-hellman-group14-sha256 diffie-hellman-group16-sha512`),
  cipher: words(
    "aes128-gcm@openssh.com aes256-gcm@openssh.com aes128-ctr aes192-ctr aes256-ctr chacha20-poly1305@openssh.com",
  ),
  hmac: words("hmac-sha2-256-etm@openssh.com hmac-sha2-512-etm@openssh.com hmac-sha2-256 hmac-sha2-512 hmac-sha1"),
  serverHostKey: words(
    "ssh-ed25519 ecdsa-sha2-nistp256 ecdsa-sha2-nistp384 ecdsa-sha2-nistp521 rsa-sha2-512 rsa-sha2-256 ssh-rsa",
  ),
};

/** OpenSSH asks first for the types of key that it knows the host by, unless its favourite is among them. */
function knownFirst(algorithms: string[], known: readonly KnownKey[]): string[] {
  const isKnown = (name = ""): boolean => known.some(({ marker, type }) => !marker && type === keyTypeOf(name));
  return isKnown(algorithms[0])
    ? algorithms
    : [...algorithms.filter(isKnown), ...algorithms.filter((name) => !isKnown(name))];
}

/** What ssh2 may offer so that the server shows the key that OpenSSH would see. Undefined where it has nothing. */
export function algorithmsOf(
  config: ClientConfig,
  defaults: ClientConfig,
  known: readonly KnownKey[],
): Algorithms | undefined {
  const allowed = (option: string): string[] => config.get(option)?.split(",") ?? [];
  const common = (option: string, supported: string[]): string[] =>
    supported.filter((name) => allowed(option).includes(name));
  const hostKeys = allowed("hostkeyalgorithms").filter((name) => SUPPORTED.serverHostKey.includes(name));
  // A list that the user wrote out keeps its order.
  const isDefault = config.get("hostkeyalgorithms") === defaults.get("hostkeyalgorithms");
  const lists = {
    kex: common("kexalgorithms", SUPPORTED.kex),
    cipher: common("ciphers", SUPPORTED.cipher),
    hmac: common("macs", SUPPORTED.hmac),
    serverHostKey: isDefault ? knownFirst(hostKeys, known) : hostKeys,
  };
  return Object.values(lists).every((list) => list.length > 0) ? (lists as Algorithms) : undefined;
}
