import fc from "fast-check";
import { expect, test } from "vitest";
import { plan } from "../../../../src/alerts/plan.js";
import { eventOf } from "../../../../src/alerts/webhooks/event.js";
import { pagerDutyEvent } from "../../../../src/alerts/webhooks/pagerduty.js";
import { slackMessage } from "../../../../src/alerts/webhooks/slack.js";
import { teamsMessage } from "../../../../src/alerts/webhooks/teams.js";
import type { Notification } from "../../../../src/model/notification.js";
import { objectionOf, ROUTING_KEY } from "../../../support/channels.js";
import { DOWN, many, type Seen, Story } from "../../../support/history.js";

function bodiesFor(seen: Seen, source = "acme/fleet / prod") {
  const story = new Story();
  const { members, hosts, problems, report } = story.run(seen);
  const { policy } = story;
  const result = {
    onlyLooks: false,
    scope: "prod",
    job: "run",
    runId: "1",
    time: report.started,
    policy,
    members,
    tried: hosts,
    problems,
  };
  const events = plan(result, [], { after: 1 }).map((step) => eventOf({ ...step, result }, { keyPrefix: "", report }));
  const run = { url: "https://github.example/acme/fleet/actions/runs/1" };
  const json: Notification = {
    schema: 1,
    source,
    scope: "prod",
    mode: "run",
    verdict: "fail",
    time: report.started,
    run,
    events,
  };
  const bodies = {
    json: [json],
    slack: [slackMessage(json)],
    teams: [teamsMessage(json)],
    pagerduty: events.map((event) => pagerDutyEvent(json, event, ROUTING_KEY)),
  };
  for (const [service, all] of Object.entries(bodies))
    for (const body of all) expect(objectionOf(service as "json", JSON.stringify(body))).toBeUndefined();
  return bodies;
}

test("a thousand dark hosts make one short message that is enough to act on", () => {
  const { slack, pagerduty } = bodiesFor({ web1: "ok", ...many("edge", 1000, DOWN) });
  const { blocks } = slack[0] as { blocks: { text: { text: string } }[] };
  expect(blocks.map(({ text }) => text.text)).toEqual([
    "Rollcall: acme/fleet / prod",
    expect.stringMatching(
      /^🔴 1,000 hosts of group edge are dark\nCause: 1,000 hosts .* \(`timeout`\): look at the route or firewall, not the hosts\.\nSince: 2024-01-01 03:00 UTC\nHosts: edge1, edge2, edge3, edge4, edge5 and 995 more\nNext: \w/,
    ),
    "<https://github.example/acme/fleet/actions/runs/1|Open the run>",
  ]);
  expect(pagerduty).toHaveLength(1);
});

test("many segments of long names in a wide script stay within every limit", () => {
  const groups = Array.from({ length: 30 }, (_, index) => many(`${"界".repeat(300)}${index}-`, 40, DOWN));
  const { slack } = bodiesFor(Object.assign({ web1: "ok", db1: "failed" }, ...groups), "界".repeat(500));
  expect(JSON.stringify(slack)).toContain("And 5 more.");
});

test("a name is only ever in text that the service takes as it is", () => {
  const markup = fc.constantFrom(
    "<!channel>",
    "@here",
    "<http://x.example|y>",
    "[a](http://x.example)",
    "*b*",
    "\n",
    "\u202e",
  );
  fc.assert(
    fc.property(fc.array(markup, { minLength: 1, maxLength: 3 }), (parts) => {
      const name = `MARK${parts.join("")}`;
      const { slack, teams } = bodiesFor({ web1: "ok", ...many(name, 3, DOWN), [`${name}-x`]: "failed" });
      const withoutPlainText = JSON.stringify([slack, teams], (_, value) =>
        value?.type === "plain_text" || value?.type === "TextRun" ? undefined : value,
      );
      expect(JSON.stringify(slack)).toContain("MARK");
      expect(withoutPlainText).not.toContain("MARK");
      expect(JSON.stringify([slack, teams])).not.toContain("\u202e");
    }),
    { numRuns: 30 },
  );
});
