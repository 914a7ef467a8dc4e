import { existsSync, writeFileSync } from "node:fs";
import { Paths } from "../../config/paths.js";
import { findPolicyFile, loadPolicy } from "../../config/policy-file.js";
import { addSecrets, parseRequest, type Request } from "../../config/request.js";
import { readTextOrPipe } from "../../config/text-file.js";
import { failure, InputError, isError, problemOf } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { type Collection, collectHostKeys } from "../../probe/host-keys/collect.js";
import { distinct, fingerprintOf, type HostKey, lineOf } from "../../probe/host-keys/host-key.js";
import { Scratch } from "../../system/scratch.js";
import { removeAbandonedFolders } from "../../system/scratch-lock.js";
import type { FrontEnd, Session } from "../../system/session.js";
import { count, messageOf } from "../../util/words.js";
import { sameMachineProblems } from "../../verdict/same-machine.js";
import { MOST_KNOWN_HOSTS_BYTES } from "../flag-files.js";
import { firstPolicy } from "./first-policy.js";
import {
  failureParagraphs,
  fingerprintParagraphs,
  otherTransportParagraphs,
  type Paragraph,
  problemParagraph,
  sharedNameParagraphs,
  textOf,
} from "./text.js";
import { workflowStep } from "./workflow-step.js";

export interface InitResult {
  /** 0: known_hosts has every key that was shown. 1: it has not, or no host showed one. 2: init could not run. */
  code: 0 | 1 | 2;
  text: string;
}

function create(name: string, content: string, paths: Paths): void {
  try {
    writeFileSync(paths.forAnsible(name), content, { flag: "wx" });
  } catch (error) {
    throw new InputError(
      `${paths.shown(name)} could not be created: ${messageOf(error)}.`,
      "Run `rollcall init` in a folder that you can write to.",
    );
  }
}

function writePolicy({ inventorySize }: Collection, paths: Paths): string {
  const existing = findPolicyFile(paths);
  if (existing) return `${paths.shown(existing)} already exists, and is left as it is.`;
  create("rollcall.yml", firstPolicy(inventorySize), paths);
  return `Wrote ${paths.shown("rollcall.yml")}, with \`min_hosts: ${inventorySize}\`. Commit it.`;
}

function keptKeysParagraph(file: string, keys: readonly HostKey[]): Paragraph {
  const kept = `${file} already exists, and is left as it is.`;
  if (keys.length === 0) return [kept];
  return [`${kept} It lacks ${count(keys.length, "key")}. To trust them, add these lines:`, "", ...keys.map(lineOf)];
}

async function setUp(session: Session): Promise<InitResult> {
  const { paths, settings } = session;
  const [path, file] = [paths.forAnsible("known_hosts"), paths.shown("known_hosts")];
  const known = existsSync(path)
    ? await readTextOrPipe(path, `The file ${file}`, session.signal, MOST_KNOWN_HOSTS_BYTES)
    : undefined;
  const collection = await collectHostKeys(session, known);
  const scans = [...collection.scans.values()];
  const answered = scans.filter((scan) => !scan.failure).length;
  const keys = distinct([...collection.bastionKeys, ...scans.flatMap(({ key }) => key ?? [])]);
  const content = keys.map((key) => `${lineOf(key)}\n`).join("");
  const paragraphs = [
    ...[...collection.problems, ...sameMachineProblems(collection.answered, session.policy)].map(problemParagraph),
    ...fingerprintParagraphs(collection),
    ...sharedNameParagraphs(keys),
    ...failureParagraphs(collection),
    ...otherTransportParagraphs(collection),
  ];
  const identities = [
    ...collection.scans.keys(),
    ...keys.flatMap((key) => [key.name, lineOf(key), fingerprintOf(key)]),
  ];
  const { redact } = session.secrets.around(identities);
  // A file with only a bastion's key would be in the way of the next attempt.
  if (scans.length > 0 && answered === 0)
    return { code: 1, text: redact(textOf([...paragraphs, ["No host gave a key, so nothing was written."]])) };

  if (scans.length > 0) paragraphs.push([`${answered} of ${count(scans.length, "host")} gave a key.`]);
  if (known !== undefined) paragraphs.push(keptKeysParagraph(file, keys));
  else if (keys.length > 0) {
    create("known_hosts", content, paths);
    paragraphs.push([`Wrote ${file}, with ${count(keys.length, "key")}.`]);
  }
  paragraphs.push([writePolicy(collection, paths)]);
  const bytes = Buffer.byteLength((known ?? "") + content);
  paragraphs.push(workflowStep(settings, bytes > 0 ? { file, bytes } : undefined));
  const isOutdated =
    known !== undefined && (keys.length > 0 || scans.some((scan) => scan.failure?.cause === "host-key"));
  return { code: isOutdated ? 1 : 0, text: redact(textOf(paragraphs)) };
}

/** `rollcall init`: writes the two files that a first run needs, and overwrites nothing. */
export async function init(request: Request, frontEnd: FrontEnd): Promise<InitResult> {
  const refused = (problem: Problem): InitResult => ({
    code: 2,
    text: frontEnd.secrets.redact(textOf([problemParagraph(problem)])),
  });
  await addSecrets(request, frontEnd.secrets);
  await removeAbandonedFolders(frontEnd.env);
  // Its settings are among those of a preflight, and mean the same.
  const { settings, problems } = parseRequest({ ...request, mode: "preflight" });
  const mistake = problems.find(isError);
  if (mistake) return refused(mistake);
  let scratch: Scratch | undefined;
  try {
    const paths = new Paths(frontEnd.root, settings.directory);
    scratch = new Scratch(frontEnd.env, frontEnd.root, frontEnd.announce);
    const policy = await loadPolicy(settings, paths, frontEnd.signal);
    return await setUp({ ...frontEnd, settings, policy, paths, scratch });
  } catch (error) {
    const { aborted, reason } = frontEnd.signal;
    const cancelled = failure("cancelled", `Rollcall was stopped by ${reason}, and wrote nothing.`, "Run it again.");
    return refused(aborted ? cancelled : problemOf(error));
  } finally {
    scratch?.remove();
  }
}
