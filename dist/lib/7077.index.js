export const id = 7077;
export const ids = [7077];
export const modules = {

/***/ 7077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderPage: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/history/fleet/describe.ts
var describe = __webpack_require__(60426);
// EXTERNAL MODULE: ./src/history/fleet/fleet.ts
var fleet = __webpack_require__(89975);
// EXTERNAL MODULE: ./src/model/policy.ts
var policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
// EXTERNAL MODULE: ./src/outputs/view/shown-problems.ts
var shown_problems = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/outputs/view/trend-headline.ts
var trend_headline = __webpack_require__(80654);
// EXTERNAL MODULE: ./src/outputs/view/troubles.ts
var view_troubles = __webpack_require__(78800);
// EXTERNAL MODULE: ./src/outputs/view/why-failed.ts
var why_failed = __webpack_require__(71776);
// EXTERNAL MODULE: ./src/history/format/stored-status.ts
var stored_status = __webpack_require__(37210);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/outputs/view/html-text.ts
var html_text = __webpack_require__(30969);
// EXTERNAL MODULE: ./src/outputs/view/states.ts
var states = __webpack_require__(59134);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
// EXTERNAL MODULE: ./src/outputs/view/updates.ts
var updates = __webpack_require__(63652);
// EXTERNAL MODULE: ./src/history/fleet/stops.ts
var fleet_stops = __webpack_require__(13698);
;// CONCATENATED MODULE: ./src/outputs/page/stops.ts



function stopText({ from, to, seconds }) {
    return `No run for ${(0,words/* duration */.p0)(seconds)}, ${to ? `from ${(0,history_text/* when */.z7)(from)} to ${(0,history_text/* when */.z7)(to)}` : `since ${(0,history_text/* when */.z7)(from)}`}`;
}
/** The runs that the hosts' timelines cover, each with the stop that follows it, in words. */
function timelineRuns({ runs, hosts }, now) {
    const stops = new Map((0,fleet_stops/* scheduleStops */.H)(runs, now).map((stop) => [stop.after, stopText(stop)]));
    const width = hosts[0]?.timeline.length ?? 0;
    return runs.map((run, index) => ({ ...run, stop: stops.get(index) })).slice(Math.max(0, runs.length - width));
}

// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/outputs/page/tiles.ts




/** Each is a filter of the list of hosts, and the first few are counts at the top of the page. */
const TILES = {
    all: "Hosts",
    reached: "Reached",
    converged: "Converged",
    patched: "Patched",
    unpatched: "Asked, and not patched",
    dark: "Dark",
    unconverged: "Not converged",
    overdue: "Overdue",
    waived: "Waived",
    skipped: "Not in the newest run",
    "newly-dark": "Newly dark",
    recovered: "Recovered",
    flapping: "Flapping",
    left: "Left the inventory",
};
/** The scope has had a real playbook run. One of only probes or checks converges nothing. */
function isPlayed({ hosts }) {
    return hosts.some(({ converged }) => converged !== undefined);
}
/** Finds the tiles that count a host of this scope. */
function tileFinder(history) {
    const [newlyDark, recovered] = [new Set(history.latest?.newly_dark), new Set(history.latest?.recovered)];
    const left = new Set((0,words/* namesOf */.eZ)(history.left));
    const canConverge = isPlayed(history);
    return (host) => {
        const counts = {
            all: true,
            reached: (0,model_status/* isReached */.xg)(host),
            converged: host.converged,
            patched: (0,patched/* isPatched */.oR)(host),
            unpatched: host.updates && !(0,patched/* isPatched */.oR)(host),
            dark: (0,model_status/* isGap */.NH)(host),
            unconverged: canConverge && !host.converged,
            overdue: host.overdue,
            waived: host.waived,
            skipped: host.timeline.endsWith(stored_status/* NOT_TARGETED */.bm),
            "newly-dark": newlyDark.has(host.name),
            recovered: recovered.has(host.name),
            flapping: host.flapping,
            left: left.has(host.name),
            missed: (0,stored_status/* missesIn */.a$)(host.timeline) > 0,
        };
        return Object.keys(counts).filter((tile) => counts[tile]);
    };
}
/** Over several scopes, a host is reached or converged only if no scope says otherwise. */
function tilesAcross(scopes) {
    const tiles = new Set(scopes.flatMap((scope) => scope.tiles));
    if (tiles.has("dark"))
        tiles.delete("reached");
    if (tiles.has("unconverged"))
        tiles.delete("converged");
    if (tiles.has("unpatched"))
        tiles.delete("patched");
    return [...tiles];
}
function hasDeadline({ hosts }) {
    return hosts.some(({ states }) => states.some(({ due }) => due));
}
function wasAsked({ hosts }) {
    return hosts.some(({ states }) => states.some(({ updates }) => updates));
}
/** The tiles that have a meaning on this page. "0 overdue" with no deadline would be a false comfort. */
function shownTiles(data) {
    const canConverge = data.scopes.some((scope) => scope.isPlayed);
    const isShown = {
        all: true,
        reached: true,
        converged: canConverge,
        patched: wasAsked(data),
        unpatched: wasAsked(data),
        dark: true,
        unconverged: canConverge,
        overdue: hasDeadline(data),
        waived: true,
    };
    return Object.keys(TILES).filter((tile) => isShown[tile] ?? data.hasHistory);
}

;// CONCATENATED MODULE: ./src/outputs/page/data.ts









const NOT_CONVERGED = "not converged";
function lastTargeted(timeline) {
    let at = timeline.length - 1;
    while (timeline[at] === stored_status/* NOT_TARGETED */.bm)
        at -= 1;
    return at;
}
function labelsOf(host) {
    const skipped = host.timeline.length - 1 - lastTargeted(host.timeline);
    const labels = [
        host.overdue && "overdue",
        host.waived && "waived",
        host.no_longer_targeted && "no longer in the plays",
        host.converged === false && !host.overdue && (host.status === "ok" || host.status === "answered") && NOT_CONVERGED,
        skipped > 0 && `not in the last ${skipped === 1 ? "run" : (0,words/* count */.U9)(skipped, "run")}`,
        host.flapping && "flapping",
    ];
    return labels.filter((label) => typeof label === "string");
}
function evidenceOf({ run, url, playbooks, commit, checked }) {
    return {
        run: (0,view_text/* oneLine */.TN)(run),
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        playbooks: playbooks?.map(view_text/* oneLine */.TN),
        commit: commit && (0,view_text/* oneLine */.TN)(commit),
        checked,
    };
}
/** Names each update once, for all the hosts that lack it. */
class UpdateTable {
    all = [];
    #byText = new Map();
    #byObject = new Map();
    of(host) {
        if (!host.updates)
            return undefined;
        const { pending, reboot_waiver } = host.updates;
        const basis = (0,updates/* basisText */.GB)(host.updates) + (reboot_waiver ? `; the kernel's reboot is waived: ${reboot_waiver.reason}` : "");
        const lacks = pending.map((update) => (0,collections/* ensure */.D8)(this.#byObject, update, () => this.#positionOf(update)));
        return { text: (0,updates/* updatesText */.iJ)(host) ?? "", basis: (0,view_text/* oneLine */.TN)(basis), lacks };
    }
    #positionOf(update) {
        const text = (0,view_text/* oneLine */.TN)((0,updates/* lackText */.V$)(update));
        return (0,collections/* ensure */.D8)(this.#byText, text, () => this.all.push({ name: update.name, text, isWaived: update.waiver !== undefined }) - 1);
    }
}
function readScope(history, scope, groups, updates, now) {
    const tilesOf = tileFinder(history);
    const convergedBy = [];
    const positions = new Map();
    const positionOf = (by) => (0,collections/* ensure */.D8)(positions, `${by.run} ${by.commit} ${by.playbooks} ${by.checked}`, () => convergedBy.push(evidenceOf(by)) - 1);
    const members = history.hosts.map((host) => {
        const notes = host.not_converged ? { [NOT_CONVERGED]: host.not_converged, ...host.causes } : host.causes;
        const state = {
            scope,
            groups: host.groups.flatMap((name) => groups.get((0,view_text/* oneLine */.TN)(name)) ?? []),
            tiles: tilesOf(host),
            status: (0,view_text/* statusText */.qS)(host),
            labels: labelsOf(host),
            streak: host.streak,
            reached: host.last_reached ?? undefined,
            converged: host.last_converged ?? undefined,
            convergedBy: host.converged_by && positionOf(host.converged_by),
            due: host.due,
            timeline: host.timeline,
            notes,
            waiver: host.waiver &&
                (0,view_text/* oneLine */.TN)([host.waiver.reason, host.waiver.owner, host.waiver.until && `until ${host.waiver.until}`]
                    .filter(Boolean)
                    .join(", ")),
            updates: updates.of(host),
            values: host.state,
            valuesFrom: host.state_stale ? host.state_observed : undefined,
        };
        return { name: host.name, state };
    });
    // A host that is `missing` has left, and is still a member.
    const names = new Set((0,words/* namesOf */.eZ)(members));
    const left = history.left
        .filter(({ name }) => !names.has(name))
        .map(({ name, time }) => {
        const status = `left the inventory on ${time.slice(0, 10)}`;
        return { name, state: { scope, groups: [], tiles: ["left"], status, labels: [], streak: 0, timeline: "" } };
    });
    const runs = timelineRuns(history, now).map(({ id, time, url, stop }) => ({
        id: (0,view_text/* oneLine */.TN)(id),
        time,
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        stop,
    }));
    const about = { name: (0,view_text/* oneLine */.TN)(history.scope), isPlayed: isPlayed(history), runs, convergedBy };
    return { about, states: [...members, ...left] };
}
/** Higher numbers need attention sooner, and earlier numbers count for more. */
function urgency({ tiles, states }) {
    const isUnwaived = (tile) => states.some((state) => state.tiles.includes(tile) && !state.tiles.includes("waived"));
    return [
        tiles.includes("overdue"),
        isUnwaived("dark"),
        isUnwaived("unconverged"),
        tiles.includes("dark"),
        -Math.min(...states.map(({ reached }) => (reached ? Date.parse(reached) : 0))),
        states.reduce((sum, { timeline }) => sum + (0,stored_status/* missesIn */.a$)(timeline), 0),
    ].map(Number);
}
/** What the page's script is given. */
function dataOf(histories, hasHistory, now) {
    const groups = (0,collections/* unique */.Am)(histories.flatMap(({ hosts }) => hosts.flatMap((host) => host.groups.map(view_text/* oneLine */.TN)))).sort();
    const groupPositions = new Map(groups.map((name, index) => [name, index]));
    const updates = new UpdateTable();
    const scopes = histories.map((history, index) => readScope(history, index, groupPositions, updates, now));
    const byName = (0,collections/* indexBy */.wQ)(scopes.flatMap(({ states }) => states), ({ name }) => [name]);
    const hosts = [...byName]
        .map(([name, named]) => {
        const states = named.map(({ state }) => state);
        const host = { name: (0,view_text/* oneLine */.TN)(name), tiles: tilesAcross(states), states };
        return { host, keys: urgency(host) };
    })
        .sort((a, b) => b.keys.map((key, at) => key - (a.keys[at] ?? 0)).find(Boolean) ?? 0);
    return {
        now,
        hasHistory,
        statuses: {
            ...Object.fromEntries(Object.entries(stored_status/* LETTERS */.mt).map(([status, letter]) => [letter, status])),
            [stored_status/* NOT_TARGETED */.bm]: "not targeted",
        },
        groups,
        stateNames: (0,states/* stateNames */.U0)(histories.flatMap((history) => history.hosts)),
        updates: updates.all,
        scopes: scopes.map(({ about }) => about),
        hosts: hosts.map(({ host }) => host),
    };
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./node_modules/d3-scale/dist/d3-scale.mjs + 6 modules
var d3_scale = __webpack_require__(90704);
// EXTERNAL MODULE: ./node_modules/d3-shape/dist/d3-shape.mjs + 1 modules
var d3_shape = __webpack_require__(76879);
// EXTERNAL MODULE: ./src/outputs/view/fleet-trend.ts
var fleet_trend = __webpack_require__(40544);
// EXTERNAL MODULE: ./node_modules/hono/dist/helper/html/index.js + 1 modules
var html = __webpack_require__(83867);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/outputs/page/assets.ts


const STYLES = ["style.css", "narrow.css", "print.css"];
/** Each comes after those that it imports. */
const MODULES = ["elements.js", "timeline.js", "rows.js", "filter.js", "csv.js", "list.js"];
function read(name) {
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(import.meta.dirname, "browser", name), "utf8");
}
function pageStyle() {
    return STYLES.map(read).join("\n");
}
/** The browser's modules, joined into one, since the page may load nothing. */
function pageScript() {
    return MODULES.map((name) => read(name).replace(/^import [^;]*;$/gm, "")).join("\n");
}

;// CONCATENATED MODULE: ./src/outputs/page/markup.ts







/** Hono's template, which is asynchronous only if it is given a promise. */
const markup_html = html/* html */.q;
const BATCH = 100;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/** A whole, self-contained page, in pieces. `data` is for its script. */
function* pageOf(title, content, data) {
    const page = markup_html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${(0,html/* raw */.l)(pageStyle())}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${content}
</main>
`;
    yield (0,view_text/* printable */.g$)(String(page));
    if (data)
        yield* scripts(data);
    yield "</body>\n</html>\n";
}
/** The page's script, and its data. With no "<" in that, no name can end the element. */
function* scripts({ hosts, ...rest }) {
    const inside = (value) => (0,view_text/* printable */.g$)(JSON.stringify(value).slice(1, -1)).replaceAll("<", "\\u003c");
    yield `<script id="data" type="application/json">{${inside(rest)},"hosts":[`;
    for (let at = 0; at < hosts.length; at += BATCH)
        yield (at > 0 ? "," : "") + inside(hosts.slice(at, at + BATCH));
    yield `]}</script>\n<script type="module">${pageScript()}</script>\n`;
}
/** The first cell of each row is its heading. A narrow screen shows no row of headings, so each cell carries its own. */
function table(id, columns, rows) {
    const rowOf = (row) => Object.entries(columns).map(([heading, cellOf], index) => index === 0 ? markup_html `<th scope="row">${cellOf(row)}</th>` : markup_html `<td data-heading="${heading}">${cellOf(row)}</td>`);
    const head = Object.keys(columns).map((heading) => markup_html `<th scope="col">${heading}</th>`);
    return markup_html `<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${rows.map((row) => markup_html `<tr>${rowOf(row)}</tr>\n`)}</tbody></table>`;
}
function list(kind, items) {
    return items.length > 0 && markup_html `<ul class="${kind}">${items.map((item) => markup_html `<li>${item}</li>`)}</ul>`;
}
function scrolling(name, content) {
    return markup_html `<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}
/** A link to the list of hosts, with these controls set and all others cleared. */
function listLink(content, controls) {
    const set = Object.entries(controls).flatMap(([name, value]) => value === undefined ? [] : [[name, (0,view_text/* oneLine */.TN)(value)]]);
    return markup_html `<a href="#${String(new URLSearchParams(set))}">${content}</a>`;
}
/** A stored address is linked only if it is a web page. */
function runLink({ id, url }) {
    return (0,html_text/* isWebPage */.AA)(url) ? markup_html `<a href="${url}">${id}</a>` : id;
}
function label(word) {
    return markup_html `<span class="label" data-label="${word}">${word}</span>`;
}
function timeTag(time) {
    return markup_html `<time>${(0,history_text/* when */.z7)(time)}</time>`;
}
/** Rollcall's own words. Backticks mark code, and a date stays on one line. */
function markup_words(text) {
    return (0,view_text/* oneLine */.TN)(text)
        .split(/(`[^`]+`|\d{4}-\d\d-\d\d(?: \d\d:\d\d)?)/)
        .map((part, index) => {
        if (index % 2 === 0)
            return part;
        return part.startsWith("`") ? markup_html `<code>${part.slice(1, -1)}</code>` : markup_html `<time>${part}</time>`;
    });
}
function problemList(problems) {
    return list("problems", problems.map((problem) => markup_html `<b>${(0,model_problem/* isError */.bJ)(problem) ? "Error" : "Warning"}:</b> ${markup_words((0,words/* shortened */.vI)(problem.message, 500))}`));
}

;// CONCATENATED MODULE: ./src/outputs/page/chart.ts











// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.
/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;
const LARGE = { plot: 160, lower: { failed: 188, sizeTop: 226, sizeBottom: 256 }, height: 282 };
const SMALL = { plot: 64, height: 86 };
/** Room for one trouble's label, which stands above the plot. */
const LABEL_HEIGHT = 17;
const MOST_MARKS = 3;
/** From the first run of any of these scopes up to now. Charts that stand together share it. */
function timeAxis(histories, now) {
    const times = [now, ...histories.flatMap(({ runs }) => runs.map(({ time }) => time))].sort();
    return [new Date(times[0] ?? now), new Date(times.at(-1) ?? now)];
}
const rounded = (value) => Math.round(100 * value) / 100;
function gridLine(y, text) {
    return markup_html `<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${text}</text>`;
}
/** A line that breaks at each stop and at each run with no value. A point that nothing follows is drawn as a dot. */
function brokenLine(kind, points, stops) {
    const breaks = new Set(stops.map(({ after }) => after));
    const spaced = points.flatMap((point, index) => (breaks.has(index) ? [point, undefined] : [point]));
    const path = (0,d3_shape/* line */.n8)((point) => point?.[0] ?? 0, (point) => point?.[1] ?? 0)
        .defined(Boolean)
        .digits(2);
    const dots = spaced.filter((_, index) => points.length <= MOST_DOTS || !spaced[index + 1]);
    return markup_html `<path class="${kind}" d="${path(spaced)}"/><path class="${kind} dots" d="${path(dots.flatMap((point) => [point, undefined]))}"/>`;
}
function dateLabels([start, end], y, parts) {
    const timeAt = (0,d3_scale/* scaleUtc */.Pp)([start, end], [0, 100]).invert;
    const places = +start === +end ? [100] : Array.from({ length: parts + 1 }, (_, index) => (100 * index) / parts);
    return places.map((x) => {
        const time = (0,history_text/* when */.z7)(timeAt(x).toISOString());
        const anchor = x === 0 ? "start" : x === 100 ? "end" : "middle";
        return markup_html `<text class="${anchor === "middle" && "minor"}" x="${x}%" y="${y}" text-anchor="${anchor}">${+end - +start < FOUR_DAYS ? time : time.slice(0, 10)}</text>`;
    });
}
/** A line at the start of each trouble, up to its label. */
function marks(troubles, x, plot) {
    return troubles.map((trouble, index) => {
        const [at, y] = [x(trouble.since ?? ""), -LABEL_HEIGHT * (troubles.length - index) + 6];
        const text = `${(0,words/* shortened */.vI)(trouble.group ?? (trouble.hosts.length > 1 ? (0,words/* count */.U9)(trouble.hosts.length, "host") : (0,view_troubles/* whoText */.UF)(trouble)), 16)} ${trouble.kind === "unconverged" ? "last converged" : trouble.kind}`;
        return markup_html `<g class="mark"><title>${(0,view_troubles/* troubleText */.NX)(trouble)}</title><line x1="${at}%" x2="${at}%" y1="${y - 10}" y2="${plot}"/><text x="${at}%" dx="${at > 50 ? -5 : 5}" y="${y}" text-anchor="${at > 50 ? "end" : "start"}">${text}</text></g>`;
    });
}
/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
function fleetChart(history, now, size, axis = timeAxis([history], now)) {
    const { plot, lower, height } = size === "large" ? LARGE : SMALL;
    const points = (0,fleet_trend/* fleetPoints */.S)(history);
    const stops = (0,fleet_stops/* scheduleStops */.H)(history.runs, now);
    const across = (0,d3_scale/* scaleUtc */.Pp)(axis, [0, 100]).clamp(true);
    const x = (time) => (+axis[0] === +axis[1] ? 100 : rounded(across(new Date(time))));
    const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    const y = (0,d3_scale/* scaleLinear */.m4)([floor, 100], [plot, 0]);
    const series = (kind, value, up) => {
        const places = points.map((point) => {
            const amount = value(point);
            return amount === undefined ? undefined : [x(point.run.time), up(amount)];
        });
        return brokenLine(kind, places, stops);
    };
    const troubles = (0,view_troubles/* troublesOf */.on)(history, now)
        .filter(({ since }) => since)
        .slice(0, lower ? MOST_MARKS : 1);
    const frame = [
        ...stops.map((stop) => markup_html `<rect class="stop" x="${x(stop.from)}%" width="${rounded(x(stop.to ?? now) - x(stop.from))}%" height="${plot}"><title>${stopText(stop)}</title></rect>`),
        ...(lower ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
        ...dateLabels(axis, height - 4, lower ? 4 : 1),
        ...marks(troubles, x, plot),
    ];
    const lines = [
        series("coverage", ({ coverage }) => coverage, y),
        series("convergence", ({ convergence }) => convergence, y),
    ];
    if (lower) {
        const sizeAt = ({ run }) => run.inventory ?? run.fleet?.hosts ?? run.targeted;
        const [least, most] = [Math.floor(0.9 * Math.min(...points.map(sizeAt))), Math.max(...points.map(sizeAt))];
        const ySize = (0,d3_scale/* scaleLinear */.m4)([least, most], [lower.sizeBottom, lower.sizeTop]);
        const failed = history.runs.filter(({ verdict }) => verdict === "fail");
        frame.push(markup_html `<text y="${lower.failed - 6}">Failed runs: ${(0,words/* number */.ai)(failed.length)} of ${(0,words/* number */.ai)(points.length)}</text>`, markup_html `<text y="${lower.sizeTop - 10}">Hosts in the inventory</text>`, ...(0,collections/* unique */.Am)([least, most]).map((hosts) => gridLine(ySize(hosts), (0,words/* number */.ai)(hosts))));
        lines.push(markup_html `<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${lower.failed}v8`)}"/>`, series("size", sizeAt, ySize));
    }
    const about = `The fleet over ${(0,words/* count */.U9)(points.length, "run")}. Now ${(0,trend_headline/* fleetText */.s5)(history)}`;
    return markup_html `<div class="chart" style="margin-top: ${LABEL_HEIGHT * troubles.length}px"><svg height="${height}" role="img" aria-label="${about}">
${frame}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines}</svg>
</svg></div>`;
}
function chartLegend(hasConvergence, hasStops) {
    const key = (shape, meaning) => markup_html `<svg class="key" aria-hidden="true">${shape}</svg>${meaning}`;
    const keys = [
        key(markup_html `<path class="coverage" d="M0 6h24"/>`, "reached"),
        hasConvergence && key(markup_html `<path class="convergence" d="M0 6h24"/>`, "converged"),
        hasStops && key(markup_html `<rect class="stop" width="24" height="12"/>`, "no run"),
    ];
    return list("legend", keys.filter(Boolean));
}
/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
function missStrip(runs) {
    const columns = runs.flatMap(({ share, stop }) => stop ? [{ share }, { isStop: true }] : [{ share }]);
    const bars = (kind, heightOf) => markup_html `<path class="${kind}" d="${columns.map((column, index) => heightOf(column) > 0 && `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z`)}"/>`;
    const about = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${(0,words/* count */.U9)(runs.length, "run")}`;
    const parts = [
        bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
        // The least miss still shows.
        bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
        bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
    ];
    return markup_html `<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${about}">${parts}</svg>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/fleet-sections.ts











const MOST_DARK = 10;
const MOST_GROUPS = 200;
const MOST_WAIVERS = 50;
/** A longer table of groups scrolls. */
const GROUPS_IN_VIEW = 15;
/** The other filters are in the list's own menu. */
const AT_THE_TOP = ["all", "reached", "converged", "patched", "dark", "overdue"];
function tileList(data) {
    const hostsOf = (...wanted) => data.hosts.filter(({ tiles }) => wanted.every((tile) => tiles.includes(tile))).length;
    const items = shownTiles(data)
        .filter((tile) => AT_THE_TOP.includes(tile))
        .map((tile) => {
        const hosts = hostsOf(tile);
        const waived = tile === "dark" ? hostsOf("dark", "waived") : 0;
        const percent = (0,coverage/* shownCoverage */.gv)({ targeted: hostsOf("all"), reached: hosts });
        const part = waived > 0
            ? `${(0,words/* number */.ai)(waived)} waived`
            : percent && ["reached", "converged", "patched"].includes(tile) && `${percent}%`;
        const isAlarming = hosts > waived && (tile === "dark" || tile === "overdue");
        const content = markup_html `${TILES[tile]} <b>${(0,words/* number */.ai)(hosts)}${part && markup_html ` <small>${part}</small>`}</b>`;
        return markup_html `<li class="${isAlarming && "fail"}">${listLink(content, tile === "all" ? {} : { show: tile })}</li>`;
    });
    return markup_html `<ul class="tiles">${items}</ul>`;
}
/** A link to the hosts of a trouble, or to a list that has them all. */
function troubleLink(content, { kind, group, hosts }, scope) {
    const [only] = hosts.length === 1 ? (0,words/* namesOf */.eZ)(hosts) : [];
    return listLink(content, only === undefined ? { show: kind, group, scope } : { find: only, open: only, scope });
}
function darkSection(history) {
    const segments = (0,view_troubles/* darkSegmentsOf */.AY)(history);
    const columns = {
        Hosts: (segment) => troubleLink((0,view_text/* oneLine */.TN)((0,view_troubles/* whoText */.UF)(segment)), segment),
        Cause: ({ why, waiver }) => [why, waiver && markup_html ` ${label("waived")}`],
        "Missed in a row": ({ hosts }) => (0,words/* number */.ai)(hosts.reduce((most, { streak }) => Math.max(most, streak), 0)),
        "Dark since": ({ since }) => timeTag(since),
    };
    const content = segments.length > 0
        ? markup_html `<div class="cards">${table("dark", columns, segments.slice(0, MOST_DARK))}</div>`
        : markup_html `<p>No host is dark.</p>`;
    const all = segments.length > MOST_DARK && markup_html `<p>${listLink("All dark hosts", { show: "dark", sort: "reached" })}</p>`;
    return markup_html `<section><h2>Longest dark</h2>${content}${all}</section>`;
}
/** The share of these hosts that a run missed, of those that it targeted. */
function missedShare(hosts, run) {
    let [targeted, missed] = [0, 0];
    for (const { timeline } of hosts) {
        const letter = timeline.charAt(run);
        if (letter !== stored_status/* NOT_TARGETED */.bm)
            targeted += 1;
        if ((0,stored_status/* isMiss */.Je)(letter))
            missed += 1;
    }
    return targeted > 0 ? missed / targeted : undefined;
}
function groupSection(history, now) {
    const groups = [...(0,collections/* indexBy */.wQ)(history.hosts, (host) => host.groups)]
        .map(([name, members]) => ({
        name,
        members,
        ...(0,coverage/* countReach */.Hk)(members),
        converged: members.filter((host) => host.converged).length,
    }))
        .sort(coverage/* leastCoveredFirst */.Q6)
        .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
    if (groups.length === 0)
        return undefined;
    const runs = timelineRuns(history, now);
    const columns = {
        Group: ({ name }) => listLink((0,view_text/* oneLine */.TN)(name), { group: name }),
        Reached: ({ reached, targeted }) => `${(0,words/* number */.ai)(reached)} of ${(0,words/* number */.ai)(targeted)}`,
    };
    if (isPlayed(history)) {
        columns.Converged = ({ converged, members }) => {
            const overdue = members.filter((host) => host.overdue).length;
            return [(0,words/* number */.ai)(converged), overdue > 0 && markup_html ` <span class="fail">${(0,words/* number */.ai)(overdue)} overdue</span>`];
        };
    }
    if (runs.length > 0)
        columns["Share missed, by run"] = ({ members }) => missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
    const content = table("groups", columns, groups.slice(0, MOST_GROUPS));
    if (groups.length <= GROUPS_IN_VIEW)
        return markup_html `<section><h2>By group</h2>${content}</section>`;
    const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${(0,words/* count */.U9)(groups.length, "group")}`;
    return markup_html `<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}
function waiverSection(histories) {
    const waived = histories.flatMap(({ hosts }) => hosts.filter(({ waiver }) => waiver));
    const rows = (0,collections/* groupsOf */.c1)(waived, ({ waiver }) => waiver).map((hosts) => ({
        reason: "",
        ...hosts[0].waiver,
        names: (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(hosts)),
    }));
    const columns = {
        Reason: ({ reason }) => reason,
        Owner: ({ owner }) => owner ?? "none",
        Until: ({ until }) => markup_words(until ?? "no end"),
        "Covers now": ({ names, reason }) => listLink((0,words/* count */.U9)(names.length, "host"), { show: "waived", find: reason }),
    };
    return (rows.length > 0 &&
        markup_html `<section><h2>Waivers</h2><div class="cards">${table("waivers", columns, rows.slice(0, MOST_WAIVERS))}</div></section>`);
}
function stateSection({ hosts, history, started }) {
    const all = history?.hosts ?? hosts;
    const rows = (0,states/* stateTally */.yU)(all);
    const columns = {
        Name: ({ name }) => listLink(name, { state: name, sort: `state:${name}` }),
        Hosts: ({ name, values }) => [
            list("plain", values
                .slice(0, 4)
                .map(([text, own]) => markup_html `${text}: ${listLink((0,words/* count */.U9)(own.length, "host"), { state: name, value: text.startsWith("above 0,") ? ">0" : `=${text}` })}`)),
            values.length > 4 && (0,words/* count */.U9)(values.length - 4, "other value"),
        ],
    };
    const stale = (0,states/* staleStateText */.Uf)(all, started);
    return (rows.length > 0 &&
        markup_html `<section><h2>State</h2>${table("states", columns, rows)}${stale && markup_html `<p class="muted">${stale}</p>`}</section>`);
}

;// CONCATENATED MODULE: ./src/outputs/page/host-section.ts





const LEGEND = {
    o: "ok",
    a: "answered a probe",
    n: "ok, not converged",
    f: "failed or incomplete",
    U: "unreachable or lost",
    T: "untouched",
    M: "missing",
    [stored_status/* NOT_TARGETED */.bm]: "not targeted",
    stop: "no run",
};
function host_section_select(name, title, options) {
    const items = options.map((option) => option && markup_html `<option value="${option[0]}">${option[1]}</option>`);
    return markup_html `<label>${title}<select id="${name}" name="${name}">${items}</select></label>`;
}
function daysField(name, title) {
    return markup_html `<label>${title}<input id="${name}" name="${name}" type="number" min="0" inputmode="numeric" placeholder="at least"></label>`;
}
function controls(data, canConverge) {
    const { hasHistory, scopes, groups, stateNames } = data;
    const named = (name) => [name, name];
    const lacked = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(data.updates.filter(({ isWaived }) => !isWaived))).sort();
    const fields = [
        markup_html `<label>Find<input id="find" name="find" type="search" placeholder="Name, status or cause"></label>`,
        host_section_select("show", "Show", [
            ...shownTiles(data).map((tile) => (tile === "all" ? ["", "Every host"] : [tile, TILES[tile]])),
            hasHistory && ["missed", "Missed at least once"],
        ]),
        scopes.length > 1 && host_section_select("scope", "Scope", [["", "Every scope"], ...scopes.map(({ name }) => named(name))]),
        host_section_select("group", "Group", [["", "Every group"], ...groups.map(named)]),
        lacked.length > 0 && host_section_select("lacks", "Lacks", [["", "No filter"], ...lacked.map(named)]),
        host_section_select("sort", "Sort by", [
            ["", "Urgency"],
            ["name", "Name"],
            hasHistory && ["reached", "Days since reached"],
            hasHistory && canConverge && ["converged", "Days since converged"],
            hasDeadline(data) && ["due", "Due date"],
            hasHistory && ["streak", "Missed in a row"],
            ...stateNames.map((name) => [`state:${name}`, name]),
        ]),
        stateNames.length > 0 && [
            host_section_select("state", "State", [["", "Any"], ...stateNames.map(named)]),
            markup_html `<label>Its value<input id="value" name="value" type="search" placeholder="true, &gt;0 or 6.1"></label>`,
        ],
        hasHistory && daysField("unreached", "Days since reached"),
        hasHistory && canConverge && daysField("unconverged", "Days since converged"),
    ];
    return markup_html `<form id="controls" class="controls" autocomplete="off">${fields}</form>`;
}
function runsHeading({ scopes }) {
    const runs = scopes.length === 1 ? scopes[0]?.runs : undefined;
    const [first, last] = [runs?.[0]?.time.slice(0, 10), runs?.at(-1)?.time.slice(0, 10)];
    const title = runs ? `The last ${(0,words/* count */.U9)(runs.length, "run")}` : "The last runs";
    return markup_html `${title}<div class="span"><span>${first ?? "oldest"}</span> <span>${last ?? "newest"}</span></div>`;
}
/** The frame of the list of hosts. The page's script fills it, by the class of each heading. */
function hostSection(data) {
    const { hasHistory, scopes, stateNames } = data;
    const canConverge = scopes.some(({ isPlayed }) => isPlayed);
    const columns = {
        host: "Host",
        scope: scopes.length > 1 && "Scope",
        status: "Status",
        updates: wasAsked(data) && "Updates",
        state: stateNames.length > 0 && "State",
        groups: !hasHistory && "Groups",
        runs: hasHistory && runsHeading(data),
        reached: hasHistory && "Last reached",
        converged: hasHistory && canConverge && "Last converged",
        due: hasDeadline(data) && "Due",
    };
    const headings = Object.entries(columns).map(([name, title]) => title && markup_html `<th scope="col" class="${name}">${title}</th>`);
    const legend = Object.entries(LEGEND).map(([mark, meaning]) => markup_html `<span class="cell" data-mark="${mark}"></span>${meaning}`);
    const hint = markup_html `<span class="muted on-screen">Select a host to see its past, with causes and dates.</span>`;
    return markup_html `<section id="hosts"><h2 id="hosts-title" tabindex="-1">Hosts</h2>
${controls(data, canConverge)}
<p><span id="count" role="status"></span> <button id="save" type="button" class="on-screen">Save as CSV</button> <span id="chosen"></span>${hasHistory && hint}</p>
${hasHistory && list("legend", legend)}
<noscript><p>The list of hosts needs JavaScript.</p></noscript>
<table id="map" aria-labelledby="hosts-title"><thead><tr>${headings}</tr></thead></table>
<nav class="pager" aria-label="Pages of hosts"><a id="previous" href="#" hidden>Previous hosts</a><a id="next" href="#" hidden>Next hosts</a></nav>
</section>`;
}

// EXTERNAL MODULE: ./src/model/updates.ts
var model_updates = __webpack_require__(65183);
// EXTERNAL MODULE: ./src/util/ranges.ts
var ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/outputs/view/period-text.ts
var period_text = __webpack_require__(71701);
;// CONCATENATED MODULE: ./src/outputs/page/period-page.ts









const SHORT_COMMIT = 12;
function cards(id, columns, rows) {
    return markup_html `<div class="cards">${table(id, columns, rows)}</div>`;
}
function longestText({ longest }) {
    return markup_html `${longest.seconds > 0 ? (0,words/* duration */.p0)(longest.seconds) : "none"} <span class="muted">${markup_words((0,period_text/* daysText */.D5)(longest))}</span>`;
}
/** The runs by their numbers in the table of runs, and the last commit. */
function evidenceText({ converged_in }, { runs }) {
    if (converged_in === "")
        return "in no run";
    const spans = (0,ranges/* spansOf */.Ly)(converged_in);
    const numbers = spans.map(([first, last]) => (first === last ? first + 1 : `${first + 1}–${last + 1}`)).join(", ");
    const { time, commit } = runs[spans.at(-1)?.[1] ?? 0];
    const last = `last on ${(0,history_text/* dayOf */.kb)(time)}${commit ? `, commit ${commit.slice(0, SHORT_COMMIT)}` : ""}`;
    return markup_html `${(0,words/* count */.U9)((0,ranges/* sizeOf */.$d)([converged_in]), "run")}: ${numbers} <span class="muted">${markup_words(last)}</span>`;
}
function waiverTable(period) {
    const all = period.hosts.flatMap(({ name, waivers }) => waivers.map((waiver) => ({ name, waiver })));
    const rows = (0,collections/* groupsOf */.c1)(all, ({ waiver }) => waiver).map((alike) => ({
        ...alike[0].waiver,
        names: (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(alike)),
    }));
    if (rows.length === 0)
        return markup_html `<p>No waiver was in force.</p>`;
    return cards("waivers", {
        Reason: ({ reason, packages }) => [
            reason,
            packages && markup_html ` <span class="muted">only for ${packages.join(", ")}</span>`,
        ],
        Owner: ({ owner }) => owner,
        "In force": (waiver) => markup_words((0,period_text/* daysText */.D5)(waiver)),
        Recorded: ({ recorded }) => (recorded ? markup_words((0,history_text/* dayOf */.kb)(recorded)) : "not recorded: today's policy"),
        Hosts: ({ names }) => names.join(", "),
    }, rows);
}
function updateSection(period) {
    const { late_updates: late = [] } = period;
    const checked = (0,period_text/* checkedText */.N0)(period);
    if (!checked && late.length === 0)
        return markup_html `<p>No host was asked for its updates. This report shows only that the playbook ran.</p>`;
    const columns = {
        "Outlasted the deadline": (update) => [
            (0,model_updates/* updateText */.Pq)(update),
            markup_html ` <span class="muted">had ${update.installed}</span>`,
        ],
        When: (update) => markup_words((0,period_text/* missingText */.qq)(update)),
        Hosts: ({ hosts }) => hosts.join(", "),
    };
    return markup_html `<p>${checked}</p>${late.length > 0 ? cards("late-updates", columns, late) : markup_html `<p>No update outlasted a deadline.</p>`}`;
}
/** The report for an auditor. It has no script, and is made to be printed. */
function periodPage(report, period) {
    const exceptions = (0,period_text/* exceptionsIn */.CW)(period);
    const isOfMany = (0,period_text/* hasManyScopes */.rZ)(period);
    const hostOf = ({ name, scope, left }) => [
        name,
        isOfMany && markup_html ` <span class="muted">${scope}</span>`,
        left && markup_html ` <span class="muted">${markup_words(`left on ${(0,history_text/* dayOf */.kb)(left)}`)}</span>`,
    ];
    const exceptionColumns = {
        Host: hostOf,
        "Longest without converging": longestText,
        "Missed deadlines": ({ missed }) => list("plain", missed.map((miss) => markup_words((0,period_text/* missText */.gu)(miss)))),
        Waivers: ({ waivers }) => waivers.length > 0
            ? list("plain", waivers.map((waiver) => markup_words((0,period_text/* waiverText */.Eu)(waiver))))
            : "none",
    };
    const hostColumns = {
        Host: hostOf,
        Deadline: ({ deadline_seconds: seconds, todays_policy, deadline_recorded: recorded }) => markup_html `${seconds ? (0,words/* duration */.p0)(seconds) : "none"}${seconds !== null && markup_html ` <span class="muted">${markup_words((0,period_text/* originText */.CQ)(todays_policy ? null : recorded))}</span>`}`,
        Missed: ({ missed }) => (missed.length > 0 ? markup_html `<b class="fail">${missed.length}</b>` : 0),
        "Longest without converging": longestText,
        Converged: (host) => evidenceText(host, period),
        ...((0,period_text/* checkedText */.N0)(period) && { Updates: ({ checked = "never" }) => period_text/* CHECKED_TEXTS */.xi[checked] }),
    };
    const runs = period.runs.map((run, index) => ({ ...run, number: index + 1 }));
    const runColumns = {
        Number: (run) => run.number,
        ...(isOfMany && { Scope: ({ scope }) => scope }),
        Run: runLink,
        Time: ({ time }) => timeTag(time),
        Commit: ({ commit }) => commit ?? "not known",
    };
    const about = `${(0,period_text/* daysText */.D5)(period)}, in UTC. Made on ${(0,history_text/* when */.z7)(report.started)}. A host has converged when a real run gave it the job's work, whole, or when it was asked and lacked no update.`;
    const unknown = (0,period_text/* unknownTexts */.FZ)(period);
    return pageOf(`Rollcall: ${report.scope ?? "every scope"}, ${period.name}`, [
        markup_html `<p class="lead${report.verdict === "fail" && " fail"}">${markup_words((0,headline/* headline */.Pl)(report))}</p><p class="muted">${markup_words(about)}</p>`,
        problemList((0,shown_problems/* shownProblems */.a)(report).filter(({ code }) => code !== "deadline-missed")),
        markup_html `<section><h2>Exceptions</h2>${exceptions.length > 0 ? cards("exceptions", exceptionColumns, exceptions) : markup_html `<p>No host missed a deadline.</p>`}</section>`,
        markup_html `<section><h2>Updates</h2>${updateSection(period)}</section>`,
        markup_html `<section><h2>Time without evidence</h2>${unknown.length > 0 ? list("plain", unknown.map(markup_words)) : markup_html `<p>Runs were recorded throughout.</p>`}</section>`,
        markup_html `<section><h2>Waivers</h2>${waiverTable(period)}</section>`,
        markup_html `<section><h2>Every host</h2><p class="muted">Runs are given by their numbers in the last table.</p>${cards("every-host", hostColumns, period.hosts)}</section>`,
        markup_html `<section><h2>The runs that converged a host</h2>${cards("period-runs", runColumns, runs)}</section>`,
    ]);
}

;// CONCATENATED MODULE: ./src/outputs/page/trend-sections.ts







const MOST_RUNS = 100;
const MOST_STOPS = 3;
/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }, now) {
    const stops = (0,fleet_stops/* scheduleStops */.H)(runs, now).reverse();
    const items = stops
        .slice(0, MOST_STOPS)
        .map((stop) => markup_html `<span class="${stop.to ? "muted" : "fail"}">${markup_words(stopText(stop))}.</span>`);
    if (stops.length > MOST_STOPS)
        items.push(markup_html `<span class="muted">… and ${(0,words/* count */.U9)(stops.length - MOST_STOPS, "earlier stop")}.</span>`);
    return list("plain stops", items);
}
function legendFor(histories, now) {
    return chartLegend(histories.some(isPlayed), histories.some(({ runs }) => (0,fleet_stops/* scheduleStops */.H)(runs, now).length > 0));
}
const share = (part, whole = 0) => part !== undefined && `${(0,words/* number */.ai)(part)} of ${(0,words/* number */.ai)(whole)}`;
const RUN_COLUMNS = {
    Run: runLink,
    Time: ({ time }) => timeTag(time),
    Verdict: ({ verdict }) => verdict,
    "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
    "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
    "Targets reached": ({ reached, targeted }) => share(reached, targeted),
    Inventory: ({ inventory }) => inventory !== undefined && (0,words/* number */.ai)(inventory),
    "Newly dark": ({ newly_dark }) => (0,words/* number */.ai)(newly_dark),
    "Still dark": ({ still_dark }) => (0,words/* number */.ai)(still_dark),
    Recovered: ({ recovered }) => (0,words/* number */.ai)(recovered),
};
function trendSection(history, now) {
    const runs = history.runs.slice(-MOST_RUNS).reverse();
    if (runs.length === 0)
        return undefined;
    return markup_html `<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen.</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${(0,words/* count */.U9)(runs.length, "run")} as a table</summary>${scrolling("Runs", table("runs", RUN_COLUMNS, runs))}</details>
</section>`;
}
/** A trend can pass on a fleet that is not well. */
function trendVerdict(verdict, histories) {
    if (verdict === "fail")
        return label("Failed");
    return label(histories.some(trend_headline/* isUnhealthy */.ZT) ? "Needs attention" : "Passed");
}
function scopesSection(scopes, now) {
    const histories = scopes.map(({ history }) => history);
    const axis = timeAxis(histories, now);
    const columns = {
        Scope: ({ history }) => listLink(history.scope, { scope: history.scope }),
        Verdict: ({ verdict, history }) => trendVerdict(verdict, [history]),
        Fleet: ({ history }) => {
            const age = (0,trend_headline/* ageOfNewestRun */.Ci)(history, now);
            return [
                (0,trend_headline/* fleetText */.s5)(history),
                age && markup_html `<p class="muted">${(0,words/* count */.U9)(history.total_runs, "run")}. The newest is ${age} old.</p>`,
                stopList(history, now),
            ];
        },
        Trend: ({ history }) => history.runs.length > 0 && fleetChart(history, now, "small", axis),
    };
    return markup_html `<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", columns, scopes)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/update-section.ts




const MOST_PACKAGES = 200;
/** A longer table scrolls. */
const PACKAGES_IN_VIEW = 15;
/** The packages that hosts lack. Each leads to the list of its hosts. */
function update_section_updateSection(hosts) {
    const patched = (0,updates/* patchedText */.zs)(hosts);
    if (!patched)
        return undefined;
    const missing = (0,updates/* missingPackages */.K$)(hosts);
    const columns = {
        Update: ({ text }) => text,
        "Missing on": ({ name, hosts: own }) => listLink((0,words/* count */.U9)(own.length, "host"), { lacks: name }),
        "Held on": ({ held }) => (held > 0 ? (0,words/* number */.ai)(held) : "none"),
        ...(missing.some(({ since }) => since) && { "First seen": ({ since }) => since && markup_words((0,history_text/* dayOf */.kb)(since)) }),
    };
    const rows = missing.length > 0 && markup_html `<div class="cards">${table("updates", columns, missing.slice(0, MOST_PACKAGES))}</div>`;
    const rest = missing.length > MOST_PACKAGES &&
        markup_html `<p class="muted">${MOST_PACKAGES} of ${(0,words/* count */.U9)(missing.length, "package")}. The list of hosts finds any of them.</p>`;
    const waivers = (0,updates/* updateWaivers */.zH)(hosts).map(({ accepts, hosts: own, reason, owner, until }) => [
        `Waived: ${accepts}, on `,
        listLink((0,words/* count */.U9)(own.length, "host"), { find: reason }),
        ` (${[reason, owner, until && `until ${until}`].filter(Boolean).join(", ")})`,
    ]);
    return markup_html `<section><h2>Updates</h2><p>${markup_words(patched)}</p>${missing.length > PACKAGES_IN_VIEW ? scrolling("Updates", rows) : rows}${rest}${list("plain", waivers)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/page.ts




















/** The open troubles first, then the fleet's counts, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report, histories) {
    const { history, mode, verdict } = report;
    const isBad = verdict === "fail" || histories.some(trend_headline/* isUnhealthy */.ZT);
    const first = (text) => markup_html `<p class="lead${isBad && " fail"}">${markup_words(text)}</p>`;
    if ((0,headline/* couldNotRun */.Mn)(report) || !histories.some(({ fleet }) => fleet))
        return first((0,headline/* headline */.Pl)(report));
    const { shown, rest } = (0,view_troubles/* leadingTroubles */.bj)(report);
    const lines = shown.map((trouble) => troubleLink(markup_words(trouble.text), trouble, report.scopes && trouble.scope));
    const counts = history ? (0,trend_headline/* fleetText */.s5)(history) : (0,trend_headline/* trendHeadline */.ye)(report);
    return [
        list("lead fail troubles", lines),
        rest && markup_html `<p>… ${rest}.</p>`,
        shown.length > 0 ? markup_html `<p class="counts">${counts}</p>` : first(counts),
        mode === "trend"
            ? markup_html `<p>${trendVerdict(verdict, histories)} ${verdict === "fail" && markup_words((0,why_failed/* whyFailed */.K)(report))}</p>`
            : markup_html `<p><b>This run.</b> ${markup_words((0,headline/* headline */.Pl)(report))}</p>`,
    ];
}
/** Errors that the troubles do not already tell are in view. The rest is folded away. */
function problemSection(report, hasHistory) {
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const open = problems.filter((problem) => (0,model_problem/* isError */.bJ)(problem) && !(hasHistory && (0,problem_table/* rowOf */.OB)(problem).alert)).slice(0, 5);
    const rest = problems.filter((problem) => !open.includes(problem));
    const title = open.length > 0 ? (0,words/* count */.U9)(rest.length, "more problem") : `${(0,words/* count */.U9)(rest.length, "problem")} in full`;
    return [
        problemList(open),
        rest.length > 0 && markup_html `<details><summary>${title}</summary>${problemList(rest)}</details>`,
    ];
}
function provenance(report) {
    const { history, scopes, mode, started, ran } = report;
    const age = mode === "trend" && history && (0,trend_headline/* ageOfNewestRun */.Ci)(history, started);
    const sentences = [
        `Made by mode ${mode} on ${(0,history_text/* when */.z7)(started)}. All times are UTC.`,
        ran && `It ${ran.scan ? "ran" : "played"} ${(0,what_ran/* jobText */.x3)(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
        history && `The history has ${(0,words/* count */.U9)(history.total_runs, "run")}.`,
        age && `The newest is ${age} old.`,
        history && (0,history_text/* recordingNote */.SY)(report, history),
        !history && !scopes && "There is no history, so this is one run alone.",
    ];
    return markup_html `<p class="muted">${markup_words(sentences.filter(Boolean).join(" "))} <b id="page-age"></b></p>`;
}
function sections(report, histories) {
    const { history, scopes, started, seconds } = report;
    const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
    const hasHistory = histories.length > 0;
    const all = hasHistory ? histories : [(0,describe/* describeFleet */.IR)((0,fleet/* fleetOfOneJob */.t_)(report, policy/* DEFAULT_POLICY */.zj))];
    const data = dataOf(all, hasHistory, now);
    const only = all.length === 1 ? all[0] : undefined;
    const byScope = !history && scopes && scopes.length > 0 && scopesSection(scopes, now);
    if (data.hosts.length === 0)
        return { content: byScope };
    const content = [
        tileList(data),
        byScope,
        update_section_updateSection(only?.hosts ?? report.hosts),
        only && hasHistory && trendSection(only, now),
        only && markup_html `<div class="pair">${hasHistory && darkSection(only)}${groupSection(only, now)}</div>`,
        markup_html `<div class="pair">${waiverSection(all)}${stateSection(report)}</div>`,
        hostSection(data),
    ];
    return { content, data };
}
/** One self-contained page of the fleet's state and its history, or of a past period. */
function renderPage(report) {
    if (report.period)
        return periodPage(report, report.period);
    const histories = (0,view_troubles/* historiesOf */.u3)(report);
    const subject = report.history?.scope ?? (report.scopes && "every scope");
    const { content, data } = sections(report, histories);
    return pageOf(subject ? `Rollcall: ${subject}` : "Rollcall", [lead(report, histories), provenance(report), problemSection(report, histories.length > 0), content], data);
}


/***/ })

};
