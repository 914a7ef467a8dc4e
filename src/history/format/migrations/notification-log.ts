import * as z from "zod";

const STATES = { waiting: "pending", unsent: "sending", told: "sent" } as const;

const entry = z.looseObject({
  topic: z.object({ kind: z.string(), name: z.string() }),
  state: z.enum(["waiting", "unsent", "told"]),
});

/** From format 1. Its failures have no code, and take that of the next one on the same hosts. */
export function migrateLog(document: object): object {
  const old = z.looseObject({ channels: z.record(z.string(), z.array(entry)) }).parse(document);
  const channels = Object.entries(old.channels).map(([id, entries]) => [
    id,
    entries.map((one) => ({ ...one, key: `${one.topic.kind}:${one.topic.name}`, state: STATES[one.state] })),
  ]);
  return { ...old, format: 2, channels: Object.fromEntries(channels) };
}
