import { flagOf, SETTINGS, type Setting } from "../../config/settings.js";
import { type Command, takes } from "../commands.js";

/** A setting as the CLI shows it. */
export interface Option extends Setting {
  name: string;
  flag: string;
  /** What stands for its value. Empty for a switch. */
  value: string;
  /** The first sentence of `about`. */
  brief: string;
}

function optionOf([name, setting]: [string, Setting]): Option {
  const brief = setting.about.replace(/(?<=\.) .*/, "").replaceAll("`", "");
  return { ...setting, name, flag: flagOf(name), value: setting.type.placeholder, brief };
}

const ALL = [...SETTINGS].map(optionOf);

export function optionsOf(command: Command): Option[] {
  return ALL.filter(({ name, operandOf }) => takes(command, name) && operandOf !== command);
}

export function operandOf(command: Command): Option | undefined {
  return ALL.find((option) => option.operandOf === command);
}
