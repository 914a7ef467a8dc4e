import { HISTORY, PREFLIGHT, RUN, type Topic } from "../entry.js";

const RECORDED_RUN = `${RUN} ${HISTORY}`;
const TREND = `rollcall trend ${HISTORY}`;
const DEADLINE = { "rollcall.yml": "max_unconverged: 30d" };
const ASK = "`rollcall trend --limit HOST`, with the same history and scope, shows what happened to a host.";
const ALLOW_LONGER =
  "If the hosts need longer, give their group or their waiver its own `max_unconverged`, or `never`.";

const FOR_WEB = `
  - hosts: web
    tasks:
      - ping:`;

export const HISTORIES = {
  title: "The history and deadlines",
  page: "history.md",
  entries: {
    overdue: {
      happened:
        "These hosts have not converged for longer than `max_unconverged`. The cause does not matter: they may have been off, failed a task, or been left out of every run. A host that never converged counts from when it was first a target.",
      example: { given: "web2 last converged 31 days ago.", files: DEADLINE, commands: [TREND] },
      fix: [
        ASK,
        "Run the playbook on the hosts, and check that a play gives them work. With `check_updates`, install what they lack, and reboot them if that is due.",
        `${ALLOW_LONGER} An ordinary waiver does not excuse a deadline, and neither does \`enforce: false\`.`,
      ],
      rules: {
        "A renamed host":
          "A new name is the same host if it is reached on the route and account of a name that leaves in the same run. It keeps its deadline, so a rename gains no time. Hosts of an `ephemeral` group are never matched so.",
      },
    },
    "nearly-overdue": {
      happened:
        "These hosts have used four fifths of `max_unconverged`, and have not converged. The message says when they will be `overdue`, which fails the job.",
      example: { given: "web2 last converged 25 days ago.", files: DEADLINE, commands: [TREND] },
      fix: [ASK, "Get the work to the hosts before that date.", ALLOW_LONGER],
    },
    "deadline-missed": {
      happened:
        "At some time in the `period`, these hosts were overdue. They may be well today. The deadlines and waivers are those that held at the time.",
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
      happened:
        "The history has no evidence for the `period`, or for part of it. It is a warning if the history begins inside the period. It is an error if the history has no host in the period, or if stored runs of the period are lost.",
      example: { commands: [RECORDED_RUN, `${TREND} --period 2020-Q1`] },
      fix: [
        "Check `period` and `scope`.",
        "For a time before the history began, give other evidence. `rollcall audit` can record old logs.",
        "If runs are lost, restore the scope's `archive-*.json` files from git or from a backup.",
      ],
    },
    "todays-policy": {
      happened:
        "Each run stores the deadline that held when it ran. For part of the `period`, the runs stored none. Rollcall used today's `max_unconverged` for that part. If there is none today either, no host could miss a deadline.",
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
      happened:
        "The scope has no run at all, or its newest run is older than `max_age`. A schedule can stop with no error, and then no run is left to fail. Catch-ups do not count as runs here, and neither does a run that was refused or had no target.",
      example: { commands: [RECORDED_RUN, "rollcall trend --history-dir history --scope production"] },
      fix: [
        "Give the trend the same history and `scope` as the job that records the runs.",
        "Check that the job's schedule is still enabled, and that the job gets as far as its hosts.",
        "If the pause is deliberate, raise `max_age`.",
      ],
      mended: { commands: [RECORDED_RUN, TREND] },
    },
    "history-unusable": {
      happened:
        "Rollcall could not read or write the history. A run still goes ahead, but it fails, since deadlines cannot be trusted without the history. A damaged file is left as it is.",
      example: { files: { "history/prod/history.json": '{ "format": 2, "scope": "pr' }, commands: [TREND] },
      fix: [
        "For `history_branch`, give the job `contents: write`, and check that no ruleset refuses its commits.",
        "For `history_dir`, check that the job's user may write there, and that the disk has room.",
        "Restore a damaged file from git or from a backup. If you delete it, every host's dates are lost.",
      ],
    },
    "hosts-left": {
      happened:
        "The history knows hosts that the inventory no longer has. They may be retired, or an inventory source may have lost them. Once more than `max_shrink` of the hosts have left, they all count as `missing`, and every run fails.",
      example: { commands: [RECORDED_RUN, "sed -i /web2/d inventory", RECORDED_RUN] },
      fix: [
        "Look for an inventory source that lost them.",
        "If they are gone for good, set `accept_shrink` to the new number of hosts. That works once, even if it stays in the workflow.",
        "If a group's hosts come and go, give it `ephemeral: true` in the policy.",
      ],
      rules: {
        "In a catch-up": "A host that today's inventory has lost is no longer owed a catch-up, and is not played.",
        "A renamed host":
          "A host has not left if a new name joins with its route and account in the same run. The new name keeps the host's past.",
      },
    },
    "no-longer-targeted": {
      happened:
        "Earlier runs played these hosts, and the inventory still has them, but no play matches them now. Usually they have dropped out of a group. Their deadlines still run.",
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
      happened:
        "A trend of every scope found hosts in the inventory that no job has ever had as a target. No deadline covers them.",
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
      happened:
        "A scope follows one job: the playbooks and tags of its first real run. This run has others, so it converges no host in the history. Otherwise a quick run of one tag would renew the deadline of the whole job.",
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
      happened:
        "A catch-up gives a host only what the run that missed it would have given. These hosts were missed, and this catch-up may not play them. The message says why. They stay in `still_owed`.",
      example: {
        given: "Last night's run could not reach laptop1, which is on now. Someone has pushed a commit since that run.",
        commands: [`${RECORDED_RUN} --catch-up`],
      },
      fix: [
        "If the hosts are owed another commit, check out `owed_commit`, and run the catch-up again. Always start from today's checkout, so that no retired host is played.",
        "In any other case, look at the hosts, and start a run for them: the same job, without `catch_up`.",
      ],
      rules: {
        "Hosts that wait for a new run":
          "A catch-up never carries on a run that was stopped. Such a run was cancelled, was aborted, was held back by `preflight: gate`, or failed on a whole batch or on the controller. Nor can a catch-up repeat a watched command. It does not play a host again if an earlier catch-up played it and it did not converge.",
        "A host that was `lost`": "It is owed no catch-up. Part of its work is done, so a person should look first.",
        "Hosts that cannot be probed":
          "No probe can tell whether a host with `httpapi` or `netconf` is back. If a play finds its hosts at run time, name them in `pattern`.",
        "Another job, or other variables": "A catch-up with other playbooks, tags or extra variables is refused.",
      },
    },
    "new-scope": {
      happened:
        "This scope has no run yet, and the history has a scope with almost the same name. A new scope starts with no dates, so a typing mistake would reset every deadline.",
      example: { commands: [`${PREFLIGHT} ${HISTORY}`, `${PREFLIGHT} --history-dir history --scope prdo`] },
      fix: [
        "If it is a mistake, correct `scope`, and remove the new scope's folder from the history.",
        "If the new scope is right, there is nothing to do. Only its first run warns.",
      ],
    },
    "future-clock": {
      happened:
        "A heartbeat, a log or a stored run is dated more than five minutes ahead. It would still look fresh after the host had died, so it does not count.",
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
      happened:
        "The repository is public. Anyone can read the host names in its history branch and its issues. With `check_updates`, the history also shows which host lacks which fix.",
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
} satisfies Topic;
