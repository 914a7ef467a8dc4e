import { quote } from "shlex";
import { COMMANDS, type Command } from "../commands.js";
import { GUIDES } from "../help/guides.js";
import { type Option, optionsOf } from "../help/options.js";
import { type Offer, offerFor, operandOffer } from "./offers.js";

function action(offer: Offer): string {
  if (offer === "files") return "_files";
  if (offer === "folders") return "_files -/";
  return offer.length > 0 ? `(${offer.join(" ")})` : " ";
}

/** In the notation of `_arguments`. */
function specsOf(option: Option): string[] {
  const { flag, short, value, brief, repeats } = option;
  const names = value ? [`${flag}=`, short && `-${short}+`] : [flag, short && `-${short}`];
  const rest = `[${brief.replace(/[[\]:\\]/g, "\\$&")}]${value && `:${value}:${action(offerFor(option))}`}`;
  return names.flatMap((name) => (name ? `${repeats ? "*" : ""}${name}${rest}` : []));
}

function commandCase(command: Command): string {
  const specs = [
    ...optionsOf(command).flatMap(specsOf),
    "--help[Show every option.]",
    `*:operand:${action(operandOffer(command))}`,
  ];
  return `${command})\n      ${["_arguments -s", ...specs.map(quote)].join(" \\\n        ")} ;;`;
}

/** It works both when it is sourced, and as the file `_rollcall` in `fpath`. */
export function zshScript(): string {
  return `#compdef rollcall
_rollcall() {
  local command=$words[2] dashes=$words[(ie)--]
  local -a subcommands=(
    ${COMMANDS.map((command) => quote(`${command}:${GUIDES[command].job}`)).join("\n    ")}
  )
  if (( CURRENT == 2 )) || [[ $command == help ]]; then
    _describe command subcommands
    return
  fi
  # What follows -- belongs to Ansible, or to the watched command.
  if (( dashes < CURRENT )); then
    shift $dashes words
    (( CURRENT -= dashes ))
    if [[ $command == watch ]]; then _normal; else _files; fi
    return
  fi
  shift words
  (( CURRENT-- ))
  case $command in
    ${COMMANDS.map(commandCase).join("\n    ")}
  esac
}
if [[ $funcstack[1] == _rollcall ]]; then _rollcall "$@"; else compdef _rollcall rollcall; fi
`;
}
