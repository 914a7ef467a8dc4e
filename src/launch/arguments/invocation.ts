import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { shellWords } from "../../config/shell-words.js";
import { normalised } from "../../config/text-file.js";
import { InputError } from "../../model/problem.js";
import type { Session } from "../../system/session.js";
import { didYouMean } from "../../util/words.js";
import { type Option, rawArguments, valuesOf, without } from "./arguments.js";
import { inventorySources } from "./inventory-sources.js";
import { type Limit, readLimit } from "./limit.js";

/** The user's settings, as ansible-playbook takes them. */
export interface Invocation {
  playbooks: string[];
  /** All but the limit, which Rollcall may have to narrow. */
  options: Option[];
  limit?: Limit;
  env: NodeJS.ProcessEnv;
}

export const PASSWORD_PROMPTS = ["--ask-pass", "--ask-become-pass"];
const PROMPTS = [...PASSWORD_PROMPTS, "--ask-vault-password"];
const RUNS_NO_PLAY = ["--syntax-check", "--list-hosts", "--list-tasks", "--list-tags", "--help", "--version"];
const COLLECTION_PLAYBOOK = /^\w+\.\w+(\.\w+)+$/;

const PASSWORD_OPTIONS = {
  ssh_password: "--connection-password-file",
  become_password: "--become-password-file",
  vault_password: "--vault-password-file",
} as const;

function checkPlaybook(playbook: string, { paths }: Session): void {
  const path = paths.forAnsible(playbook);
  if (existsSync(path) || (COLLECTION_PLAYBOOK.test(playbook) && !/\.ya?ml$/.test(playbook))) return;
  const hint = didYouMean(basename(path), existsSync(dirname(path)) ? readdirSync(dirname(path)) : []);
  throw new InputError(
    `The playbook ${playbook} does not exist.${hint}`,
    "Correct the path: it is found from `directory`. In a workflow, check the repository out first.",
  );
}

function checkRawOptions(options: Option[], { interactive }: Session): void {
  const idle = options.find(({ name }) => RUNS_NO_PLAY.includes(name));
  if (idle) {
    throw new InputError(
      `With ${idle.name}, Ansible runs no play, so nothing can be proved of any host.`,
      "Call ansible-playbook itself for that, in a step of its own.",
    );
  }
  const prompt = options.find(({ name }) => PROMPTS.includes(name) || name === "--step");
  if (prompt && !interactive) {
    throw new InputError(
      `${prompt.name} would wait for an answer, and there is no terminal.`,
      "Remove it. Passwords go in `ssh_password`, `become_password`, `vault_password` and `vault_ids`.",
    );
  }
}

async function chooseLimit(raw: Option[], session: Session): Promise<Limit | undefined> {
  const { limit = "all" } = session.settings;
  const [given, second] = [...(limit === "all" ? [] : [limit]), ...valuesOf(raw, "--limit")];
  if (second !== undefined) {
    throw new InputError(
      `The limit is given twice (\`${given}\` and \`${second}\`), and Ansible would silently drop the first.`,
      "Give one limit. `a,b` takes both, and `a:&b` their overlap.",
    );
  }
  return given === undefined ? undefined : readLimit(given, session);
}

async function variableOptions(raw: Option[], { settings, paths, scratch, secrets }: Session): Promise<Option[]> {
  const given = valuesOf(raw, "--extra-vars");
  if (given.length === 0 && !settings.extra_vars) return [];
  // These load the YAML library, which a plain run does without.
  const { parseExtraVars } = await import("./extra-vars.js");
  const { addSecretVariables } = await import("./secret-variables.js");
  for (const value of given) addSecretVariables(value, { paths, secrets });
  return (settings.extra_vars ?? []).flatMap(parseExtraVars).map((source) => {
    addSecretVariables("content" in source ? source.content : `@${source.file}`, { paths, secrets });
    if ("content" in source) {
      return { name: "--extra-vars", value: `@${scratch.write(`${scratch.fresh("vars")}.yml`, source.content)}` };
    }
    if (!existsSync(paths.forAnsible(source.file))) {
      throw new InputError(
        `The \`extra_vars\` file ${source.file} does not exist.`,
        "Correct the path: it is found from `directory`.",
      );
    }
    return { name: "--extra-vars", value: `@${source.file}` };
  });
}

function settingOptions({ settings, scratch }: Session): Option[] {
  const tags = (given?: string[]): string | undefined => given?.join(",").replace(/\s*[\n,]\s*/g, ",");
  const values = {
    "--tags": tags(settings.tags),
    "--skip-tags": tags(settings.skip_tags),
    "--forks": settings.forks,
    "--user": settings.user,
  };
  const switches = { "--check": settings.check_mode, "--diff": settings.diff };
  return [
    ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value: String(value) }])),
    ...Object.entries(switches).flatMap(([name, on]) => (on ? [{ name }] : [])),
    ...Object.entries(PASSWORD_OPTIONS).flatMap(([setting, name]) => {
      const password = settings[setting as keyof typeof PASSWORD_OPTIONS];
      return password === undefined ? [] : [{ name, value: scratch.write(setting, password) }];
    }),
  ];
}

async function vaultIdOptions({ settings, scratch }: Session): Promise<Option[]> {
  if (settings.vault_ids === undefined) return [];
  const { readVaultIds } = await import("../../config/vault-ids.js");
  return [...readVaultIds(settings.vault_ids)].map(([id, password]) => ({
    name: "--vault-id",
    value: `${id}@${scratch.write(scratch.fresh("vault-id"), password)}`,
  }));
}

/** config/manager.py reads a configuration's relative paths from the file's folder, so a link to it goes in `directory`. */
function configurationFile(content: string, { scratch, paths }: Session): string {
  const file = scratch.write("ansible.cfg", `${normalised(content)}\n`);
  const link = join(paths.directory, `.${basename(scratch.path)}.cfg`);
  try {
    scratch.linkFrom(link, file);
    return link;
  } catch {
    return file;
  }
}

/** Checks all that can be checked without starting Ansible. */
export async function prepareInvocation(session: Session): Promise<Invocation> {
  const { settings, paths } = session;
  const isFile = (word: string): boolean => existsSync(paths.forAnsible(word));
  const raw = rawArguments(settings, isFile);
  const options = [
    ...(await variableOptions(raw.options, session)),
    ...settingOptions(session),
    ...(await vaultIdOptions(session)),
    ...without(raw.options, ["--limit"]),
    ...(settings.inventory ?? [])
      .flatMap((given) => inventorySources(given, session))
      .map((value) => ({ name: "--inventory", value })),
  ];
  checkRawOptions(raw.options, session);
  const named =
    settings.playbook && isFile(settings.playbook)
      ? [settings.playbook]
      : shellWords("playbook", settings.playbook ?? "");
  const playbooks = [...named, ...raw.playbooks].map((path) => (path.startsWith("-") ? `./${path}` : path));
  for (const playbook of playbooks) checkPlaybook(playbook, session);
  const limit = await chooseLimit(raw.options, session);
  const env = { ...session.env };
  if (settings.configuration) env.ANSIBLE_CONFIG = configurationFile(settings.configuration, session);
  return { playbooks, options, limit, env };
}
