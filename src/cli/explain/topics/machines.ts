import { RUN, type Topic } from "../entry.js";

export const MACHINES = {
  title: "Delegates, and tasks that ran on the wrong machine",
  page: "verdict.md",
  entries: {
    "delegate-unreachable": {
      happened:
        "A task has `delegate_to`, and that delegate is down. Ansible blames the hosts that the task was for, which may be well. This is a warning if the playbook ignored it.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - command: echo Take {{ inventory_hostname }} out of the pool
                  delegate_to: balancer # is down`,
        },
        commands: [RUN],
      },
      fix: ["Fix the connection to the delegate, and run again."],
      rules: {
        "In a preflight":
          "Delegates with a fixed name are probed too. One that is down stops `preflight: gate` if its task has no condition, whatever the waivers say. Otherwise it is a warning. So if the playbook itself starts that machine, give the task a `when`.",
      },
    },
    "delegate-failed": {
      happened:
        "A task has `delegate_to`. The login to the delegate worked, but Ansible could not run there. Ansible blames the hosts that the task was for, which may be well.",
      example: {
        files: {
          inventory: "web1\nweb2 ansible_python_interpreter=/opt/none/python",
          "site.yml": `
            - hosts: web1
              tasks:
                - command: echo Take web1 out of the pool
                  delegate_to: web2`,
        },
        commands: [RUN],
      },
      fix: ["On the delegate, check the login shell, `ansible_remote_tmp`, `ansible_python_interpreter` and become."],
      mended: { files: { inventory: "web1\nweb2 ansible_python_interpreter=/usr/bin/python3" } },
    },
    "local-delegation": {
      happened:
        "A task was meant for a remote host, but it had a local connection. So it ran on the controller, and Ansible reported it under the remote host's name.",
      example: {
        files: {
          "site.yml": `
            - hosts: localhost
              connection: local
              tasks:
                - command: echo Deploying
                  delegate_to: web1`,
        },
        commands: [RUN],
      },
      fix: [
        "Check what the task changed on the controller.",
        "Remove `connection: local`. A play for `localhost` does not need it. Or set `connection: ssh` on the task.",
        "If the task should run on the controller, delegate it to `localhost`.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: localhost
              tasks:
                - command: echo Deploying
                  delegate_to: web1`,
        },
      },
    },
    "local-hosts": {
      happened:
        "The inventory gives these hosts a local connection, so their tasks run on the controller. They are no targets, and count as neither reached nor missed.",
      example: { files: { inventory: "web1\nweb2 ansible_connection=local" }, commands: [RUN] },
      fix: [
        "If they are real machines, remove `ansible_connection: local`. Look in `group_vars` too.",
        "If they stand for things that are managed through an API, there is nothing to do.",
      ],
      mended: { files: { inventory: "web1\nweb2" } },
    },
    "duplicate-name": {
      happened:
        "One inventory file lists a name twice, with different addresses or ports. Ansible keeps the last entry and says nothing, so the other machine is never played. Under `watch`, an inventory may also give a name another address when a playbook runs again. That raises this too, if the two machines did not get the same work. It is then an error only under `must_run`.",
      example: {
        files: {
          inventory: `
            [blue]
            app ansible_host=web1

            [green]
            app ansible_host=web2`,
        },
        commands: [RUN],
      },
      fix: ["Give each machine a name of its own.", "To put one host into a second group, list only its name there."],
      mended: {
        files: {
          inventory: `
            [blue]
            app1 ansible_host=web1

            [green]
            app2 ansible_host=web2`,
        },
      },
    },
    "same-machine": {
      happened:
        "Several names lead to one machine and one account. If they should be different machines, one of those is never played. This is a warning. It is an error if the history knows them as two machines, and the host that moved then counts as not reached.",
      example: { files: { inventory: "[web]\nweb1\nweb2 ansible_host=web1" }, commands: [RUN] },
      fix: [
        "Correct the address in the inventory, in the ssh configuration or in DNS.",
        "If it is deliberate, give their group `aliases: true` in the policy.",
      ],
      mended: { files: { "rollcall.yml": "groups:\n  web: { aliases: true }" } },
      rules: {
        "How machines are told apart":
          "A connection counts for the machine at its far end. Rollcall knows that machine by its route: the address, the port and the bastions on the way. It takes them from `ssh -G` and one name look-up. Names behind a bastion are compared as they are written.",
      },
    },
    "shared-socket": {
      happened:
        "ssh keeps a connection open in a control socket, and names the socket by address, port and user. Two hosts with the same address behind different bastions therefore share one. The tasks of both then run on one machine.",
      example: {
        given:
          "web1 and web2 are at two sites, each behind its own bastion. Both have the same private address in `ansible_host`.",
        commands: [RUN],
      },
      fix: [
        "First check what the tasks changed on the machine that got them.",
        "Give each host a socket of its own, with the variable `ansible_control_path: '%(directory)s/{{ (inventory_hostname | hash)[:8] }}-%%C'`.",
        "Take any `ControlPath` out of the ssh arguments.",
      ],
      rules: {
        "A socket from an earlier run":
          "Rollcall notes where a socket leads, in a file beside it. So this is found across runs too. If Rollcall did not see a socket opened, it trusts it, as ssh does.",
      },
    },
  },
} satisfies Topic;
