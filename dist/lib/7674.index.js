"use strict";
exports.id = 7674;
exports.ids = [7674];
exports.modules = {

/***/ 67674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/cli/wrap.ts
var wrap = __webpack_require__(74536);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
;// CONCATENATED MODULE: ./src/cli/explain/entry.ts
const RUN = "rollcall run site.yml -i inventory";
const PREFLIGHT = "rollcall preflight -i inventory";
const HISTORY = "--history-dir history --scope prod";
const WITH_LAPTOP = `
  [web]
  web1
  web2

  [laptops]
  laptop1  # is down`;
/** What an example uses where it shows no file of that name. */
const USUAL_FILES = {
    inventory: "[web]\nweb1\nweb2",
    "site.yml": "- hosts: all\n  tasks:\n    - ping:",
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/alerts.ts

const ESCALATING = [`${RUN} ${HISTORY} --escalate-after 2`];
const ALERTS = {
    title: "Messages, issues and comments",
    page: "alerts.md",
    entries: {
        "not-delivered": {
            happened: "A message for a channel of `notify` could not be sent. That fails the job, since otherwise nobody would learn that the channel is broken. With a history, the next run sends the message again.",
            example: {
                given: "The Slack webhook in channels.yml has been revoked, and a host is down.",
                commands: [`${RUN} --notify-file channels.yml`],
            },
            fix: [
                "The message says what the service answered. Renew the address or the key, or remove the channel.",
                "If there was no answer, check the runner's network, and `https_proxy`. Redirects are not followed.",
            ],
        },
        "escalation-failed": {
            happened: "`escalate_after` keeps a GitHub issue for hosts that stay down, and GitHub refused a call or did not answer. Their owners may not have been told, so the job fails.",
            example: { given: "The job's token has no `issues: write`.", commands: ESCALATING },
            fix: [
                "Add `issues: write` to the job's `permissions`, and check that the repository has issues turned on.",
                "If GitHub was down, the next run brings the issues up to date.",
            ],
        },
        "owner-not-notified": {
            happened: "An issue mentions a team as the hosts' owner. GitHub notifies no team of a mention that the job's own token wrote, so the team may never see the issue.",
            example: {
                given: "The hosts of `web` have been down for two runs, and the job uses its own token.",
                files: { "rollcall.yml": 'groups:\n  web: { owner: "@your-org/web" }' },
                commands: ESCALATING,
            },
            fix: [
                "Name people in `owner`.",
                "Or give a `token` that may read the organisation's members.",
                "Or give the team a channel in `notify`.",
            ],
        },
        "not-commented": {
            happened: "`comment` is set, and the comment could not be written. Either the job is not for a pull request on GitHub, or its token may not write. The verdict stands.",
            example: { commands: [`${RUN} --comment`] },
            fix: [
                "Add `pull-requests: write` to the job's `permissions`. A pull request from a fork has a read-only token anyway, so read its job summary.",
                // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
                "If the workflow has other triggers too, write `comment: ${{ github.event_name == 'pull_request' }}`.",
            ],
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/connections.ts


const MAY_BE_OFF = "If the host may be off, give it a waiver with `causes: [timeout, no-route, refused]`.";
const CONNECTIONS = {
    title: "Causes: why a connection failed",
    page: "verdict.md",
    entries: {
        dns: {
            happened: "The runner found no address for the host's name, so it tried no connection.",
            example: { given: "DNS has no record for web2.", commands: [PREFLIGHT] },
            fix: [causes/* CAUSES */.hE.dns.fix, "`getent hosts NAME` on the runner shows what it finds."],
        },
        timeout: {
            happened: "The runner tried to connect, and got no answer in time. The host is off, or something on the way drops the packets.",
            example: {
                files: { inventory: "web1\ndmz1  # a firewall drops its port" },
                commands: [`${PREFLIGHT} --probe-timeout 2s`],
            },
            fix: [
                causes/* CAUSES */.hE.timeout.fix,
                "If different hosts time out in each preflight, raise `probe_timeout`, or lower `probe_concurrency`.",
                MAY_BE_OFF,
            ],
        },
        refused: {
            happened: "A machine answered at that address, but nothing listens on the port, or a firewall rejects it.",
            example: { files: { inventory: "web1 ansible_port=2" }, commands: [PREFLIGHT] },
            fix: [causes/* CAUSES */.hE.refused.fix, MAY_BE_OFF],
        },
        "no-route": {
            happened: "The network said that it cannot deliver to that address. This is also how a host that is off looks from its own subnet.",
            example: { given: "web2 is behind a VPN, and the runner has not joined it.", commands: [PREFLIGHT] },
            fix: [causes/* CAUSES */.hE["no-route"].fix, MAY_BE_OFF],
        },
        handshake: {
            happened: "The port is open, but the SSH handshake did not finish. No login was tried.",
            example: { given: "sshd on web2 has too many logins under way, and closes new ones.", commands: [PREFLIGHT] },
            fix: [causes/* CAUSES */.hE.handshake.fix, "Check too that it is sshd that listens on this port."],
        },
        "host-key": {
            happened: "The host's key is not in known_hosts, or differs from the one there. The host may have been rebuilt. It may also be another machine at the same address.",
            example: {
                files: { known_hosts: "# No key has been collected yet." },
                commands: [`${PREFLIGHT} --known-hosts-file known_hosts`],
            },
            fix: [
                "Find out why the key is new, and compare its fingerprint with the host's own. On the host, `ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub` prints it.",
                causes/* CAUSES */.hE["host-key"].fix,
                "`rollcall init` never overwrites a known_hosts file. Move the old one away first, and compare the two afterwards.",
            ],
        },
        auth: {
            happened: "The host answered and its key was accepted, but it accepted none of the runner's keys or passwords.",
            example: { files: { inventory: "web1 ansible_user=no-such-user" }, commands: [PREFLIGHT] },
            fix: [causes/* CAUSES */.hE.auth.fix, "An `ansible_user` in the inventory wins over the setting `user`."],
        },
        "jump-host": {
            happened: "The connection goes through a bastion, and it failed there. Either the runner could not log in to the bastion, or the bastion could not connect to the host.",
            example: {
                files: { inventory: "web1 ansible_ssh_common_args='-J bastion'  # the bastion is down" },
                commands: [PREFLIGHT],
            },
            fix: [
                causes/* CAUSES */.hE["jump-host"].fix,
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
            fix: [causes/* CAUSES */.hE.dropped.fix],
        },
        "remote-setup": {
            happened: "The login works, so the host was reached. But its shell, its Python, its temp folder or become does not work, so the host is `failed`.",
            example: { files: { inventory: "web1 ansible_python_interpreter=/opt/none/python" }, commands: [PREFLIGHT] },
            fix: [
                causes/* CAUSES */.hE["remote-setup"].fix,
                "`ansible HOST -i INVENTORY -m ping -vvv` shows the command that fails.",
                "If only a probe failed, and a playbook is yet to set the host up, a waiver accepts it.",
            ],
            mended: { files: { inventory: "web1 ansible_python_interpreter=/usr/bin/python3" } },
        },
        "controller-setup": {
            happened: "The controller, which is the machine that runs Ansible, could not try the connection. It lacks a program or a library, or it cannot use an option or a key.",
            example: { files: { inventory: "web1 ansible_ssh_common_args='-o NoSuchOption=yes'" }, commands: [RUN] },
            fix: [causes/* CAUSES */.hE["controller-setup"].fix],
        },
        unknown: {
            happened: "The connection failed, and Rollcall does not know the words of the error, or could not see them.",
            example: { given: "A connection plugin of your own fails, with an error in its own words.", commands: [RUN] },
            fix: [causes/* CAUSES */.hE.unknown.fix, "The host's `detail` in the JSON report has the error, if there was one."],
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/heartbeats.ts
const JUDGE = "rollcall heartbeats heartbeats -i inventory --interval 30m";
const HEARTBEATS = {
    title: "Heartbeats of ansible-pull",
    page: "launchers.md",
    entries: {
        "not-converged": {
            happened: "These nodes pulled, found no new commit, and skipped the playbook, as `--only-if-changed` asks. They are alive, but nothing has repaired what changed on them since the last commit.",
            example: {
                given: "It is 03:20 UTC on that day.",
                files: { "heartbeats/web1.json": '{ "time": "2026-12-25T03:14:02Z", "result": "unchanged" }' },
                commands: [JUDGE],
            },
            fix: ["Drop `--only-if-changed`, or add a pull without it, for example once a day."],
        },
        "commit-drift": {
            happened: "These nodes last pulled another commit than most nodes of their smallest group. They may follow the wrong branch, or a mirror that is no longer updated.",
            example: {
                given: "web1 and web2 report the commit 9c1f2ae. web3, in the same group, reports 41d07b3.",
                commands: [JUDGE],
            },
            fix: [
                "Just after a push, wait for one interval.",
                "If it lasts, check the repository and the branch that these nodes pull.",
            ],
        },
        "unknown-reporter": {
            happened: "A heartbeat file has a name that the inventory does not know, so it counts for no host. If it is a known node under another name, that node is `missing`.",
            example: {
                files: { "heartbeats/web1.example.com.json": '{ "time": "2026-12-25T03:14:02Z", "result": "ok" }' },
                commands: [JUDGE],
            },
            fix: [
                "Name each file as the inventory names the node, such as `web1.json`.",
                "Add a new node to the inventory. Delete the file of a retired one.",
            ],
        },
        "assumed-zone": {
            happened: "A heartbeat's time has no zone, so Rollcall read it in the runner's own. If the node is in another zone, the heartbeat looks older or newer than it is.",
            example: {
                files: { "heartbeats/web1.json": '{ "time": "2026-12-25T03:14:02", "result": "ok" }' },
                commands: [JUDGE],
            },
            fix: [
                "Have the nodes write JSON, with a time that ends in `Z`.",
                "A log of ansible-pull never has a zone. Set `TZ` to the nodes' zone, so that its time is read correctly.",
            ],
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/history.ts

const RECORDED_RUN = `${RUN} ${HISTORY}`;
const TREND = `rollcall trend ${HISTORY}`;
const DEADLINE = { "rollcall.yml": "max_unconverged: 30d" };
const ASK = "`rollcall trend --limit HOST`, with the same history and scope, shows what happened to a host.";
const ALLOW_LONGER = "If the hosts need longer, give their group or their waiver its own `max_unconverged`, or `never`.";
const FOR_WEB = `
  - hosts: web
    tasks:
      - ping:`;
const HISTORIES = {
    title: "The history and deadlines",
    page: "history.md",
    entries: {
        overdue: {
            happened: "These hosts have not converged for longer than `max_unconverged`. The cause does not matter: they may have been off, failed a task, or been left out of every run. A host that never converged counts from when it was first a target.",
            example: { given: "web2 last converged 31 days ago.", files: DEADLINE, commands: [TREND] },
            fix: [
                ASK,
                "Run the playbook on the hosts, and check that a play gives them work. With `check_updates`, install what they lack, and reboot them if that is due.",
                `${ALLOW_LONGER} An ordinary waiver does not excuse a deadline, and neither does \`enforce: false\`.`,
            ],
            rules: {
                "A renamed host": "A new name is the same host if it is reached on the route and account of a name that leaves in the same run. It keeps its deadline, so a rename gains no time. Hosts of an `ephemeral` group are never matched so.",
            },
        },
        "nearly-overdue": {
            happened: "These hosts have used four fifths of `max_unconverged`, and have not converged. The message says when they will be `overdue`, which fails the job.",
            example: { given: "web2 last converged 25 days ago.", files: DEADLINE, commands: [TREND] },
            fix: [ASK, "Get the work to the hosts before that date.", ALLOW_LONGER],
        },
        "deadline-missed": {
            happened: "At some time in the `period`, these hosts were overdue. They may be well today. The deadlines and waivers are those that held at the time.",
            example: {
                given: "The deadline was 30 days, and web2 was off from 1 July to 15 August 2026.",
                commands: [`${TREND} --period 2026-Q3 --csv q3.csv`],
            },
            fix: [
                "The past cannot be changed, and no setting accepts it.",
                "`csv` and `html` list each exception, with its dates, its causes and the waivers of the time. Give that list to whoever asked.",
            ],
        },
        "period-not-covered": {
            happened: "The history has no evidence for the `period`, or for part of it. It is a warning if the history begins inside the period. It is an error if the history has no host in the period, or if stored runs of the period are lost.",
            example: { commands: [RECORDED_RUN, `${TREND} --period 2020-Q1`] },
            fix: [
                "Check `period` and `scope`.",
                "For a time before the history began, give other evidence. `rollcall audit` can record old logs.",
                "If runs are lost, restore the scope's `archive-*.json` files from git or from a backup.",
            ],
        },
        "todays-policy": {
            happened: "Each run stores the deadline that held when it ran. For part of the `period`, the runs stored none. Rollcall used today's `max_unconverged` for that part. If there is none today either, no host could miss a deadline.",
            example: {
                given: "The runs of July 2026 had no `max_unconverged`.",
                files: DEADLINE,
                commands: [`${TREND} --period 2026-Q3`],
            },
            fix: [
                "Put `max_unconverged` in the policy of the job that records the runs. Later periods then have it.",
                "For this period, tell the reader that the deadline was set afterwards.",
            ],
        },
        "history-stale": {
            happened: "The scope has no run at all, or its newest run is older than `max_age`. A schedule can stop with no error, and then no run is left to fail. Catch-ups do not count as runs here, and neither does a run that was refused or had no target.",
            example: { commands: [RECORDED_RUN, "rollcall trend --history-dir history --scope production"] },
            fix: [
                "Give the trend the same history and `scope` as the job that records the runs.",
                "Check that the job's schedule is still enabled, and that the job gets as far as its hosts.",
                "If the pause is deliberate, raise `max_age`.",
            ],
            mended: { commands: [RECORDED_RUN, TREND] },
        },
        "history-unusable": {
            happened: "Rollcall could not read or write the history. A run still goes ahead, but it fails, since deadlines cannot be trusted without the history. A damaged file is left as it is.",
            example: { files: { "history/prod/history.json": '{ "format": 2, "scope": "pr' }, commands: [TREND] },
            fix: [
                "For `history_branch`, give the job `contents: write`, and check that no ruleset refuses its commits.",
                "For `history_dir`, check that the job's user may write there, and that the disk has room.",
                "Restore a damaged file from git or from a backup. If you delete it, every host's dates are lost.",
            ],
        },
        "hosts-left": {
            happened: "The history knows hosts that the inventory no longer has. They may be retired, or an inventory source may have lost them. Once more than `max_shrink` of the hosts have left, they all count as `missing`, and every run fails.",
            example: { commands: [RECORDED_RUN, "sed -i /web2/d inventory", RECORDED_RUN] },
            fix: [
                "Look for an inventory source that lost them.",
                "If they are gone for good, set `accept_shrink` to the new number of hosts. That works once, even if it stays in the workflow.",
                "If a group's hosts come and go, give it `ephemeral: true` in the policy.",
            ],
            rules: {
                "In a catch-up": "A host that today's inventory has lost is no longer owed a catch-up, and is not played.",
                "A renamed host": "A host has not left if a new name joins with its route and account in the same run. The new name keeps the host's past.",
            },
        },
        "no-longer-targeted": {
            happened: "Earlier runs played these hosts, and the inventory still has them, but no play matches them now. Usually they have dropped out of a group. Their deadlines still run.",
            example: {
                files: { "site.yml": FOR_WEB },
                commands: [RECORDED_RUN, "printf 'web2\\n[web]\\nweb1\\n' > inventory", RECORDED_RUN],
            },
            fix: [
                "Check the hosts' groups, and the plays' `hosts`. If the hosts are retired, take them out of the inventory.",
                "To make this an error, set `pattern: all`.",
            ],
        },
        "never-targeted": {
            happened: "A trend of every scope found hosts in the inventory that no job has ever had as a target. No deadline covers them.",
            example: {
                files: { inventory: "db1\n\n[web]\nweb1", "site.yml": FOR_WEB },
                commands: [RECORDED_RUN, "rollcall trend --history-dir history"],
            },
            fix: [
                "Give the hosts a play, or take them out of the inventory.",
                "If another tool manages them, a waiver accepts it.",
            ],
            mended: { files: { "rollcall.yml": "waivers:\n  - { hosts: db1, reason: the vendor manages it }" } },
        },
        "other-job": {
            happened: "A scope follows one job: the playbooks and tags of its first real run. This run has others, so it converges no host in the history. Otherwise a quick run of one tag would renew the deadline of the whole job.",
            example: {
                files: { "uptime.yml": "- hosts: web\n  tasks:\n    - command: echo Up" },
                commands: [RECORDED_RUN, `rollcall run uptime.yml -i inventory ${HISTORY}`],
            },
            fix: [
                "Give each job a `scope` of its own.",
                "If you renamed the playbook or changed its tags, run once with `accept_job: true`. The hosts keep their dates.",
                "If a log does not say what ran, name the job's work in `must_run`.",
            ],
            mended: { commands: [RECORDED_RUN, "rollcall run uptime.yml -i inventory --history-dir history --scope uptime"] },
        },
        "not-caught-up": {
            happened: "A catch-up gives a host only what the run that missed it would have given. These hosts were missed, and this catch-up may not play them. The message says why. They stay in `still_owed`.",
            example: {
                given: "Last night's run could not reach laptop1, which is on now. Someone has pushed a commit since that run.",
                commands: [`${RECORDED_RUN} --catch-up`],
            },
            fix: [
                "If the hosts are owed another commit, check out `owed_commit`, and run the catch-up again. Always start from today's checkout, so that no retired host is played.",
                "In any other case, look at the hosts, and start a run for them: the same job, without `catch_up`.",
            ],
            rules: {
                "Hosts that wait for a new run": "A catch-up never carries on a run that was stopped. Such a run was cancelled, was aborted, was held back by `preflight: gate`, or failed on a whole batch or on the controller. Nor can a catch-up repeat a watched command. It does not play a host again if an earlier catch-up played it and it did not converge.",
                "A host that was `lost`": "It is owed no catch-up. Part of its work is done, so a person should look first.",
                "Hosts that cannot be probed": "No probe can tell whether a host with `httpapi` or `netconf` is back. If a play finds its hosts at run time, name them in `pattern`.",
                "Another job, or other variables": "A catch-up with other playbooks, tags or extra variables is refused.",
            },
        },
        "new-scope": {
            happened: "This scope has no run yet, and the history has a scope with almost the same name. A new scope starts with no dates, so a typing mistake would reset every deadline.",
            example: { commands: [`${PREFLIGHT} ${HISTORY}`, `${PREFLIGHT} --history-dir history --scope prdo`] },
            fix: [
                "If it is a mistake, correct `scope`, and remove the new scope's folder from the history.",
                "If the new scope is right, there is nothing to do. Only its first run warns.",
            ],
        },
        "future-clock": {
            happened: "A heartbeat, a log or a stored run is dated more than five minutes ahead. It would still look fresh after the host had died, so it does not count.",
            example: {
                files: { "heartbeats/web1.json": '{ "time": "2099-01-01T00:00:00Z", "result": "ok" }' },
                commands: ["rollcall heartbeats heartbeats -i web1, --interval 30m"],
            },
            fix: [
                "Correct the clock of the machine that wrote the time, or of this runner.",
                "If the time has no zone, write it with one, or set `TZ` to the zone in which it was written.",
            ],
        },
        "public-history": {
            happened: "The repository is public. Anyone can read the host names in its history branch and its issues. With `check_updates`, the history also shows which host lacks which fix.",
            example: {
                given: "The job runs in a public repository.",
                commands: [`${RUN} --history-branch rollcall-history --scope prod`],
            },
            fix: [
                "Run the job from a private repository. Or use `history_dir`, without `escalate_after`.",
                "The job's log and summary are public too, and name the same hosts.",
            ],
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/logs.ts
const PLAY = "ansible-playbook site.yml -i inventory";
const SAVED = `${PLAY} > run.log 2>&1`;
const AUDIT = "rollcall audit run.log -i inventory";
const LOGS = {
    title: "Watched commands and saved logs",
    page: "launchers.md",
    entries: {
        "command-failed": {
            happened: "The command under `watch` exited non-zero, though none of its playbooks did. Some other part of it failed. It may have had more playbooks to run, so only `must_run` can show that a host got its work.",
            example: {
                files: { "deploy.sh": `${PLAY}\nls release-notes.txt` },
                commands: ["rollcall watch -- sh deploy.sh"],
            },
            fix: ["Read the end of the command's output, and fix that step. No setting accepts a non-zero exit."],
        },
        "not-recorded": {
            happened: "The command under `watch` ran a playbook that Rollcall's plugin did not see, so nothing is proved of its hosts. The plugin travels in environment variables, which `sudo`, `env -i` and containers drop. This is a warning if the output only shows trouble in an ad-hoc command.",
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
            happened: "The watched command started no playbook, or the log holds no run of Ansible. A log in which Ansible stopped before its first play raises this too.",
            example: { commands: [`rollcall watch -- ${PLAY} --syntax-check`] },
            fix: [
                "Check that it is the right command or file. Under `watch`, a syntax check, a listing and an ad-hoc command are no run.",
                "A log must hold Ansible's standard output. The dense, selective and null callbacks cannot be read.",
                "If `ansible-pull --only-if-changed` skipped the playbook, use mode `heartbeats`.",
            ],
            mended: { commands: [`rollcall watch -- ${PLAY}`] },
        },
        "cut-off": {
            happened: "The log lacks the start or the end of a run. The part that is lost could hold a failure, so the log proves nothing.",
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
            happened: "Ansible could not read one of its inventory sources. It only warned, and ran without the hosts that are listed there. Mode `run` refuses to start for the same mistake.",
            example: { commands: [`rollcall watch -- ${PLAY} -i no-such-file`] },
            fix: [
                "Fix the source, or its path. Ansible's warnings give the reason.",
                "If it is a file in an inventory folder, and is no inventory, add it to `inventory_ignore_patterns` in ansible.cfg.",
            ],
        },
        "unknown-targets": {
            happened: "The audit has no inventory, so it counts only the hosts that the log names. A host that the run never came to is not noticed.",
            example: { commands: [SAVED, "rollcall audit run.log"] },
            fix: ["Give `inventory`. If the run had a limit, or was for some of the hosts, give `limit` or `pattern` too."],
            mended: { commands: [SAVED, AUDIT] },
        },
        "may-be-check": {
            happened: "Something in the log suggests check mode, in which no work is done, but the log does not say so for certain. Its hosts were reached, and have not converged.",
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
            happened: "One name may stand for several machines. Two rows of a recap with one name count as two hosts. Runs that went on side by side and share a name count it once, with its worst status. Of a node's heartbeat files, the latest counts.",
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
            happened: "The plugin of `rollcall recorder` prints a record after the recap. This record is cut off, disagrees with the recap, or was printed by a task. It proves nothing, and its hosts have not converged.",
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
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/machines.ts

const MACHINES = {
    title: "Delegates, and tasks that ran on the wrong machine",
    page: "verdict.md",
    entries: {
        "delegate-unreachable": {
            happened: "A task has `delegate_to`, and that delegate is down. Ansible blames the hosts that the task was for, which may be well. This is a warning if the playbook ignored it.",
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
                "In a preflight": "Delegates with a fixed name are probed too. One that is down stops `preflight: gate` if its task has no condition, whatever the waivers say. Otherwise it is a warning. So if the playbook itself starts that machine, give the task a `when`.",
            },
        },
        "delegate-failed": {
            happened: "A task has `delegate_to`. The login to the delegate worked, but Ansible could not run there. Ansible blames the hosts that the task was for, which may be well.",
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
            happened: "A task was meant for a remote host, but it had a local connection. So it ran on the controller, and Ansible reported it under the remote host's name.",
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
            happened: "The inventory gives these hosts a local connection, so their tasks run on the controller. They are no targets, and count as neither reached nor missed.",
            example: { files: { inventory: "web1\nweb2 ansible_connection=local" }, commands: [RUN] },
            fix: [
                "If they are real machines, remove `ansible_connection: local`. Look in `group_vars` too.",
                "If they stand for things that are managed through an API, there is nothing to do.",
            ],
            mended: { files: { inventory: "web1\nweb2" } },
        },
        "duplicate-name": {
            happened: "One inventory file lists a name twice, with different addresses or ports. Ansible keeps the last entry and says nothing, so the other machine is never played. Under `watch`, an inventory may also give a name another address when a playbook runs again. That raises this too, if the two machines did not get the same work. It is then an error only under `must_run`.",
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
            happened: "Several names lead to one machine and one account. If they should be different machines, one of those is never played. This is a warning. It is an error if the history knows them as two machines, and the host that moved then counts as not reached.",
            example: { files: { inventory: "[web]\nweb1\nweb2 ansible_host=web1" }, commands: [RUN] },
            fix: [
                "Correct the address in the inventory, in the ssh configuration or in DNS.",
                "If it is deliberate, give their group `aliases: true` in the policy.",
            ],
            mended: { files: { "rollcall.yml": "groups:\n  web: { aliases: true }" } },
            rules: {
                "How machines are told apart": "A connection counts for the machine at its far end. Rollcall knows that machine by its route: the address, the port and the bastions on the way. It takes them from `ssh -G` and one name look-up. Names behind a bastion are compared as they are written.",
            },
        },
        "shared-socket": {
            happened: "ssh keeps a connection open in a control socket, and names the socket by address, port and user. Two hosts with the same address behind different bastions therefore share one. The tasks of both then run on one machine.",
            example: {
                given: "web1 and web2 are at two sites, each behind its own bastion. Both have the same private address in `ansible_host`.",
                commands: [RUN],
            },
            fix: [
                "First check what the tasks changed on the machine that got them.",
                "Give each host a socket of its own, with the variable `ansible_control_path: '%(directory)s/{{ (inventory_hostname | hash)[:8] }}-%%C'`.",
                "Take any `ControlPath` out of the ssh arguments.",
            ],
            rules: {
                "A socket from an earlier run": "Rollcall notes where a socket leads, in a file beside it. So this is found across runs too. If Rollcall did not see a socket opened, it trusts it, as ssh does.",
            },
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/reach.ts

const LAPTOPS_MAY_BE_OFF = `
  waivers:
    - hosts: laptops
      reason: off at night
      causes: [timeout, no-route, refused]`;
const REACH = {
    title: "Hosts that were not reached",
    page: "verdict.md",
    entries: {
        unreachable: {
            happened: "No connection to these hosts worked, whatever the PLAY RECAP says. The message names the cause, such as `timeout` or `auth`. Each cause has an explanation of its own.",
            example: { files: { inventory: WITH_LAPTOP }, commands: [RUN] },
            fix: [
                "Fix the cause, and run again. In a workflow, pass the output `retry_limit` as `limit`.",
                "If every host has `host-key`, `auth` or `timeout`, look at the runner: its `known_hosts`, its `user` and `key`, and its network.",
                "If the hosts may be off, give them a waiver, or lower `min_coverage`. Set `preflight: gate` too. It leaves them out of the run, so that Ansible exits 0.",
            ],
            mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF }, commands: [`${RUN} --preflight gate`] },
            rules: {
                "Ansible stopped waiting": "Ansible may give up at a become prompt, or at a task's `timeout`. If a session had opened, or may have, the host is `failed`. Otherwise it is `unreachable`.",
                "A container": "A command that fails in a container has reached it, unless the error is the engine's own.",
                "A waived host still fails": "Check whether the waiver's `until` or `max_unseen` has run out, and whether its `causes` list this cause. No waiver accepts a failed task, or a non-zero exit of Ansible.",
            },
        },
        lost: {
            happened: "These hosts answered at first. Then a connection failed, and no later one worked. They may have only part of the work, so no catch-up plays them.",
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
                "A planned shutdown": "Put `ignore_unreachable: true` on the task that halts the host. A host that drops in that task is then `ok`.",
                "A second account": "A task may try another account, and ignore that its login is refused. The host is not `lost` for that.",
            },
        },
        untouched: {
            happened: "These hosts are targets, but Ansible never tried to connect to them. Their tasks may all say ok, since `debug` passes on a dead host too. Each host's `reason` in the report says why, and has an explanation of its own.",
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
                "Which hosts are targets": "The targets are the hosts of the plays, within the limit, and the hosts of `pattern`.",
                Tags: "If the tags select work in other plays and none in a host's own, that host is no target. It stays a target if its play has a tagged include with no tagged task inside.",
                "Plays for the controller only": "If every play is for the controller, the hosts that its tasks are delegated to are the targets. They can be reached, but they do not converge.",
            },
        },
        missing: {
            happened: "These hosts should exist, and nothing is known of them. `expected_hosts` lists them and the inventory does not. Or too many hosts have left the inventory, a node's heartbeat is absent or old, or their shard sent no report.",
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
                "A CSV file": "It may use commas, semicolons or tabs. Its header may stand below a title, within 30 rows. The names come from a column such as `hostname`, `FQDN` or `Server`. If two such columns differ, head the right one `inventory_hostname`.",
                "A cloud's or a CMDB's own list": "`expected_hosts` also reads what `ansible-inventory --list` prints, so any inventory plugin can give the list. A host matches by its name, or else by an `ansible_host` that is unique on both sides. Nothing else of the file is kept.",
                "Files that are refused": "Rollcall refuses a workbook, a table with no heading for the names, and a row that does not line up with the header. It also refuses any other JSON or YAML, and a list with no host.",
                Heartbeats: "A node is `missing` if its file is absent, cannot be read, is older than two intervals, or is dated in the future.",
            },
        },
        "low-coverage": {
            happened: "Too few hosts were reached, for the `min_coverage` of the job or of a group. A host that did not get its required work counts against it too. Waived hosts are left out of the sum.",
            example: { files: { inventory: WITH_LAPTOP }, commands: [`${PREFLIGHT} --min-coverage 90`] },
            fix: ["Bring the hosts back.", "If they may be absent, give them a waiver, or lower `min_coverage`."],
            mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF } },
            rules: {
                Rounding: "Coverage is compared with the threshold before it is rounded. It is shown rounded down.",
                Groups: "A group's own `min_coverage` replaces the overall one for its hosts. A host in two such groups counts in both.",
            },
        },
        "too-few-hosts": {
            happened: "The inventory has fewer hosts than `min_hosts`. A dynamic inventory can lose hosts with no error, for example when a filter or a permission changes. The whole inventory is counted, whatever the limit.",
            example: { commands: [`${PREFLIGHT} --min-hosts 3`] },
            fix: [
                "Run `ansible-inventory -i INVENTORY --graph`, and find the source that lost hosts.",
                "If the fleet is smaller now, lower `min_hosts`.",
            ],
        },
        "recap-disagrees": {
            happened: "The PLAY RECAP calls a host ok, or leaves it out, but the host was not reached. Anyone who reads only the recap will think that all is well. Another problem in the report says what happened to the host.",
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
            happened: "Rollcall probed the hosts first, and then did not start the playbook. With `preflight: gate`, the policy did not accept the hosts that are down. With `gate` or `skip`, every host was down, or the whole first batch of a `serial` list was.",
            example: { files: { inventory: WITH_LAPTOP }, commands: [`${RUN} --preflight gate`] },
            fix: [
                "Fix the hosts. If all are down, look first at the runner's network and keys.",
                "If they may be off, give them a waiver, or lower `min_coverage`.",
                "`preflight: skip` plays the other hosts anyway. The job still fails for those that are down.",
            ],
            mended: { files: { "rollcall.yml": LAPTOPS_MAY_BE_OFF } },
            rules: {
                "A canary": "With `serial: [1, 25%]`, the first host tries the change before the others. If it is down and left out, the next host would take its place. So the playbook does not start, unless the first batch is waived. If the canary has a play of its own, use `gate`, since `skip` would leave that play empty.",
                "Every host is down and waived": "The job passes with a warning. The playbook starts without them, so its plays for the controller still run. With a history, the hosts are owed a catch-up.",
            },
        },
        "not-probed": {
            happened: "A play gets its hosts while the playbook runs, so the preflight could not probe them first. The run itself still judges them.",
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
            happened: "Ansible opened connections in a way that Rollcall could not see. So it took the status of these hosts from the results of their tasks. Their `evidence` in the report is `inferred`.",
            example: {
                given: "The runner has a newer ansible-core, which opens its connections in a new way.",
                commands: [RUN],
            },
            fix: ["Upgrade Rollcall, or pin a version of ansible-core that it supports."],
            rules: {
                "Mitogen and network devices": "Their status is always inferred, and that raises no warning. A device is reached when a module of its platform succeeds, unless `no_log` or `failed_when` hides the answer.",
            },
        },
    },
};

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
;// CONCATENATED MODULE: ./src/cli/explain/topics/rollcall.ts


const DEBUG = "`ROLLCALL_DEBUG=1`, or a re-run of the workflow with debug logging, shows the commands that ran.";
const ROLLCALL = {
    title: "Settings, and Rollcall itself",
    page: "reference.md",
    entries: {
        "bad-input": {
            happened: "A setting or a file is wrong, or a program is absent. Rollcall stops at such a mistake, and does not guess. The CLI then exits 2.",
            example: { commands: [`${RUN} --limit wbe1`] },
            fix: [
                "Correct what the message names. `rollcall COMMAND --help` and the reference list every setting.",
                "In a workflow, check that each secret and variable has a value. One that is not set arrives as empty text.",
            ],
            mended: { commands: [`${RUN} --limit web1`] },
            rules: {
                "What keeps a playbook from starting": "Nothing runs if a setting is wrong, or if an inventory source or a vault cannot be read. Nothing runs either if the limit is blank, is given twice, or names an unknown host.",
            },
        },
        "unused-setting": {
            happened: "A setting is valid, but does nothing in this job. Whoever set it may believe that something is checked, and it is not. The message says why.",
            example: { files: { "rollcall.yml": "max_unconverged: 30d" }, commands: [RUN] },
            fix: [
                "Add what the setting needs. A deadline, for example, needs a history.",
                "Or remove it. If other jobs share this step and need it, put it in the policy file, if it is a key of the policy.",
            ],
            mended: { commands: [`${RUN} --history-dir history --scope prod`] },
        },
        cancelled: {
            happened: "A signal stopped Rollcall: someone cancelled the job, or it met a time limit. The report shows what was known by then. A command that had started on a host may still be running.",
            example: { given: "The job has `timeout-minutes: 10`, and the playbook needs 15.", commands: [RUN] },
            fix: [
                "Check that the last task has ended on the hosts, and run again.",
                "If a time limit stopped the job, raise the limit.",
            ],
        },
        "disk-full": {
            happened: "A disk of the runner is full or read-only. Rollcall notes what Ansible does in its temp folder. If part of that is lost, the statuses cannot be trusted, and the job fails. Ansible itself goes on.",
            example: { given: "The disk that holds the temp folder fills up during the run.", commands: [RUN] },
            fix: [problem/* TEMP_FIX */.nc, "If the message names another file, such as the report, make room on that disk."],
        },
        "evidence-incomplete": {
            happened: "Part of what happened is not known, so the statuses cannot be trusted. In a run, the plugin's record stops early or has holes. In an audit, the log leaves out something that could be a dead host.",
            example: {
                given: "The recap in run.log counts an ignored error, but that error went to standard error, which was not saved.",
                commands: ["rollcall audit run.log -i inventory"],
            },
            fix: [
                "For a run, check for a full disk, and that Rollcall supports your version of Ansible.",
                "For a log, save standard error too, with `2>&1`, and give `inventory`. The json callback hides an outage under `no_log`, so use jsonl or the default callback.",
            ],
        },
        "no-events": {
            happened: "Ansible did not load Rollcall's plugin, so the run was judged by its output alone, with a warning. That proves less: the recap calls a host ok even if nothing connected to it. A vault's values are then not masked in the log, and the report leaves out the text of errors. With no recap either, this is an error.",
            example: { given: "The `ansible-playbook` on PATH is a wrapper that clears the environment.", commands: [RUN] },
            fix: [
                "Make the wrapper pass on `ROLLCALL_JOB` and `ANSIBLE_BECOME_PLUGINS`.",
                "Check that Rollcall supports your version of Ansible.",
                "Check the log for the values of a vault.",
            ],
        },
        "partly-watched": {
            happened: "Rollcall reads some of Ansible's internals, and this version of Ansible has changed one. The message says what could not be seen. Each host in doubt gets the worse answer, so it may not count as converged.",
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
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/selection.ts

const TAGGED = `
  - hosts: web
    tasks:
      - command: echo Upgrading
        tags: patch`;
const SELECTION = {
    title: "Patterns and tags that match nothing",
    page: "verdict.md",
    entries: {
        "no-targets": {
            happened: "No play had a remote host, so the run proved nothing. Ansible exits 0 for that. Often a dynamic inventory came back empty.",
            example: {
                files: {
                    inventory: "[web]\n\n[db]\ndb1",
                    "site.yml": `
            - hosts: web
              tasks:
                - ping:`,
                },
                commands: [RUN],
            },
            fix: [
                "Check the inventory, the limit and each play's `hosts`. `ansible-playbook --list-hosts` shows what they select.",
                "No setting accepts this. A run may have no target only if all its plays are for local hosts, or it is an empty shard or a catch-up.",
            ],
            mended: { files: { inventory: "[web]\nweb1\n\n[db]\ndb1" } },
        },
        "nothing-selected": {
            happened: "`tags`, `skip_tags` or `--start-at-task` left no work to run, apart from fact gathering and tasks tagged `always`. Ansible exits 0 for that.",
            example: { files: { "site.yml": TAGGED }, commands: [`${RUN} --tags pacth`] },
            fix: [
                "Correct the tag. `ansible-playbook --list-tags` shows those that are not behind an include.",
                "A tag on `include_tasks` or `include_role` reaches the tasks inside only through `apply`.",
                "For `skip_tags`, remember that a task also has the tags of its block, its role and its play.",
            ],
            mended: { commands: [`${RUN} --tags patch`] },
        },
        "unmatched-play": {
            happened: "A play's `hosts`, or part of it, matches no host. Ansible skips such a play and exits 0. This is an error if the play has `must_run` work, since nobody got that work. Otherwise it is a warning.",
            example: {
                files: {
                    "site.yml": `
            - hosts: web
              tasks:
                - { command: echo Upgrading, tags: patch }
            - hosts: db
              tasks:
                - { command: echo Upgrading, tags: patch }`,
                },
                commands: [`${RUN} --must-run patch`],
            },
            fix: [
                "Correct the play's `hosts`, or put the group back in the inventory.",
                "If this inventory has no such hosts on purpose, declare the group and leave it empty. That is only a warning.",
                "`on_unmatched_play: warn` makes this a warning for every play. `fail` makes it an error for every play.",
            ],
            mended: { files: { inventory: "[web]\nweb1\nweb2\n\n[db]\ndb1" } },
            rules: {
                "A group that a task makes": "It is only a warning if a `group_by` or `add_host` that ran could have made the group. If your tags leave that task out, give it `tags: always`.",
                "ansible-pull": "A node that ran only as `localhost`, while another play matched no host, may have missed its own play. Put the node's name in the pull's inventory, or name its work in `must_run`.",
            },
        },
        "limited-play": {
            happened: "A limit applies to `localhost` too. This one leaves the controller out, so a play for the controller did not run. Such a play often prepares the work of the others.",
            example: {
                files: {
                    "site.yml": `
            - hosts: localhost
              tasks:
                - command: echo Building the release
            - hosts: web
              tasks:
                - command: echo Deploying`,
                },
                commands: [`${RUN} --limit web1`],
            },
            fix: ["If the play should run, add `localhost` to the limit."],
            mended: { commands: [`${RUN} --limit web1,localhost`] },
        },
        "unmatched-tag": {
            happened: "One of the tags in `tags` or `skip_tags` matches no task, or it selects an include and no task inside it. Other work did run, so this is a warning. With a mistyped tag in `skip_tags`, the tasks that you meant to skip have run.",
            example: { files: { "site.yml": TAGGED }, commands: [`${RUN} --tags patch,cleanup`] },
            fix: [
                "Correct the tag, or remove it.",
                "For an include, add `apply: { tags: ... }`, or use `import_tasks` or `import_role`.",
            ],
            mended: { commands: [`${RUN} --tags patch`] },
        },
        "unmatched-pattern": {
            happened: "Part of `limit` or `pattern` matches no host. For a glob, this is a warning. A plain name that the inventory lacks is an error: `run` refuses to start, with `bad-input`, and `watch` fails with this code.",
            example: { commands: [`${RUN} --limit 'web*,db*'`] },
            fix: [
                "Correct that part, or remove it.",
                "For a host that may be absent, or that `add_host` creates, write a glob such as `name*`.",
            ],
            mended: { commands: [`${RUN} --limit 'web*'`] },
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/shards.ts

const shard = (index) => `${PREFLIGHT} --shard ${index}/2 --report parts/${index}.json`;
const MERGE = "rollcall merge parts";
const SHARDS = {
    title: "Shards and merges",
    page: "launchers.md",
    entries: {
        "part-absent": {
            happened: "The reports say how many shards there are, and the merge did not get them all. The hosts of an absent shard count as `missing`.",
            example: { commands: [shard(1), MERGE] },
            fix: [
                "Run that shard again.",
                "Make each shard upload its report even when it fails, under a name of its own. In a workflow, give the upload `if: always()`.",
            ],
            mended: { commands: [shard(1), shard(2), MERGE] },
        },
        "part-cut-off": {
            happened: "One part of the merge could not run or was cancelled, or its report cannot be read. Nothing certain is known of its hosts.",
            example: { files: { "parts/2.json": '{ "schema": 1, "verd' }, commands: [shard(1), MERGE] },
            fix: [
                "Read the log of that part, fix it, and run it again.",
                "If the file is no report of Rollcall's, leave it out of `reports`.",
            ],
        },
        "part-mismatch": {
            happened: "The parts saw different inventories or targets, or ran different playbooks or tags. A host may then have been in no part. A dynamic inventory that changes between two shards does this.",
            example: { commands: [shard(1), "echo web3 >> inventory", shard(2), MERGE] },
            fix: [
                "Give every part the same inventory, limit, playbooks and tags.",
                "Save a dynamic inventory in an earlier job, with `ansible-inventory --list --yaml`, and give every part that file. It holds the hosts' variables, so keep it private.",
            ],
        },
        "not-shareable": {
            happened: "The shards divide the hosts before the run. A task then added more, so no shard owns those, and this shard did not play them.",
            example: {
                files: {
                    inventory: "web1",
                    "site.yml": `
            - hosts: localhost
              tasks:
                - add_host: { name: web2, groups: new }
            - hosts: new
              tasks:
                - ping:`,
                },
                commands: [`${RUN} --shard 1/2`],
            },
            fix: ["Put those hosts in the inventory, or run this playbook without `shard`."],
            mended: { commands: [RUN] },
        },
    },
};

// EXTERNAL MODULE: ./src/model/state.ts
var state = __webpack_require__(20156);
;// CONCATENATED MODULE: ./src/cli/explain/topics/tasks.ts


const TASKS = {
    title: "Tasks that failed, hung or changed something",
    page: "verdict.md",
    entries: {
        failed: {
            happened: "A task failed, and the playbook did not ignore or rescue the error. Or the login worked and Ansible could not run on the host, which is the cause `remote-setup`.",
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
            happened: "These hosts were reached, but the run ended before their last task. Usually another host failed, under `any_errors_fatal` or `max_fail_percentage`. A host that leaves the inventory in the middle of a play is `incomplete` too.",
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
                "The status of the same name": "A host also has the status `incomplete` when it did not get required work. The problem is then `not-done`, `missed-task`, `not-patched` or `updates-unknown`.",
            },
        },
        "exit-code": {
            happened: "Ansible did not exit 0, and that always fails the job. Code 2 means that a task failed. Code 4 means that a host was unreachable, or that a playbook did not parse.",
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
            happened: "The job was cancelled, or met a time limit, while a task was still waiting for these hosts. By default, Ansible waits for every host before it starts the next task, so one host that hangs holds up all the others.",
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
            happened: "A task changed these hosts, or in check mode would change them, and `on_change` is `warn` or `fail`. In a check for drift, this means that the hosts differ from the playbook.",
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
                "What counts as a change": "A change on the controller counts. So does one that `debug` or `assert` reports through `changed_when`.",
                "The summary": 'It groups the tasks that would change the same hosts, and names the hosts that differ from the rest. It says "No changes" only if every host was seen through every task.',
            },
        },
        "not-checked": {
            happened: "`on_change` is set, and it is not known whether a task would change these hosts. Usually check mode skipped the task, as it does with `command` and `shell`. A task that failed may also have changed something first.",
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
                "A handler": "A handler that check mode cannot run raises nothing. The task that notified it is reported as a change already.",
                "In a merge": "A report of release 1.0 does not show changes, which is an error under `on_change: fail`. Use one release for every part.",
            },
        },
        "bad-state": {
            happened: "A playbook can set the fact `rollcall_state`, and the reports then show it for each host. Part of this one does not have the right shape, and is left out.",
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
                `Make it a flat map of at most ${state/* MOST_STATE_VALUES */.$A} values, each of at most ${state/* LONGEST_STATE_VALUE */.DV} characters.`,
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
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/untouched.ts


const playbook = (text) => ({ files: { "site.yml": text }, commands: [RUN] });
const PROBED = { commands: [`${RUN} --on-untouched probe`] };
const UNTOUCHED = {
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
                causes/* REASONS */.ez["never-started"].fix,
                "If `meta: end_play` ended it, and you meant to end one batch only, use `meta: end_batch`.",
            ],
        },
        "local-connection": {
            happened: "The inventory says that this is a remote host, but something else gave its tasks a local connection. They ran on the controller, and Ansible reported them under the host's name.",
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
                "Another task does connect": "The host is then reached. The task with the local connection still does not count as its work.",
                "A connection plugin of your own": "One that inherits from `local`, and changes nothing of how it runs commands or copies files, is a local connection too.",
            },
        },
        redirected: {
            happened: "A variable sent this host's connection to another host's address, or sent several hosts to one address. That connection does not reach the host, and does not do its work.",
            example: { commands: [`${RUN} -e ansible_host=web1`] },
            fix: [causes/* REASONS */.ez.redirected.fix, "To run one task on another machine, use `delegate_to`."],
            rules: { "A new address": "An address that no other host has counts as this host's new address." },
        },
        "other-machine": {
            happened: "The history knows this host and another one as two machines. Now both names lead to the other one's machine, so nothing plays this host's own.",
            example: {
                given: "Earlier runs reached web1 and web2. Then DNS gave web2 the address of web1.",
                commands: [`${RUN} --history-dir history --scope prod`],
            },
            fix: [causes/* REASONS */.ez["other-machine"].fix],
        },
        delegated: {
            happened: "Every task of this host has `delegate_to`. The connection reaches the delegate, and says nothing of this host. The work still counts as this host's own.",
            example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - command: echo Add {{ inventory_hostname }} to the monitoring
              delegate_to: localhost`),
            fix: [causes/* REASONS */.ez.delegated.fix],
            mended: PROBED,
        },
        "controller-tasks": {
            happened: "Ansible runs some tasks on the controller, such as `debug`, `set_fact` and `assert`. This host had no other kind, so it could be off and still pass.",
            example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - set_fact: { release: 7 }`),
            fix: [causes/* REASONS */.ez["controller-tasks"].fix],
            mended: PROBED,
        },
        "own-connection": {
            happened: "Some modules, such as `synchronize`, start ssh themselves. Rollcall sees only the connections that Ansible makes.",
            example: { given: "The play gathers no facts, and its only task is `synchronize`.", commands: [RUN] },
            fix: [causes/* REASONS */.ez["own-connection"].fix],
        },
        "hidden-result": {
            happened: "A network device is reached when a module of its platform succeeds. With `no_log` or `failed_when`, a task can say ok though the device never answered.",
            example: { given: "The only task for a switch is `ios_config`, with `no_log: true`.", commands: [RUN] },
            fix: [causes/* REASONS */.ez["hidden-result"].fix],
        },
        skipped: {
            happened: "A condition, or check mode, skipped every task of this host. So Ansible never connected to it.",
            example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - ping:
              when: inventory_hostname == "web1"`),
            fix: [causes/* REASONS */.ez.skipped.fix],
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
            fix: [causes/* REASONS */.ez["no-task"].fix],
            mended: PROBED,
        },
        "no-play": {
            happened: "`pattern` says that this host must be managed, and no play has it. Often the host is new, and is in none of the groups that the plays name.",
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
            fix: [causes/* REASONS */.ez["no-play"].fix],
            mended: { files: { inventory: "[web]\nweb1\nweb2" } },
        },
        "failed-early": {
            happened: "A task failed on the controller before anything had connected, for example on an undefined variable.",
            example: playbook(`
        - hosts: web
          gather_facts: false
          tasks:
            - command: echo {{ release }}`),
            fix: [causes/* REASONS */.ez["failed-early"].fix, "No waiver accepts a failed task."],
            mended: { commands: [`${RUN} -e release=7`] },
        },
        interrupted: {
            happened: "The run stopped before Rollcall saw a connection to this host work. It is not known whether the host is up.",
            example: { given: "Someone cancels the job just after it starts.", commands: [RUN] },
            fix: [causes/* REASONS */.ez.interrupted.fix, "If a time limit stopped the job, raise the limit."],
        },
        unprovable: {
            happened: "A probe must change nothing. For the connections `httpapi` and `netconf`, Rollcall has no request that is harmless on every device, so it sends none.",
            example: { given: "The inventory has a firewall with `ansible_connection: httpapi`.", commands: [PREFLIGHT] },
            fix: [causes/* REASONS */.ez.unprovable.fix],
        },
        "not-in-log": {
            happened: "The inventory makes this host a target of the audit, and the log shows no task that ran on it.",
            example: {
                commands: ["ansible-playbook site.yml -i inventory -l web1 > run.log", "rollcall audit run.log -i inventory"],
            },
            fix: [causes/* REASONS */.ez["not-in-log"].fix, "If the run had a limit, give the audit the same `limit`."],
            mended: {
                commands: [
                    "ansible-playbook site.yml -i inventory -l web1 > run.log",
                    "rollcall audit run.log -i inventory -l web1",
                ],
            },
        },
    },
};

// EXTERNAL MODULE: ./src/model/updates.ts
var updates = __webpack_require__(65183);
;// CONCATENATED MODULE: ./src/cli/explain/topics/updates.ts


const SCAN = [`${PREFLIGHT} --check-updates security`];
const UPDATES = {
    title: "Updates",
    page: "updates.md",
    entries: {
        "not-patched": {
            happened: "Rollcall asked apt or dnf on these hosts, and they still lack updates. A patch playbook can succeed and leave that so, for example when a package is held.",
            example: {
                given: "Someone ran `apt-mark hold openssl` on web2, and a security update for openssl has come out since.",
                commands: SCAN,
            },
            fix: [
                "If the message says that the package is held, pinned or excluded, lift that first. Use `apt-mark unhold` or `dnf versionlock delete`, or edit apt's preferences or dnf's excludes.",
                "If it is kept back, use `upgrade: dist`. A plain upgrade leaves an update that must add or remove a package.",
                "Otherwise, check that the playbook refreshes the lists, that its upgrade ran, and that no error was hidden.",
                "To accept the update, add a waiver with `packages`, such as `{ hosts: web2, packages: [openssl], reason: CHG-4711, until: 2027-03-31 }`. It accepts nothing else.",
            ],
            rules: {
                "A scan with a deadline": "If a preflight is the job of its scope, and the host has a `max_unconverged`, this is a warning. The deadline then decides.",
            },
        },
        "updates-unknown": {
            happened: "Rollcall could not find out which updates these hosts lack, so they do not count as patched. The message gives the reason. Most often their package lists are old, and old lists show no new update.",
            example: { given: "Nothing has run `apt-get update` on web2 for a month.", commands: SCAN },
            fix: [
                "Find the reason below. The report has it in the host's `updates`.",
                "The check never refreshes the lists. Do that in your playbook, or with a timer on the host.",
            ],
            rules: Object.fromEntries(Object.entries(updates/* UNKNOWN_REASONS */.rk).map(([reason, { why, fix }]) => [
                `\`${reason}\``,
                `This means that ${why}. ${fix}`,
            ])),
        },
        "reboot-required": {
            happened: "These hosts have installed every update, but some take effect only after a reboot. Until then, the hosts are not patched, and have not converged.",
            example: { given: "web2 has installed a new kernel, and still runs the old one.", commands: SCAN },
            fix: [
                "Reboot the hosts. A patch playbook can end with the `reboot` module.",
                "If the kernel gets live patches, add a waiver whose `packages` name the kernel. The message has one to paste.",
            ],
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/waivers.ts

const WAIVERS = {
    title: "Waivers and the policy",
    page: "policy.md",
    entries: {
        "waiver-expired": {
            happened: "The waiver's `until` has passed, so it accepts nothing now. A waiver holds to the end of that day, in UTC.",
            example: {
                files: { "rollcall.yml": "waivers:\n  - { hosts: web2, reason: new disk on order, until: 2024-03-31 }" },
                commands: [PREFLIGHT],
            },
            fix: ["If the hosts are well again, remove the waiver.", "If it is still needed, move its `until`."],
        },
        "waiver-expiring": {
            happened: "The waiver ends within 14 days. After that, its hosts fail the job if they still need it.",
            example: {
                given: "Today is 2027-06-20.",
                files: { "rollcall.yml": "waivers:\n  - { hosts: web2, reason: new disk on order, until: 2027-06-30 }" },
                commands: [PREFLIGHT],
            },
            fix: ["Fix the hosts before then, and remove the waiver.", "If they need longer, move its `until`."],
        },
        "waiver-lapsed": {
            happened: "The history shows that these hosts have not been reached for longer than the waiver's `max_unseen`. The waiver no longer accepts them. It still holds for its other hosts.",
            example: {
                given: "laptop1 was last reached 31 days ago.",
                files: { "rollcall.yml": "waivers:\n  - { hosts: laptops, reason: off at night, max_unseen: 30d }" },
                commands: [`${PREFLIGHT} ${HISTORY}`],
            },
            fix: [
                "Find the hosts and bring them back. If they are retired, take them out of the inventory.",
                "If so long an absence is expected, raise `max_unseen`.",
            ],
        },
        "waived-host-key": {
            happened: "A waiver with no `causes` accepts every cause. Here it accepted a host that is not off: something answered at its address, with an unknown or changed host key.",
            example: {
                files: {
                    known_hosts: "# No key has been collected yet.",
                    "rollcall.yml": "waivers:\n  - { hosts: web, reason: off at night }",
                },
                commands: [`${PREFLIGHT} --known-hosts-file known_hosts`],
            },
            fix: [
                "Verify the key, and put it in `known_hosts`.",
                "To accept only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`.",
                "If such keys are expected, list `host-key` in its `causes`.",
            ],
        },
        "unmatched-policy": {
            happened: "A waiver or a group in the policy matches no host, so its rule has no effect. The message gives the nearest real name. The same warning is raised for a channel of `notify` whose `owner` is not in the policy.",
            example: { files: { "rollcall.yml": "groups:\n  wbe: { min_coverage: 90 }" }, commands: [PREFLIGHT] },
            fix: [
                "Correct the name, or remove the rule.",
                "A group that may scale to zero raises nothing if it has `ephemeral: true` and no `min_coverage`.",
            ],
            mended: { files: { "rollcall.yml": "groups:\n  web: { min_coverage: 90 }" } },
        },
        "not-enforced": {
            happened: "Hosts were not reached, or did not get their work, and `enforce: false` made that a warning. Without that setting, the job would fail.",
            example: { files: { inventory: WITH_LAPTOP }, commands: [`${PREFLIGHT} --enforce false`] },
            fix: ["Fix or waive the hosts that the other warnings name. Then remove `enforce: false`."],
            rules: {
                "What still fails": "`enforce: false` does not excuse a non-zero exit, a failed task, a run with no target or a missed deadline.",
            },
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/topics/work.ts

const RUN_PATCH = `${RUN} --must-run patch`;
const SKIPPED_ON_WEB2 = `
  - hosts: web
    tasks:
      - name: Upgrade
        command: echo Upgrading
        when: inventory_hostname != "web2"
        tags: patch`;
const WORK = {
    title: "Work that was not done",
    page: "verdict.md",
    entries: {
        "not-done": {
            happened: "These hosts were reached, but did not get all of their work, though Ansible may have exited 0. For each tag or task name in `must_run`, at least one task must be done, and none may be left undone. With no `must_run`, all the work of the host's plays counts, and this is a warning. Either way, the hosts have not converged.",
            example: { files: { "site.yml": SKIPPED_ON_WEB2 }, commands: [RUN_PATCH] },
            fix: [
                "The message names the task, and says what became of it. Fix its condition or its error, and run again.",
                "If the playbook hides an error on purpose, paste the `may_fail` line from the message into the policy.",
                "If the hosts do not need this work, give their group `must_run: []` in the policy. For a time, a waiver with no `causes` accepts it too.",
            ],
            mended: {
                files: {
                    "site.yml": `
            - hosts: web
              tasks:
                - name: Upgrade
                  command: echo Upgrading
                  tags: patch`,
                },
            },
            rules: {
                "What counts as work": "Any task or handler is work, except fact gathering, includes, `meta`, and actions that only print or set variables, such as `debug` and `set_fact`. A loop is one task.",
                "A hidden error": {
                    text: "An error that `ignore_errors`, `failed_when: false` or a `rescue` hides leaves its task undone. With any other `failed_when`, Rollcall accepts what the playbook decides. If a task has `run_once`, its hidden error counts for every host of the batch.",
                    raises: `
            - hosts: web
              tasks:
                - command: ls /no/such/package
                  ignore_errors: true
                  tags: patch`,
                },
                "A second try": {
                    text: "A hidden error no longer counts once a later task succeeds with the same module, arguments, user and environment. Proxy variables may differ. A task in the `rescue` can also do the work in another way. It must carry the tag of `must_run` itself, and must not be a task that only reads.",
                    passes: `
            - hosts: web
              tasks:
                - block:
                    - command: ls /no/such/mirror
                      tags: patch
                  rescue:
                    - command: echo Upgrading from the second mirror
                      tags: patch`,
                },
                "An error that you expect": "A hidden error of a task in `may_fail` is neither done nor undone, so another task must still do the work. `may_fail` excuses neither a task that fails its host, nor the tasks that a `rescue` cut off. A merge with no `may_fail` uses that of each part.",
                "A service that is not there": "A `service`, `systemd` or `sysvinit` task may stop or disable a service that does not exist. If that error is hidden, the task is neither done nor undone.",
                "An exit code that is an answer": {
                    text: "A `command` or `shell` often asks a question, and exits 1 to say no. Its error is then neither done nor undone, and a task that the answer skips had nothing to do. All of these must hold:",
                    items: [
                        "`ignore_errors` or `failed_when: false` hides the error.",
                        "Its own `changed_when`, or a later task's `when`, reads its result.",
                        "It wrote nothing to standard error.",
                        "Its exit code is 1, or is a code that such a condition names, as `rc == 100` does.",
                        "Unless it has `changed_when: false`, it did not redirect standard error.",
                        "Unless it has `changed_when: false`, it printed nothing at all, if it exited 1 and no condition names that code.",
                    ],
                    passes: `
            - hosts: web
              tags: patch
              tasks:
                - command: test -e /run/upgrade-is-due
                  register: due
                  failed_when: false
                - command: echo Upgrading
                  when: due.rc == 0`,
                },
                "A task that was skipped after a check": "A task is done if the playbook checked the host and found nothing to do. That is so with `creates`. It is also so if the task's `when` reads a result from this host, directly or through `set_fact`. Rollcall splits the condition at `and`, and looks at the first part that is false.",
                "A check that failed": {
                    text: "If the check's error was hidden, the condition must be about that error. `rc == 0` is. `rc == 100` is not, if the code was 1.",
                    raises: `
            - hosts: web
              tags: patch
              tasks:
                - command: /bin/false
                  register: check
                  failed_when: false
                  changed_when: false
                - command: echo Upgrading
                  when: check.rc == 100`,
                },
                "A check on another host": {
                    text: "A check with `delegate_to` excuses only a task that is delegated too. Here it ran on the controller, so it does not excuse skipping the upgrade on the host.",
                    raises: `
            - hosts: web
              tags: patch
              tasks:
                - stat: { path: /run/upgrade-is-due }
                  register: due
                  delegate_to: localhost
                - command: echo Upgrading
                  when: due.stat.exists`,
                },
                "A task that was skipped for another reason": {
                    text: "A task is neither done nor undone if a variable, a gathered fact, check mode, `run_once`, tags or `--start-at-task` skipped it. So with one task for each package manager, the one that fits is enough. If no host may skip a task, list its name in `must_run` too.",
                    passes: `
            - hosts: web
              tags: patch
              vars: { manager: apt }
              tasks:
                - command: echo Upgrading with apt
                  when: manager == "apt"
                - command: echo Upgrading with dnf
                  when: manager == "dnf"`,
                },
                "Tasks that were left out": "An empty loop, a skipped include, `end_host` and `end_play` leave tasks out. Those tasks count as skipped by that condition.",
                "Another host's condition": "For `end_play`, and for a task with `run_once`, Ansible tests the condition on the first host only. The work is undone if this host's variables would have decided otherwise, or if only a lookup could tell.",
                "A skipped reboot or restart": "It is neither done nor undone, since it says nothing of the work before it. It counts only if the required work has no other task.",
                "A task that only reads": "This is a task with `changed_when: false`, or with a module that cannot change a host, such as `stat` or `*_info`. An `assert` is one too, if `must_run` matches it. Such a task counts only if the required work has no other kind. Its error also counts if its `rescue` cuts off required work.",
                "A rollback": {
                    text: "Required work is undone if another task of its block fails, and the `rescue` then changes the host. That task need not be required itself. If the `rescue` is no rollback, list the task that failed under `may_fail`. A rollback elsewhere, as in `always` or in another block, is not seen: end it with `fail`.",
                    raises: `
            - hosts: web
              tasks:
                - block:
                    - command: echo Upgrading
                      tags: patch
                    - assert: { that: inventory_hostname == "web1" }
                  rescue:
                    - command: echo Rolling back`,
                },
                "A handler": {
                    text: "A handler is undone if required work notified it, and it failed or never ran. Only its own `when` excuses it. Each handler that listens to a topic must run. If a tag or name in `must_run` matches only handlers, one that nobody notified is done. If a log does not show which task notified a handler, its error counts for all required work.",
                    raises: `
            - hosts: web
              tasks:
                - command: echo Upgrading
                  notify: Load the new version
                  tags: patch
                - meta: end_play
              handlers:
                - name: Load the new version
                  command: echo Loading`,
                },
                "A background task": "A task with `async` and `poll: 0` is undone until `async_status` sees it end well. That is not needed if it only reboots or halts the host.",
                "A session that breaks": "Its task is undone, unless that task reboots or restarts something.",
                "Which hosts must do the work": "Checks and probes need not meet `must_run`. A host that was only checked must meet it, if other hosts were played for real. If all plays are for local hosts, those hosts must meet it. So must a host that `on_untouched` accepts.",
                "A playbook that was only checked": "A script may run one playbook for real, and another with `--check`. With no `must_run`, a host does not converge if that check found work to do. A task that also ran for real counts as done, even if the check had other variables.",
                "A watched command that failed": "It may have had more playbooks to run. With no `must_run`, it is then not known whether a host got all of its work.",
            },
        },
        "no-work": {
            happened: "These hosts were reached, but conditions skipped all of their work. The job passes, and the hosts have not converged.",
            example: { files: { "site.yml": SKIPPED_ON_WEB2 }, commands: [RUN] },
            fix: [
                "Check the condition that the message names, and the hosts' variables.",
                "To make this an error, name the work in `must_run`.",
                "If the hosts need no work, give their group `must_run: []` in the policy.",
            ],
            mended: {
                files: {
                    inventory: "[web]\nweb1\nweb2\n\n[spare]\nweb2",
                    "rollcall.yml": "groups:\n  spare: { must_run: [] }",
                },
            },
        },
        "missed-task": {
            happened: "These hosts had no connection for a task. `ignore_unreachable` let the play go on, and they came back later. The task never ran. If it inherits that keyword from its block or play, the job fails, even with no `must_run`.",
            example: {
                files: {
                    "site.yml": `
            - hosts: web1
              ignore_unreachable: true
              tasks:
                - name: Upgrade, while the host does not answer
                  command: echo Upgrading
                  vars: { ansible_port: 2 }
                - ping:`,
                },
                commands: [RUN],
            },
            fix: [
                "Run again. If the missed task is a handler, run its action yourself, since a second run will not notify it.",
                "Around a reboot, use the `reboot` module, or `wait_for_connection`.",
                "If the task may be missed, set `ignore_unreachable` on the task itself, and not on its block or play. This is then a warning, unless `must_run` requires the task.",
            ],
        },
        "unmatched-term": {
            happened: "A tag or task name in `must_run` matches no task of this run, so no host can have got that work. Letter case counts. A task's name may be given with or without its role.",
            example: {
                files: {
                    "site.yml": `
            - hosts: web
              tasks:
                - include_tasks: upgrade.yml
                  tags: patch`,
                    "upgrade.yml": "- command: echo Upgrading",
                },
                commands: [RUN_PATCH],
            },
            fix: [
                "Correct the name. It must match an `assert`, or a task that does work. `debug` and includes do none.",
                "A tag on `include_tasks` does not reach the tasks inside. Give the include `apply`, or use `import_tasks`.",
                "In an audit of a plain log, give the task's name. Such a log shows no tags.",
            ],
            mended: {
                files: {
                    "site.yml": `
            - hosts: web
              tasks:
                - import_tasks: upgrade.yml
                  tags: patch`,
                },
            },
        },
    },
};

;// CONCATENATED MODULE: ./src/cli/explain/table.ts

















/** The one table of explanations. `rollcall explain` and docs/problems.md come from it. */
const TOPICS = [
    REACH,
    CONNECTIONS,
    UNTOUCHED,
    TASKS,
    WORK,
    SELECTION,
    UPDATES,
    MACHINES,
    WAIVERS,
    HISTORIES,
    ALERTS,
    LOGS,
    HEARTBEATS,
    SHARDS,
    ROLLCALL,
];
/** This does not compile while a code has no entry in any topic. */
const ENTRIES = Object.fromEntries(TOPICS.flatMap(({ entries }) => Object.entries(entries)));
function codesIn(entries) {
    return Object.keys(entries);
}
function isIn(table, code) {
    return Object.hasOwn(table, code);
}
/** The code in one line, with no full stop. */
function meaningOf(code) {
    if (isIn(problem_table/* PROBLEMS */.D3, code))
        return problem_table/* PROBLEMS */.D3[code].meaning;
    if (isIn(causes/* REASONS */.ez, code))
        return causes/* REASONS */.ez[code].why.replace(/^\w/, (letter) => letter.toUpperCase());
    return `The host ${causes/* CAUSES */.hE[code].happened}`;
}
/** For a cause: how far the connection got. */
function stepOf(code) {
    return isIn(causes/* CAUSES */.hE, code) ? causes/* CAUSES */.hE[code].step : null;
}

;// CONCATENATED MODULE: ./src/cli/explain/blocks.ts
// Arranges an entry once. The terminal and the manual only draw it.


const USUAL = {
    inventory: "The inventory has web1 and web2, in the group `web`.",
    "site.yml": "site.yml pings every host.",
};
/** A file of an example, without the source's indentation. */
function contentOf(text) {
    const [indentation = ""] = /^\n */.exec(text) ?? [];
    return (indentation ? text.replaceAll(indentation, "\n") : text).trim();
}
function shown({ files = {}, commands }) {
    return [
        ...Object.entries(files).map(([file, text]) => ({ file, content: contentOf(text) })),
        ...(commands ? [{ commands }] : []),
    ];
}
/** What the example takes for granted. */
function background({ given, files = {}, commands }) {
    const words = commands.flatMap((command) => command.split(" "));
    const unshown = Object.entries(USUAL).filter(([name]) => words.includes(name) && !files[name]);
    const text = given ?? unshown.map(([, sentence]) => sentence).join(" ");
    return text ? [{ text }] : [];
}
function ruleBlocks(code, subject, { text, items, raises, passes }) {
    const playbook = (label, content) => content ? [{ text: label }, { file: "site.yml", content: contentOf(content) }] : [];
    return [
        { heading: subject },
        { text },
        ...(items ? [{ items }] : []),
        ...playbook(`This raises \`${code}\`:`, raises),
        ...playbook("This passes:", passes),
    ];
}
function blocksOf(code) {
    const { happened, example, fix, mended, rules = {} } = ENTRIES[code];
    const step = stepOf(code);
    return [
        { text: step ? `${happened} The step that failed is ${causes/* STEP_NAMES */.KY[step]}.` : happened },
        { heading: "Example" },
        ...background(example),
        ...shown(example),
        { heading: "What to do" },
        { items: fix },
        ...(mended ? [{ text: "With this change, the example passes:" }, ...shown(mended)] : []),
        ...Object.entries(rules).flatMap(([subject, rule]) => ruleBlocks(code, subject, typeof rule === "string" ? { text: rule } : rule)),
    ];
}

;// CONCATENATED MODULE: ./src/cli/explain/explain.ts




const WIDTH = 80;
const CODES = codesIn(ENTRIES);
const LIST_THEM = "`rollcall explain` lists the codes.";
function indented(lines) {
    return lines.map((line) => line && `    ${line}`).join("\n");
}
function draw(block) {
    if ("heading" in block)
        return `${block.heading}\n${"-".repeat(block.heading.length)}`;
    if ("text" in block)
        return (0,wrap/* wrapped */.k)(block.text, WIDTH);
    if ("items" in block)
        return block.items.map((item) => (0,wrap/* wrapped */.k)(item, WIDTH, "- ")).join("\n");
    if ("file" in block)
        return indented([`# ${block.file}`, ...block.content.split("\n")]);
    return indented(block.commands.map((command) => `$ ${command}`));
}
function explanation(code) {
    const page = TOPICS.find(({ entries }) => code in entries)?.page;
    return [(0,wrap/* wrapped */.k)(`${code}: ${meaningOf(code)}.`, WIDTH), ...blocksOf(code).map(draw), `In the manual: docs/${page}`];
}
function list() {
    const column = Math.max(...CODES.map(({ length }) => length)) + 4;
    const row = (code) => (0,wrap/* wrapped */.k)(meaningOf(code), WIDTH, `  ${code}`.padEnd(column));
    return [
        ...TOPICS.map(({ title, entries }) => [`${title}:`, ...codesIn(entries).map(row)].join("\n")),
        "`rollcall explain CODE` gives an example and the fix.",
    ];
}
function hintFor(word) {
    const holding = word.length > 2 ? CODES.filter((code) => code.includes(word)) : [];
    if (holding.length === 0)
        return (0,words/* didYouMean */.au)(word, CODES);
    return ` Did you mean ${holding.length > 1 ? "one of " : ""}${(0,words/* listed */.KE)(holding.map((code) => `\`${code}\``), 8)}?`;
}
/** `rollcall explain [CODE]`. */
function explain([typed, ...others]) {
    const done = (parts) => ({ code: 0, text: `${parts.join("\n\n")}\n` });
    if (typed === undefined)
        return done(list());
    if (others.length > 0)
        return { code: 2, text: `Give one code, such as \`not-done\`. ${LIST_THEM}\n` };
    const word = typed.toLowerCase().replaceAll("_", "-");
    const code = CODES.find((known) => known === word);
    if (code)
        return done(explanation(code));
    return { code: 2, text: `There is no code \`${(0,words/* shortened */.vI)(typed, 80)}\`.${hintFor(word)}\n${LIST_THEM}\n` };
}


/***/ }),

/***/ 74536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ wrapped)
/* harmony export */ });
/** Breaks a text into lines, between words. The first line starts with `lead`, and the others are indented as far. */
function wrapped(text, width, lead = "") {
    const lines = text.match(new RegExp(`\\S(?:.{0,${width - lead.length - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [];
    return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}


/***/ })

};
;