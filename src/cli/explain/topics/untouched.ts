import { REASONS } from "../../../model/causes.js";
import { type Example, PREFLIGHT, RUN, type Topic } from "../entry.js";

const playbook = (text: string): Example => ({ files: { "site.yml": text }, commands: [RUN] });
const PROBED = { commands: [`${RUN} --on-untouched probe`] };

export const UNTOUCHED = {
  title: "Reasons: why nothing connected to a host",
  page: "verdict.md",
  entries: {
    "never-started": {
      happened: "The run ended before this host's play, or before its batch of `serial`.",
      example: playbook(`
        - hosts: web
          serial: 1
          tasks:
            - command: /bin/false`),
      fix: [
        REASONS["never-started"].fix,
        "If `meta: end_play` ended it, and you meant to end one batch only, use `meta: end_batch`.",
      ],
    },
    "local-connection": {
      happened:
        "The inventory says that this is a remote host, but something else gave its tasks a local connection. They ran on the controller, and Ansible reported them under the host's name.",
      example: playbook(`
        - hosts: web
          connection: local
          tasks:
            - ping:`),
      fix: [
        "If the tasks should run on the host, remove `connection: local`, `-c local` or `transport = local`.",
        "If the host is managed from the controller, through an API, put `ansible_connection: local` in the inventory. It is then no target.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - ping:`,
        },
      },
      rules: {
        "Another task does connect":
          "The host is then reached. The task with the local connection still does not count as its work.",
        "A connection plugin of your own":
          "One that inherits from `local`, and changes nothing of how it runs commands or copies files, is a local connection too.",
      },
    },
    redirected: {
      happened:
        "A variable sent this host's connection to another host's address, or sent several hosts to one address. That connection does not reach the host, and does not do its work.",
      example: { commands: [`${RUN} -e ansible_host=web1`] },
      fix: [REASONS.redirected.fix, "To run one task on another machine, use `delegate_to`."],
      rules: { "A new address": "An address that no other host has counts as this host's new address." },
    },
    "other-machine": {
      happened:
        "The history knows this host and another one as two machines. Now both names lead to the other one's machine, so nothing plays this host's own.",
      example: {
        given: "Earlier runs reached web1 and web2. Then DNS gave web2 the address of web1.",
        commands: [`${RUN} --history-dir history --scope prod`],
      },
      fix: [REASONS["other-machine"].fix],
    },
    delegated: {
      happened:
        "Every task of this host has `delegate_to`. The connection reaches the delegate, and says nothing of this host. The work still counts as this host's own.",
      example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - command: echo Add {{ inventory_hostname }} to the monitoring
              delegate_to: localhost`),
      fix: [REASONS.delegated.fix],
      mended: PROBED,
    },
    "controller-tasks": {
      happened:
        "Ansible runs some tasks on the controller, such as `debug`, `set_fact` and `assert`. This host had no other kind, so it could be off and still pass.",
      example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - set_fact: { release: 7 }`),
      fix: [REASONS["controller-tasks"].fix],
      mended: PROBED,
    },
    "own-connection": {
      happened:
        "Some modules, such as `synchronize`, start ssh themselves. Rollcall sees only the connections that Ansible makes.",
      example: { given: "The play gathers no facts, and its only task is `synchronize`.", commands: [RUN] },
      fix: [REASONS["own-connection"].fix],
    },
    "hidden-result": {
      happened:
        "A network device is reached when a module of its platform succeeds. With `no_log` or `failed_when`, a task can say ok though the device never answered.",
      example: { given: "The only task for a switch is `ios_config`, with `no_log: true`.", commands: [RUN] },
      fix: [REASONS["hidden-result"].fix],
    },
    skipped: {
      happened: "A condition, or check mode, skipped every task of this host. So Ansible never connected to it.",
      example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - ping:
              when: inventory_hostname == "web1"`),
      fix: [REASONS.skipped.fix],
      mended: PROBED,
    },
    "no-task": {
      happened: "The host was in a play, but no task ran for it, and none was skipped for it.",
      example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - ping:
              run_once: true`),
      fix: [REASONS["no-task"].fix],
      mended: PROBED,
    },
    "no-play": {
      happened:
        "`pattern` says that this host must be managed, and no play has it. Often the host is new, and is in none of the groups that the plays name.",
      example: {
        files: {
          inventory: "web2\n\n[web]\nweb1",
          "site.yml": `
            - hosts: web
              tasks:
                - ping:`,
        },
        commands: [`${RUN} --pattern all`],
      },
      fix: [REASONS["no-play"].fix],
      mended: { files: { inventory: "[web]\nweb1\nweb2" } },
    },
    "failed-early": {
      happened: "A task failed on the controller before anything had connected, for example on an undefined variable.",
      example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - command: echo {{ release }}`),
      fix: [REASONS["failed-early"].fix, "No waiver accepts a failed task."],
      mended: { commands: [`${RUN} -e release=7`] },
    },
    interrupted: {
      happened:
        "The run stopped before Rollcall saw a connection to this host work. It is not known whether the host is up.",
      example: { given: "Someone cancels the job just after it starts.", commands: [RUN] },
      fix: [REASONS.interrupted.fix, "If a time limit stopped the job, raise the limit."],
    },
    unprovable: {
      happened:
        "A probe must change nothing. For the connections `httpapi` and `netconf`, Rollcall has no request that is harmless on every device, so it sends none.",
      example: { given: "The inventory has a firewall with `ansible_connection: httpapi`.", commands: [PREFLIGHT] },
      fix: [REASONS.unprovable.fix],
    },
    "not-in-log": {
      happened: "The inventory makes this host a target of the audit, and the log shows no task that ran on it.",
      example: {
        commands: ["ansible-playbook site.yml -i inventory -l web1 > run.log", "rollcall audit run.log -i inventory"],
      },
      fix: [REASONS["not-in-log"].fix, "If the run had a limit, give the audit the same `limit`."],
      mended: {
        commands: [
          "ansible-playbook site.yml -i inventory -l web1 > run.log",
          "rollcall audit run.log -i inventory -l web1",
        ],
      },
    },
  },
} satisfies Topic;
