import type { Paths } from "../config/paths.js";
import type { Settings } from "../config/settings.js";
import type { Policy } from "../model/policy.js";
import type { Secrets } from "../secrets/secrets.js";
import type { Stream } from "./child.js";
import type { Leftover, Scratch } from "./scratch.js";

/** How far a preflight has got. */
export interface Progress {
  done: number;
  total: number;
  down: number;
}

/** What the action and the CLI each provide to a job. */
export interface FrontEnd {
  root: string;
  /** The environment for children, already free of inputs and tokens. */
  env: NodeJS.ProcessEnv;
  colour: boolean;
  /** It sets a step's outputs, which advice may then name. */
  hasOutputs?: boolean;
  /** Runs `command` as a script. Without it, that is a program with its arguments. */
  shell?: string[];
  /** Set where the output is shown on a terminal. `streams` are the descriptors that lead there. */
  terminal?: { rows: number; columns: number; streams: number[] };
  /** Whether a person is there to answer a prompt. */
  interactive: boolean;
  /** Aborted, with the signal's name as its reason, when a signal tells the job to stop. */
  signal: AbortSignal;
  /** Set on a terminal. Until the function that it returns is called, a first Ctrl-C does not cancel the job. */
  deferInterrupt?(): () => void;
  secrets: Secrets;
  /** Shows Ansible's output, already redacted. */
  log(output: string | Buffer, stream: Stream): Promise<void>;
  progress(progress: Progress): void;
  announce(leftover: Leftover): void;
}

/** All that a mode and its sources need of one job. */
export interface Session extends FrontEnd {
  settings: Settings;
  policy: Policy;
  paths: Paths;
  scratch: Scratch;
}
