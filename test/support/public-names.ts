import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { flagOf, SETTINGS, variableOf } from "../../src/config/settings.js";
import { PROBLEMS } from "../../src/model/problem-table.js";
import { renderCsv } from "../../src/outputs/files/csv.js";
import { renderMetrics } from "../../src/outputs/files/metrics.js";
import { host, reportOf } from "./evidence.js";

interface Schema {
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: Schema[];
  enum?: string[];
}

function namesIn(
  { properties = {}, additionalProperties, items, anyOf = [], enum: values = [] }: Schema,
  path: string,
): string[] {
  return [
    ...values.map((value) => `${path}=${value}`),
    ...Object.entries(properties).flatMap(([key, inner]) => [`${path}.${key}`, ...namesIn(inner, `${path}.${key}`)]),
    ...[items, additionalProperties, ...anyOf].flatMap((inner) => (inner ? namesIn(inner, path) : [])),
  ];
}

/** Every name that a workflow or a program may rely on. */
export function publicNames(): string[] {
  const action = parse(readFileSync("action.yml", "utf8"));
  const report = reportOf({
    hosts: [host("h", "ok", { groups: ["g"] })],
    ansible: { version: null, exit_code: 0, command: [] },
  });
  return [
    ...Object.keys(action.inputs).map((name) => `input ${name}`),
    ...Object.keys(action.outputs).map((name) => `output ${name}`),
    ...[...SETTINGS].flatMap(([name, { modes, short, type, content }]) => [
      ...modes.map((mode) => `flag ${mode} ${flagOf(name)}`),
      ...(short ? [`flag -${short}`] : []),
      ...(content ? [`variable ${variableOf(name)}`] : []),
      ...(type.choices ?? []).map((choice) => `input ${name}=${choice}`),
    ]),
    ...Object.keys(PROBLEMS).map((code) => `problem ${code}`),
    ...["report", "policy", "notification"].flatMap((name) =>
      namesIn(JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8")), name),
    ),
    ...(renderCsv(report).split("\r\n")[0] ?? "").split(",").map((column) => `csv ${column}`),
    ...[...renderMetrics(report).matchAll(/^# TYPE (\w+)/gm)].map(([, name]) => `metric ${name}`),
  ];
}

/** How the manual writes a name: `--limit` for "flag run --limit", and `streak` for "report.hosts.streak". */
function spellingOf(name: string): string {
  return name.split(/[ .=]/).at(-1) ?? name;
}

/** The names that are gone, though no "Upgrade steps" of the changelog name them. A field goes with its parent. */
export function unannounced(gone: readonly string[], changelog: string): string[] {
  const steps = changelog.split(/^(?=#{1,3} )/m).filter((section) => section.startsWith("### Upgrade steps"));
  const named = new Set(
    steps
      .join("")
      .match(/`[^`]+`/g)
      ?.flatMap((code) => code.split(/[^\w-]+/)),
  );
  const announced = gone.filter((name) => named.has(spellingOf(name)));
  return gone.filter(
    (name) =>
      !announced.some((other) => name === other || name.startsWith(`${other}.`) || name.startsWith(`${other}=`)),
  );
}
