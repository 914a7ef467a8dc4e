// Stand-ins for the services that `notify` talks to, on loopback. Each refuses what its documentation forbids.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Ajv } from "ajv";
import { expect, onTestFinished } from "vitest";
import * as z from "zod";

export const ROUTING_KEY = "0123456789abcdef0123456789abcdef";

const slackText = (most: number) =>
  z.strictObject({
    type: z.enum(["plain_text", "mrkdwn"]),
    text: z.string().min(1).max(most),
    emoji: z.boolean().optional(),
  });
const textRun = z.object({ type: z.literal("TextRun"), text: z.string().min(1) });
const pagerDuty = { routing_key: z.literal(ROUTING_KEY), dedup_key: z.string().min(1).max(255) };
const published = JSON.parse(readFileSync(new URL("../../schemas/notification.schema.json", import.meta.url), "utf8"));

const SHAPES = {
  slack: z.object({
    text: z.string().min(1).max(4000),
    blocks: z
      .array(
        z.discriminatedUnion("type", [
          z.strictObject({ type: z.literal("header"), text: slackText(150).extend({ type: z.literal("plain_text") }) }),
          z.strictObject({ type: z.literal("section"), text: slackText(3000) }),
        ]),
      )
      .max(50),
  }),
  teams: z.object({
    type: z.literal("message"),
    attachments: z.tuple([
      z.object({
        contentType: z.literal("application/vnd.microsoft.card.adaptive"),
        content: z.object({
          type: z.literal("AdaptiveCard"),
          version: z.literal("1.2"),
          body: z.array(z.object({ type: z.literal("RichTextBlock"), inlines: z.array(textRun).min(1) })).min(1),
          actions: z.array(z.object({ type: z.literal("Action.OpenUrl"), title: z.string(), url: z.url() })),
        }),
      }),
    ]),
  }),
  pagerduty: z.discriminatedUnion("event_action", [
    z.object({ ...pagerDuty, event_action: z.literal("resolve") }),
    z.object({
      ...pagerDuty,
      event_action: z.literal("trigger"),
      payload: z.object({
        summary: z.string().min(1).max(1024),
        source: z.string().min(1),
        severity: z.enum(["critical", "error", "warning", "info"]),
      }),
      links: z.array(z.object({ href: z.url() })).optional(),
    }),
  ]),
  json: z.custom(new Ajv().compile(published)),
};
const MOST_BYTES = { slack: 40_000, teams: 28_000, pagerduty: 512_000, json: 1_000_000 };

type Service = keyof typeof SHAPES;

/** What the service has against this body, if anything. */
export function objectionOf(service: Service, body: string): string | undefined {
  if (Buffer.byteLength(body) > MOST_BYTES[service]) return "too large";
  return SHAPES[service].safeParse(JSON.parse(body)).error?.message;
}

/** An answer in place of the service's own; no answer at all; or a request that is carried out, with its answer lost. */
type Fault = { status: number; headers?: Record<string, string> } | "hang" | "lose-answer";

export async function startChannels() {
  // biome-ignore lint/suspicious/noExplicitAny: each service has its own shape
  let accepted: { path: string; body: any }[] = [];
  const requests: { path: string; time: number }[] = [];
  const faults = new Map<string, Fault[]>();
  const objections: string[] = [];
  const server = createServer(async (request, response) => {
    const [, path = ""] = (request.url ?? "").split("/");
    const body = await text(request);
    requests.push({ path, time: Date.now() });
    const fault = faults.get(path)?.shift();
    if (fault === "hang") return;
    if (typeof fault === "object") return void response.writeHead(fault.status, fault.headers).end(request.url);
    const service = path.replace(/-.*/, "");
    const isJson = request.method === "POST" && request.headers["content-type"]?.startsWith("application/json");
    const objection =
      service === "ping"
        ? request.method !== "GET" && "no GET"
        : isJson
          ? objectionOf(service as Service, body)
          : "no JSON";
    if (objection) objections.push(`${path}: ${objection}`);
    else accepted.push({ path, body: body && JSON.parse(body) });
    if (fault === "lose-answer") request.socket.destroy();
    else response.writeHead(objection ? 400 : service === "slack" ? 200 : 202).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    requests,
    /** The path starts with the service's name: `slack`, `slack-network`, `ping-fail`. */
    url: (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}/T0KEN-of-${path}-5ecret`,
    fail: (path: string, ...next: Fault[]) => void faults.set(path, next),
    /** The bodies that have been accepted since the last call, by path. */
    take() {
      expect(objections).toEqual([]);
      const byPath: Record<string, (typeof accepted)[number]["body"][]> = {};
      for (const { path, body } of accepted) byPath[path] = [...(byPath[path] ?? []), body];
      accepted = [];
      return byPath;
    },
  };
}
