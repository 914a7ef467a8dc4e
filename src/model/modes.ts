/** Each mode, and its job. */
export const MODE_JOBS = {
  run: "Run playbooks and prove what happened to every target",
  watch: "Run a command, and prove the same of every playbook that it starts",
  preflight: "Prove that each host can be connected to, changing nothing",
  audit: "Judge the saved output of a run made elsewhere",
  heartbeats: "Judge an ansible-pull fleet by what its nodes reported",
  merge: "One verdict from shards and from runners in different networks",
  trend: "Coverage over time, from the history",
} as const;

export type Mode = keyof typeof MODE_JOBS;

export const MODES = Object.keys(MODE_JOBS) as Mode[];

/** It judges hosts by what some other launcher left, and connects to none. */
export function readsSavedResults(mode: Mode): boolean {
  return mode === "audit" || mode === "heartbeats";
}
