import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "@actions/http-client";

const MOST_TRIES = 4;
const ANSWER_TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 500;

/** A name that does not exist and a bad certificate are not among these. */
const PASSING_ERRORS = /^(ECONN(RESET|REFUSED|ABORTED)|ETIMEDOUT|EPIPE|EAI_AGAIN|E(HOST|NET)UNREACH)$/;

/** Why a request failed. An error's own message may hold the address, so only its code is kept. */
export interface Undelivered {
  /** Completes "... could not be told: ". */
  why: string;
  fix: string;
}

interface Failure extends Undelivered {
  mayPass: boolean;
  retryAfterMs?: number;
}

/** The time that a channel has. */
export interface Deadline {
  at: number;
  signal: AbortSignal;
}

const CHECK_NETWORK = "Check that the service is up, and that this runner and its proxy may reach it.";
const NO_ANSWER: Failure = { why: "it did not answer in time", fix: CHECK_NETWORK, mayPass: true };

function failureOf(status: number, retryAfter = ""): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  const why = `it answered ${status}`;
  if (status < 400)
    return {
      why: `${why}, and Rollcall follows no redirect`,
      fix: "Give the address that it redirects to.",
      mayPass: false,
    };
  if (status < 500 && status !== 408 && status !== 429)
    return { why, fix: "Check its address and its key, which may have been revoked.", mayPass: false };
  const retryAfterMs = /^\d+$/.test(retryAfter) ? 1000 * Number(retryAfter) : Date.parse(retryAfter) - Date.now();
  return { why, fix: "Check that the service is up, and within its rate limit.", mayPass: true, retryAfterMs };
}

async function send(address: string, body: object | undefined): Promise<Failure | undefined> {
  // This client finds the proxy by the same rules as the runner.
  const client = new HttpClient("rollcall", [], { allowRedirects: false, socketTimeout: ANSWER_TIMEOUT_MS });
  try {
    const { username, password } = new URL(address);
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
    const headers = username ? { authorization: `Basic ${login}` } : {};
    const { message } = await (body
      ? client.post(address, JSON.stringify(body), { ...headers, "content-type": "application/json; charset=utf-8" })
      : client.get(address, headers));
    message.destroy();
    return failureOf(message.statusCode ?? 0, message.headers["retry-after"]);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code
      ? { why: `the connection failed (${code})`, fix: CHECK_NETWORK, mayPass: PASSING_ERRORS.test(code) }
      : NO_ANSWER;
  }
}

/** POSTs the body as JSON, or with no body GETs the address. Tries again what may succeed, until the deadline. */
export async function deliver(
  address: string,
  body: object | undefined,
  { at, signal }: Deadline,
): Promise<Undelivered | undefined> {
  if (signal.aborted) return NO_ANSWER;
  const tooLate = once(signal, "abort").then(() => NO_ANSWER);
  for (let tries = 1; ; tries += 1) {
    const failure = await Promise.race([send(address, body), tooLate]);
    if (!failure?.mayPass || tries === MOST_TRIES) return failure;
    const pause = Math.max(failure.retryAfterMs || 0, FIRST_PAUSE_MS * 2 ** (tries - 1));
    if (Date.now() + pause >= at) return failure;
    await Promise.race([sleep(pause), tooLate]);
    if (signal.aborted) return failure;
  }
}
