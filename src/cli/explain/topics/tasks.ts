import { LONGEST_STATE_VALUE, MOST_STATE_VALUES } from "../../../model/state.js";
import { RUN, type Topic, WITH_LAPTOP } from "../entry.js";

export const TASKS = {
  title: "Tasks that failed, hung or changed something",
  page: "verdict.md",
  entries: {
    failed: {
      happened:
        "A task failed, and the playbook did not ignore or rescue the error. Or the login worked and Ansible could not run on the host, which is the cause `remote-setup`.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Check the configuration
                  command: /bin/false`,
        },
        commands: [RUN],
      },
      fix: [
        "Fix the task or the host, and run again. The JSON report has each error's own words.",
        "In a workflow, pass the output `retry_limit` as `limit`. It names the hosts for which a second run could end differently. A task with `run_once` then runs again.",
        "No setting accepts a task that fails its host. If the error is expected, give the task a `failed_when` that says which errors are real.",
      ],
      rules: {
        "A cleared error": "A host stays `failed` after `meta: clear_host_errors`.",
      },
    },
    incomplete: {
      happened:
        "These hosts were reached, but the run ended before their last task. Usually another host failed, under `any_errors_fatal` or `max_fail_percentage`. A host that leaves the inventory in the middle of a play is `incomplete` too.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              any_errors_fatal: true
              tasks:
                - command: /bin/false
                  when: inventory_hostname == "web1"
                - command: echo Deploy`,
        },
        commands: [RUN],
      },
      fix: [
        "Fix whatever ended the run, and run again.",
        "`meta: end_play` also keeps the later batches of `serial` from starting. To end one batch only, use `meta: end_batch`.",
      ],
      rules: {
        "The status of the same name":
          "A host also has the status `incomplete` when it did not get required work. The problem is then `not-done`, `missed-task`, `not-patched` or `updates-unknown`.",
      },
    },
    "exit-code": {
      happened:
        "Ansible did not exit 0, and that always fails the job. Code 2 means that a task failed. Code 4 means that a host was unreachable, or that a playbook did not parse.",
      example: {
        files: {
          inventory: WITH_LAPTOP,
          "rollcall.yml": `
            waivers:
              - { hosts: laptops, reason: off at night, causes: [timeout, no-route, refused] }`,
        },
        commands: [RUN],
      },
      fix: [
        "Fix the other problems in the report. If there are none, read the end of Ansible's output.",
        "No setting accepts a non-zero exit, and no waiver does. If the hosts that are down are waived, set `preflight: gate`. It leaves them out of the run, so that Ansible exits 0.",
        "If Ansible died by SIGKILL, look for a lack of memory, or a time limit.",
      ],
      mended: { commands: [`${RUN} --preflight gate`] },
    },
    waiting: {
      happened:
        "The job was cancelled, or met a time limit, while a task was still waiting for these hosts. By default, Ansible waits for every host before it starts the next task, so one host that hangs holds up all the others.",
      example: {
        given: "An upgrade on web2 asks a question, and nobody can answer it. The job meets its time limit.",
        commands: [RUN],
      },
      fix: [
        "Log in to these hosts, and see what the task is doing. It may still be running. Look for a prompt, a lock that another process holds, or a mount that hangs.",
        "Give the task a `timeout`, in seconds. It then fails on the host that hangs, and the others go on. Its command may keep running on that host.",
        "If the task is only slow, raise the job's time limit.",
      ],
    },
    changed: {
      happened:
        "A task changed these hosts, or in check mode would change them, and `on_change` is `warn` or `fail`. In a check for drift, this means that the hosts differ from the playbook.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Read the kernel's version
                  command: uname -r
                  check_mode: false`,
        },
        commands: [`${RUN} --check-mode --on-change fail`],
      },
      fix: [
        "Find out what changed the hosts. Then run the playbook for real, or bring it in line with them.",
        "If a task reports a change every time, give it a `changed_when`.",
        "If changes are expected, `on_change: allow` accepts them. No waiver does.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Read the kernel's version
                  command: uname -r
                  check_mode: false
                  changed_when: false`,
        },
      },
      rules: {
        "What counts as a change":
          "A change on the controller counts. So does one that `debug` or `assert` reports through `changed_when`.",
        "The summary":
          'It groups the tasks that would change the same hosts, and names the hosts that differ from the rest. It says "No changes" only if every host was seen through every task.',
      },
    },
    "not-checked": {
      happened:
        "`on_change` is set, and it is not known whether a task would change these hosts. Usually check mode skipped the task, as it does with `command` and `shell`. A task that failed may also have changed something first.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Install Python
                  command: echo Installing`,
        },
        commands: [`${RUN} --check-mode --on-change fail`],
      },
      fix: [
        "Use a module that supports check mode, or give the command `creates`.",
        "If the task only reads, give it `check_mode: false` and `changed_when: false`. It then runs for real in every check.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Install Python
                  command: echo Installing
                  args: { creates: /usr/bin/python3 }`,
        },
      },
      rules: {
        "A handler":
          "A handler that check mode cannot run raises nothing. The task that notified it is reported as a change already.",
        "In a merge":
          "A report of release 1.0 does not show changes, which is an error under `on_change: fail`. Use one release for every part.",
      },
    },
    "bad-state": {
      happened:
        "A playbook can set the fact `rollcall_state`, and the reports then show it for each host. Part of this one does not have the right shape, and is left out.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - ping:
                - set_fact:
                    rollcall_state: { disk: { free_gb: 12 } }`,
        },
        commands: [RUN],
      },
      fix: [
        `Make it a flat map of at most ${MOST_STATE_VALUES} values, each of at most ${LONGEST_STATE_VALUE} characters.`,
        "Keep each name to 40 letters, digits, dots, hyphens and underscores.",
        "Set it in a task without `no_log`.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - ping:
                - set_fact:
                    rollcall_state: { disk_free_gb: 12 }`,
        },
      },
    },
  },
} satisfies Topic;
