import { execFileSync } from "node:child_process";
import type { HostDescription } from "../evidence/events.js";
import type { Survey } from "../evidence/survey/survey.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import type { Finding } from "../model/evidence.js";
import type { Endpoints } from "../ssh/endpoints.js";
import type { RunRemote } from "../ssh/sweep.js";
import { debug } from "../system/debug.js";
import type { Session } from "../system/session.js";
import { openEndpoints } from "./ssh-arguments.js";

/** For Node itself, the event files, and the OpenSSH programs that are asked about the configuration. */
const RESERVED_FILES = 64;

/** What both ways to a host work with: the built-in SSH client, and Ansible. */
export interface Probing {
  session: Session;
  invocation: Invocation;
  endpoints: Endpoints;
  /** Ansible's version. */
  version: string;
  /** How many more files this process may open. */
  openFiles: number;
  /** A scan's question, for a login of the fast probe. A host that answers it needs no other proof. */
  askFirst?(host: HostDescription, run: RunRemote): Promise<boolean>;
}

export type Decide = (host: string, finding: Finding) => void;

export async function startProbing(session: Session, invocation: Invocation, survey: Survey): Promise<Probing> {
  const limit = Number(execFileSync("/bin/sh", ["-c", "ulimit -n"], { encoding: "utf8" })) || 65_536;
  const endpoints = await openEndpoints(session, invocation);
  return {
    session,
    invocation,
    endpoints,
    version: survey.hello.version,
    openFiles: Math.max(2, limit - RESERVED_FILES),
  };
}

export function mayUseSsh2({ settings }: Session): boolean {
  // Under sudo, Ansible connects with root's keys and configuration, which this process cannot read.
  if (settings.probe !== "ansible" && !settings.sudo) return true;
  debug(`No host takes the fast probe, because of \`${settings.sudo ? "sudo" : "probe: ansible"}\``);
  return false;
}

/** A play of Rollcall's own loads the inventory afresh, and so knows nothing of what a task added or changed. */
export function isAsLoaded({ hosts, roster }: Survey, { name, route }: HostDescription): boolean {
  const surveyed = hosts.get(name)?.route;
  return roster.hosts.has(name) && (!surveyed || surveyed.address === route?.address);
}
