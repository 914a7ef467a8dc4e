import type { Counters } from "../../evidence/events.js";
import { failure } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { ensure, groupsOf } from "../../util/collections.js";
import { count, messageOf, namesOf } from "../../util/words.js";
import { MASK } from "../logs/masked-names.js";
import { agrees, type NamedRow } from "../logs/recap.js";
import { detached } from "../logs/text/lines.js";
import type { PackedRecord } from "./format.js";
import { recapsIn, TOO_LARGE, unpack } from "./format.js";

const MARKER = "ROLLCALL-RECORD ";
const MENTION = /ROLLCALL-RECORD ([a-z]{8}) /g;
const PIECE = /ROLLCALL-RECORD ([a-z]{8}) (?:(START|END)|DATA ([\w.+/=~^!?:;*-]+)|TEXT (\[".*"\]))\s*$/;
/** A record follows its recaps closely, so only the last few are kept. */
const MOST_RECAPS = 64;

interface ShownRecap {
  rows: NamedRow[];
  /** Its last line. */
  line: number;
}

export interface PrintedRecord extends PackedRecord {
  id: string;
  /** The lines of its START, and of its END. */
  start?: number;
  end?: number;
}

export interface RecordFlaw {
  line: number;
  /** Completes "The record ...". */
  why: string;
}

function isSameRecap({ rows }: ShownRecap, recorded: ReadonlyMap<string, Counters>): boolean {
  const left = new Map(recorded);
  const take = (row: NamedRow): boolean => {
    const names = MASK.test(row.name) ? [...left.keys()] : [row.name];
    const name = names.find((one) => left.has(one) && agrees(row, left.get(one) as Counters));
    return name !== undefined && left.delete(name);
  };
  return rows.toSorted((a, b) => Number(MASK.test(a.name)) - Number(MASK.test(b.name))).every(take) && left.size === 0;
}

/**
 * The records in one log. A record counts only if the log shows its recaps between its START and its END. The parser
 * gives no recap that a task has printed, so no record that a task has printed can count.
 */
export class PrintedRecords {
  readonly accepted: PrintedRecord[] = [];
  /** How many playbooks the log shows, and how many of those each host is in, that no record covers. */
  uncovered = 0;
  readonly #uncoveredOf = new Map<string, number>();
  /** Every record that the log so much as mentions, and that is not accepted. */
  readonly #flaws = new Map<string, RecordFlaw>();
  readonly #open = new Map<string, PrintedRecord>();
  readonly #closed = new Set<string>();
  readonly #waiting = new Map<PrintedRecord, Map<string, Counters>[]>();
  #recaps: ShownRecap[] = [];
  #hasRun = false;

