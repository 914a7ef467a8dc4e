import type { Settings } from "./settings.js";

/** `rollcall init` is no mode: it judges nothing, and the action does not have it. It takes what says how to connect. */
export const INIT_SETTINGS: readonly (keyof Settings)[] = [
  "directory",
  "inventory",
  "limit",
  "extra_vars",
  "options",
  "configuration",
  "requirements",
  "user",
  "key",
  "key_passphrase",
  "ssh_config",
  "ssh_password",
  "vault_password",
  "vault_ids",
  "probe_timeout",
];
