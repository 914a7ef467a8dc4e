import { expect, test } from "vitest";
import { parseChannels, secretsInChannels } from "../../../src/config/notify.js";
import { problemOf } from "../../../src/model/problem.js";

const SECRET = "hunter2hunter2hunter2";
const ADDRESS = `https://hooks.example/${SECRET}`;

test("block style, flow style and JSON read alike, and a key stays text", () => {
  const channels = [
    { type: "slack", label: "entry 1 (slack)", url: ADDRESS, owner: "@ops", after: 3 },
    {
      type: "pagerduty",
      label: "entry 2 (pagerduty)",
      url: "https://events.pagerduty.com/v2/enqueue",
      key: "007",
      after: 1,
    },
  ];
  for (const text of [
    `- type: Slack\r\n  url: ${ADDRESS}\r\n  owner: "@ops"\r\n  after: 3\r\n\r\n- type: pagerduty\r\n  key: 007\r\n`,
    `  - { type: slack, url: " ${ADDRESS}\n    ", owner: "@ops", after: 3 }\n  - { type: pagerduty, key: 007 }`,
    JSON.stringify([
      { type: "slack", url: ADDRESS, owner: "@ops", after: 3 },
      { type: "pagerduty", key: "007" },
    ]),
  ])
    expect(parseChannels(text)).toEqual(channels);
});

test.each([
  [ADDRESS, "not a YAML list"],
  [`- ${ADDRESS}`, "entry 1 is not a map"],
  [`- { type: slack, url: "${ADDRESS} }`, "Line 1 of `notify`: This is not valid YAML"],
  [`- { type: json, url: "${ADDRESS}",\n    url: "${ADDRESS}" }`, "Line 2 of `notify`: A key is given twice"],
  [`- { type: json, url: *${SECRET} }`, "reads as a YAML alias"],
  [`- { type: json, url: "${ADDRESS}" }\n---\n- { type: ping }`, "Line 2 of `notify`: This is not valid YAML"],
  [`- { type: slack, ${ADDRESS} }`, "entry 1 has a key with no value"],
  [`- { type: slack, ${SECRET}: 1 }`, "entry 1 has a key with no value"],
  [`- { type: ${SECRET}, url: "${ADDRESS}" }`, "entry 1 has an unknown `type`"],
  [`- { url: "${ADDRESS}" }`, "entry 1 has no `type`"],
  [
    `- { type: ping, url: "${ADDRESS}" }\n- { type: slack, ulr: "${ADDRESS}" }`,
    "entry 2 (slack) has the unknown key `ulr`",
  ],
  [`- { type: ping, url: "${ADDRESS}", after: 2 }`, "unknown key `after`"],
  [`- { type: pagerduty, url: "${ADDRESS}" }`, "has no `key`"],
  [`- { type: json, url: ["${ADDRESS}"] }`, "a list or a map as its `url`"],
  [`- { type: json, url: "" }`, "an empty `url`"],
  [`- { type: json, url: "${ADDRESS}", after: 0 }`, "`after` that is no whole number"],
  [`- { type: json, url: "http://hooks.example/${SECRET}" }`, "`url` that is no https address"],
  [`- { type: json, url: "http://127.0.0.1.example/${SECRET}" }`, "`url` that is no https address"],
  [`- { type: ping, url: "${ADDRESS}", fail_url: ${SECRET} }`, "`fail_url` that is no https address"],
])("%s is refused, with its secret masked and not shown", (text, message) => {
  let refusal = "";
  try {
    parseChannels(text);
  } catch (error) {
    refusal = JSON.stringify(problemOf(error));
  }
  expect(refusal).toContain(message);
  expect(refusal).not.toContain(SECRET);
  if (text.includes(SECRET)) expect(secretsInChannels(text).join()).toContain(SECRET);
});

test("each address and key is masked by itself, and nothing else is", () => {
  const text = `- type: ping\n  url: ${ADDRESS}\n  fail_url: http://localhost/x\n- { type: pagerduty, key: k3y, after: 3 }`;
  expect(secretsInChannels(text)).toEqual([ADDRESS, `/${SECRET}`, "http://localhost/x", "k3y"]);
});
