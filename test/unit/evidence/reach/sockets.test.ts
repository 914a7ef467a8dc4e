import { expect, test } from "vitest";
import { ControlSockets } from "../../../../src/evidence/reach/sockets.js";

const routes = { a: "north", b: "south", alias: "north" };

/** Each use is a host, with a star if it opened the socket. */
function clashesOf(...uses: string[]) {
  const sockets = new ControlSockets();
  for (const use of uses) {
    const host = use.replace("*", "");
    sockets.add(host, { id: "one", is_new: use !== host, command: host, routes });
  }
  return sockets.clashes();
}

test("the host that opened the socket keeps it, even if its task ends last", () => {
  expect(clashesOf("b", "alias", "a*")).toEqual([{ owner: "a", misrouted: ["b"] }]);
});

test("two names with one route do not clash", () => {
  expect(clashesOf("a*", "alias")).toEqual([]);
});

test("a socket from before the run proves neither route", () => {
  expect(clashesOf("a", "b")).toEqual([{ owner: undefined, misrouted: ["a", "b"] }]);
});
