import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Secrets } from "../../../src/secrets/secrets.js";

function secretsOf(...values: string[]) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets;
}

function streamed(secrets: Secrets, text: string, cuts: number[]) {
  const stream = secrets.stream();
  const edges = [0, ...cuts.toSorted((a, b) => a - b), text.length];
  return edges.map((edge, index) => stream.push(text.slice(edges[index - 1] ?? 0, edge))).join("") + stream.end();
}

describe("encoded forms", () => {
  const SECRET = `p@ss "wörd"/it's~`;

  test.each([
    ["JSON", String.raw`p@ss \"wörd\"/it's~`],
    ["to_json inside Ansible's JSON", String.raw`p@ss \\\"w\\u00f6rd\\\"/it's~`],
    ["Python inside Ansible's JSON", String.raw`p@ss \"wörd\"/it\\'s~`],
    ["Jinja's urlencode", "p%40ss%20%22w%C3%B6rd%22/it%27s~"],
    ["a form's body", "p%40ss+%22w%C3%B6rd%22%2Fit%27s~"],
    ["encodeURIComponent", encodeURIComponent(SECRET)],
  ])("%s is removed", (_, form) => {
    expect(secretsOf(SECRET).redact(`<${form}>`)).toBe("<***>");
  });

  test("base64 is removed wherever the secret lies in it, but for a character at each end", () => {
    const secret = fc.string({ unit: fc.constantFrom(..."abc?>~é9"), minLength: 6 });
    const encoding = fc.constantFrom("base64" as const, "base64url" as const);
    fc.assert(
      fc.property(fc.string(), secret, fc.string(), encoding, (before, value, after, name) => {
        const redacted = secretsOf(value).redact(Buffer.from(before + value + after).toString(name));
        const others = Math.ceil((4 * before.length) / 3) + Math.ceil((4 * after.length) / 3) + 1;
        expect(redacted.replace(/[*=]/g, "").length).toBeLessThanOrEqual(others);
      }),
    );
  });

  test("a short secret has no base64 form, which would match ordinary words", () => {
    expect(secretsOf("abc").redact("YWJj abc")).toBe("YWJj ***");
  });
});

test("secrets that overlap, or start alike, leave nothing behind however the stream is cut", () => {
  const text = "1 hunter2 2 hunter2-and-more 3 hunter2-and-most 4 hunter2nd 5 x hunt";
  const secrets = secretsOf("hunter2", "hunter2-and-more", "r2nd", "x");
  fc.assert(
    fc.property(fc.array(fc.nat(text.length), { maxLength: 8 }), (cuts) => {
      expect(streamed(secrets, text, cuts)).toBe("1 *** 2 *** 3 ***-and-most 4 *** 5 *** hunt");
    }),
  );
});

test("Ansible's output keeps a name where it stands as a name, and nowhere else", () => {
  const recap = `${"postgres".padEnd(26)} : ok=1\n\u001b[0;32mpostgres-1\u001b[0m     : ok=1\n`;
  const names = `PLAY [postgres]\nok: [postgres-1 -> postgres(127.0.0.1)]\n${recap}`;
  const text = `${names}ok: [postgres] => {"msg": "postgres"} [postgres9]`;
  const secrets = secretsOf("postgres");
  secrets.keepHosts(["postgres", "postgres-1", "web"]);
  fc.assert(
    fc.property(fc.array(fc.nat(text.length), { maxLength: 20 }), (cuts) => {
      expect(streamed(secrets, text, cuts)).toBe(`${names}ok: [postgres] => {"msg": "***"} [***9]`);
    }),
  );
});

test("the runner is told the lines of a secret, but none so short or common as to blot out the log", () => {
  const told: string[] = [];
  new Secrets((line) => told.push(line)).add('{\n  "id": "4711",\n-----BEGIN KEY-----\r\nAAAAC3Nz\n}\n');
  expect(told).toEqual(['"id": "4711",', "AAAAC3Nz"]);
});

test("thousands of secrets, and a very long one, are all found", () => {
  const values = [...Array.from({ length: 3000 }, (_, index) => `${index}-secret`), "0123456789".repeat(10_000)];
  expect(secretsOf(...values).redact(`${values[2999]} kept ${values.at(-1)}`)).toBe("*** kept ***");
});

describe("a secret that Ansible found", () => {
  test("is removed from the piece that follows it, and the runner is not told", () => {
    const told: string[] = [];
    const secrets = new Secrets((line) => told.push(line));
    const stream = secrets.stream();
    const before = stream.push("token-0001\n");
    secrets.addFound(Array.from({ length: 5000 }, (_, index) => `token-${String(index).padStart(4, "0")}`));
    expect([before, stream.push("token-0001 token-4999 token-5000\n"), told]).toEqual([
      "token-0001\n",
      "*** *** token-5000\n",
      [],
    ]);
  });

  test("leaves a task's name as it is written, which a secret of the settings does not", () => {
    const text = "TASK [db : Upgrade postgres with hunter2] *\nTASK [Restart postgres] *\nUpgrade postgres\n";
    const secrets = secretsOf("hunter2");
    secrets.keepWritten(["Upgrade postgres with hunter2"]);
    secrets.addFound(["postgres"]);
    fc.assert(
      fc.property(fc.array(fc.nat(text.length), { maxLength: 20 }), (cuts) => {
        expect(streamed(secrets, text, cuts)).toBe(
          "TASK [db : Upgrade postgres with ***] *\nTASK [Restart ***] *\nUpgrade ***\n",
        );
      }),
    );
  });
});
