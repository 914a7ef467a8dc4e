import type { TaskOutcome } from "../../../model/observation.js";

export interface ResultLine {
  kind: "result" | "ad-hoc";
  host: string;
  delegate?: string;
  outcome: TaskOutcome;
  /** The rest of the line: a loop's item, and the result or the start of it. */
  rest: string;
}

export interface TextLine {
  kind:
    | "play"
    | "task"
    | "recap"
    | "row"
    | "no-hosts"
    | "aborted"
    | "ignoring"
    | "heading"
    | "unmatched"
    | "error"
    | "exception"
    | "unparsed"
    | "pull"
    | "unchanged"
    | "json";
  text: string;
  /** For the banner of a task or a play. */
  isHandler?: boolean;
  isCheck?: boolean;
}

/** A line that says something of a run. All before `at` is a prefix or, in a row, a prefix and a name. */
export type ParsedLine = (ResultLine | TextLine) & { at: number };

/** Room for a prefix and a host's name. */
const SEARCHED = 600;

const RESULT = /(ok|changed|skipping|fatal|failed): (?:\d+\/\d+ )?\[(.{1,600}?)\](?=$|[:\s])/y;
const AD_HOC = / \| (SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)(?=!: |!? =>| >>| \| rc=|(?<=SKIPPED)\s*$)/y;
/** From the community.general.unixy callback, whose other results the recap makes up for. */
const CONDENSED = / {2}(\S{1,255})(?: -> (\S{1,255}))? (unreachable|failed)(?= \| |: |\s*$)/;

const INSIDE_JSON = / {4,80}["{}\]]/y;
const STARS_TO_THE_END = / \*+$/y;

/** What follows a banner's title: stars and perhaps a time, the edge of a cow's balloon, or a wrapped line's end. */
const RULE = String.raw`(?: \*{3}.*| {1,80}[>\\)]\s*|\s*)$`;

/**
 * A title may hold stars where a secret was masked, so it is first looked for with its closing bracket.
 * Each form has a group for the title and one for the marker. They have no names, since named groups are slow.
 */
const TITLE = String.raw`(?:(.*?)\]( \[CHECK MODE\])? \*{3}|(.*?)\]?( \[CHECK MODE\])?${RULE})`;

/** A counter's digit, or the mask of a secret in its place. */
const DIGIT = String.raw`(?:[\d*]|\$REDACTED\$)`;
/** The stars of a banner, or of the line that profile_tasks prints below it, with more text after them. */
const RUN_ON = /(?:\]|PLAY|RECAP|LEFT|DRY RUN|\d\.\d{3}) \*{3,}(?![*]) {0,200}(?=\S)/;

/** For each kind of line: what to search for, and what must then follow. Its text is the group, or else all. */
const GRAMMAR: [kind: TextLine["kind"], start: string, rest: string][] = [
  ["task", String.raw`(?:TASK:? (?:\d+/\d+ )?|RUNNING HANDLER |NOTIFIED: )\[`, TITLE],
  [
    "row",
    String.raw`:\s{1,8}ok=${DIGIT}{1,9}\s{1,9}changed=`,
    String.raw`${DIGIT}+\s+unreachable=${DIGIT}+\s+failed=${DIGIT}`,
  ],
  ["play", String.raw`PLAY \[`, TITLE],
  ["play", String.raw`PLAY \*{3}|Executing playbook (?=\S+\.ya?ml)`, ""],
  ["recap", "PLAY RECAP|- Play recap -", RULE],
  ["no-hosts", "skipping: no hosts matched| {2}No hosts found!", String.raw`\s*$`],
  ["aborted", "NO MORE HOSTS LEFT| {2}Ran out of hosts!", RULE],
  ["ignoring", String.raw`\.\.\.ignoring`, String.raw`\s*$`],
  ["heading", "MSG:|STDOUT:|STDERR:", String.raw`\s*$`],
  ["unmatched", String.raw`\[WARNING\]: Could not match supplied host pattern, ignoring: `, "(.*)"],
  ["error", String.raw`ERROR! |\[ERROR\]: |ansible-playbook: error: `, ""],
  ["exception", "An exception occurred during task execution", ".{0,60}? The error was: (.*)"],
  ["unparsed", String.raw`\[WARNING\]: Unable to parse`, ""],
  ["pull", "Starting Ansible Pull at ", "(.*)"],
  ["unchanged", "Repository has not changed, quitting", ""],
  ["json", String.raw`\{(?="|\s*$)`, ""],
];

const RULES = GRAMMAR.map(([kind, start, rest]) => ({ kind, pattern: new RegExp(`(?:${start})${rest}`, "y") }));
const ANY_START = new RegExp(
  [
    String.raw`(?:ok|changed|skipping|fatal|failed): [[\d]`,
    String.raw` \| (?:SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)`,
    ...GRAMMAR.map(([, start]) => start),
  ].join("|"),
);

const OUTCOMES: Record<string, TaskOutcome> = {
  ok: "ok",
  changed: "changed",
  skipping: "skipped",
  SUCCESS: "ok",
  success: "ok",
  CHANGED: "changed",
  SKIPPED: "skipped",
  UNREACHABLE: "unreachable",
};

