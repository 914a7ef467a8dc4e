import type { Topic } from "../entry.js";

const PLAY = "ansible-playbook site.yml -i inventory";
const SAVED = `${PLAY} > run.log 2>&1`;
const AUDIT = "rollcall audit run.log -i inventory";

export const LOGS = {
  title: "Watched commands and saved logs",
  page: "launchers.md",
  entries: {
    "command-failed": {
      happened:
        "The command under `watch` exited non-zero, though none of its playbooks did. Some other part of it failed. It may have had more playbooks to run, so only `must_run` can show that a host got its work.",
      example: {
        files: { "deploy.sh": `${PLAY}\nls release-notes.txt` },
        commands: ["rollcall watch -- sh deploy.sh"],
      },
      fix: ["Read the end of the command's output, and fix that step. No setting accepts a non-zero exit."],
    },
    "not-recorded": {
      happened:
        "The command under `watch` ran a playbook that Rollcall's plugin did not see, so nothing is proved of its hosts. The plugin travels in environment variables, which `sudo`, `env -i` and containers drop. This is a warning if the output only shows trouble in an ad-hoc command.",
      example: {
        given: "deploy.sh starts `sudo ansible-playbook`, and sudo clears the environment.",
        commands: ["rollcall watch -- sh deploy.sh"],
      },
      fix: [
        "Let `ROLLCALL_JOB` and `ANSIBLE_BECOME_PLUGINS` through, as `sudo --preserve-env=ROLLCALL_JOB,ANSIBLE_BECOME_PLUGINS` does.",
        "In a container, on another machine or as another user than root, run `rollcall recorder callback_plugins` beside the playbook, and commit that file.",
        "If Ansible stopped on an error before it had its hosts, fix that. If it ran in the background, make the command wait for it.",
      ],
    },
    "no-run": {
      happened:
        "The watched command started no playbook, or the log holds no run of Ansible. A log in which Ansible stopped before its first play raises this too.",
      example: { commands: [`rollcall watch -- ${PLAY} --syntax-check`] },
      fix: [
        "Check that it is the right command or file. Under `watch`, a syntax check, a listing and an ad-hoc command are no run.",
        "A log must hold Ansible's standard output. The dense, selective and null callbacks cannot be read.",
        "If `ansible-pull --only-if-changed` skipped the playbook, use mode `heartbeats`.",
      ],
      mended: { commands: [`rollcall watch -- ${PLAY}`] },
    },
    "cut-off": {
      happened:
        "The log lacks the start or the end of a run. The part that is lost could hold a failure, so the log proves nothing.",
      example: { commands: [SAVED, "head -n 6 run.log > part.log", "rollcall audit part.log -i inventory"] },
      fix: [
        "Save the whole output, after Ansible has ended. Join rotated files with `cat`.",
        "If Ansible itself was stopped, run it again.",
        "From AWX, fetch every page of events, with `order_by=counter`.",
      ],
      mended: { commands: [SAVED, AUDIT] },
    },
    "empty-recap": {
      happened: "A run in the log has a PLAY RECAP with no host in it. It ran no task anywhere, and Ansible exited 0.",
      example: {
        files: { "site.yml": "- hosts: wbe\n  tasks:\n    - ping:" },
        commands: [SAVED, AUDIT],
      },
      fix: ["Check the inventory, the limit, the tags and the plays' `hosts` of that run. Then run it again."],
      mended: { files: { "site.yml": "- hosts: web\n  tasks:\n    - ping:" } },
    },
    "unparsed-inventory": {
      happened:
        "Ansible could not read one of its inventory sources. It only warned, and ran without the hosts that are listed there. Mode `run` refuses to start for the same mistake.",
      example: { commands: [`rollcall watch -- ${PLAY} -i no-such-file`] },
      fix: [
        "Fix the source, or its path. Ansible's warnings give the reason.",
        "If it is a file in an inventory folder, and is no inventory, add it to `inventory_ignore_patterns` in ansible.cfg.",
      ],
    },
    "unknown-targets": {
      happened:
        "The audit has no inventory, so it counts only the hosts that the log names. A host that the run never came to is not noticed.",
      example: { commands: [SAVED, "rollcall audit run.log"] },
      fix: ["Give `inventory`. If the run had a limit, or was for some of the hosts, give `limit` or `pattern` too."],
      mended: { commands: [SAVED, AUDIT] },
    },
    "may-be-check": {
      happened:
        "Something in the log suggests check mode, in which no work is done, but the log does not say so for certain. Its hosts were reached, and have not converged.",
      example: {
        given: 'A result in run.log says "Command would have run if not in check mode". The log has no command line.',
        commands: [AUDIT],
      },
      fix: [
        "Tell the audit: `check_mode: true` if the run was a check, or `check_mode: false` if it was real.",
        "For heartbeats, take `--check` off the pull, or keep that log out of the folder.",
      ],
    },
    "duplicate-host": {
      happened:
        "One name may stand for several machines. Two rows of a recap with one name count as two hosts. Runs that went on side by side and share a name count it once, with its worst status. Of a node's heartbeat files, the latest counts.",
      example: {
        given: "The hosts' names are addresses that the CI system keeps as secrets, so run.log shows each as `***`.",
        commands: ["rollcall audit run.log"],
      },
      fix: [
        "Give each host a name of its own in the inventory, and keep a secret address in `ansible_host`.",
        "Audit the logs of different fleets apart.",
        "Remove a heartbeat file that is no longer written.",
      ],
    },
    "bad-record": {
      happened:
        "The plugin of `rollcall recorder` prints a record after the recap. This record is cut off, disagrees with the recap, or was printed by a task. It proves nothing, and its hosts have not converged.",
      example: {
        given: "The CI system cut the end off run.log, in the middle of the ROLLCALL-RECORD lines.",
        commands: [AUDIT],
      },
      fix: [
        "Save all of Ansible's output, with standard error, and with a callback that prints the recap.",
        "Keep tasks from printing the output of another run.",
        "If the recorder is newer than this Rollcall, upgrade Rollcall. If the record is too large, split the run with `--limit`.",
      ],
    },
  },
} satisfies Topic;
