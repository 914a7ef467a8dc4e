import type { ClientConfig } from "../../ssh/client-config.js";
import { unique } from "../../util/collections.js";

// In ssh the first value of an option stands, so these go before the user's own.

/**
 * Makes ssh write an unknown key to `newKeys`, under the one name that it will later look for, and refuse a key that
 * contradicts `knownKeys`. It then reads and writes no other known_hosts file.
 */
export function recordingOptions(newKeys: string, knownKeys = "/dev/null"): string[] {
  return [
    "StrictHostKeyChecking=accept-new",
    `UserKnownHostsFile=${newKeys}`,
    `GlobalKnownHostsFile=${knownKeys}`,
    "HashKnownHosts=no",
    "CheckHostIP=no",
    "UpdateHostKeys=no",
    "VerifyHostKeyDNS=no",
    "NoHostAuthenticationForLocalhost=no",
    "LogLevel=ERROR",
  ];
}

/** ssh checks the host key before it logs in. With nothing to log in with, it stops there. */
export const NO_LOGIN = ["PreferredAuthentications=none", "BatchMode=yes", "ControlPath=none"];

/** One login to a bastion serves all the hosts behind it. */
export function sharingOptions(folder: string): string[] {
  return ["ControlMaster=auto", `ControlPath=${folder}/%C`, "ControlPersist=30", "AddKeysToAgent=no"];
}

const CHEAP_KEX = "curve25519-sha256";

/** The options that depend on what a host's configuration has, and so on what this ssh knows. */
export function optionsFor(config: ClientConfig | undefined): string[] {
  const kex = config?.get("kexalgorithms")?.split(",") ?? [];
  return [
    // The post-quantum default costs far more, and there is no secret here for it to protect.
    ...(kex.includes(CHEAP_KEX) ? [`KexAlgorithms=${unique([CHEAP_KEX, ...kex]).join(",")}`] : []),
    // ssh would not record a key that this command vouches for.
    ...(config?.has("knownhostscommand") ? ["KnownHostsCommand=none"] : []),
  ];
}