/** `ok: [web1]` and its like, by their first letter. They are read without a regular expression, for speed. */
const BARE_RESULTS: ({ start: string; outcome: TaskOutcome } | undefined)[] = Array.from({ length: 128 });
for (const word of ["ok", "changed", "skipping"])
  BARE_RESULTS[word.charCodeAt(0)] = { start: `${word}: [`, outcome: OUTCOMES[word] as TaskOutcome };

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** A task's result that starts exactly at `at`. Most lines of most logs are such. */
export function resultAt(line: string, at: number): (ResultLine & ParsedLine) | undefined {
  const bare = BARE_RESULTS[line.charCodeAt(at)];
  if (bare && line.startsWith(bare.start, at) && line.indexOf("]", at) === line.length - 1) {
    const host = line.slice(at + bare.start.length, -1);
    if (host !== "" && !host.includes(" "))
      return { kind: "result", at, host, delegate: undefined, outcome: bare.outcome, rest: "" };
  }
  // Only `fatal` and `failed` start with another letter.
  const match = bare || line[at] === "f" ? matchAt(RESULT, line, at) : null;
  if (!match) return undefined;
  const label = match[2] as string;
  const rest = line.slice(RESULT.lastIndex);
  const outcome = OUTCOMES[match[1] as string] ?? (rest.startsWith(": UNREACHABLE!") ? "unreachable" : "failed");
  const arrow = label.indexOf(" -> ");
  const host = arrow < 0 ? label : label.slice(0, arrow);
  // The delegate's address follows its name: "db01(10.0.0.7)".
  const delegate = arrow < 0 ? undefined : label.slice(arrow + 4).replace(/(?<=[^_])\([^()]*\)$/, "");
  return { kind: "result", at, host, delegate, outcome, rest };
}

export function isLoopItem(rest: string): boolean {
  return rest !== "" && /^ (?:=> )?\(item=|^ \| item: /.test(rest);
}

/** An ad-hoc result starts with the host's name, so nothing but a space tells it from a prefix. */
function adHocBefore(line: string, end: number): ParsedLine | undefined {
  const word = matchAt(AD_HOC, line, end)?.[1];
  if (!word) return undefined;
  const before = line.slice(0, end);
  const at = /^\p{Ll}[\p{Ll} ]*\d*$/u.test(before)
    ? 0
    : Math.max(before.lastIndexOf(" "), before.lastIndexOf("\t")) + 1;
  const rest = line.slice(AD_HOC.lastIndex);
  return at < end
    ? { kind: "ad-hoc", at, host: before.slice(at), outcome: OUTCOMES[word] ?? "failed", rest }
    : undefined;
}

/** Only for a log that is known to be unixy's, since a test runner prints "  3 failed" too. */
export function condensedResultOf(line: string): ParsedLine | undefined {
  const match = CONDENSED.exec(line.slice(0, SEARCHED));
  if (!match || !isPrefix(line.slice(0, match.index))) return undefined;
  const [all, host = "", delegate, word] = match;
  const outcome = word === "failed" ? "failed" : "unreachable";
  return { kind: "result", at: match.index, host, delegate, outcome, rest: line.slice(match.index + all.length) };
}

function textAt(head: string, at: number): ParsedLine | undefined {
  for (const { kind, pattern } of RULES) {
    const match = matchAt(pattern, head, at);
    if (!match) continue;
    const isInBalloon = at >= 2 && /^[</(] $/.test(head.slice(at - 2, at)) && /[>\\)]$/.test(head.trimEnd());
    return {
      kind,
      at: isInBalloon ? at - 2 : at,
      text: match[1] ?? match[3] ?? head.slice(at),
      isHandler: kind === "task" && !head.startsWith("TASK", at),
      isCheck: (match[2] ?? match[4]) !== undefined,
    };
  }
  return undefined;
}

/** A prefix ends in a space or a separator. Text inside a string or a diff does not, or has a quote open. */
function isPrefix(text: string): boolean {
  return (
    text === "" || (/[\s|│:>\]]/.test(text.slice(-1)) && (!text.includes('"') || text.split('"').length % 2 === 1))
  );
}

/** Where the next line starts, in a banner that has lost its line end to a terminal of its own width. Otherwise -1. */
export function runOnAt(line: string): number {
  const stars = line.indexOf(" ***");
  if (stars < 0 || isAt(STARS_TO_THE_END, line, stars)) return -1;
  const match = RUN_ON.exec(line.slice(0, 2 * SEARCHED));
  const isQuoted = match !== null && !isPrefix(`${line.slice(0, match.index)} `);
  return match && !isQuoted ? match.index + match[0].length : -1;
}

/** A line of a result's JSON, which -v makes by the million. */
export function isInsideJson(line: string, at: number): boolean {
  return isAt(INSIDE_JSON, line, at);
}

/** Finds Ansible's own words in a line, whatever stands before them. */
export function parseLine(line: string): ParsedLine | undefined {
  if (line === "") return undefined;
  // The free strategy prints a banner for nearly every result, so that is not searched for.
  if (line.startsWith("TASK [")) return textAt(line.slice(0, SEARCHED + 120), 0);
  const head = line.length > SEARCHED ? line.slice(0, SEARCHED) : line;
  const at = head.search(ANY_START);
  if (at < 0) return undefined;
  const parsed = resultAt(line, at) ?? textAt(line.slice(0, SEARCHED + 120), at) ?? adHocBefore(line, at);
  if (!parsed) return undefined;
  return isPrefix(line.slice(0, parsed.at)) ? parsed : undefined;
}
