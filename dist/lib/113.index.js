export const id = 113;
export const ids = [113];
export const modules = {

/***/ 9113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderPage: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
// EXTERNAL MODULE: ./src/outputs/trend-headline.ts
var trend_headline = __webpack_require__(9822);
// EXTERNAL MODULE: ./src/outputs/why-failed.ts
var why_failed = __webpack_require__(2160);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/outputs/page/assets.ts


const STYLES = ["style.css", "narrow.css", "print.css"];
/** Each comes after those that it imports. */
const MODULES = ["elements.js", "timeline.js", "rows.js", "list.js"];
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

// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/outputs/fleet-trend.ts
var fleet_trend = __webpack_require__(6288);
;// CONCATENATED MODULE: ./src/outputs/page/stops.ts



function stopText({ from, to, seconds }) {
    return `No run for ${(0,words/* duration */.p0)(seconds)}, ${to ? `from ${(0,history_text/* when */.z7)(from)} to ${(0,history_text/* when */.z7)(to)}` : `since ${(0,history_text/* when */.z7)(from)}`}`;
}
/** The runs that the hosts' timelines cover, each with the stop that follows it, in words. */
function timelineRuns({ runs, hosts }, now) {
    const stops = new Map((0,fleet_trend/* scheduleStops */.H)(runs, now).map((stop) => [stop.after, stopText(stop)]));
    const width = hosts[0]?.timeline.length ?? 0;
    return runs.map((run, index) => ({ ...run, stop: stops.get(index) })).slice(Math.max(0, runs.length - width));
}

// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
;// CONCATENATED MODULE: ./src/outputs/page/tiles.ts



/** Each is a count at the top of the page, and a filter of the list of hosts. */
const TILES = {
    all: "Hosts",
    reached: "Reached",
    converged: "Converged",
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
            dark: (0,model_status/* isGap */.NH)(host),
            unconverged: canConverge && !host.converged,
            overdue: host.overdue,
            waived: host.waived,
            skipped: host.timeline.endsWith(stored_status/* NOT_TARGETED */.bm),
            "newly-dark": newlyDark.has(host.name),
            recovered: recovered.has(host.name),
            flapping: host.flapping,
            left: left.has(host.name),
            missed: [...host.timeline].some(stored_status/* isMiss */.Je),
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
    return [...tiles];
}
function hasDeadline({ hosts }) {
    return hosts.some(({ states }) => states.some(({ due }) => due));
}
/** The tiles that have a meaning on this page. "0 overdue" with no deadline would be a false comfort. */
function shownTiles(data) {
    const canConverge = data.scopes.some((scope) => scope.isPlayed);
    const isShown = {
        all: true,
        reached: true,
        converged: canConverge,
        dark: true,
        unconverged: canConverge,
        overdue: hasDeadline(data),
        waived: true,
    };
    return Object.keys(TILES).filter((tile) => isShown[tile] ?? data.hasHistory);
}

;// CONCATENATED MODULE: ./src/outputs/page/data.ts







const NOT_CONVERGED = "not converged";
function labelsOf(host) {
    const skipped = host.timeline.length - 1 - [...host.timeline].findLastIndex((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const labels = [
        host.overdue && "overdue",
        host.waived && "waived",
        host.no_longer_targeted && "no longer in the plays",
        host.converged === false && (host.status === "ok" || host.status === "answered") && NOT_CONVERGED,
        skipped > 0 && `not in the last ${skipped === 1 ? "run" : (0,words/* count */.U9)(skipped, "run")}`,
        host.flapping && "flapping",
    ];
    return labels.filter((label) => typeof label === "string");
}
function evidenceOf({ run, url, playbooks, commit }) {
    return {
        run: (0,headline/* oneLine */.TN)(run),
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        playbooks: playbooks?.map(headline/* oneLine */.TN),
        commit: commit && (0,headline/* oneLine */.TN)(commit),
    };
}
function readScope(history, scope, groups, now) {
    const tilesOf = tileFinder(history);
    const convergedBy = [];
    const positions = new Map();
    const positionOf = (by) => (0,collections/* ensure */.D8)(positions, JSON.stringify(by), () => convergedBy.push(evidenceOf(by)) - 1);
    const members = history.hosts.map((host) => {
        const notes = { ...host.causes, ...(host.not_converged && { [NOT_CONVERGED]: host.not_converged }) };
        const state = {
            scope,
            groups: host.groups.flatMap((name) => groups.get((0,headline/* oneLine */.TN)(name)) ?? []),
            tiles: tilesOf(host),
            status: (0,headline/* statusText */.qS)(host),
            labels: labelsOf(host),
            streak: host.streak,
            reached: host.last_reached ?? undefined,
            converged: host.last_converged ?? undefined,
            convergedBy: host.converged_by && positionOf(host.converged_by),
            due: host.due,
            timeline: host.timeline,
            notes,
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
        id: (0,headline/* oneLine */.TN)(id),
        time,
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        stop,
    }));
    const about = { name: (0,headline/* oneLine */.TN)(history.scope), isPlayed: isPlayed(history), runs, convergedBy };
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
        states.flatMap(({ timeline }) => [...timeline].filter(stored_status/* isMiss */.Je)).length,
    ].map(Number);
}
/** What the page's script is given. */
function dataOf(histories, hasHistory, now) {
    const groups = (0,collections/* unique */.Am)(histories.flatMap(({ hosts }) => hosts.flatMap((host) => host.groups.map(headline/* oneLine */.TN)))).sort();
    const groupPositions = new Map(groups.map((name, index) => [name, index]));
    const scopes = histories.map((history, index) => readScope(history, index, groupPositions, now));
    const byName = (0,collections/* indexBy */.wQ)(scopes.flatMap(({ states }) => states), ({ name }) => [name]);
    const hosts = [...byName]
        .map(([name, named]) => {
        const states = named.map(({ state }) => state);
        const host = { name: (0,headline/* oneLine */.TN)(name), tiles: tilesAcross(states), states };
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
        scopes: scopes.map(({ about }) => about),
        hosts: hosts.map(({ host }) => host),
    };
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
;// CONCATENATED MODULE: ./src/outputs/page/chart.ts







// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.
/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;
const LARGE = { plot: 160, lower: { failed: 188, sizeTop: 226, sizeBottom: 256 }, height: 282 };
const SMALL = { plot: 64, height: 86 };
function scale(from, to, start, end) {
    return (value) => Math.round(100 * (from === to ? end : start + ((value - from) * (end - start)) / (to - from))) / 100;
}
function gridLine(y, label) {
    return `<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${label}</text>`;
}
/** A line that breaks at each stop and at each run with no value. A point with no neighbour is drawn as a dot. */
function line(kind, points, stops) {
    const breaks = new Set(stops.map(({ after }) => after));
    const isJoined = (index) => Boolean(points[index - 1] && points[index]) && !breaks.has(index - 1);
    const steps = points.map((point, index) => (point ? `${isJoined(index) ? "L" : "M"}${point}` : ""));
    const dots = points.map((point, index) => point && (points.length <= MOST_DOTS || !isJoined(index + 1)) ? `M${point}h0` : "");
    return `<path class="${kind}" d="${steps.join("")}"/><path class="${kind} dots" d="${dots.join("")}"/>`;
}
function dateLabels(start, end, y, parts) {
    const fractions = start === end ? [1] : Array.from({ length: parts + 1 }, (_, index) => index / parts);
    return fractions.map((fraction) => {
        const time = (0,history_text/* when */.z7)(new Date(start + fraction * (end - start)).toISOString());
        const anchor = fraction === 0 ? "start" : fraction === 1 ? "end" : "middle";
        const text = end - start < FOUR_DAYS ? time : time.slice(0, 10);
        return `<text${anchor === "middle" ? ' class="minor"' : ""} x="${100 * fraction}%" y="${y}" text-anchor="${anchor}">${text}</text>`;
    });
}
/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
function fleetChart(history, now, size) {
    const { plot, lower, height } = size === "large" ? LARGE : SMALL;
    const points = (0,fleet_trend/* fleetPoints */.S)(history);
    const stops = (0,fleet_trend/* scheduleStops */.H)(history.runs, now);
    const times = history.runs.map(({ time }) => Date.parse(time));
    const [start, end] = [Math.min(...times), Math.max(...times, Date.parse(now))];
    const across = scale(start, end, 0, 100);
    const x = (time) => across(Date.parse(time));
    const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    const y = scale(floor, 100, plot, 0);
    const series = (kind, value, up) => {
        const places = points.map((point) => {
            const amount = value(point);
            return amount === undefined ? undefined : `${x(point.run.time)} ${up(amount)}`;
        });
        return line(kind, places, stops);
    };
    const frame = [
        ...stops.map((stop) => {
            const width = (x(stop.to ?? now) - x(stop.from)).toFixed(2);
            return `<rect class="stop" x="${x(stop.from)}%" width="${width}%" height="${plot}"><title>${stopText(stop)}</title></rect>`;
        }),
        ...(lower ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
        ...dateLabels(start, end, height - 4, lower ? 4 : 1),
    ];
    const lines = [
        series("coverage", ({ coverage }) => coverage, y),
        series("convergence", ({ convergence }) => convergence, y),
    ];
    if (lower) {
        const sizeOf = ({ run }) => run.inventory ?? run.fleet?.hosts ?? run.targeted;
        const [least, most] = [Math.floor(0.9 * Math.min(...points.map(sizeOf))), Math.max(...points.map(sizeOf))];
        const ySize = scale(least, most, lower.sizeBottom, lower.sizeTop);
        const failed = history.runs.filter(({ verdict }) => verdict === "fail");
        frame.push(`<text y="${lower.failed - 6}">Failed runs: ${(0,words/* number */.ai)(failed.length)} of ${(0,words/* number */.ai)(points.length)}</text>`, `<text y="${lower.sizeTop - 10}">Hosts in the inventory</text>`, ...(0,collections/* unique */.Am)([least, most]).map((hosts) => gridLine(ySize(hosts), (0,words/* number */.ai)(hosts))));
        lines.push(`<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${lower.failed}v8`).join("")}"/>`, series("size", sizeOf, ySize));
    }
    const label = `The fleet over ${(0,words/* count */.U9)(points.length, "run")}. Now ${(0,trend_headline/* fleetText */.s5)(history)}`;
    return `<div class="chart"><svg height="${height}" role="img" aria-label="${(0,html_text/* escaped */.Mk)(label)}">
${frame.join("\n")}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines.join("\n")}</svg>
</svg></div>`;
}
function chartLegend(hasConvergence, hasStops) {
    const key = (shape, meaning) => `<li><svg class="key" aria-hidden="true">${shape}</svg>${meaning}</li>`;
    const keys = [
        key('<path class="coverage" d="M0 6h24"/>', "reached"),
        hasConvergence ? key('<path class="convergence" d="M0 6h24"/>', "converged") : "",
        hasStops ? key('<rect class="stop" width="24" height="12"/>', "no run") : "",
    ];
    return `<ul class="legend">${keys.join("")}</ul>`;
}
/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
function missStrip(runs) {
    const columns = runs.flatMap(({ share, stop }) => stop ? [{ share }, { isStop: true }] : [{ share }]);
    const bars = (kind, heightOf) => {
        const steps = columns.map((column, index) => heightOf(column) > 0 ? `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z` : "");
        return `<path class="${kind}" d="${steps.join("")}"/>`;
    };
    const label = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${(0,words/* count */.U9)(runs.length, "run")}`;
    return [
        `<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${label}">`,
        bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
        // The least miss still shows.
        bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
        bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
        "</svg>",
    ].join("");
}

;// CONCATENATED MODULE: ./src/outputs/page/markup.ts



/** Takes cells that are already HTML. The first of each row is its heading. */
function table(id, headings, rows) {
    const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join("");
    const body = rows.map(([first, ...cells]) => `<tr><th scope="row">${first}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
    return `<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table>`;
}
function scrolling(name, content) {
    return `<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}
/** A link to the list of hosts, with these controls set and all others cleared. Takes a label that is already HTML. */
function listLink(content, controls) {
    const state = new URLSearchParams(Object.entries(controls).map(([name, value]) => [name, (0,headline/* oneLine */.TN)(value)]));
    return `<a href="#${(0,html_text/* escaped */.Mk)(String(state))}">${content}</a>`;
}
/** Takes one of Rollcall's own words. */
function label(word) {
    return `<span class="label" data-label="${word}">${word}</span>`;
}
function timeTag(time) {
    return `<time>${(0,history_text/* when */.z7)(time)}</time>`;
}
/** Keeps each date in Rollcall's own words on one line. */
function withTimeTags(text) {
    return text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "<time>$&</time>");
}

;// CONCATENATED MODULE: ./src/outputs/page/fleet-sections.ts











const MOST_DARK = 10;
const MOST_GROUPS = 200;
/** A longer table of groups scrolls. */
const GROUPS_IN_VIEW = 15;
const ALARMING = ["dark", "unconverged", "overdue"];
function tileList(data) {
    const hostsOf = (tile) => data.hosts.filter(({ tiles }) => tiles.includes(tile)).length;
    const items = shownTiles(data).map((tile) => {
        const hosts = hostsOf(tile);
        const percent = (0,coverage/* shownCoverage */.gv)({ targeted: hostsOf("all"), reached: hosts });
        const part = percent && (tile === "reached" || tile === "converged") ? ` <small>${percent}%</small>` : "";
        const link = listLink(`${TILES[tile]} <b>${(0,words/* number */.ai)(hosts)}${part}</b>`, tile === "all" ? {} : { show: tile });
        return `<li${hosts > 0 && ALARMING.includes(tile) ? ' class="fail"' : ""}>${link}</li>`;
    });
    return `<ul class="tiles">${items.join("")}</ul>`;
}
function darkSection(history) {
    // Waived hosts can be dark for months, and must not crowd out the rest.
    const dark = (0,history_text/* darkHosts */.ig)(history).sort((a, b) => Number(a.waived) - Number(b.waived));
    const rows = dark
        .slice(0, MOST_DARK)
        .map((host) => [
        listLink((0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)(host.name)), { find: host.name, open: host.name }),
        (0,headline/* statusText */.qS)(host) + (host.waived ? ` ${label("waived")}` : ""),
        (0,words/* number */.ai)(host.streak),
        timeTag(host.dark_since),
    ]);
    const content = rows.length > 0
        ? table("dark", ["Host", "Status", "Missed in a row", "Dark since"], rows)
        : "<p>No host is dark.</p>";
    const all = listLink(`All ${(0,words/* count */.U9)(dark.length, "dark host")}`, { show: "dark", sort: "reached" });
    return `<section><h2>Longest dark</h2>${content}${dark.length > MOST_DARK ? `<p>${all}</p>` : ""}</section>`;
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
        return "";
    const runs = timelineRuns(history, now);
    const columns = {
        Group: ({ name }) => listLink((0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)(name)), { group: name }),
        Reached: ({ reached, targeted }) => `${(0,words/* number */.ai)(reached)} of ${(0,words/* number */.ai)(targeted)}`,
    };
    if (isPlayed(history))
        columns.Converged = ({ converged }) => (0,words/* number */.ai)(converged);
    if (runs.length > 0)
        columns["Share missed, by run"] = ({ members }) => missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
    const rows = groups.slice(0, MOST_GROUPS).map((group) => Object.values(columns).map((cellOf) => cellOf(group)));
    const content = table("groups", Object.keys(columns), rows);
    if (groups.length <= GROUPS_IN_VIEW)
        return `<section><h2>By group</h2>${content}</section>`;
    const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${(0,words/* count */.U9)(groups.length, "group")}`;
    return `<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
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
    const items = options.map((option) => option ? `<option value="${(0,html_text/* escaped */.Mk)(option[0])}">${(0,html_text/* escaped */.Mk)(option[1])}</option>` : "");
    return `<label>${title}<select id="${name}" name="${name}">${items.join("")}</select></label>`;
}
function daysField(name, title) {
    return `<label>${title}<input id="${name}" name="${name}" type="number" min="0" inputmode="numeric" placeholder="at least"></label>`;
}
function controls(data, canConverge) {
    const { hasHistory, scopes, groups } = data;
    const named = (name) => [name, name];
    const fields = [
        '<label>Find<input id="find" name="find" type="search" placeholder="Name or cause"></label>',
        host_section_select("show", "Show", [
            ...shownTiles(data).map((tile) => (tile === "all" ? ["", "Every host"] : [tile, TILES[tile]])),
            hasHistory && ["missed", "Missed at least once"],
        ]),
        scopes.length > 1 && host_section_select("scope", "Scope", [["", "Every scope"], ...scopes.map(({ name }) => named(name))]),
        host_section_select("group", "Group", [["", "Every group"], ...groups.map(named)]),
        host_section_select("sort", "Sort by", [
            ["", "Urgency"],
            ["name", "Name"],
            hasHistory && ["reached", "Days since reached"],
            hasHistory && canConverge && ["converged", "Days since converged"],
            hasDeadline(data) && ["due", "Due date"],
            hasHistory && ["streak", "Missed in a row"],
        ]),
        hasHistory && daysField("unreached", "Days since reached"),
        hasHistory && canConverge && daysField("unconverged", "Days since converged"),
    ];
    return `<form id="controls" class="controls" autocomplete="off">${fields.filter(Boolean).join("\n")}</form>`;
}
function runsHeading({ scopes }) {
    const runs = scopes.length === 1 ? scopes[0]?.runs : undefined;
    const [first, last] = [runs?.[0]?.time.slice(0, 10), runs?.at(-1)?.time.slice(0, 10)];
    const title = runs ? `The last ${(0,words/* count */.U9)(runs.length, "run")}` : "The last runs";
    return `${title}<div class="span"><span>${first ?? "oldest"}</span> <span>${last ?? "newest"}</span></div>`;
}
/** The frame of the list of hosts. The page's script fills it, by the class of each heading. */
function hostSection(data) {
    const { hasHistory, scopes } = data;
    const canConverge = scopes.some(({ isPlayed }) => isPlayed);
    const columns = {
        host: "Host",
        scope: scopes.length > 1 && "Scope",
        status: "Status",
        groups: !hasHistory && "Groups",
        runs: hasHistory && runsHeading(data),
        reached: hasHistory && "Last reached",
        converged: hasHistory && canConverge && "Last converged",
        due: hasDeadline(data) && "Due",
    };
    const headings = Object.entries(columns).map(([name, title]) => title ? `<th scope="col" class="${name}">${title}</th>` : "");
    const legend = Object.entries(LEGEND).map(([mark, meaning]) => `<li><span class="cell" data-mark="${mark}"></span>${meaning}</li>`);
    const hint = '<span class="muted on-screen">Select a host to see its past, with causes and dates.</span>';
    return `<section id="hosts"><h2 id="hosts-title" tabindex="-1">Hosts</h2>
${controls(data, canConverge)}
<p><span id="count" role="status"></span> <span id="chosen"></span>${hasHistory ? hint : ""}</p>
${hasHistory ? `<ul class="legend">${legend.join("")}</ul>` : ""}
<noscript><p>The list of hosts needs JavaScript.</p></noscript>
<table id="map" aria-labelledby="hosts-title"><thead><tr>${headings.join("")}</tr></thead></table>
<nav class="pager" aria-label="Pages of hosts"><a id="previous" href="#" hidden>Previous hosts</a><a id="next" href="#" hidden>Next hosts</a></nav>
</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/single-run.ts


/** A report with no history, as the history of a scope that has this run's hosts and no dates. */
function singleRun({ mode, ansible, parts, hosts }) {
    const isProbe = mode === "preflight" || parts?.every((part) => part.mode === "preflight");
    return {
        scope: "",
        recorded: false,
        total_runs: 0,
        left: [],
        runs: [],
        hosts: hosts.filter(model_status/* isTargeted */.N2).map((host) => ({
            name: host.name,
            groups: host.groups,
            status: host.status,
            cause: host.cause,
            waived: host.waiver !== undefined,
            converged: isProbe || ansible.check_mode ? undefined : host.converged,
            streak: (0,model_status/* isGap */.NH)(host) ? 1 : 0,
            dark_since: null,
            last_reached: null,
            last_converged: null,
            flapping: false,
            timeline: stored_status/* LETTERS */.mt[host.status],
        })),
    };
}

;// CONCATENATED MODULE: ./src/outputs/page/trend-sections.ts








const MOST_RUNS = 100;
const MOST_STOPS = 3;
/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }, now) {
    const stops = (0,fleet_trend/* scheduleStops */.H)(runs, now).reverse();
    const items = stops
        .slice(0, MOST_STOPS)
        .map((stop) => `<li class="${stop.to ? "muted" : "fail"}">${withTimeTags(stopText(stop))}.</li>`);
    if (stops.length > MOST_STOPS)
        items.push(`<li class="muted">… and ${(0,words/* count */.U9)(stops.length - MOST_STOPS, "earlier stop")}.</li>`);
    return items.length > 0 ? `<ul class="stops">${items.join("")}</ul>` : "";
}
function legendFor(histories, now) {
    return chartLegend(histories.some(isPlayed), histories.some(({ runs }) => (0,fleet_trend/* scheduleStops */.H)(runs, now).length > 0));
}
const share = (part, whole = 0) => part === undefined ? "" : `${(0,words/* number */.ai)(part)} of ${(0,words/* number */.ai)(whole)}`;
const RUN_COLUMNS = {
    Run: ({ id, url }) => (0,html_text/* link */.nf)((0,html_text/* escaped */.Mk)(id), url),
    Time: ({ time }) => timeTag(time),
    Verdict: ({ verdict }) => verdict,
    "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
    "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
    "Targets reached": ({ reached, targeted }) => share(reached, targeted),
    Inventory: ({ inventory }) => (inventory === undefined ? "" : (0,words/* number */.ai)(inventory)),
    "Newly dark": ({ newly_dark }) => (0,words/* number */.ai)(newly_dark),
    "Still dark": ({ still_dark }) => (0,words/* number */.ai)(still_dark),
    Recovered: ({ recovered }) => (0,words/* number */.ai)(recovered),
};
function trendSection(history, now) {
    if (history.runs.length === 0)
        return "";
    const rows = history.runs
        .slice(-MOST_RUNS)
        .reverse()
        .map((run) => Object.values(RUN_COLUMNS).map((cellOf) => cellOf(run)));
    const oldRuns = history.runs.filter(({ fleet }) => !fleet).length;
    const caveat = oldRuns > 0 ? ` For ${(0,words/* count */.U9)(oldRuns, "old run")} only the run's own targets are known.` : "";
    return `<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen.${caveat}</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${(0,words/* count */.U9)(rows.length, "run")} as a table</summary>${scrolling("Runs", table("runs", Object.keys(RUN_COLUMNS), rows))}</details>
</section>`;
}
/** A trend can pass on a fleet that is not well. */
function trendVerdict(verdict, histories) {
    if (verdict === "fail")
        return label("Failed");
    return label(histories.some(trend_headline/* isUnhealthy */.ZT) ? "Needs attention" : "Passed");
}
function scopesSection(scopes, now) {
    const rows = scopes.map(({ verdict, history }) => {
        const age = (0,trend_headline/* ageOfNewestRun */.Ci)(history, now);
        const runs = age ? `<p class="muted">${(0,words/* count */.U9)(history.total_runs, "run")}. The newest is ${age} old.</p>` : "";
        return [
            listLink((0,html_text/* escaped */.Mk)(history.scope), { scope: history.scope }),
            trendVerdict(verdict, [history]),
            `${withTimeTags((0,trend_headline/* fleetText */.s5)(history))}${runs}${stopList(history, now)}`,
            history.runs.length > 0 ? fleetChart(history, now, "small") : "",
        ];
    });
    const histories = scopes.map(({ history }) => history);
    return `<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", ["Scope", "Verdict", "Fleet", "Trend"], rows)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/page.ts















const OPEN_PROBLEMS = 5;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/** The fleet's state first, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report, histories) {
    const { history, mode, verdict } = report;
    const isBad = verdict === "fail" || histories.some(trend_headline/* isUnhealthy */.ZT);
    const first = (html) => `<p class="lead${isBad ? " fail" : ""}">${html}</p>`;
    if ((0,headline/* couldNotRun */.Mn)(report) || !histories.some(({ fleet }) => fleet))
        return first((0,html_text/* escaped */.Mk)((0,headline/* headline */.Pl)(report)));
    const state = first(withTimeTags(history ? (0,trend_headline/* fleetText */.s5)(history) : (0,trend_headline/* trendHeadline */.ye)(report)));
    if (mode !== "trend")
        return `${state}<p><b>This run.</b> ${(0,html_text/* escaped */.Mk)((0,headline/* headline */.Pl)(report))}</p>`;
    const why = verdict === "fail" ? (0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)((0,why_failed/* whyFailed */.K)(report))) : "";
    return `${state}<p>${trendVerdict(verdict, histories)} ${why}</p>`;
}
function problemList(problems) {
    const items = problems.map((problem) => `<li><b>${(0,model_problem/* isError */.bJ)(problem) ? "Error" : "Warning"}:</b> ${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(problem.message), 500))}</li>`);
    return items.length > 0 ? `<ul class="problems">${items.join("")}</ul>` : "";
}
function problemSection({ problems }) {
    const rest = problems.slice(OPEN_PROBLEMS);
    const folded = `<details><summary>${(0,words/* count */.U9)(rest.length, "more problem")}</summary>${problemList(rest)}</details>`;
    return problemList(problems.slice(0, OPEN_PROBLEMS)) + (rest.length > 0 ? folded : "");
}
function provenance(report) {
    const { history, scopes, mode, started, ran } = report;
    const age = mode === "trend" && history && (0,trend_headline/* ageOfNewestRun */.Ci)(history, started);
    const sentences = [
        `Made by mode ${mode} on ${(0,history_text/* when */.z7)(started)}. All times are UTC.`,
        ran && `It played ${(0,what_ran/* jobText */.x3)(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
        history && `The history has ${(0,words/* count */.U9)(history.total_runs, "run")}.`,
        age && `The newest is ${age} old.`,
        history && (0,history_text/* recordingNote */.SY)(report, history),
        !history && !scopes && "There is no history, so this is one run alone.",
    ];
    return (0,html_text/* prose */.CS)((0,headline/* oneLine */.TN)(sentences.filter(Boolean).join(" ")));
}
function sections(report, histories) {
    const { history, scopes, started, seconds } = report;
    const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
    const hasHistory = histories.length > 0;
    const all = hasHistory ? histories : [singleRun(report)];
    const data = dataOf(all, hasHistory, now);
    const only = all.length === 1 ? all[0] : undefined;
    const byScope = !history && scopes?.length ? scopesSection(scopes, now) : "";
    if (data.hosts.length === 0)
        return [byScope];
    return [
        tileList(data),
        byScope,
        only ? trendSection(only, now) : "",
        only ? `<div class="pair">${hasHistory ? darkSection(only) : ""}${groupSection(only, now)}</div>` : "",
        hostSection(data),
        // With no "<" in it, no name can end the element.
        `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
        `<script type="module">${pageScript()}</script>`,
    ];
}
/** One self-contained page of the fleet's state and its history. */
function renderPage(report) {
    const { history, scopes } = report;
    const histories = history ? [history] : (scopes ?? []).map((scope) => scope.history);
    const subject = history?.scope ?? (scopes && "every scope");
    const title = (0,html_text/* escaped */.Mk)(subject ? `Rollcall: ${subject}` : "Rollcall");
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${pageStyle()}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${lead(report, histories)}
<p class="muted">${provenance(report)} <b id="page-age"></b></p>
${problemSection(report)}
${sections(report, histories).filter(Boolean).join("\n")}
</main>
</body>
</html>
`;
}


/***/ })

};
