import type { Topic } from "../entry.js";

const JUDGE = "rollcall heartbeats heartbeats -i inventory --interval 30m";

export const HEARTBEATS = {
  title: "Heartbeats of ansible-pull",
  page: "launchers.md",
  entries: {
    "not-converged": {
      happened:
        "These nodes pulled, found no new commit, and skipped the playbook, as `--only-if-changed` asks. They are alive, but nothing has repaired what changed on them since the last commit.",
      example: {
        given: "It is 03:20 UTC on that day.",
        files: { "heartbeats/web1.json": '{ "time": "2026-12-25T03:14:02Z", "result": "unchanged" }' },
        commands: [JUDGE],
      },
      fix: ["Drop `--only-if-changed`, or add a pull without it, for example once a day."],
    },
    "commit-drift": {
      happened:
        "These nodes last pulled another commit than most nodes of their smallest group. They may follow the wrong branch, or a mirror that is no longer updated.",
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
      happened:
        "A heartbeat file has a name that the inventory does not know, so it counts for no host. If it is a known node under another name, that node is `missing`.",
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
      happened:
        "A heartbeat's time has no zone, so Rollcall read it in the runner's own. If the node is in another zone, the heartbeat looks older or newer than it is.",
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
} satisfies Topic;
