import { NoAnswer, outputOf, type Parts } from "./parts.js";

/** What an apt command printed, without its notes and harmless warnings, such as one of a source that is named twice. */
export function aptOutput(parts: Parts, name: string, command: string): string[] {
  const lines = outputOf(parts, name, command);
  const fault = lines.find((line) => /^E: |^W: (Unable to read|Could not open)(?!.*No such file)/.test(line));
  if (fault) throw new NoAnswer("error", `${command}: ${fault}`);
  return lines.filter((line) => !/^[WN]: /.test(line));
}
