import { randomBytes } from "node:crypto";
import type { HostDescription } from "../evidence/events.js";
import { subnetOf } from "../evidence/survey/hosts.js";
import { has } from "../launch/arguments/arguments.js";
import { type Finding, found } from "../model/evidence.js";
import { undecided } from "../ssh/undecided.js";
import { caused } from "../verdict/host-status.js";
import { checkCommand, passesCheck } from "./check.js";
import { machineOf } from "./machines.js";
import type { Decide, Probing } from "./probing.js";
import { sweepHosts } from "./sweep-hosts.js";

/** The fast path. It reports a host only if it answered, or if the network said no; Ansible decides the rest. */
export function probeBySsh2(probing: Probing, hosts: readonly HostDescription[], decide: Decide): Promise<void> {
  const nonce = randomBytes(8).toString("hex");
  const settle = ({ name }: HostDescription, finding: Finding): undefined =>
    void decide(name, { ...finding, probe: "ssh2" });
  return sweepHosts<boolean>(probing, hosts, {
    visitOf(host, route) {
      const asksPassword = route.ssh?.become && has(probing.invocation.options, "--ask-become-pass");
      const command = asksPassword ? undefined : checkCommand(route, nonce);
      const { askFirst } = probing;
      if (!command && !askFirst)
        return undecided(
          asksPassword
            ? "it needs a password"
            : "only Ansible can check its shell, become, remote_tmp or transfer method",
        );
      return async (run) => {
        if (await askFirst?.(host, run)) return true;
        const output = command && (await run(command));
        return output === undefined ? undefined : passesCheck(output, nonce, probing.version);
      };
    },
    take(host, answer, endpoint) {
      const subnet = subnetOf(answer.address ?? "");
      if (answer.kind === "down")
        return settle(host, { ...caused("unreachable", "probe", answer.cause, answer.message), subnet });
      if (!answer.output) return undecided("the check found no Python that this Ansible supports");
      const machine = endpoint.jump
        ? undefined
        : machineOf(answer.address ?? endpoint.host, endpoint.port, endpoint.user);
      return settle(host, { ...found("answered", "probe"), subnet, machine });
    },
  });
}
