// A recording has placeholders for all that differs between machines and between runs.
import { homedir, hostname, tmpdir, userInfo } from "node:os";
import { type Call, installedAnsible } from "./recordings.js";

/** Paths and ports, by their placeholders' names. A path comes before any that it lies in. */
export type Places = Record<string, string | number>;

const escaped = (text: string) => text.replace(/[^\w/-]/g, "\\$&");

export function withPlaceholders(text: string, places: Places): string {
  return Object.entries(places).reduce((rest, [name, value]) => {
    // Older releases wrap their warnings, and may break a path after a dash. The text may be JSON.
    const pattern =
      typeof value === "number" ? `(?<![\\d.])${value}(?!\\d)` : escaped(value).replaceAll("-", "-(?:\\\\n)?");
    return rest.replace(new RegExp(pattern, "g"), `<${name}>`);
  }, text);
}

export function filledIn(did: Call["did"], places: Places): Call["did"] {
  const now = Date.now() / 1000;
  return JSON.parse(JSON.stringify(did).replace(/<([\w-]+)>/g, (all, name) => String({ ...places, now }[name] ?? all)));
}

/** What Ansible did, with nothing left in it of this machine. */
export function anonymous(did: Call["did"], places: Places): Call["did"] {
  const folders = installedAnsible()
    .folders.toSorted((a, b) => b.length - a.length)
    .map((folder, index) => [`ansible-${index}`, folder]);
  const events = did.events.replace(/("event": ?"exit".*"time": ?)[\d.]+/, "$1<now>");
  const text = withPlaceholders(JSON.stringify({ ...did, events }), { ...places, ...Object.fromEntries(folders) })
    .replace(/(controller\\*": ?\\*")[^\\"]*/g, "$1recorded-controller")
    .replace(new RegExp(`\\b${escaped(userInfo().username)}@`, "g"), "account@");
  return JSON.parse(text);
}

/** Refuses a recording that still tells of this machine. A name that the test itself uses tells nothing. */
export function refuseTraces(calls: Call[], testSource: string): void {
  const text = JSON.stringify(calls.map(({ did }) => did));
  const traces = [`${homedir()}/`, `${tmpdir()}/`, hostname()]
    .filter((trace) => !testSource.includes(trace))
    .map((trace) => `(?<![\\w/>.-])${escaped(trace)}${trace.endsWith("/") ? "" : "\\b"}`);
  // The recorder packs its record, so nothing in that can be replaced.
  const found = new RegExp([...traces, "ROLLCALL-RECORD", "PRIVATE KEY", "AAAA[BCE][\\w+/]{30}"].join("|")).exec(text);
  if (!found) return;
  const around = text.slice(Math.max(0, found.index - 80), found.index + 120);
  throw new Error(`The recording would hold a path, a name or a key of this machine: ${around}`);
}
