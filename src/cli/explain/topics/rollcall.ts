import { TEMP_FIX } from "../../../model/problem.js";
import { PREFLIGHT, RUN, type Topic } from "../entry.js";

const DEBUG = "`ROLLCALL_DEBUG=1`, or a re-run of the workflow with debug logging, shows the commands that ran.";

export const ROLLCALL = {
  title: "Settings, and Rollcall itself",
  page: "reference.md",
  entries: {
    "bad-input": {
      happened:
        "A setting or a file is wrong, or a program is absent. Rollcall stops at such a mistake, and does not guess. The CLI then exits 2.",
      example: { commands: [`${RUN} --limit wbe1`] },
      fix: [
        "Correct what the message names. `rollcall COMMAND --help` and the reference list every setting.",
        "In a workflow, check that each secret and variable has a value. One that is not set arrives as empty text.",
      ],
      mended: { commands: [`${RUN} --limit web1`] },
      rules: {
        "What keeps a playbook from starting":
          "Nothing runs if a setting is wrong, or if an inventory source or a vault cannot be read. Nothing runs either if the limit is blank, is given twice, or names an unknown host.",
      },
    },
    "unused-setting": {
      happened:
        "A setting is valid, but does nothing in this job. Whoever set it may believe that something is checked, and it is not. The message says why.",
      example: { files: { "rollcall.yml": "max_unconverged: 30d" }, commands: [RUN] },
      fix: [
        "Add what the setting needs. A deadline, for example, needs a history.",
        "Or remove it. If other jobs share this step and need it, put it in the policy file, if it is a key of the policy.",
      ],
      mended: { commands: [`${RUN} --history-dir history --scope prod`] },
    },
    cancelled: {
      happened:
        "A signal stopped Rollcall: someone cancelled the job, or it met a time limit. The report shows what was known by then. A command that had started on a host may still be running.",
      example: { given: "The job has `timeout-minutes: 10`, and the playbook needs 15.", commands: [RUN] },
      fix: [
        "Check that the last task has ended on the hosts, and run again.",
        "If a time limit stopped the job, raise the limit.",
      ],
    },
    "disk-full": {
      happened:
        "A disk of the runner is full or read-only. Rollcall notes what Ansible does in its temp folder. If part of that is lost, the statuses cannot be trusted, and the job fails. Ansible itself goes on.",
      example: { given: "The disk that holds the temp folder fills up during the run.", commands: [RUN] },
      fix: [TEMP_FIX, "If the message names another file, such as the report, make room on that disk."],
    },
    "evidence-incomplete": {
      happened:
        "Part of what happened is not known, so the statuses cannot be trusted. In a run, the plugin's record stops early or has holes. In an audit, the log leaves out something that could be a dead host.",
      example: {
        given:
          "The recap in run.log counts an ignored error, but that error went to standard error, which was not saved.",
        commands: ["rollcall audit run.log -i inventory"],
      },
      fix: [
        "For a run, check for a full disk, and that Rollcall supports your version of Ansible.",
        "For a log, save standard error too, with `2>&1`, and give `inventory`. The json callback hides an outage under `no_log`, so use jsonl or the default callback.",
      ],
    },
    "no-events": {
      happened:
        "Ansible did not load Rollcall's plugin, so the run was judged by its output alone, with a warning. That proves less: the recap calls a host ok even if nothing connected to it. A vault's values are then not masked in the log, and the report leaves out the text of errors. With no recap either, this is an error.",
      example: { given: "The `ansible-playbook` on PATH is a wrapper that clears the environment.", commands: [RUN] },
      fix: [
        "Make the wrapper pass on `ROLLCALL_JOB` and `ANSIBLE_BECOME_PLUGINS`.",
        "Check that Rollcall supports your version of Ansible.",
        "Check the log for the values of a vault.",
      ],
    },
    "partly-watched": {
      happened:
        "Rollcall reads some of Ansible's internals, and this version of Ansible has changed one. The message says what could not be seen. Each host in doubt gets the worse answer, so it may not count as converged.",
      example: { given: "The runner has a newer ansible-core than this release of Rollcall knows.", commands: [RUN] },
      fix: [
        "Upgrade Rollcall, or pin a version of ansible-core that it supports.",
        "If the message says that the secrets are not known, check the log for the values of a vault.",
      ],
    },
    "internal-error": {
      happened: "This is a fault in Rollcall, and not in your playbook or your settings. The CLI exits 2.",
      example: { given: "No example is known. Any command can end so, if it meets a bug.", commands: [PREFLIGHT] },
      fix: [
        "Please report it, with the versions of Rollcall and Ansible, and the problem's `detail` from the JSON report.",
        DEBUG,
        "The playbook may have run. Read Ansible's output before you run it again.",
      ],
    },
  },
} satisfies Topic;
