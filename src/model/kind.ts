/** What a job did to its hosts. Where several apply to one host, the earliest here stands. */
export const KINDS = ["play", "catch-up", "check", "probe"] as const;
export type Kind = (typeof KINDS)[number];

/** It could have given a host its work. */
export function isReal(kind: Kind | undefined): boolean {
  return kind === "play" || kind === "catch-up";
}

export function strongestKind(records: readonly { kind?: Kind }[]): Kind | undefined {
  return KINDS.find((kind) => records.some((record) => record.kind === kind));
}
