import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { quote } from "shlex";
import type { HostDescription, Way } from "../../evidence/events.js";
import { readsAsOption } from "../../evidence/survey/hosts.js";
import type { Survey } from "../../evidence/survey/survey.js";
import type { Invocation } from "../../launch/arguments/invocation.js";
import { levelOf, unknownUpdates } from "../../model/patched.js";
import { problemOf } from "../../model/problem.js";
import type { Host } from "../../model/report/report.js";
import type { Updates } from "../../model/report/update-fields.js";
import { isReached } from "../../model/status.js";
import type { Level } from "../../model/updates.js";
import type { RunRemote } from "../../ssh/sweep.js";
import { timed } from "../../system/debug.js";
import { CHECK_SOURCE } from "../../system/plugin-source.js";
import type { Session } from "../../system/session.js";
import { messageOf } from "../../util/words.js";
import { essence } from "../../verdict/classify.js";
import { kindOf } from "../by-ansible.js";
import { forksFor, runOwnTasks } from "../own-tasks.js";
import { isAsLoaded, mayUseSsh2, type Probing, startProbing } from "../probing.js";
import { type Answer, MOST_BYTES, MOST_SECONDS, readAnswer, type Unknown } from "./answer.js";

function noAnswer(detail: string): Unknown {
  return { reason: "no-answer", detail };
}

/** Why the check cannot go to a host, if it cannot. `way` is how the playbook connected to it. */
function obstacle(host: HostDescription, way: Way | undefined): Unknown | undefined {
  const { route, unresolved } = host;
  if (!route) return noAnswer(`Its connection variables have no value outside the run: ${unresolved}`);
  if (route.transport === "local") return noAnswer("Its connection is local, so only the controller would answer.");
  if (kindOf(host) !== "ping") return { reason: "unsupported", detail: `Its connection is ${route.transport}.` };
  if (readsAsOption(host)) return noAnswer("Its address starts with a dash.");
  const isOtherPort = way?.port && route.ssh && String(way.port) !== String(route.ssh.port ?? 22);
  return (way?.address && way.address !== route.address) || isOtherPort
    ? noAnswer(
        "The playbook reached it at another address or port than the inventory gives, which may be another machine.",
      )
    : undefined;
}

/** An answer, as far as it counts at this level. Its status is for the judge to set. */
function updatesOf(answer: Answer, level: Level, checked: string): Updates {
  if ("reason" in answer) return unknownUpdates(level, checked, answer);
  const { listsDate, marksSecurity, securityGap, pending, reboot } = answer;
  const isBlind = (level === "security" && !marksSecurity) || securityGap?.hidesUpdates;
  return {
    status: "unknown",
    level,
    checked,
    lists_date: new Date(listsDate).toISOString(),
    reboot_required: reboot !== undefined,
    reboot_reason: reboot?.why,
    kernel: reboot?.kernel,
    pending: pending
      .filter(({ security }) => security || level === "all")
      .map(({ obstacle, ...update }) => ({ ...update, held: obstacle === "hold", obstacle })),
    ...(isBlind && { reason: "no-security-source", detail: securityGap?.why }),
  };
}

/** Asks hosts what they lack. It goes the way that the probe goes: the built-in SSH client first, then Ansible. */
export class UpdateCheck {
  readonly #script = readFileSync(CHECK_SOURCE, "utf8");
  readonly #answers = new Map<string, Answer>();
  /** One date for all keeps the history small, and no answer is older than it. */
  readonly #began = new Date().toISOString();

  constructor(
    readonly session: Session,
    readonly invocation: Invocation,
    readonly survey: Survey,
  ) {}

