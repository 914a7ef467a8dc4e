import { expect, test } from "vitest";
import { proxyOf } from "../../../../src/probe/host-keys/proxy.js";

const proxy = (config: Record<string, string>, args: string[] = []) => proxyOf(new Map(Object.entries(config)), args);

test.each<[Record<string, string>, boolean | undefined]>([
  [{ hostname: "web1" }, undefined],
  [{ proxyjump: "outer,admin@inner:2222" }, true],
  [{ proxycommand: "ssh -q -W %h:%p %r@gate" }, true],
  [{ proxycommand: "/usr/bin/ssh gate -qW [%h]:%p" }, true],
  [{ proxycommand: "ssh -W %h:%p gate-of-%h" }, false],
  [{ proxycommand: "ssh gate nc %h %p" }, false],
  [{ proxycommand: "choose-gate -W %h:%p" }, false],
])("%j is one bastion for all its hosts: %s", (config, isBastion) => {
  expect(proxy(config)?.isBastion).toBe(isBastion);
});

test("a bastion's name may mean another machine or login under another configuration", () => {
  const ids = [
    proxy({ proxyjump: "gate" }),
    proxy({ proxyjump: "gate" }, ["-F", "other-site"]),
    proxy({ proxycommand: "ssh -W %h:%p %r@gate", user: "one" }),
    proxy({ proxycommand: "ssh -W %h:%p %r@gate", user: "two" }),
  ].map((way) => way?.id);
  expect(new Set(ids).size).toBe(4);
});
