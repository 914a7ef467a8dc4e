import { HISTORY, RUN, type Topic } from "../entry.js";

const ESCALATING = [`${RUN} ${HISTORY} --escalate-after 2`];

export const ALERTS = {
  title: "Messages, issues and comments",
  page: "alerts.md",
  entries: {
    "not-delivered": {
      happened:
        "A message for a channel of `notify` could not be sent. That fails the job, since otherwise nobody would learn that the channel is broken. With a history, the next run sends the message again.",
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
      happened:
        "`escalate_after` keeps a GitHub issue for hosts that stay down, and GitHub refused a call or did not answer. Their owners may not have been told, so the job fails.",
      example: { given: "The job's token has no `issues: write`.", commands: ESCALATING },
      fix: [
        "Add `issues: write` to the job's `permissions`, and check that the repository has issues turned on.",
        "If GitHub was down, the next run brings the issues up to date.",
      ],
    },
    "owner-not-notified": {
      happened:
        "An issue mentions a team as the hosts' owner. GitHub notifies no team of a mention that the job's own token wrote, so the team may never see the issue.",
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
      happened:
        "`comment` is set, and the comment could not be written. Either the job is not for a pull request on GitHub, or its token may not write. The verdict stands.",
      example: { commands: [`${RUN} --comment`] },
      fix: [
        "Add `pull-requests: write` to the job's `permissions`. A pull request from a fork has a read-only token anyway, so read its job summary.",
        // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
        "If the workflow has other triggers too, write `comment: ${{ github.event_name == 'pull_request' }}`.",
      ],
    },
  },
} satisfies Topic;
