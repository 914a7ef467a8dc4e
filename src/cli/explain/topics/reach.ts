import { PREFLIGHT, RUN, type Topic, WITH_LAPTOP } from "../entry.js";

const LAPTOPS_MAY_BE_OFF = `
  waivers:
    - hosts: laptops
      reason: off at night
      causes: [timeout, no-route, refused]`;

export const REACH = {
  title: "Hosts that were not reached",
  page: "verdict.md",
  entries: {
    unreachable: {
      happened:
        "No connection to these hosts worked, whatever the PLAY RECAP says. The message names the cause, such as `timeout` or `auth`. Each cause has an explanation of its own.",
      example: { files: { inventory: WITH_LAPTOP }, commands: [RUN] },
      fix: [
        "Fix the cause, and run again. In a workflow, pass the output `retry_limit` as `limit`.",
        "If every host has `host-key`, `auth` or `timeout`, look at the runner: its `known_hosts`, its `user` and `key`, and its network.",
        "If the hosts may be off, give them a waiver, or lower `min_coverage`. Set `preflight: gate` too. It leaves them out of the run, so that Ansible exits 0.",
      ],
      mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF }, commands: [`${RUN} --preflight gate`] },
      rules: {
        "Ansible stopped waiting":
          "Ansible may give up at a become prompt, or at a task's `timeout`. If a session had opened, or may have, the host is `failed`. Otherwise it is `unreachable`.",
        "A container": "A command that fails in a container has reached it, unless the error is the engine's own.",
        "A waived host still fails":
          "Check whether the waiver's `until` or `max_unseen` has run out, and whether its `causes` list this cause. No waiver accepts a failed task, or a non-zero exit of Ansible.",
      },
    },
    lost: {
      happened:
        "These hosts answered at first. Then a connection failed, and no later one worked. They may have only part of the work, so no catch-up plays them.",
      example: {
        files: {
          "site.yml": `
            - hosts: web1
              tasks:
                - name: End the session, as a crash would
                  raw: kill -9 $PPID`,
        },
        commands: [RUN],
      },
      fix: [
        "Look at the hosts for a crash, a reboot or a change to the network. Then run again.",
        "For a planned reboot, use the `reboot` module, or follow the task with `wait_for_connection`. A host that never returns from a reboot is still `lost`.",
      ],
      rules: {
        "A planned shutdown":
          "Put `ignore_unreachable: true` on the task that halts the host. A host that drops in that task is then `ok`.",
        "A second account":
          "A task may try another account, and ignore that its login is refused. The host is not `lost` for that.",
      },
    },
    untouched: {
      happened:
        "These hosts are targets, but Ansible never tried to connect to them. Their tasks may all say ok, since `debug` passes on a dead host too. Each host's `reason` in the report says why, and has an explanation of its own.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              gather_facts: false
              tasks:
                - debug: { msg: All is well }`,
        },
        commands: [RUN],
      },
      fix: [
        "Add a task that connects, such as `ping`.",
        "Or set `on_untouched: probe`. Rollcall then logs in to these hosts itself, in the modes `run` and `watch`.",
        "If this is deliberate, `on_untouched: allow` accepts it. With either setting, the hosts must still get the work of `must_run`.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              gather_facts: false
              tasks:
                - ping:
                - debug: { msg: All is well }`,
        },
      },
      rules: {
        "Which hosts are targets":
          "The targets are the hosts of the plays, within the limit, and the hosts of `pattern`.",
        Tags: "If the tags select work in other plays and none in a host's own, that host is no target. It stays a target if its play has a tagged include with no tagged task inside.",
        "Plays for the controller only":
          "If every play is for the controller, the hosts that its tasks are delegated to are the targets. They can be reached, but they do not converge.",
      },
    },
    missing: {
      happened:
        "These hosts should exist, and nothing is known of them. `expected_hosts` lists them and the inventory does not. Or too many hosts have left the inventory, a node's heartbeat is absent or old, or their shard sent no report.",
      example: {
        files: { "expected.txt": "web1\nweb2\nweb3" },
        commands: [`${PREFLIGHT} --expected-hosts expected.txt`],
      },
      fix: [
        "Put the hosts back in the inventory. If they are retired, take them off the list.",
        "A name that differs in letter case or domain is another name. The message gives its likely match.",
        "If this is expected, a waiver with no `causes`, or `min_coverage`, accepts it.",
      ],
      rules: {
        "A limit": "`expected_hosts` is compared with the whole inventory, whatever the limit.",
        "A CSV file":
          "It may use commas, semicolons or tabs. Its header may stand below a title, within 30 rows. The names come from a column such as `hostname`, `FQDN` or `Server`. If two such columns differ, head the right one `inventory_hostname`.",
        "A cloud's or a CMDB's own list":
          "`expected_hosts` also reads what `ansible-inventory --list` prints, so any inventory plugin can give the list. A host matches by its name, or else by an `ansible_host` that is unique on both sides. Nothing else of the file is kept.",
        "Files that are refused":
          "Rollcall refuses a workbook, a table with no heading for the names, and a row that does not line up with the header. It also refuses any other JSON or YAML, and a list with no host.",
        Heartbeats:
          "A node is `missing` if its file is absent, cannot be read, is older than two intervals, or is dated in the future.",
      },
    },
    "low-coverage": {
      happened:
        "Too few hosts were reached, for the `min_coverage` of the job or of a group. A host that did not get its required work counts against it too. Waived hosts are left out of the sum.",
      example: { files: { inventory: WITH_LAPTOP }, commands: [`${PREFLIGHT} --min-coverage 90`] },
      fix: ["Bring the hosts back.", "If they may be absent, give them a waiver, or lower `min_coverage`."],
      mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF } },
      rules: {
        Rounding: "Coverage is compared with the threshold before it is rounded. It is shown rounded down.",
        Groups:
          "A group's own `min_coverage` replaces the overall one for its hosts. A host in two such groups counts in both.",
      },
    },
    "too-few-hosts": {
      happened:
        "The inventory has fewer hosts than `min_hosts`. A dynamic inventory can lose hosts with no error, for example when a filter or a permission changes. The whole inventory is counted, whatever the limit.",
      example: { commands: [`${PREFLIGHT} --min-hosts 3`] },
      fix: [
        "Run `ansible-inventory -i INVENTORY --graph`, and find the source that lost hosts.",
        "If the fleet is smaller now, lower `min_hosts`.",
      ],
    },
    "recap-disagrees": {
      happened:
        "The PLAY RECAP calls a host ok, or leaves it out, but the host was not reached. Anyone who reads only the recap will think that all is well. Another problem in the report says what happened to the host.",
      example: {
        files: {
          inventory: WITH_LAPTOP,
          "site.yml": `
            - hosts: all
              ignore_unreachable: true
              tasks:
                - ping:`,
        },
        commands: [RUN],
      },
      fix: ["Fix the other problem.", "If the host may be off, give it a waiver. That ends this warning too."],
      mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF } },
    },
    "not-started": {
      happened:
        "Rollcall probed the hosts first, and then did not start the playbook. With `preflight: gate`, the policy did not accept the hosts that are down. With `gate` or `skip`, every host was down, or the whole first batch of a `serial` list was.",
      example: { files: { inventory: WITH_LAPTOP }, commands: [`${RUN} --preflight gate`] },
      fix: [
        "Fix the hosts. If all are down, look first at the runner's network and keys.",
        "If they may be off, give them a waiver, or lower `min_coverage`.",
        "`preflight: skip` plays the other hosts anyway. The job still fails for those that are down.",
      ],
      mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF } },
      rules: {
        "A canary":
          "With `serial: [1, 25%]`, the first host tries the change before the others. If it is down and left out, the next host would take its place. So the playbook does not start, unless the first batch is waived. If the canary has a play of its own, use `gate`, since `skip` would leave that play empty.",
        "Every host is down and waived":
          "The job passes with a warning. The playbook starts without them, so its plays for the controller still run. With a history, the hosts are owed a catch-up.",
      },
    },
    "not-probed": {
      happened:
        "A play gets its hosts while the playbook runs, so the preflight could not probe them first. The run itself still judges them.",
      example: {
        files: {
          "site.yml": `
            - hosts: localhost
              tasks:
                - set_fact: { chosen: web1 }
            - hosts: "{{ hostvars.localhost.chosen }}"
              tasks:
                - ping:`,
        },
        commands: [`${RUN} --preflight gate`],
      },
      fix: [
        "If the hosts exist before the run, probe them in a step of its own: `rollcall preflight PATTERN`.",
        "Hosts that a task creates cannot be probed first. Use `wait_for_connection` in their play.",
      ],
    },
    inferred: {
      happened:
        "Ansible opened connections in a way that Rollcall could not see. So it took the status of these hosts from the results of their tasks. Their `evidence` in the report is `inferred`.",
      example: {
        given: "The runner has a newer ansible-core, which opens its connections in a new way.",
        commands: [RUN],
      },
      fix: ["Upgrade Rollcall, or pin a version of ansible-core that it supports."],
      rules: {
        "Mitogen and network devices":
          "Their status is always inferred, and that raises no warning. A device is reached when a module of its platform succeeds, unless `no_log` or `failed_when` hides the answer.",
      },
    },
  },
} satisfies Topic;
