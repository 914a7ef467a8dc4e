import { unique } from "../../../util/collections.js";
import { essence } from "../../../verdict/classify.js";
import { detached } from "./lines.js";

const MOST_MESSAGES = 20;
const LONGEST_MESSAGE = 4000;

const JSON_MESSAGE = /"(?:msg|module_stderr|module_stdout)": ?"((?:[^"\\]|\\.)*)/g;
/** A YAML value goes on for as long as the lines are blank or indented further than its key. */
const YAML_MESSAGE = /^( {0,40})(?:- )?(?:msg|module_stderr|module_stdout): (?:[|>][-+\d]*)?(.*(?:\n(?:\1 .*|$))*)/gm;
const MODULE_RAN = /"(?:rc|cmd|url)": ?|^ {0,40}(?:rc|cmd|url):|^ \| rc=\d/m;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** What a result that did not succeed says of itself. */
export interface TaskError {
  /** The result's own message, and those of a loop's items. */
  messages: string[];
  /** A command or a request was made, so any talk of connections is about another machine. */
  moduleRan: boolean;
  /** An include found no file. */
  isInclude?: boolean;
}

const NO_INCLUDE =
  /(?:"reason": ?"|^ {0,40}reason: (?:\|-\s+|["'])?)(Could not find or access '[^'\n]{1,1000}' on the Ansible Controller)/m;
const BARE_EXCEPTION = "Unexpected failure during module execution.";

/** Older versions give an exception on the controller only beside its result. */
export function withException(messages: string[], exception: string | undefined): string[] {
  return messages.map((one) => (exception && one === BARE_EXCEPTION ? `${one.slice(0, -1)}: ${exception}` : one));
}

/** The error of an include that found no file, which has a `reason` in place of a message. */
export function includeErrorIn(text: string): TaskError | undefined {
  const reason = NO_INCLUDE.exec(text)?.[1];
  return reason ? { messages: [reason], moduleRan: false, isInclude: true } : undefined;
}

/** Undoes the escapes of a JSON string, even one that was cut short or wrapped. */
export function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter),
  );
}

function captures(text: string, pattern: RegExp, tidy: (value: string) => string): string[] {
  const values: string[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && values.length < MOST_MESSAGES; match = pattern.exec(text)) {
    values.push(tidy(match.at(-1) ?? ""));
  }
  return values;
}

function unfolded(value: string): string {
  const isBlock = value.startsWith("\n");
  const lines = value.split("\n").map((line) => line.trim());
  const text = lines.join(isBlock ? "\n" : " ").trim();
  if (text.startsWith('"')) return unescaped(text.replace(/^"|"$/g, "").replaceAll("\\ \\ ", " "));
  return text.startsWith("'") ? text.replace(/^'|'$/g, "").replaceAll("''", "'") : text;
}

function messagesIn(body: string): string[] {
  // The oneline and unixy callbacks, a command's output and Ansible 1.x give bare text.
  const bare = /^(?:!: |(?: \| item: .{0,200}?)? \| msg: |!? => (?![{\s]|changed=)| \| rc=-?\d+ (?:>>\n|\| ))(.*)/.exec(
    body,
  )?.[1];
  if (bare) return [bare];
  const json = captures(body, JSON_MESSAGE, (value) => unescaped(value.replaceAll("\n", " ")));
  if (json.length > 0) return json;
  const heading = /^MSG:$/m.exec(body);
  if (heading) return [body.slice(heading.index + 4).trim()];
  return captures(body, YAML_MESSAGE, unfolded);
}

/** Reads a result as any stdout callback prints it. It need not be whole, so no JSON or YAML parser would do. */
export function errorIn(body: string, exception?: string): TaskError {
  const messages = withException(messagesIn(body), exception);
  return (messages.length === 0 && includeErrorIn(body)) || { messages, moduleRan: MODULE_RAN.test(body) };
}

export function saysChanged(body: string): boolean {
  return /(?:[{,] ?|^ {4})"changed": ?true|^ {0,4}changed: true| changed=true/m.test(body);
}

/** Short enough to keep for every host. ssh ends on its reason, so the middle is what goes. */
export function shortMessage(messages: readonly string[]): string {
  const telling = messages.filter((message) => !/^(?:All items completed|One or more items failed)$/.test(message));
  const text = essence(unique(telling.length > 0 ? telling : messages).join("\n"));
  const half = LONGEST_MESSAGE / 2;
  return detached(text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}\n${text.slice(-half)}` : text);
}
