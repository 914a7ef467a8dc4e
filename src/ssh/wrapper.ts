import { quote } from "shlex";

export interface Wrapping {
  /** The folder that holds the wrappers. */
  bin: string;
  /** The configuration to read before the caller's own, and after it. */
  before: string;
  after: string;
  /** Options that have to win over the caller's: in ssh, the first value stands. */
  options: string[];
  /** The shell for proxy commands. */
  hopShell: string;
}

/** ssh's own option string. */
const SSH_OPTIONS = "1246ab:c:e:fgi:kl:m:no:p:qstvxAB:CD:E:F:GI:J:KL:MNO:P:Q:R:S:TVw:W:XYy";

/**
 * Ansible's settings for ssh arguments replace one another, so an inventory can always push Rollcall's out.
 * A wrapper cannot be pushed out. It works through -F because ssh hands that, and no -o, on to a ProxyJump.
 */
export function sshWrapper(ssh: string, { bin, before, after, options, hopShell }: Wrapping): string {
  return `#!/bin/sh
own=
while getopts ':${SSH_OPTIONS}' option; do
  if [ "$option" = F ]; then own=$OPTARG; fi
done
case $own in
  '') config=${bin}/config ;;
  ${bin}/*) config=$own ;;
  *)
    config=${bin}/config-$(printf '%s' "$PWD/$own" | cksum | tr ' ' -)
    if [ ! -e "$config" ]; then
      (umask 077; { cat ${before}; [ "$own" = none ] || cat -- "$own" || exit; echo; cat ${after}; } >"$config.$$") || exit 255
      mv "$config.$$" "$config"
    fi ;;
esac
position=0 previous=
for word do
  shift
  position=$((position + 1))
  if [ -n "$own" ] && [ "$position" -lt "$OPTIND" ]; then
    case $previous/$word in
      -*F/"$own") word=$config ;;
      */-*F"$own") word=\${word%"$own"}$config ;;
    esac
  fi
  previous=$word
  set -- "$@" "$word"
done
SHELL=${hopShell} exec ${quote(ssh)} -F "$config" ${options.map((option) => `-o ${quote(option)}`).join(" ")} "$@"
`;
}

/** scp and sftp start ssh by its built-in path unless they are told otherwise. */
export function copyWrapper(program: string, { bin }: Wrapping): string {
  return `#!/bin/sh\nexec ${quote(program)} -S ${bin}/ssh "$@"\n`;
}

/** ssh starts a ProxyCommand or ProxyJump through $SHELL, which is the place to reach the hop alone. */
export function hopShell(shell: string, bin: string, askpass: string | undefined): string {
  const password = askpass ? `SSH_ASKPASS=${askpass} SSH_ASKPASS_REQUIRE=force ` : "";
  return `#!/bin/sh\nPATH=${bin}:$PATH ${password}exec ${quote(shell)} "$@"\n`;
}

/** Answers a password prompt, and no other question, such as whether to trust a host key. */
export function passwordTeller(file: string): string {
  return `#!/bin/sh\ncase $1 in *[Pp]assword*) exec cat ${file} ;; esac\nexit 1\n`;
}
