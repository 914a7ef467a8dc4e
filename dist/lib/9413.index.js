"use strict";
exports.id = 9413;
exports.ids = [9413];
exports.modules = {

/***/ 35050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ StoreError)
/* harmony export */ });
/** The store cannot be used. Its message completes "The history cannot be read: ...". */
class StoreError extends Error {
    fix;
    constructor(message, fix) {
        super(message);
        this.fix = fix;
    }
}


/***/ }),

/***/ 89413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  notifications: () => (/* binding */ notifications)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/alerts/plan.ts
var plan = __webpack_require__(38080);
;// CONCATENATED MODULE: ./src/alerts/engine.ts


function updatesOf(channel, steps, from, to) {
    return steps
        .filter((step) => !(0,external_node_util_.isDeepStrictEqual)(from(step), to(step)))
        .map((step) => ({
        scope: step.result.scope,
        channel,
        key: (step.after ?? step.before)?.key ?? "",
        entry: to(step),
    }));
}
/**
 * Works out what each channel is to be sent, notes the intent, sends, and notes the result. So an alert that may have
 * been sent is resolved later, even if the job is killed while it sends.
 */
async function dispatch(scopes, receivers, note) {
    const plans = receivers.map((receiver) => ({
        ...receiver,
        steps: scopes.flatMap(({ result, open }) => (0,plan/* plan */.e)(result, open[receiver.id] ?? [], receiver.route).map((step) => ({ ...step, result }))),
    }));
    const intended = ({ change, untilSent, before }) => (change ? untilSent : before);
    await note(plans.flatMap(({ id, steps }) => updatesOf(id, steps, ({ before }) => before, intended)));
    const updates = await Promise.all(plans.map(async ({ id, steps, send }) => {
        const messages = steps.filter(({ change }) => change);
        const lost = messages.length > 0 ? await send(messages) : new Set();
        return updatesOf(id, steps, intended, (step) => (lost.has(step) ? step.untilSent : step.after));
    }));
    await note(updates.flat());
}

// EXTERNAL MODULE: ./src/alerts/firing.ts
var firing = __webpack_require__(26408);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./src/util/ranges.ts
var ranges = __webpack_require__(82272);
;// CONCATENATED MODULE: ./src/history/format/migrations/notification-log.ts

const STATES = { waiting: "pending", unsent: "sending", told: "sent" };
const entry = schemas/* looseObject */._H3({
    topic: schemas/* object */.Ikc({ kind: schemas/* string */.YjP(), name: schemas/* string */.YjP() }),
    state: schemas/* enum */.k5n(["waiting", "unsent", "told"]),
});
/** From format 1. Its failures have no code, and take that of the next one on the same hosts. */
function migrateLog(document) {
    const old = schemas/* looseObject */._H3({ channels: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(entry)) }).parse(document);
    const channels = Object.entries(old.channels).map(([id, entries]) => [
        id,
        entries.map((one) => ({ ...one, key: `${one.topic.kind}:${one.topic.name}`, state: STATES[one.state] })),
    ]);
    return { ...old, format: 2, channels: Object.fromEntries(channels) };
}

;// CONCATENATED MODULE: ./src/history/format/notification-log.ts
// What each channel has been sent. Every later release must read what this writes.



