import type { Evidence } from "../../src/model/evidence.js";
import type { Host } from "../../src/model/report/report.js";
import type { Update, Updates } from "../../src/model/report/update-fields.js";
import { evidenceOf } from "./history.js";

/** From "openssl", "openssl 3.0.2" with the installed version, or "openssl 3.0.2 hold". */
export function update(text: string): Update {
  const [name = "", installed = "1", obstacle] = text.split(" ") as [string, string?, Update["obstacle"]?];
  return { name, installed, available: `${installed}.1`, security: true, held: obstacle === "hold", obstacle };
}

/** A host's answer, with lists of that same moment. */
export function answer(checked: string, lacks: readonly string[] = [], more: Partial<Updates> = {}): Updates {
  const pending = lacks.map(update);
  return {
    status: "unknown",
    level: "security",
    checked,
    lists_date: checked,
    reboot_required: false,
    pending,
    ...more,
  };
}

/** A scan in which each host gave this answer. One with none was off. */
export function scanOf(answers: Record<string, Updates | undefined>): Evidence {
  const seen = Object.entries(answers).map(([name, own]) => [name, own ? "answered" : "unreachable/timeout"]);
  const evidence = evidenceOf(Object.fromEntries(seen));
  const hosts = evidence.hosts.map(
    (host): Host => ({ ...host, evidence: "probe", kind: "scan", updates: answers[host.name] }),
  );
  const ran = { playbooks: [], scan: true, limited: false };
  return { ...evidence, hosts, tasks: undefined, kind: "scan", ran, withinLimit: Object.keys(answers) };
}
