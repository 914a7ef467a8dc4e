import { InputError } from "../model/problem.js";
import type { Place } from "../model/report/report.js";
import { MOST_SHARDS, type Shard } from "../model/shard.js";
import { didYouMean, number, shortened } from "../util/words.js";

/**
 * A kind of value. Inputs, flags and the policy file all spell it the same way. These are not zod schemas, because
 * every job reads its settings, and only a job with a history or a merge should pay for loading zod.
 */
export interface ValueType<T> {
  /** Completes "must be ...". */
  expects: string;
  /** What stands for the value in --help. */
  placeholder: string;
  /** Its JSON Schema, for editors. */
  json: object;
  choices?: readonly string[];
  parse(text: string): T | undefined;
}

export function parseValue<T>(type: ValueType<T>, name: string, text: string, place?: Place): T {
  const value = type.parse(text.trim());
  if (value !== undefined) return value;
  const hint = didYouMean(text.trim(), type.choices ?? []);
  const where = place ? `${place.file}:${place.line}: ` : "";
  const given = text.trim() === "" ? "but it is empty" : `not \`${shortened(text.trim(), 80)}\``;
  throw new InputError(`${where}\`${name}\` must be ${type.expects}, ${given}.${hint}`, `Correct \`${name}\`.`, {
    place,
  });
}

export function text(placeholder: string): ValueType<string> {
  return { expects: "text", placeholder, json: { type: "string", minLength: 1 }, parse: (given) => given || undefined };
}

export const path: ValueType<string> = {
  ...text("PATH"),
  expects: "one path",
  parse: (given) => (/^[^\n\0]+$/.test(given) ? given : undefined),
};

export const boolean: ValueType<boolean> = {
  expects: "true or false",
  placeholder: "",
  json: { type: "boolean" },
  parse(given) {
    if (/^(true|yes|on)$/i.test(given)) return true;
    return /^(false|no|off)$/i.test(given) ? false : undefined;
  },
};

export function choice<const T extends string>(...choices: T[]): ValueType<T> {
  return {
    expects: `one of ${choices.join(", ")}`,
    placeholder: choices.join("|"),
    json: { enum: choices },
    choices,
    parse: (given) => choices.find((known) => known === given.toLowerCase()),
  };
}

export function wholeNumber(least: number, most = 1_000_000): ValueType<number> {
  return {
    get expects() {
      return `a whole number from ${least} to ${number(most)}`;
    },
    placeholder: "N",
    json: { type: ["integer", "string"], minimum: least, maximum: most, pattern: "^[0-9][0-9,_]*$" },
    parse(given) {
      if (!/^\+?(\d+(\.0{1,2})?|\d{1,3}([,_ ]\d{3})+)$/.test(given)) return undefined;
      const value = Number(given.replace(/[,_ ]/g, ""));
      return value >= least && value <= most ? value : undefined;
    },
  };
}

export const percentage: ValueType<number> = {
  expects: "a percentage from 0 to 100, such as 95 or 99.5% (below 1, write the % sign)",
  placeholder: "PERCENT",
  json: { type: ["number", "string"], minimum: 0, maximum: 100, pattern: "^[0-9]+([.,][0-9]+)? ?%?$" },
  parse(given) {
    const [, digits, sign] = /^(\d+(?:\.\d+|,\d{1,2})?)\s*(%?)$/.exec(given) ?? [];
    const value = Number(digits?.replace(",", "."));
    // 0.95 almost surely means 95%, and taking it at its word would switch the gate off.
    const isFraction = value > 0 && value < 1 && !sign;
    return value <= 100 && !isFraction ? value : undefined;
  },
};

export const shard: ValueType<Shard> = {
  expects: `a shard and the number of shards, such as 2/8, counted from 1 and up to ${MOST_SHARDS}`,
  placeholder: "N/TOTAL",
  json: { type: "string" },
  parse(given) {
    const [index = 0, total = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= total && total <= MOST_SHARDS ? { index, total } : undefined;
  },
};

const SECONDS_IN: Record<string, number> = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** In seconds. */
export const duration: ValueType<number> = {
  expects: "a duration above zero, such as 90s, 30m, 12h or 30d",
  placeholder: "DURATION",
  json: { type: ["number", "string"], exclusiveMinimum: 0, pattern: "^[0-9]+(\\.[0-9]+)? ?[smhd]?$" },
  parse(given) {
    const [, digits, unit = ""] = /^(\d{1,9}(?:\.\d+)?)\s*([smhd]?)$/.exec(given) ?? [];
    return Number(digits) * (SECONDS_IN[unit] ?? 0) || undefined;
  },
};

/** As YYYY-MM-DD. Orders that put the year last are ambiguous, and refused. */
export const date: ValueType<string> = {
  expects: "a date with the year first, such as 2027-06-30",
  placeholder: "DATE",
  json: { type: "string", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}" },
  parse(given) {
    const [, year, month = "", day = ""] =
      /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[T ]\d[\d:.]* ?(?:Z|[+-][\d:]+)?)?$/.exec(given) ?? [];
    const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    const time = Date.parse(iso);
    return year && !Number.isNaN(time) && new Date(time).toISOString().startsWith(iso) ? iso : undefined;
  },
};

export const deadline: ValueType<number> = {
  ...duration,
  expects: `${duration.expects}, or never`,
  json: { anyOf: [duration.json, { const: "never" }] },
  parse: (given) => (given.toLowerCase() === "never" ? Number.POSITIVE_INFINITY : duration.parse(given)),
};

/** In the spelling that `spanOf` takes. */
export const period: ValueType<string> = {
  expects: "a quarter, a month, a year or two dates in order, such as 2026-Q3, 2026-09 or 2026-07-01..2026-09-30",
  placeholder: "PERIOD",
  json: { type: "string" },
  parse(given) {
    const days = given.split(/\s*\.\.\s*/).map((one) => date.parse(one));
    const [first, last = days.length === 1 ? first : undefined] = days;
    if (first && last && days.length <= 2) return first <= last ? `${first}..${last}` : undefined;
    const ordered = given.toUpperCase().replace(/^(Q\d)[-/ ]?(\d{4})$/, "$2-$1");
    const [, year, quarter, month] = /^([12]\d{3})(?:[-/ ]?(Q[1-4])|[-/.](0?[1-9]|1[0-2]))?$/.exec(ordered) ?? [];
    return year && [year, quarter ?? month?.padStart(2, "0") ?? []].flat().join("-");
  },
};
