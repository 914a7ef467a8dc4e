import { detached } from "./lines.js";

/** A line that is no banner and no result, and still says how the run went. Most need -vv or more. */
export type Remark =
  | { kind: "connection"; address: string; via: "local" | "remote" | "device" | "unknown"; wasLocal?: boolean }
  | { kind: "notified"; handler: string; host?: string }
  | { kind: "playbook" | "check" };

const SEARCHED = 900;
const REMARK = new RegExp(
  [
    String.raw`<([^\s<>]{1,255})> (ESTABLISH \w+|EXEC|PUT|RUN|using connection plugin) `,
    "NOTIFIED HANDLER (.+) for (.+)",
    String.raw`Notification for handler (.+) has been saved\.`,
    String.raw`(PLAYBOOK: \S)`,
    String.raw`DRY RUN \*{3}|check: True\s*$`,
  ].join("|"),
);

function connectionOf(address: string, verb: string, line: string): Remark {
  if (verb.startsWith("ESTABLISH"))
    return { kind: "connection", address, via: verb === "ESTABLISH LOCAL" ? "local" : "remote" };
  // A network plugin runs its modules through a local connection too, but in the controller's own temp folder.
  const isDevice = verb.startsWith("using") || (verb === "EXEC" && line.includes("/ansible-local-"));
  return { kind: "connection", address, via: isDevice ? "device" : "unknown", wasLocal: line.includes("(was local)") };
}

/** `at` is where the remark starts. All before it must be a prefix, which the caller checks. */
export function remarkIn(line: string): { at: number; remark: Remark } | undefined {
  const match = REMARK.exec(line.length > SEARCHED ? line.slice(0, SEARCHED) : line);
  if (!match) return undefined;
  const { index: at, 1: address, 2: verb = "", 3: handler, 4: host, 5: saved, 6: playbook } = match;
  if (address) return { at, remark: connectionOf(address, verb, line) };
  const name = handler ?? saved;
  if (name) return { at, remark: { kind: "notified", handler: detached(name), host: host?.trimEnd() } };
  return { at, remark: { kind: playbook ? "playbook" : "check" } };
}