  get flaws(): RecordFlaw[] {
    return [...this.#flaws.values()];
  }

  get isEmpty(): boolean {
    return this.accepted.length + this.#flaws.size === 0;
  }

  /** Its records belong to the runs of another log, as where standard error is saved apart. */
  get isOnlyRecords(): boolean {
    return !this.#hasRun && !this.isEmpty;
  }

  isUncovered(host: string): boolean {
    return (this.#uncoveredOf.get(host) ?? 0) > 0;
  }

  /** Returns whether the line is part of a record, and so nothing else. */
  read(text: string, line: number): boolean {
    if (!text.includes(MARKER)) return false;
    const [, id, edge, data, texts] = PIECE.exec(text) ?? [];
    for (const [, mentioned = ""] of text.matchAll(MENTION)) {
      if (!this.#closed.has(mentioned) && !this.#flaws.has(mentioned))
        this.#flaws.set(detached(mentioned), { line, why: "stands inside other output, such as a task's" });
    }
    if (id === undefined || this.#closed.has(id)) return id !== undefined;
    const record = ensure(this.#open, detached(id), () => ({ id: detached(id), data: "", texts: [] }));
    this.#noteFlaw(record, "is cut off");
    if (data) record.data += detached(data);
    else if (texts) record.texts.push(...textsIn(texts));
    else if (edge === "START") record.start = line;
    else this.#close(Object.assign(record, { end: line }));
    return true;
  }

  /** Takes a playbook run that the log shows. `line` is its last. */
  addRun(hosts: Iterable<string>, rows: NamedRow[] | undefined, line: number): void {
    this.#hasRun = true;
    this.#count(hosts, 1);
    if (!rows) return;
    this.#recaps = [...this.#recaps.slice(1 - MOST_RECAPS), { rows, line }];
    this.#pairWaiting(this);
  }

  /** Call it once all the logs of a job have ended. */
  static pairAcross(logs: readonly PrintedRecords[]): void {
    for (const apart of logs.filter((log) => log.isOnlyRecords)) for (const other of logs) apart.#pairWaiting(other);
  }

  #close(record: PrintedRecord): void {
    this.#open.delete(record.id);
    this.#closed.add(record.id);
    if (record.start === undefined) return;
    try {
      this.#waiting.set(record, recapsIn(unpack(record)));
      this.#noteFlaw(record, "does not follow a PLAY RECAP that agrees with it");
    } catch (error) {
      this.#noteFlaw(record, error instanceof TypeError ? "is damaged" : messageOf(error));
    }
    this.#pairWaiting(this);
  }

  #pairWaiting(shown: PrintedRecords): void {
    for (const [record, recorded] of this.#waiting) {
      const { start = 0, end = 0 } = record;
      const free = new Set(shown.#recaps.filter(({ line }) => shown !== this || (start <= line && line <= end)));
      const own = recorded.flatMap((counters) => {
        const recap = [...free].findLast((one) => isSameRecap(one, counters));
        return recap && free.delete(recap) ? recap : [];
      });
      if (own.length === 0 || own.length < recorded.length) continue;
      shown.#recaps = shown.#recaps.filter((recap) => !own.includes(recap));
      for (const { rows } of own) shown.#count(namesOf(rows), -1);
      this.#waiting.delete(record);
      this.#flaws.delete(record.id);
      this.accepted.push(record);
    }
    // One that has not found its recap by now never will.
    for (const record of [...this.#waiting.keys()].slice(0, -MOST_RECAPS)) this.#waiting.delete(record);
  }

  #count(hosts: Iterable<string>, step: number): void {
    this.uncovered += step;
    for (const name of hosts) this.#uncoveredOf.set(name, (this.#uncoveredOf.get(name) ?? 0) + step);
  }

  #noteFlaw({ id }: PrintedRecord, why: string): void {
    (this.#flaws.get(id) as RecordFlaw).why = why;
  }
}

function parsedTexts(json: string): string[] | undefined {
  try {
    return JSON.parse(json).map(String);
  } catch {
    return undefined;
  }
}

/** AWX's text download doubles each backslash. A line that does not parse leaves the record short of texts, which shows. */
function textsIn(json: string): string[] {
  const halved = json.replaceAll("\\\\", "\\");
  const mayBeDoubled = halved.replaceAll("\\", "\\\\") === json;
  const asItStands = mayBeDoubled && /\\u[\da-f]{4}/.test(json) ? undefined : parsedTexts(json);
  return asItStands ?? parsedTexts(halved) ?? [];
}

/** `log` names the place, as in "the log run.log". */
export function recordProblems(log: string, flaws: readonly RecordFlaw[]): Problem[] {
  return groupsOf(flaws, ({ why }) => why).map(([{ line, why }, ...others]) =>
    failure(
      "bad-record",
      `The record that starts on line ${line} of ${log} ${why}, so it proves nothing.${others.length > 0 ? ` So do ${count(others.length, "other")}.` : ""}`,
      why === TOO_LARGE
        ? "Split the run, with `--limit`, and audit the logs together."
        : "Save all of Ansible's output, with standard error and a stdout callback that prints the recap. Keep tasks from printing another run's output. If the recorder is newer than this Rollcall, upgrade.",
    ),
  );
}
