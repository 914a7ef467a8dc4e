import { CAUSES } from "../../../model/causes.js";
import { PREFLIGHT, RUN, type Topic } from "../entry.js";

const MAY_BE_OFF = "If the host may be off, give it a waiver with `causes: [timeout, no-route, refused]`.";

export const CONNECTIONS = {
  title: "Causes: why a connection failed",
  page: "verdict.md",
  entries: {
    dns: {
      happened: "The runner found no address for the host's name, so it tried no connection.",
      example: { given: "DNS has no record for web2.", commands: [PREFLIGHT] },
      fix: [CAUSES.dns.fix, "`getent hosts NAME` on the runner shows what it finds."],
    },
    timeout: {
      happened:
        "The runner tried to connect, and got no answer in time. The host is off, or something on the way drops the packets.",
      example: {
        files: { inventory: "web1\ndmz1  # a firewall drops its port" },
        commands: [`${PREFLIGHT} --probe-timeout 2s`],
      },
      fix: [
        CAUSES.timeout.fix,
        "If different hosts time out in each preflight, raise `probe_timeout`, or lower `probe_concurrency`.",
        MAY_BE_OFF,
      ],
    },
    refused: {
      happened: "A machine answered at that address, but nothing listens on the port, or a firewall rejects it.",
      example: { files: { inventory: "web1 ansible_port=2" }, commands: [PREFLIGHT] },
      fix: [CAUSES.refused.fix, MAY_BE_OFF],
    },
    "no-route": {
      happened:
        "The network said that it cannot deliver to that address. This is also how a host that is off looks from its own subnet.",
      example: { given: "web2 is behind a VPN, and the runner has not joined it.", commands: [PREFLIGHT] },
      fix: [CAUSES["no-route"].fix, MAY_BE_OFF],
    },
    handshake: {
      happened: "The port is open, but the SSH handshake did not finish. No login was tried.",
      example: { given: "sshd on web2 has too many logins under way, and closes new ones.", commands: [PREFLIGHT] },
      fix: [CAUSES.handshake.fix, "Check too that it is sshd that listens on this port."],
    },
    "host-key": {
      happened:
        "The host's key is not in known_hosts, or differs from the one there. The host may have been rebuilt. It may also be another machine at the same address.",
      example: {
        files: { known_hosts: "# No key has been collected yet." },
        commands: [`${PREFLIGHT} --known-hosts-file known_hosts`],
      },
      fix: [
        "Find out why the key is new, and compare its fingerprint with the host's own. On the host, `ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub` prints it.",
        CAUSES["host-key"].fix,
        "`rollcall init` never overwrites a known_hosts file. Move the old one away first, and compare the two afterwards.",
      ],
    },
    auth: {
      happened: "The host answered and its key was accepted, but it accepted none of the runner's keys or passwords.",
      example: { files: { inventory: "web1 ansible_user=no-such-user" }, commands: [PREFLIGHT] },
      fix: [CAUSES.auth.fix, "An `ansible_user` in the inventory wins over the setting `user`."],
    },
    "jump-host": {
      happened:
        "The connection goes through a bastion, and it failed there. Either the runner could not log in to the bastion, or the bastion could not connect to the host.",
      example: {
        files: { inventory: "web1 ansible_ssh_common_args='-J bastion'  # the bastion is down" },
        commands: [PREFLIGHT],
      },
      fix: [
        CAUSES["jump-host"].fix,
        "If the message says that the bastion itself works, check that the host is on, and that the bastion can resolve its name.",
      ],
    },
    dropped: {
      happened: "A session was open, and it broke. If no later connection works, the host is `lost`.",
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
      fix: [CAUSES.dropped.fix],
    },
    "remote-setup": {
      happened:
        "The login works, so the host was reached. But its shell, its Python, its temp folder or become does not work, so the host is `failed`.",
      example: { files: { inventory: "web1 ansible_python_interpreter=/opt/none/python" }, commands: [PREFLIGHT] },
      fix: [
        CAUSES["remote-setup"].fix,
        "`ansible HOST -i INVENTORY -m ping -vvv` shows the command that fails.",
        "If only a probe failed, and a playbook is yet to set the host up, a waiver accepts it.",
      ],
      mended: { files: { inventory: "web1 ansible_python_interpreter=/usr/bin/python3" } },
    },
    "controller-setup": {
      happened:
        "The controller, which is the machine that runs Ansible, could not try the connection. It lacks a program or a library, or it cannot use an option or a key.",
      example: { files: { inventory: "web1 ansible_ssh_common_args='-o NoSuchOption=yes'" }, commands: [RUN] },
      fix: [CAUSES["controller-setup"].fix],
    },
    unknown: {
      happened: "The connection failed, and Rollcall does not know the words of the error, or could not see them.",
      example: { given: "A connection plugin of your own fails, with an error in its own words.", commands: [RUN] },
      fix: [CAUSES.unknown.fix, "The host's `detail` in the JSON report has the error, if there was one."],
    },
  },
} satisfies Topic;
