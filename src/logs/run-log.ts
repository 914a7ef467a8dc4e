import { stripVTControlCharacters } from "node:util";
import { down, type Finding, found, untouched } from "../core/evidence.js";
import { parseRecapRow, type RecapRow } from "./recap.js";

const LONGEST_LINE = 16 * 1024;
const UNREACHABLE = /^fatal: \[(.+?)\]: UNREACHABLE! => (.*)/;

/** Reads ansible-playbook's output as it arrives, for the recap and for hosts that the recap calls ok in error. */
export class RunLog {
  /** The last recap, which includes all earlier playbooks. */
  recap?: Map<string, RecapRow>;
  readonly #unreachable = new Map<string, string>();
  #inRecap = false;
  #partial = "";

  push(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) this.#read(line.slice(0, LONGEST_LINE));
  }

  end(): void {
    this.push("\n");
  }

  findings(): Map<string, Finding> {
    const findingOf = (name: string, row: RecapRow): Finding => {
      const message = this.#unreachable.get(name);
      if (row.unreachable > 0 || message !== undefined) return down(message ?? "", "log", false);
      if (row.failures > 0) return found("failed", "log");
      return row.ok > 0 ? found("ok", "log") : untouched("not-in-log");
    };
    return new Map([...(this.recap ?? [])].map(([name, row]) => [name, findingOf(name, row)]));
  }

  #read(coloured: string): void {
    if (!this.#inRecap && !coloured.includes("PLAY RECAP") && !coloured.includes("UNREACHABLE!")) return;
    const line = stripVTControlCharacters(coloured);
    const row = this.#inRecap ? parseRecapRow(line) : undefined;
    if (row) this.recap?.set(...row);
    const [, host, message = ""] = UNREACHABLE.exec(line) ?? [];
    if (host) this.#unreachable.set(host, message.slice(0, 1000));
    if (line.startsWith("PLAY RECAP")) this.recap = new Map();
    this.#inRecap = row !== undefined || line.startsWith("PLAY RECAP");
  }
}
