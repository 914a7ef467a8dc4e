import { groupsOf, unique } from "../../util/collections.js";
import { COMMANDS, type Command } from "../commands.js";
import { optionsOf } from "../help/options.js";
import { type Offer, offerFor, operandOffer } from "./offers.js";

function statement(offer: Offer): string {
  if (offer === "files") return "compopt -o default";
  return offer === "folders" ? "compopt -o dirnames" : `words='${offer.join(" ")}'`;
}

function valueCases(): string[] {
  const options = unique(COMMANDS.flatMap(optionsOf)).filter(({ value }) => value);
  return groupsOf(options, (option) => statement(offerFor(option))).map((alike) => {
    const flags = alike.flatMap(({ flag, short }) => (short ? [`-${short}`, flag] : flag));
    return `${flags.join("|")}) ${statement(offerFor(alike[0]))} ;;`;
  });
}

function commandCase(command: Command): string {
  const flags = statement([...optionsOf(command).map(({ flag }) => flag), "--help"]);
  return `${command}) if [[ $current == -* ]]; then ${flags}; else ${statement(operandOffer(command))}; fi ;;`;
}

/** It needs nothing of the package bash-completion. */
export function bashScript(): string {
  return `_rollcall() {
  local current=$2 previous=$3 command=\${COMP_WORDS[1]} words= index
  COMPREPLY=()
  # Bash splits --flag=value into three words.
  if [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD - 2]}; fi
  # What follows -- belongs to Ansible, or to the watched command.
  for ((index = 2; index < COMP_CWORD; index++)); do
    [[ \${COMP_WORDS[index]} == -- ]] || continue
    if [[ $command == watch ]] && ((index + 1 == COMP_CWORD)); then
      mapfile -t COMPREPLY < <(compgen -c -- "$current")
    fi
    compopt -o default
    return
  done
  if ((COMP_CWORD == 1)); then
    ${statement([...COMMANDS, "help", "--help", "--version"])}
  else
    case $previous in
      ${valueCases().join("\n      ")}
      *)
        case $command in
          help) ${statement(COMMANDS)} ;;
          ${COMMANDS.map(commandCase).join("\n          ")}
        esac
        ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _rollcall rollcall
`;
}
