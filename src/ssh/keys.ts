import { spawnSync } from "node:child_process";
import { normalised } from "../config/text-file.js";
import { InputError } from "../model/problem.js";
import type { Session } from "../system/session.js";

const KEY_BLOCK = /-----BEGIN ([A-Z0-9 ]*)PRIVATE KEY-----[\s\S]*?-----END \1PRIVATE KEY-----/g;
const PUBLIC_KEY = /(?:^|\s)(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-|sk-)\S* AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/;
const PASTE_WHOLE = "Paste the whole private key file, from its BEGIN line to its END line.";

/** Undoes what pasting does to a key: indentation, line breaks turned into "\n" or into spaces. */
function tidied(block: string): string {
  const text = block.replaceAll("\\r", "").replaceAll("\\n", "\n");
  const [, begin, body = "", end] = /^(-----[^-]+-----)([^\n]*)(-----END[^-]+-----)$/.exec(text) ?? [];
  const lines = begin ? [begin, ...body.trim().split(/\s+/), end] : text.split("\n").map((line) => line.trim());
  return `${lines.join("\n")}\n`;
}

function splitKeys(given: string): string[] {
  const text = normalised(given);
  const keys = (text.match(KEY_BLOCK) ?? []).map(tidied);
  if (text.includes("PuTTY-User-Key-File")) {
    throw new InputError(
      "`key` is a PuTTY key, which OpenSSH cannot read.",
      "Convert it: `puttygen key.ppk -O private-openssh -o key`.",
    );
  }
  if (keys.length === 0 && PUBLIC_KEY.test(text)) {
    throw new InputError("`key` is a public key.", "Give the private key: the file of the same name without .pub.");
  }
  if (keys.length === 0 || keys.length < text.split("-----BEGIN").length - 1) {
    throw new InputError(
      `\`key\` ${text.includes("-----BEGIN") ? "is cut short" : "is not a private key"}. It takes the content of the file, not its path.`,
      PASTE_WHOLE,
    );
  }
  return keys;
}

/** Writes each key to a private file with no passphrase, and has OpenSSH itself say that it can read it. */
export function installKeys({ settings, scratch, secrets, env }: Session): string[] {
  if (settings.key === undefined) return [];
  const passphrase = scratch.write(
    "ssh/passphrase",
    `${normalised(settings.key_passphrase ?? "").replace(/\n+$/, "")}\n`,
  );
  const askpass = scratch.write("ssh/tell-passphrase", `#!/bin/sh\nexec cat '${passphrase}'\n`, 0o700);
  const keys = splitKeys(settings.key);
  return keys.map((key, index) => {
    secrets.add(key);
    const file = scratch.write(`ssh/key-${index + 1}`, key);
    const name = keys.length > 1 ? `Key ${index + 1} of \`key\`` : "`key`";
    const keygen = (...args: string[]) =>
      spawnSync("ssh-keygen", [...args, "-f", file], {
        env: { ...env, SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", DISPLAY: env.DISPLAY ?? ":0" },
        stdio: ["ignore", "pipe", "pipe"],
        encoding: "utf8",
      });
    const check = keygen("-y", "-P", "");
    if (check.error)
      throw new InputError("ssh-keygen is not on PATH, so `key` cannot be checked.", "Install the OpenSSH client.");
    if (check.status === 0) return file;
    if (!check.stderr.includes("passphrase"))
      throw new InputError(`${name} is damaged: OpenSSH cannot read it.`, PASTE_WHOLE);
    if (settings.key_passphrase === undefined)
      throw new InputError(`${name} is protected by a passphrase.`, "Give it in `key_passphrase`.");
    if (keygen("-p", "-N", "").status !== 0)
      throw new InputError(`\`key_passphrase\` does not unlock ${name}.`, "Check the passphrase.");
    return file;
  });
}
