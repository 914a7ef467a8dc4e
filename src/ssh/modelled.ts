import { isIP } from "node:net";
import type { ClientConfig } from "./client-config.js";

const MODELLED = `hostname port user addressfamily connecttimeout identityfile identitiesonly identityagent
  preferredauthentications stricthostkeychecking userknownhostsfile globalknownhostsfile hostkeyalias checkhostip
  proxyjump ciphers macs kexalgorithms hostkeyalgorithms pubkeyacceptedalgorithms requiredrsasize`;

/** They cannot change whether a login by key succeeds. */
const HARMLESS = `addkeystoagent batchmode casignaturealgorithms compression controlmaster controlpersist
  enableescapecommandline escapechar fingerprinthash forwardagent forwardx11 forwardx11trusted gssapiauthentication
  gssapidelegatecredentials gssapikexalgorithms hashknownhosts ignoreunknown kbdinteractiveauthentication
  numberofpasswordprompts obscurekeystroketiming passwordauthentication sendenv serveralivecountmax
  serveraliveinterval syslogfacility tcpkeepalive updatehostkeys visualhostkey warnweakcrypto xauthlocation`;

const UNDERSTOOD = new Set(`${MODELLED} ${HARMLESS}`.split(/\s+/));

/** Some flags, such as -W, leave no trace in `ssh -G`. */
export function hasOnlyKnownFlags(args: readonly string[]): boolean {
  for (let index = 0; index < args.length; index += 1) {
    const [match, value] = /^-(?:[46ACaqvxTkK]+|[46ACaqvxTkK]*[oFiJlpcmS](.*))$/s.exec(args[index] ?? "") ?? [];
    if (!match) return false;
    if (value === "") index += 1;
  }
  return true;
}

/** The first option that is not at OpenSSH's default, and that ssh2 cannot follow. */
export function unmodelledOption(config: ClientConfig, defaults: ClientConfig): string | undefined {
  if (config.get("checkhostip") === "yes" && isIP(config.get("hostname") ?? "") === 0) return "checkhostip";
  if (!(config.get("preferredauthentications") ?? "publickey").includes("publickey")) return "preferredauthentications";
  return [...config].find(([option, value]) => !UNDERSTOOD.has(option) && value !== defaults.get(option))?.[0];
}
