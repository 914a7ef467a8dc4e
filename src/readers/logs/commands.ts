// The commands that a CI system, a shell or ansible-pull prints before Ansible's output.
import { detached } from "./text/lines.js";

export interface Command {
  program: "ansible" | "ansible-playbook" | "ansible-pull";
  /** Unset where the shell had yet to decide. */
  isCheck?: boolean;
  isLocal: boolean;
  limit?: string;
  /** Each playbook has a recap of its own. */
  playbooks: number;
}

/** What the commands say of one run. */
export interface Launch extends Partial<Pick<Command, "isLocal" | "limit">> {
  isCheck?: boolean;
  /** It is not certain which command started the run. */
  isInDoubt?: boolean;
}

const LONGEST_COMMAND = 8000;
const MOST_COMMANDS = 100;
const PROGRAM = /(?<=^|[\s/"'(;&])(ansible(?:-playbook|-pull)?) +(?![[|:])/g;
const WORD = /(?:[^\s"'$;|&]|"[^"]*"|'[^']*'|\$\{[^}]*\}+|\$\([^)]*\)|\$)+|[;|"']|&&/g;
const ONLY_MENTIONED = /(?:^|\s)(?:#|echo|printf)\s[^;&|]*$|Error running command|command was: /;
/** `gh run view` puts the name of the step before each line, and a step with no name is named after its command. */
const STEP_AND_TIME = /^(?:[^\t]*\t[^\t]*\t)?\d{4}-[\d-]+T[\d:.]+Z /;
const RUNS_NO_PLAY = /^--(?:syntax-check|list-\w+|version|help)$/;
const BRANCH = /(?:^|\s)(?:else|elif|fi|esac)(?:\s|;|$)|\|\|/;
/** `set -x`, Jenkins and GitLab print a command just as it starts. */
const STARTS_NOW = /(?:^|\s)(?:\++|\$) \S*$/;

function wordsOf(text: string): string[] {
  const words = text.match(WORD) ?? [];
  const end = words.findIndex((word) => /^(?:[;|"'#]|&&)$/.test(word));
  return (end < 0 ? words : words.slice(0, end)).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}

function valueIn(words: readonly string[], short: string, long: string): string | undefined {
  const values = words.flatMap((word, index) => {
    if (word === short || word === long) return words[index + 1] ?? [];
    return word.startsWith(`${long}=`) ? word.slice(long.length + 1).replace(/["']/g, "") : [];
  });
  return values.at(-1);
}

function commandOf(program: Command["program"], words: readonly string[]): Command | undefined {
  if (words.some((word) => RUNS_NO_PLAY.test(word))) return undefined;
  if (program === "ansible" && !words.some((word) => /^(?:-m|-a|--module-name|--args)(?:=|$)/.test(word)))
    return undefined;
  const isPlaybook = (word: string, index: number): boolean =>
    /^[^-@].*\.ya?ml$/.test(word) && !/^(?:-i|--inventory(?:-file)?)$/.test(words[index - 1] ?? "");
  const playbooks = words.filter(isPlaybook).length;
  if (playbooks === 0 && !words.some((word) => /^[-$]/.test(word))) return undefined;
  // For ansible-pull, -C is the checkout.
  const isCheck = words.some((word) => word === "--check" || (program !== "ansible-pull" && /^-[vbkKD]*C/.test(word)));
  const isOpen = !isCheck && words.some((word) => /^\$[({].*(?:--check|\W-C)\b/.test(word));
  const limit = valueIn(words, "-l", "--limit");
  return {
    program,
    isCheck: isOpen ? undefined : isCheck,
    isLocal: valueIn(words, "-c", "--connection") === "local",
    limit: limit && detached(limit),
    playbooks: Math.min(Math.max(playbooks, 1), MOST_COMMANDS),
  };
}

/** Matches the commands of a log with the runs that follow them. A CI system may print a whole script first. */
export class Commands {
  /** The last ad-hoc command may have been a check. */
  isAdHocInDoubt = false;
  /** One for each run that is still to come. */
  #queue: Command[] = [];
  /** The commands that were printed together, with no run between them. */
  #script: Command[] = [];
  #hasRun = false;
  #hasBranch = false;
  /** A line that ended in a backslash. */
  #begun = "";
  /** GitHub prints a script's first line as its title too. */
  #isAfterTitle = false;

  /** Takes a line that stands between runs, and returns the command of an ansible-pull if it is one. */
  read(line: string): Command | undefined {
    if (!this.#hasRun && this.#script.length > 0) this.#hasBranch ||= BRANCH.test(line.slice(0, LONGEST_COMMAND));
    if (!this.#begun && !line.includes("ansible")) return undefined;
    const isTitle = line.includes("##[group]Run ");
    const text = (this.#begun + line.replace(STEP_AND_TIME, "")).slice(0, LONGEST_COMMAND).trimEnd();
    this.#begun = text.endsWith("\\") && !isTitle ? `${text.slice(0, -1)} ` : "";
    if (this.#begun) return undefined;
    // A list of arguments, as Python or JSON prints it.
    const joined = text.replace(/["'], ?["']/g, " ");
    let pull: Command | undefined;
    for (const { index, 0: start, 1: program } of [...joined.matchAll(PROGRAM)].slice(0, MOST_COMMANDS)) {
      const before = joined.slice(0, index);
      const command = commandOf(program as Command["program"], wordsOf(joined.slice(index + start.length)));
      if (!command || ONLY_MENTIONED.test(before)) continue;
      if (command.program === "ansible") this.isAdHocInDoubt = command.isCheck !== false;
      else if (command.program === "ansible-pull") pull = command;
      else this.#add(command, STARTS_NOW.test(before), isTitle);
      this.#hasBranch ||= BRANCH.test(joined);
    }
    return pull;
  }

  /** Ansible stopped before its first play, so the next command has had its turn. */
  skip(): void {
    const [failed] = this.#queue;
    this.#queue = this.#queue.filter((command) => command !== failed);
    this.#script = this.#script.filter((command) => command !== failed);
  }

  /** For the run that starts now. */
  next(): Launch {
    this.#hasRun = true;
    const [script, command] = [this.#script, this.#queue.shift()];
    const mayBeCheck = script.some(({ isCheck }) => isCheck !== false);
    if (!command) return { isInDoubt: mayBeCheck };
    const { isCheck, limit } = command;
    const isLocal = script.every((one) => one.isLocal);
    if (script.every((one) => one.isCheck === isCheck))
      return { isCheck, limit, isLocal, isInDoubt: isCheck === undefined };
    // Only the order says which run was the check, and that is too little to lift `must_run`.
    return this.#hasBranch ? { isInDoubt: true } : { isCheck, limit, isLocal, isInDoubt: isCheck !== false };
  }

  #add(command: Command, startsNow: boolean, isTitle: boolean): void {
    if (this.#hasRun || startsNow || isTitle || this.#isAfterTitle) {
      [this.#queue, this.#script, this.#hasRun, this.#hasBranch] = [[], [], false, false];
    }
    this.#isAfterTitle = isTitle;
    if (this.#script.length >= MOST_COMMANDS) return;
    this.#script.push(command);
    for (let count = 0; count < command.playbooks; count++) this.#queue.push(command);
  }
}
