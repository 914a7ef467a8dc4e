import fc from "fast-check";
import { expect, test } from "vitest";
import { darkSegments } from "../../../src/verdict/segments.js";
import { host, hosts } from "../../support/evidence.js";

const claims = (...fleet: Parameters<typeof darkSegments>[0][]) =>
  darkSegments(fleet.flat()).map(({ statement }) => statement);
const WEB = hosts(2, "web", "ok", { groups: ["web"], subnet: "127.0.1.0/24" });

test("the widest group that is wholly dark is the one finding", () => {
  const rack = (name: string) => hosts(3, name, "unreachable", { groups: ["site", name] });
  expect(claims(WEB, rack("rack1"), rack("rack2"))).toEqual([
    expect.stringContaining("All 6 targeted hosts of group `site`"),
  ]);
});

test("the route is not blamed when a neighbour answered", () => {
  const dark = hosts(3, "db", "unreachable", { groups: ["db"], subnet: "127.0.1.0/24" });
  expect(claims(WEB, dark)).toEqual([expect.stringContaining("look at what they have in common")]);
});

test.each([
  ["two hosts", hosts(2, "db", "unreachable", { groups: ["db"] })],
  ["a group with a live member", hosts(9, "db", "unreachable", { groups: ["web"] })],
  [
    "mixed causes",
    [...hosts(3, "db", "unreachable", { groups: ["db"] }), host("x", "unreachable", { groups: ["db"], cause: "dns" })],
  ],
  [
    "a group with a member that was not tried",
    [...hosts(3, "db", "unreachable", { groups: ["db"] }), host("x", "untouched", { groups: ["db"] })],
  ],
  ["refused logins beside accepted ones", hosts(5, "db", "unreachable", { cause: "auth" })],
  [
    "a bastion that passed one host on",
    [...hosts(3, "db", "unreachable", { cause: "jump-host", via: "gate" }), host("x", "ok", { via: "gate" })],
  ],
])("nothing is claimed for %s", (_, fleet) => {
  expect(claims(WEB, fleet)).toEqual([]);
});

test("a segment holds only hosts that are down for one cause, and no host is in two", () => {
  const anyHost = fc.record({
    status: fc.constantFrom("ok", "unreachable", "unreachable", "unreachable", "untouched"),
    cause: fc.constantFrom("timeout", "timeout", "auth", "jump-host"),
    groups: fc.subarray(["a", "b"]),
    subnet: fc.constantFrom("one", "two"),
    via: fc.constantFrom("gate", undefined),
  });
  fc.assert(
    fc.property(fc.array(anyHost, { maxLength: 9 }), (list) => {
      const segments = darkSegments(
        list.map(({ status, cause, ...more }, index) =>
          host(`h${index}`, status, { ...more, cause: status === "unreachable" ? cause : null }),
        ),
      );
      const members = segments.flatMap((segment) => segment.hosts);
      expect(new Set(members).size).toBe(members.length);
      for (const { cause, hosts } of segments) expect(hosts.filter((member) => member.cause !== cause)).toEqual([]);
    }),
  );
});
