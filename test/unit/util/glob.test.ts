import fc from "fast-check";
import { expect, test } from "vitest";
import { wildcardToRegExp } from "../../../src/ssh/wildcard.js";
import { globToRegExp, isGlob } from "../../../src/util/glob.js";
import { TermIndex } from "../../../src/util/term-index.js";

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
const anyName = textOf("a", "b", "1", ".");
const anyGlob = textOf("a", "b", "1", ".", "*", "*", "?", "[a-b]", "[!a]");
const plainly = (glob: string) =>
  new RegExp(`^${glob.replaceAll(".", "\\.").replaceAll("*", ".*").replaceAll("?", ".").replaceAll("[!", "[^")}$`);

test("a glob matches what its plain translation does", () => {
  fc.assert(
    fc.property(anyGlob, anyName, (glob, name) => {
      expect(globToRegExp(glob).test(name)).toBe(plainly(glob).test(name));
      if (!glob.includes("[")) expect(wildcardToRegExp(glob).test(name)).toBe(plainly(glob).test(name));
    }),
    { numRuns: 1000 },
  );
});

test.each([globToRegExp, wildcardToRegExp])("a pattern of 30 stars gets an answer", (toRegExp) => {
  const pattern = toRegExp(`${"*a".repeat(30)}b`);
  expect([pattern.test("a".repeat(63)), pattern.test(`${"a".repeat(62)}b`)]).toEqual([false, true]);
});

test("a bracket is itself to ssh, and a backward range matches nothing", () => {
  expect(wildcardToRegExp("[web*]:2222").test("[web1]:2222")).toBe(true);
  expect(globToRegExp("web[9-0]*").test("web5")).toBe(false);
});

test("the index finds what trying every term finds", () => {
  fc.assert(
    fc.property(fc.uniqueArray(anyGlob, { maxLength: 30, size: "max" }), anyName, (terms, name) => {
      const expected = terms.filter((term) => term === name || (isGlob(term) && plainly(term).test(name)));
      expect(new TermIndex(terms).matching(name).toSorted()).toEqual(expected.toSorted());
    }),
    { numRuns: 200 },
  );
});
