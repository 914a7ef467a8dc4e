import type { Seen } from "./history.js";

/** A seeded generator of numbers from 0 to 1. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const GROUPS = ["web", "api", "db", "cache", "queue", "build", "mail", "store", "laptop", "edge"];

/**
 * What the nth of `runs` runs sees of a fleet of ten groups: `edge` goes dark for good two thirds of the way through,
 * `db` has one outage, a laptop is off one time in five, and any other host one time in five hundred.
 */
export function fleetAt(nth: number, runs: number, size: number): Seen {
  const random = randomFrom(7919 * nth);
  const outcomeIn = (group: string): string => {
    if (group === "edge" && nth > (2 * runs) / 3) return "unreachable/timeout";
    if (group === "db" && Math.abs(nth - runs / 2) < 3) return "unreachable/refused";
    if (random() < (group === "laptop" ? 0.2 : 0.002)) return "unreachable/no-route";
    return random() < 0.002 ? "failed" : "ok";
  };
  return Object.fromEntries(
    GROUPS.flatMap((group) =>
      Array.from({ length: size / GROUPS.length }, (_, index) => [`${group}${index + 1}`, outcomeIn(group)]),
    ),
  );
}