const FORMAT = 2;
const time = iso/* datetime */.w$();
const topic = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(["group", "subnet", "bastion", "runner", "owner", "overflow", "overdue", "changed", "failure"]),
    /** Of a segment, an owner or, for `changed` and `failure`, a job. */
    name: schemas/* string */.YjP(),
    code: schemas/* string */.YjP().optional(),
    task: schemas/* string */.YjP().optional(),
});
const notification_log_entry = schemas/* looseObject */._H3({
    topic,
    /** What the channel knows it by. */
    key: schemas/* string */.YjP(),
    /** `pending` for `after` runs; `sending` if its message may not have arrived. */
    state: schemas/* enum */.k5n(["pending", "sending", "sent"]),
    /** The ids of its hosts in the series. */
    ids: schemas/* union */.KCZ([schemas/* literal */.euz(""), schemas/* string */.YjP().regex(ranges/* RANGES */.$M)]),
    since: time,
    /** When a host last joined it. */
    grown: time,
    /** The jobs that have found it. */
    found_by: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** While it is pending: the runs that it has lasted. */
    runs: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const log = schemas/* looseObject */._H3({ format: schemas/* literal */.euz(FORMAT), channels: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(notification_log_entry)) });
/** Throws if the file is damaged, or of a later release. */
function parseLog(content) {
    const document = content === undefined ? { format: FORMAT, channels: {} } : JSON.parse(content);
    return log.parse(document.format === 1 ? migrateLog(document) : document);
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(73965);
// EXTERNAL MODULE: ./src/history/stores/store.ts
var store = __webpack_require__(35050);
// EXTERNAL MODULE: ./src/history/stores/until-written.ts
var until_written = __webpack_require__(24305);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
;// CONCATENATED MODULE: ./src/alerts/notification-log.ts







/** Enough to tell a store's channels apart, and far too little to hold an address. */
const ID_BYTES = 4;
/** A slow hash, cut short, so that the store's readers cannot search for the address. */
async function channelId({ type, url, key, owner }) {
    const hash = await (0,external_node_util_.promisify)(external_node_crypto_.scrypt)(JSON.stringify([type, url, key, owner]), "rollcall", ID_BYTES);
    return hash.toString("hex");
}
/** What each channel has been sent, kept beside the history of each scope. */
class NotificationLog {
    #store;
    #summary;
    #signal;
    /** `summary` is the message of its commits. */
    constructor(store, summary, signal) {
        this.#store = store;
        this.#summary = summary;
        this.#signal = signal;
    }
    /** The open alerts of a scope, by channel id. */
    async read(scope) {
        return (await this.#open(scope)).log.channels;
    }
    /** Applies the updates to the files as they are now, so that those of another job are kept. */
    async write(updates) {
        for (const [scope, own] of (0,collections/* indexBy */.wQ)(updates, (update) => [update.scope])) {
            await (0,until_written/* untilWritten */.a)(this.#signal, async () => {
                const { log, snapshot } = await this.#open(scope);
                for (const { channel, key, entry } of own) {
                    const others = (log.channels[channel] ?? []).filter((other) => other.key !== key);
                    log.channels[channel] = entry ? [...others, entry] : others;
                    if (!entry && others.length === 0)
                        delete log.channels[channel];
                }
                return snapshot.replace({ content: `${JSON.stringify(log, null, 2)}\n`, summary: this.#summary });
            });
        }
    }
    async #open(scope) {
        const path = (0,layout/* notificationLogPath */.$Y)(scope);
        const snapshot = await this.#store.read(path);
        try {
            return { log: parseLog(snapshot.content), snapshot };
        }
        catch {
            throw new store/* StoreError */.A(`\`${path}\` is damaged, or of a newer release, and is left as it is`, "Restore the file, or delete it. Without it, each channel is sent the firing alerts again.");
        }
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
;// CONCATENATED MODULE: ./src/alerts/webhooks/deliver.ts




const MOST_TRIES = 4;
const ANSWER_TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 500;
/** A name that does not exist and a bad certificate are not among these. */
const PASSING_ERRORS = /^(ECONN(RESET|REFUSED|ABORTED)|ETIMEDOUT|EPIPE|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
/** The time that the channels have. */
class TimeLimit {
    at;
    signal;
    /** Node 20 may collect a timeout that only `any` refers to. */
    #timeout;
    constructor(milliseconds, cutOff) {
        this.at = Date.now() + milliseconds;
        this.#timeout = AbortSignal.timeout(milliseconds);
        this.signal = AbortSignal.any([this.#timeout, cutOff]);
        // Every request listens.
        (0,external_node_events_.setMaxListeners)(0, this.signal);
    }
}
const CHECK_NETWORK = "Check that the service is up, and that this runner and its proxy may reach it.";
const NO_ANSWER = { why: "it did not answer in time", fix: CHECK_NETWORK, mayPass: true };
function missOf(status, retryAfter = "") {
    if (status >= 200 && status < 300)
        return undefined;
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
function ignoredPing(answer) {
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
async function send(address, body) {
    // This client finds the proxy by the same rules as the runner.
    const client = new lib/* HttpClient */.Qq("rollcall", [], { allowRedirects: false, socketTimeout: ANSWER_TIMEOUT_MS });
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
    }
    catch (error) {
        const { code } = error;
        return code
            ? { why: `the connection failed (${code})`, fix: CHECK_NETWORK, mayPass: PASSING_ERRORS.test(code) }
            : NO_ANSWER;
    }
}
/** POSTs the body as JSON, or with no body GETs the address. Tries again what may succeed, until the time is up. */
async function deliver(address, body, { at, signal }) {
    if (signal.aborted)
        return NO_ANSWER;
    const tooLate = (0,external_node_events_.once)(signal, "abort").then(() => NO_ANSWER);
    let miss;
    const attempt = async () => {
        miss = await Promise.race([send(address, body), tooLate]);
        if (miss?.mayPass)
            throw new Error(miss.why);
    };
    await (0,p_retry/* default */.Ay)(attempt, {
        retries: MOST_TRIES - 1,
        minTimeout: 0,
        // The pause is taken here, since the service may ask for a longer one.
        shouldRetry({ attemptNumber }) {
            const pause = Math.max(miss?.retryAfterMs || 0, FIRST_PAUSE_MS * 2 ** (attemptNumber - 1));
            return Date.now() + pause < at && (0,promises_.setTimeout)(pause, true, { signal });
        },
    }).catch(() => undefined);
    return miss;
}

// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
// EXTERNAL MODULE: ./src/outputs/view/why-failed.ts
var why_failed = __webpack_require__(71776);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/alerts/alert.ts
var alerts_alert = __webpack_require__(18353);
// EXTERNAL MODULE: ./src/alerts/outage-text.ts
var outage_text = __webpack_require__(10178);
// EXTERNAL MODULE: ./src/alerts/outages.ts
var outages = __webpack_require__(67063);
;// CONCATENATED MODULE: ./src/alerts/webhooks/event.ts











const MOST_HOSTS = 10;
const MOST_OWNERS = 5;
const MOST_CAUSES = 3;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 400;
const event_name = (text) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(text), LONGEST_NAME);
/** Follows "hosts": " of group edge". */
function placeOf({ kind, name: place }) {
    if (kind === "group")
        return ` of group ${event_name(place)}`;
    if (kind === "subnet")
        return ` in ${event_name(place)}`;
    if (kind === "bastion")
        return ` behind ${event_name(place)}`;
    return kind === "overflow" ? " in other segments" : "";
}
/** Another job in the scope is known by a digest, and so is a command that started no playbook. */
function jobName({ name: job }) {
    if (job.startsWith("command "))
        return "watch";
    return job.startsWith(alerts_alert/* OTHER_JOB */.Xd) ? "other" : job;
}
/** The hosts of this job whose last task was a reboot, and that did not come back from it. */
function notBack({ hosts, tasks = [] }, members) {
    const names = new Set(members.map(({ host }) => host.name));
    const { length } = hosts.filter((host) => {
        if (!names.has(host.name) || (host.status !== "lost" && host.status !== "failed"))
            return false;
        const last = (0,work/* tasksWith */.hI)(host, "ran", "failed", "dropped")
            .filter((at) => !tasks[at]?.read_only)
            .sort((a, b) => a - b)
            .at(-1);
        return (last !== undefined && tasks[last]?.reboots && (host.status === "lost" || (0,work/* tasksWith */.hI)(host, "failed").includes(last)));
    });
    return length > 0 ? `${(0,words/* count */.U9)(length, "host")} never came back from a reboot.` : undefined;
}
function storyOfFiring({ topic, members, segment, problems = [] }, report) {
    const hosts = `${(0,words/* count */.U9)(members.length, "host")}${placeOf(topic)}`;
    const are = members.length === 1 ? "is" : "are";
    if (topic.kind === "overdue")
        return {
            title: `${hosts} ${are} overdue`,
            cause: "No convergence within `max_unconverged`.",
            next: outage_text/* NEXT_FOR_OVERDUE */.VF,
        };
    if (topic.kind === "changed") {
        return {
            title: `${hosts} ${topic.name === "check" ? "would change" : "changed"}`,
            cause: "`on_change` objects to changes.",
            next: "Read in the run's summary which tasks these are, and find out why the hosts differ from the playbook.",
        };
    }
    const withReboot = (cause) => [notBack(report, members), cause].filter(Boolean).join(" ");
    const [problem] = problems;
    if (problem) {
        const isQuoted = (0,problem_table/* hasTrait */.jp)(problem, "own-words") && problems.length === 1;
        return {
            title: `The ${jobName(topic)} job failed`,
            cause: withReboot(isQuoted ? problem.message : `${(0,why_failed/* whyFailed */.K)({ ...report, problems })} (\`${problem.code}\`).`),
            next: isQuoted || problem.hosts.length > 0 ? problem.fix : "Open the run. Its summary has the error and the fix.",
        };
    }
    const causes = (0,outage_text/* causesOf */.cZ)(members).slice(0, MOST_CAUSES);
    const cause = [causes.map(({ what }) => what).join("; "), segment?.advice].filter(Boolean).join(": ");
    return { title: `${hosts} ${are} dark`, cause: withReboot(`${cause}.`), next: causes[0]?.next };
}
function storyOfResolved(entry, { members }) {
    const { topic } = entry;
    const task = topic.task ? ` at \`${event_name(topic.task)}\`` : "";
    if (topic.kind === "failure")
        return { title: `The failure of the ${jobName(topic)} job${task} has ended` };
    if (topic.kind === "changed")
        return { title: `The ${jobName(topic)} job no longer objects to changes` };
    const changes = (0,outages/* hostChangesOf */.Rq)(entry, members);
    const cause = `${(0,outage_text/* changesText */.Tb)(changes, "another alert").text}.`;
    if (changes.moved === (0,ranges/* idsIn */.Sd)(entry.ids).size)
        return { title: "The hosts are now in another alert", cause, moved: true };
    if (topic.kind === "overdue")
        return { title: "Hosts are no longer overdue", cause };
    return { title: `The outage${placeOf(topic)} has ended`, cause };
}
/** What a pager knows an alert by. */
function eventKey(keyPrefix, scope, key) {
    return `rollcall-${(0,external_node_crypto_.createHash)("sha256")
        .update(JSON.stringify([keyPrefix, scope, key]))
        .digest("hex")
        .slice(0, 32)}`;
}
/** Puts a message into Rollcall's own words. It has names and counts, and nothing that a host said. */
function eventOf(message, { keyPrefix, report }) {
    const { change = "began", alert, joined, result } = message;
    const entry = (message.after ?? message.before);
    const { topic, members, owners } = alert;
    const { kind } = topic;
    const { title, cause, next, moved } = change === "ended" ? storyOfResolved(entry, result) : storyOfFiring(alert, report);
    const text = (long) => long && (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(long), LONGEST_TEXT);
    const isSegment = kind === "group" || kind === "subnet" || kind === "bastion" || kind === "runner";
    return {
        change,
        key: eventKey(keyPrefix, result.scope, entry.key),
        kind: kind === "overdue" || kind === "changed" || kind === "failure" ? kind : "dark",
        scope: result.scope,
        segment: isSegment ? { kind, name: topic.name } : undefined,
        code: topic.code,
        task: topic.task,
        title,
        cause: text(cause),
        since: entry.since,
        host_count: members.length,
        hosts: (0,collections/* unique */.Am)([...joined, ...members])
            .slice(0, MOST_HOSTS)
            .map(({ host }) => host.name),
        joined_count: joined.length || undefined,
        moved,
        owners: owners.slice(0, MOST_OWNERS),
        next: text(next),
    };
}

// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
;// CONCATENATED MODULE: ./src/alerts/webhooks/lines.ts
// The plain text that the formats for people are made of. Each format must keep it from being read as markup.



/** With these, a message fits a phone, and stays within Teams' 28 kB in any script. */
const MOST_EVENTS = 6;
const MOST_NAMES = 5;
const lines_LONGEST_NAME = 60;
const lines_name = (text) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(text), lines_LONGEST_NAME);
function headingOf({ change, title, joined_count = 0 }) {
    return change === "joined" ? `${title} (${(0,words/* number */.ai)(joined_count)} more than before)` : title;
}
function detailsOf(event) {
    const { change, cause, since, hosts, host_count, owners, next } = event;
    const shown = hosts.slice(0, MOST_NAMES).map(lines_name);
    const rest = host_count - shown.length;
    const details = [
        [change === "ended" ? "Now" : "Cause", cause],
        [change === "ended" ? "Began" : "Since", `${(0,history_text/* when */.z7)(since)} UTC`],
        ["Hosts", shown.join(", ") + (rest > 0 ? ` and ${(0,words/* number */.ai)(rest)} more` : "")],
        ["Owner", owners.map(lines_name).join(", ")],
        ["Next", next],
    ];
    return details.filter(([, text]) => text).map(([label, text]) => `${label}: ${text}`);
}
function chatOf({ source, scope, events }) {
    // To call an alert ended while its hosts are still dark would mislead. Their new alert is in the message.
    const shown = events.some(({ moved }) => !moved) ? events.filter(({ moved }) => !moved) : events;
    const isEnd = ({ change }) => change === "ended";
    const ordered = shown.toSorted((a, b) => Number(isEnd(a)) - Number(isEnd(b)));
    const [open, ended] = [shown.filter((event) => !isEnd(event)).length, shown.filter(isEnd).length];
    const counts = [open && (0,words/* count */.U9)(open, "alert"), ended && `${(0,words/* count */.U9)(ended, "alert")} ended`].filter(Boolean).join(", ");
    const title = `Rollcall: ${(0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(source), 2 * lines_LONGEST_NAME)}`;
    return {
        title,
        preview: `${title}: ${counts}`,
        sections: ordered.slice(0, MOST_EVENTS).map((event) => ({
            heading: `${isEnd(event) ? "✅" : "🔴"} ${event.scope && event.scope !== scope ? `${lines_name(event.scope)}: ` : ""}${headingOf(event)}`,
            details: detailsOf(event),
        })),
        rest: shown.length > MOST_EVENTS
            ? `And ${shown.length - MOST_EVENTS} more. The run's summary has every host.`
            : undefined,
    };
}

;// CONCATENATED MODULE: ./src/alerts/webhooks/pagerduty.ts



const LONGEST_SUMMARY = 1024;
const LONGEST_SOURCE = 255;
/** The body for the Events API v2. A second trigger with the same key joins the open alert. */
function pagerDutyEvent({ source, scope, run }, event, routingKey) {
    const common = { routing_key: routingKey, dedup_key: event.key };
    if (event.change === "ended")
        return { ...common, event_action: "resolve" };
    const where = (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(event.scope === scope ? source : `${source} ${event.scope}`), LONGEST_SOURCE);
    const summary = [`${where}: ${headingOf(event)}`, event.cause].filter(Boolean).join(". ");
    return {
        ...common,
        event_action: "trigger",
        payload: {
            summary: (0,words/* shortened */.vI)(summary, LONGEST_SUMMARY),
            source: where,
            severity: "error",
            class: event.kind,
            custom_details: { details: detailsOf(event).join("\n") },
        },
        client: "Rollcall",
        client_url: run.url,
        links: run.url ? [{ href: run.url, text: "Open the run" }] : [],
    };
}

;// CONCATENATED MODULE: ./src/alerts/webhooks/slack.ts

function escaped(text) {
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
/** Slack makes no link, mention or emphasis of `plain_text`. */
function plain(text) {
    return { type: "plain_text", text, emoji: false };
}
/** The body for an incoming webhook. */
function slackMessage(notification) {
    const { title, preview, sections, rest } = chatOf(notification);
    const { url } = notification.run;
    const link = url && { type: "mrkdwn", text: `<${escaped(url).replaceAll("|", "%7C")}|Open the run>` };
    const texts = [
        ...sections.map(({ heading, details }) => plain([heading, ...details].join("\n"))),
        rest && plain(rest),
        link,
    ];
    return {
        text: escaped(preview),
        mrkdwn: false,
        unfurl_links: false,
        blocks: [
            { type: "header", text: plain(title) },
            ...texts.filter(Boolean).map((text) => ({ type: "section", text })),
        ],
    };
}

;// CONCATENATED MODULE: ./src/alerts/webhooks/teams.ts

/** A TextBlock is read as Markdown, and a TextRun is not. */
function line(text, style = {}, spacing = "none") {
    return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
}
/** The body for a Workflows webhook: one Adaptive Card. */
function teamsMessage(notification) {
    const { title, preview, sections, rest } = chatOf(notification);
    const { url } = notification.run;
    const card = {
        $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
        type: "AdaptiveCard",
        version: "1.2",
        body: [
            line(title, { weight: "bolder", size: "medium" }),
            ...sections.flatMap(({ heading, details }) => [
                line(heading, { weight: "bolder" }, "medium"),
                ...details.map((detail) => line(detail)),
            ]),
            ...(rest ? [line(rest, {}, "medium")] : []),
        ],
        actions: url ? [{ type: "Action.OpenUrl", title: "Open the run", url }] : [],
    };
    return {
        type: "message",
        summary: preview,
        attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content: card }],
    };
}

;// CONCATENATED MODULE: ./src/alerts/webhooks/send.ts




/** Sends a notification in the channel's format. Gives the events that did not arrive, each with the reason. */
async function sendTo({ type, url, key = "" }, notification, limit) {
    const { events } = notification;
    const requests = type === "pagerduty"
        ? events.map((event) => [[event], pagerDutyEvent(notification, event, key)])
        : [
            [
                events,
                type === "slack"
                    ? slackMessage(notification)
                    : type === "teams"
                        ? teamsMessage(notification)
                        : notification,
            ],
        ];
    const undelivered = new Map();
    let failure;
    for (const [carried, body] of requests) {
        // After a failure the rest wait for the next run, so that an old alert is never resolved before its successor is raised.
        failure ??= await deliver(url, body, limit);
        if (failure)
            for (const event of carried)
                undelivered.set(event, failure);
    }
    return undelivered;
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/job/publish/results.ts
var results = __webpack_require__(67205);
;// CONCATENATED MODULE: ./src/job/publish/notify.ts








/** Together, these keep dead channels from adding more than 30 s to a job. */
const MESSAGES_MS = 19_000;
const PINGS_MS = 9000;
function notDelivered({ label }, { why, fix }, willRepeat) {
    const message = `In \`notify\`, the message for ${label} could not be sent: ${why}.`;
    return (0,problem/* failure */.V2)("not-delivered", message, `${fix}${willRepeat ? " The next run sends it again." : ""}`);
}
/** Sends messages in the channel's format. Gives those that did not arrive, each with the reason. */
async function sendMessages(job, report, channel, messages, limit) {
    const { names, runId, runUrl, repository } = job.workflow;
    const { scope, mode, verdict } = report;
    const source = job.frontEnd.secrets.redactWritten([repository, ...(scope === undefined ? names : [scope])].filter(Boolean).join(" / "));
    const events = new Map(messages.map((message) => {
        const keyPrefix = JSON.stringify([repository, message.result.scope ?? names, channel.owner]);
        return [eventOf(message, { keyPrefix, report }), message];
    }));
    const run = { id: job.settings.run_id ?? runId, url: runUrl };
    const time = new Date().toISOString();
    const undelivered = await sendTo(channel, { schema: 1, source: source || mode, scope, mode, verdict, time, run, events: [...events.keys()] }, limit);
    return new Map([...undelivered].map(([event, why]) => [events.get(event), why]));
}
/** Unset where the job must go on as if it had no history. */
async function readLog(job, draft, history, log) {
    const hasFailed = draft.report.problems.some(({ code }) => code === "history-unusable");
    // In a trend of every scope, one scope that cannot be read leaves the others usable.
    if (history.plan.scope === undefined ? !history.atStart : hasFailed)
        return undefined;
    const scopes = [];
    try {
        for (const result of (0,results/* resultsInHistory */.U)(job, draft))
            scopes.push({ result, open: await log.read(result.scope) });
        return scopes;
    }
    catch (error) {
        draft.addProblems([history.unusable("read", error)]);
        return undefined;
    }
}
/** With no log, nothing remembers which alerts a pager has. So it gets one for the whole job, which any pass resolves. */
function pageOfJob({ settings }, result, route, hasPassed) {
    const topic = { kind: "failure", name: result.job };
    const key = JSON.stringify([
        result.job,
        settings.playbook,
        settings.tags,
        settings.inventory,
        settings.limit,
        settings.shard,
    ]);
    const entry = {
        topic,
        key,
        state: "sending",
        ids: "",
        since: result.time,
        grown: result.time,
        found_by: [result.job],
    };
    const message = { result, isFiring: !hasPassed, joined: [] };
    if (hasPassed)
        return [{ ...message, alert: { topic, members: [], owners: [] }, change: "ended", before: entry }];
    return (0,firing/* firing */._)(result, [], route)
        .slice(0, 1)
        .map((alert) => ({ ...message, alert, change: "began", after: entry }));
}
async function publishMessages(job, draft, list, cutOff) {
    const { history } = job;
    const log = history &&
        new NotificationLog(history.files, history.commitMessage("Note the alerts of", "For the channels of `notify`."), history.signal);
    const scopes = history && log && (await readLog(job, draft, history, log));
    const { report } = draft;
    const problems = [];
    let limit;
    const receivers = await Promise.all(list.map(async (channel) => ({
        channel,
        id: log ? await channelId(channel) : "",
        route: {
            owner: channel.owner && job.frontEnd.secrets.redactWritten(channel.owner),
            after: scopes ? channel.after : 1,
        },
        async send(messages) {
            limit ??= new TimeLimit(MESSAGES_MS, cutOff);
            const undelivered = await sendMessages(job, report, channel, messages, limit);
            const [why] = undelivered.values();
            if (why)
                problems.push(notDelivered(channel, why, scopes !== undefined));
            return new Set(undelivered.keys());
        },
    })));
    if (history && log && scopes) {
        // A log that cannot be written must not keep a message back.
        await dispatch(scopes, receivers, (updates) => log.write(updates).catch((error) => void problems.push(history.unusable("written", error))));
        return { problems };
    }
    const result = (0,results/* resultAlone */.D)(job, draft);
    const hasPassed = report.verdict === "pass";
    const isPager = ({ channel }) => channel.type === "pagerduty";
    const pages = receivers.filter(isPager).map(async ({ id, route, send }) => {
        const [page] = pageOfJob(job, result, route, hasPassed);
        // If only the history is unusable, the first job that can use it again resolves the page.
        if (page?.after)
            await log
                ?.write([{ scope: result.scope, channel: id, key: page.after.key, entry: page.after }])
                .catch(() => undefined);
        if (page)
            await send([page]);
    });
    const others = hasPassed ? [] : receivers.filter((receiver) => !isPager(receiver));
    await Promise.all([...pages, dispatch([{ result, open: {} }], others, async () => undefined)]);
    return { problems };
}
async function publishPings({ verdict }, list, cutOff) {
    const limit = new TimeLimit(PINGS_MS, cutOff);
    const problems = await Promise.all(list.map(async (channel) => {
        const address = verdict === "pass" ? channel.url : channel.fail_url;
        const why = address === undefined ? undefined : await deliver(address, undefined, limit);
        return why ? [notDelivered(channel, why, false)] : [];
    }));
    return { problems: problems.flat() };
}
/** Each of these tells its channels at the same time. A message that is lost fails the job, so pings come after messages. */
function notifications(job, draft, { list, cutOff }) {
    const pings = list.filter(({ type }) => type === "ping");
    const others = list.filter(({ type }) => type !== "ping");
    const outputs = [
        [others, () => publishMessages(job, draft, others, cutOff.messages)],
        [pings, (report) => publishPings(report, pings, cutOff.pings)],
    ];
    return outputs.filter(([channels]) => channels.length > 0).map(([, publish]) => ({ isReplaceable: false, publish }));
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
;