  /**
   * Asks through a login that is open, and says whether the package manager answered. The script goes in on standard
   * input, which suits any login shell.
   */
  readonly askThrough = async (host: HostDescription, run: RunRemote): Promise<boolean> => {
    if (!levelOf(this.session.policy, host) || kindOf(host) !== "ping") return false;
    const began = Date.now();
    const line = `${host.route?.ssh?.executable} -s`;
    const output = await run({ line, pty: false, input: this.#script, seconds: MOST_SECONDS, mostBytes: MOST_BYTES });
    const tookTooLong = Date.now() - began >= 1000 * MOST_SECONDS && noAnswer(`It took over ${MOST_SECONDS} seconds.`);
    const answer = output === undefined ? tookTooLong : readAnswer(output);
    if (answer) this.#answers.set(host.name, answer);
    return answer && "pending" in answer;
  };

  /** Under ansible-pull, this machine is the host. */
  async askHere(names: readonly string[]): Promise<void> {
    const limits = { timeout: 1000 * MOST_SECONDS, maxBuffer: MOST_BYTES, signal: this.session.signal };
    const answer = await promisify(execFile)("/bin/sh", [CHECK_SOURCE], limits).then(
      ({ stdout }) => readAnswer(stdout),
      (error) => noAnswer(messageOf(error)),
    );
    for (const name of names) this.#answers.set(name, answer);
  }

  /** Gives `updates` to each reached host that the policy wants asked. A failure of the check loses no result. */
  async complete(
    hosts: readonly Host[],
    described: ReadonlyMap<string, HostDescription>,
    ways: ReadonlyMap<string, Way> = new Map(),
  ): Promise<Host[]> {
    const levelFor = (host: Host): Level | undefined =>
      isReached(host) && !host.check_mode ? levelOf(this.session.policy, host) : undefined;
    const wanted = hosts.filter(levelFor).flatMap(({ name }) => described.get(name) ?? []);
    for (const host of wanted.filter(({ name }) => !this.#answers.has(name))) {
      const answer = obstacle(host, ways.get(host.name));
      if (answer) this.#answers.set(host.name, answer);
    }
    let rest = noAnswer("Ansible gave no result for it.");
    try {
      await timed("The check of updates", () => this.#ask(wanted));
    } catch (error) {
      const { message, detail } = problemOf(error);
      rest = noAnswer([message, detail].filter(Boolean).join("\n"));
    }
    return hosts.map((host) => {
      const level = levelFor(host);
      const answer = this.#answers.get(host.name) ?? (this.session.signal.aborted ? { reason: "not-asked" } : rest);
      return level ? { ...host, updates: updatesOf(answer, level, this.#began) } : host;
    });
  }

  async #ask(hosts: readonly HostDescription[]): Promise<void> {
    const { session, invocation, survey } = this;
    const unanswered = (): HostDescription[] => hosts.filter(({ name }) => !this.#answers.has(name));
    const needingRoot = (): HostDescription[] =>
      hosts.filter((host) => (this.#answers.get(host.name) as Partial<Unknown> | undefined)?.reason === "needs-root");
    if (session.signal.aborted || unanswered().length + needingRoot().length === 0) return;
    const probing = await startProbing(session, invocation, survey);
    if (mayUseSsh2(session)) await this.#askBySsh2(probing, unanswered());
    for (const host of unanswered().filter((one) => !isAsLoaded(survey, one)))
      this.#answers.set(
        host.name,
        noAnswer("A task added it or changed its address, and only Ansible can log in to it."),
      );
    await this.#askByAnsible(probing, unanswered(), false);
    await this.#askByAnsible(
      probing,
      needingRoot().filter((host) => isAsLoaded(survey, host)),
      true,
    );
  }

  async #askBySsh2(probing: Probing, hosts: readonly HostDescription[]): Promise<void> {
    const { sweepHosts } = await import("../sweep-hosts.js");
    await sweepHosts(probing, hosts, {
      visitOf: (host) => (run) => this.askThrough(host, run),
      take: ({ name }, answer) => {
        if (answer.kind === "down") this.#answers.set(name, noAnswer(answer.message));
        return undefined;
      },
    });
  }

  async #askByAnsible(probing: Probing, hosts: readonly HostDescription[], become: boolean): Promise<void> {
    if (hosts.length === 0) return;
    const outputs = new Set<string>();
    await runOwnTasks(probing, hosts, {
      what: "the check of updates",
      // `raw` copies no file to the host, and needs no Python there.
      tasks: { updates: { "ansible.builtin.raw": "{{ rollcall_command }}" } },
      kindOf: () => "updates",
      seconds: MOST_SECONDS,
      forks: await forksFor(probing, hosts),
      job: { command: `/bin/sh -c ${quote(this.#script)}`, become, most_output: MOST_BYTES },
      onEvent: (event) => {
        if (event.event === "output") {
          outputs.add(event.host);
          this.#answers.set(event.host, readAnswer(event.text));
        }
        const failed = event.event === "result" && event.outcome !== "skipped" && !outputs.has(event.host);
        if (failed || event.event === "unpinned") {
          const detail = essence(event.message ?? "") || undefined;
          this.#answers.set(event.host, { reason: become ? "needs-root" : "no-answer", detail });
        }
      },
    });
  }
}
