import { RUN, type Topic } from "../entry.js";

const TAGGED = `
  - hosts: web
    tasks:
      - command: echo Upgrading
        tags: patch`;

export const SELECTION = {
  title: "Patterns and tags that match nothing",
  page: "verdict.md",
  entries: {
    "no-targets": {
      happened:
        "No play had a remote host, so the run proved nothing. Ansible exits 0 for that. Often a dynamic inventory came back empty.",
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
      happened:
        "`tags`, `skip_tags` or `--start-at-task` left no work to run, apart from fact gathering and tasks tagged `always`. Ansible exits 0 for that.",
      example: { files: { "site.yml": TAGGED }, commands: [`${RUN} --tags pacth`] },
      fix: [
        "Correct the tag. `ansible-playbook --list-tags` shows those that are not behind an include.",
        "A tag on `include_tasks` or `include_role` reaches the tasks inside only through `apply`.",
        "For `skip_tags`, remember that a task also has the tags of its block, its role and its play.",
      ],
      mended: { commands: [`${RUN} --tags patch`] },
    },
    "unmatched-play": {
      happened:
        "A play's `hosts`, or part of it, matches no host. Ansible skips such a play and exits 0. This is an error if the play has `must_run` work, since nobody got that work. Otherwise it is a warning.",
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
        "A group that a task makes":
          "It is only a warning if a `group_by` or `add_host` that ran could have made the group. If your tags leave that task out, give it `tags: always`.",
        "ansible-pull":
          "A node that ran only as `localhost`, while another play matched no host, may have missed its own play. Put the node's name in the pull's inventory, or name its work in `must_run`.",
      },
    },
    "limited-play": {
      happened:
        "A limit applies to `localhost` too. This one leaves the controller out, so a play for the controller did not run. Such a play often prepares the work of the others.",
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
      happened:
        "One of the tags in `tags` or `skip_tags` matches no task, or it selects an include and no task inside it. Other work did run, so this is a warning. With a mistyped tag in `skip_tags`, the tasks that you meant to skip have run.",
      example: { files: { "site.yml": TAGGED }, commands: [`${RUN} --tags patch,cleanup`] },
      fix: [
        "Correct the tag, or remove it.",
        "For an include, add `apply: { tags: ... }`, or use `import_tasks` or `import_role`.",
      ],
      mended: { commands: [`${RUN} --tags patch`] },
    },
    "unmatched-pattern": {
      happened:
        "Part of `limit` or `pattern` matches no host. For a glob, this is a warning. A plain name that the inventory lacks is an error: `run` refuses to start, with `bad-input`, and `watch` fails with this code.",
      example: { commands: [`${RUN} --limit 'web*,db*'`] },
      fix: [
        "Correct that part, or remove it.",
        "For a host that may be absent, or that `add_host` creates, write a glob such as `name*`.",
      ],
      mended: { commands: [`${RUN} --limit 'web*'`] },
    },
  },
} satisfies Topic;
