import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "@actions/http-client";
import pRetry from "p-retry";

const MOST_TRIES = 4;
const ANSWER_TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 500;

/** A name that does not exist and a bad certificate are not among these. */
const PASSING_ERRORS = /^(ECONN(RESET|REFUSED|ABORTED)|ETIMEDOUT|EPIPE|EAI_AGAIN|E(HOST|NET)UNREACH)$/;

/** Why a request failed. An error's own message may hold the address, so only its code is kept. */
export interface Undelivered {
  /** Completes "... could not be sent: ". */
  why: string;
  fix: string;
}

interface Miss extends Undelivered {
  mayPass: boolean;
  retryAfterMs?: number;
}

/** The time that the channels have. */
export class TimeLimit {
  readonly at: number;
  readonly signal: AbortSignal;
  /** Node 20 may collect a timeout that only `any` refers to. */
  readonly #timeout: AbortSignal;

  constructor(milliseconds: number, cutOff: AbortSignal) {
    this.at = Date.now() + milliseconds;
    this.#timeout = AbortSignal.timeout(milliseconds);
    this.signal = AbortSignal.any([this.#timeout, cutOff]);
    // Every request listens.
    setMaxListeners(0, this.signal);
  }
}

const CHECK_NETWORK = "Check that the service is up, and that this runner and its proxy may reach it.";
const NO_ANSWER: Miss = { why: "it did not answer in time", fix: CHECK_NETWORK, mayPass: true };

function missOf(status: number, retryAfter = ""): Miss | undefined {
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

/** Healthchecks answers 200 to a ping that it does not count. */
function ignoredPing(answer: string): Miss | undefined {
  if (answer.startsWith("OK (not found)"))
    return {
      why: "it has no such check",
      fix: "Correct the address. The check may have been deleted.",
      mayPass: false,
    };
  if (answer.startsWith("OK (rate limited)"))
    return { why: "it ignored the ping, for its rate limit", fix: "Ping this check less often.", mayPass: false };
  return undefined;
}

async function send(address: string, body: object | undefined): Promise<Miss | undefined> {
  // This client finds the proxy by the same rules as the runner.
  const client = new HttpClient("rollcall", [], { allowRedirects: false, socketTimeout: ANSWER_TIMEOUT_MS });
  try {
    const { username, password } = new URL(address);
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
    const headers = username ? { authorization: `Basic ${login}` } : {};
    const { message } = await (body
      ? client.post(address, JSON.stringify(body), { ...headers, "content-type": "application/json; charset=utf-8" })
      : client.get(address, headers));
    const [start = ""] = body ? [] : await message.take(1).toArray();
    message.destroy();
    return missOf(message.statusCode ?? 0, message.headers["retry-after"]) ?? ignoredPing(String(start));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code
      ? { why: `the connection failed (${code})`, fix: CHECK_NETWORK, mayPass: PASSING_ERRORS.test(code) }
      : NO_ANSWER;
  }
}

/** POSTs the body as JSON, or with no body GETs the address. Tries again what may succeed, until the time is up. */
export async function deliver(
  address: string,
  body: object | undefined,
  { at, signal }: TimeLimit,
): Promise<Undelivered | undefined> {
  if (signal.aborted) return NO_ANSWER;
  const tooLate = once(signal, "abort").then(() => NO_ANSWER);
  let miss: Miss | undefined;
  const attempt = async (): Promise<void> => {
    miss = await Promise.race([send(address, body), tooLate]);
    if (miss?.mayPass) throw new Error(miss.why);
  };
  await pRetry(attempt, {
    retries: MOST_TRIES - 1,
    minTimeout: 0,
    // The pause is taken here, since the service may ask for a longer one.
    shouldRetry({ attemptNumber }) {
      const pause = Math.max(miss?.retryAfterMs || 0, FIRST_PAUSE_MS * 2 ** (attemptNumber - 1));
      return Date.now() + pause < at && sleep(pause, true, { signal });
    },
  }).catch(() => undefined);
  return miss;
}
