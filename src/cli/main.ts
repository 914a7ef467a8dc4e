import manifest from "../../package.json" with { type: "json" };
import { progressBar, progressLines } from "../outputs/terminal/progress.js";
import { renderTerminal } from "../outputs/terminal/terminal.js";
import { couldNotRun } from "../outputs/view/headline.js";
import { Secrets } from "../secrets/secrets.js";
import { startDebugLog } from "../system/debug.js";
import { childEnvironment } from "../system/environment.js";
import type { FrontEnd } from "../system/session.js";
import { cancellation, catchSignals, deferInterrupt, isOffTerminal } from "../system/signals.js";
import { write } from "../system/stdio.js";
import { runInThread } from "../system/thread.js";
import { type Invoked, parseCommandLine } from "./arguments.js";
import type { Printed } from "./commands.js";
import { readFlagFiles } from "./flag-files.js";

function wantsColour({ NO_COLOR, FORCE_COLOR, ANSIBLE_FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  const forced = FORCE_COLOR ?? ANSIBLE_FORCE_COLOR;
  return forced === undefined ? process.stdout.isTTY && TERM !== "dumb" : !/^(0|false|no)$/i.test(forced);
}

/** Each is loaded only when it is asked for, so that none slows the start of a job. */
async function useTool(invoked: Extract<Invoked, { tool: string }>): Promise<Printed> {
  switch (invoked.tool) {
    case "version":
      return { code: 0, text: `rollcall ${manifest.version}\n` };
    case "help":
      return (await import("./help/help.js")).help(invoked.command, invoked.isWhole);
    case "explain":
      return (await import("./explain/explain.js")).explain(invoked.operands);
    case "completion":
      return (await import("./completion/completion.js")).completion(invoked.operands);
    case "recorder":
      return (await import("./recorder.js")).recorder(invoked.operands, manifest.version);
  }
}

export async function main(): Promise<number> {
  const { argv, env, stdin, stdout, stderr } = process;
  const invoked = parseCommandLine(argv.slice(2), env);
  if ("tool" in invoked) {
    const { code, text } = await useTool(invoked);
    await write(code === 0 ? stdout : stderr, text);
    // With no argument, the help is shown, but nothing was proved.
    return argv.length > 2 ? code : 2;
  }
  catchSignals({ survivesHangUp: isOffTerminal() });
  const codeOfThread = invoked.request.mode === "merge" ? await runInThread() : undefined;
  if (codeOfThread !== undefined) return codeOfThread;
  await readFlagFiles(invoked.request, invoked.fromFiles, cancellation);
  const secrets = new Secrets();
  startDebugLog(env, secrets, (line) => stderr.write(line));
  const colour = wantsColour(env);
  const frontEnd: FrontEnd = {
    root: process.cwd(),
    env: childEnvironment(env),
    colour,
    terminal: stdout.isTTY
      ? { rows: stdout.rows, columns: stdout.columns, streams: stderr.isTTY ? [1, 2] : [1] }
      : undefined,
    interactive: stdin.isTTY === true,
    signal: cancellation,
    deferInterrupt: isOffTerminal() ? undefined : deferInterrupt,
    secrets,
    log: (text, stream) => write(process[stream], text),
    progress: (stderr.isTTY ? progressBar : progressLines)((text) => stderr.write(text)),
    announce() {},
  };
  if (invoked.request.mode === "init") {
    const { code, text } = await (await import("./init/init.js")).init(invoked.request, frontEnd);
    await write(code === 2 ? stderr : stdout, text);
    return code;
  }
  const { runJob } = await import("../job/run-job.js");
  const { report, settings } = await runJob(invoked.request, frontEnd);
  await write(couldNotRun(report) ? stderr : stdout, renderTerminal(report, colour && !settings.no_color));
  if (couldNotRun(report)) return 2;
  return report.verdict === "pass" ? 0 : 1;
}
