import { CAUSES, REASONS } from "../../model/causes.js";
import { PROBLEMS } from "../../model/problem-table.js";
import type { Command } from "../commands.js";
import { type Option, operandOf } from "../help/options.js";

export const SHELLS = ["bash", "zsh"] as const;

/** What the shell offers for a value. With an empty list, it offers nothing. */
export type Offer = "files" | "folders" | readonly string[];

const OPERANDS: Partial<Record<Command, Offer>> = {
  explain: [PROBLEMS, CAUSES, REASONS].flatMap(Object.keys),
  recorder: "folders",
  completion: SHELLS,
  // Its command follows `--`.
  watch: [],
};

export function offerFor({ type, value }: Option): Offer {
  if (value === "DIR") return "folders";
  return /^(FILE|PATH|SOURCE|PLAYBOOK|LOG|REPORT)\b/.test(value) ? "files" : (type.choices ?? []);
}

export function operandOffer(command: Command): Offer {
  const operand = operandOf(command);
  return OPERANDS[command] ?? (operand ? offerFor(operand) : []);
}
