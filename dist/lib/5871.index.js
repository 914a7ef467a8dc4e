"use strict";
exports.id = 5871;
exports.ids = [5871];
exports.modules = {

/***/ 35871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UpdateCheck: () => (/* binding */ UpdateCheck)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/plugin-source.ts
var plugin_source = __webpack_require__(32626);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/probe/by-ansible.ts
var by_ansible = __webpack_require__(43068);
// EXTERNAL MODULE: ./src/probe/own-tasks.ts
var own_tasks = __webpack_require__(45693);
// EXTERNAL MODULE: ./src/probe/probing.ts
var probe_probing = __webpack_require__(69343);
;// CONCATENATED MODULE: ./src/probe/updates/parts.ts
// Finds the output of host/check-updates.sh among a host's other output, and splits it into its parts.

/** Ends the reading: the answer is unknown. The detail may quote the host, so it is kept short and printable. */
class NoAnswer extends Error {
    reason;
    constructor(reason, detail) {
        const withoutLogins = detail.slice(0, 2000).replace(/\/\/[^/\s]*@/g, "//");
        super(withoutLogins.replace(/[^ -~]/g, "?").slice(0, 200));
        this.reason = reason;
    }
}
const BEGIN = "@rollcall-updates begin";
const END = "@rollcall-updates end ";
/** The exit codes of `timeout`. */
const TIMED_OUT = [124, 137];
function readParts(output) {
    const all = (0,external_node_util_.stripVTControlCharacters)(output).replaceAll("\r", "").split("\n");
    const begin = all.lastIndexOf(BEGIN);
    if (begin < 0) {
        const last = all.findLast((line) => line.trim() !== "") ?? "there is no output";
        throw new NoAnswer("error", `the check did not start: ${last}`);
    }
    const end = all.findIndex((line, index) => index > begin && line.startsWith(END));
    if (end < 0)
        throw new NoAnswer("error", "the output is cut off");
    const lines = all.slice(begin + 1, end);
    if (all[end] !== `${END}${lines.length}`)
        throw new NoAnswer("error", "the output has lost or gained lines");
    const parts = new Map();
    let current = [];
    for (const line of lines) {
        if (line.startsWith("@part ")) {
            current = [];
            parts.set(line.slice("@part ".length), current);
        }
        else if (line.trim() !== "")
            current.push(line);
    }
    linesOf(parts, "host");
    return parts;
}
function linesOf(parts, name) {
    const lines = parts.get(name);
    if (!lines)
        throw new NoAnswer("error", `the output has no part "${name}"`);
    return lines;
}
/** The value of a line `key=value` about the host, or "". */
function hostFact(parts, key) {
    const line = linesOf(parts, "host").find((line) => line.startsWith(`${key}=`)) ?? "";
    return line.slice(key.length + 1).replace(/^["']|["']$/g, "");
}
/** What a command printed, if it ended with one of the `good` exit codes. */
function outputOf(parts, name, command, good = [0]) {
    const all = linesOf(parts, name);
    const code = exitCodeOf(parts, name);
    const lines = all.filter((line) => !line.startsWith("@exit "));
    if (good.includes(code))
        return lines;
    if (TIMED_OUT.includes(code))
        throw new NoAnswer("error", `${command} took too long, or waited for a lock`);
    const said = lines.find((line) => /^(E|Error):/.test(line)) ?? lines.findLast((line) => !line.startsWith("@"));
    throw new NoAnswer("error", `${command} exited with ${code}${said ? `: ${said}` : ""}`);
}
function exitCodeOf(parts, name) {
    const line = linesOf(parts, name).find((line) => /^@exit \d+$/.test(line));
    return Number(line?.slice("@exit ".length));
}
function notUnderstood(command, line) {
    return new NoAnswer("error", `${command} printed a line that is not understood: ${line.trim()}`);
}
/** A file that the account may not read could hide an update. */
function requireAccess(parts) {
    const [file] = linesOf(parts, "unreadable");
    if (file)
        throw new NoAnswer("needs-root", `it may not read ${file}`);
    const denied = [...parts.values()].flat().find((line) => line.includes("Permission denied"));
    if (denied)
        throw new NoAnswer(hostFact(parts, "user") === "0" ? "error" : "needs-root", denied);
}

;// CONCATENATED MODULE: ./src/probe/updates/apt-messages.ts

/** What an apt command printed, without its notes and harmless warnings, such as one of a source that is named twice. */
function aptOutput(parts, name, command) {
    const lines = outputOf(parts, name, command);
    const fault = lines.find((line) => /^E: |^W: (Unable to read|Could not open)(?!.*No such file)/.test(line));
    if (fault)
        throw new NoAnswer("error", `${command}: ${fault}`);
    return lines.filter((line) => !/^[WN]: /.test(line));
}

;// CONCATENATED MODULE: ./src/probe/updates/versions.ts
// The order of versions, by rpm's rules. It also fits the releases of kernels on any host.
const pieces = (version) => version.match(/\d+|[A-Za-z]+|[~^]/g) ?? [];
/** `~` comes before the end of a version. `^`, letters and numbers come after it, in that order. */
function rank(piece) {
    if (piece === undefined)
        return 1;
    if (piece === "~")
        return 0;
    if (piece === "^")
        return 2;
    return /\d/.test(piece) ? 4 : 3;
}
/** Above zero if `a` is the newer one. */
function compareVersions(a, b) {
    const [left, right] = [pieces(a), pieces(b)];
    for (let at = 0; at < Math.max(left.length, right.length); at++) {
        const [x, y] = [left[at], right[at]];
        if (x === undefined || y === undefined || rank(x) !== rank(y))
            return rank(x) - rank(y);
        const [p, q] = /\d/.test(x) ? [BigInt(x), BigInt(y)] : [x, y];
        if (p !== q)
            return p > q ? 1 : -1;
    }
    return 0;
}
/** Compares two of `[epoch:]version-release`. */
function compareReleases(a, b) {
    const split = (text) => {
        const [, epoch = "0", version = "", release = ""] = /^(?:(\d+):)?([^-]*)-?(.*)$/.exec(text) ?? [];
        return [epoch, version, release];
    };
    const right = split(b);
    return split(a).reduce((order, part, at) => order || compareVersions(part, right[at] ?? ""), 0);
}

;// CONCATENATED MODULE: ./src/probe/updates/reboot.ts


const APT_KERNEL = /^linux-(image|base|modules)(-|$)/;
const RPM_KERNEL = /^kernel(-|$)/;
/** `-cloud-amd64` of 6.1.0-18-cloud-amd64, and `+debug` of 5.14.0-362.el9.x86_64+debug. */
function flavourOf(release) {
    const suffix = release.replace(/^\d[^-]*(-\d[^-]*)*/, "");
    return suffix || (release.match(/uek|elrepo|\.rt(?=\d)|\+[\w-]+$/g) ?? []).join("");
}
/** The newest installed kernel of the running flavour, if it is newer than the running one. */
function newerKernel(parts, packaged) {
    // A container runs the kernel of its host.
    if (hostFact(parts, "container"))
        return undefined;
    const running = hostFact(parts, "kernel");
    const inBoot = linesOf(parts, "boot").map((file) => file.replace(/^vmlinu[xz]-/, ""));
    return [...inBoot, ...packaged]
        .filter((release) => /^\d[\w.+~-]{0,150}$/.test(release) && flavourOf(release) === flavourOf(running))
        .filter((release) => compareReleases(release, running) > 0)
        .sort(compareReleases)
        .at(-1);
}
/** Debian may put a new build under the running kernel's name. `uname -v` has the version of the running build. */
function isRebuilt(parts, version) {
    const running = / Debian (\d\S*) \(/.exec(hostFact(parts, "build"))?.[1];
    return !hostFact(parts, "container") && !!running && !!version && compareReleases(version, running) > 0;
}
/** The kernel releases that these packages of apt hold. */
function releasesIn(names) {
    return names.flatMap((name) => /^linux-image-(\d.*?)(-unsigned)?$/.exec(name)?.[1] ?? []);
}
/** `versions` has the installed version of each kernel package. */
function aptReboot(parts, versions) {
    const running = hostFact(parts, "kernel");
    // Some hosts let only root read /boot.
    const packaged = releasesIn([...versions.keys()]);
    const newer = newerKernel(parts, packaged);
    const kernel = newer ?? (isRebuilt(parts, versions.get(`linux-image-${running}`)) ? running : undefined);
    const names = kernel ? [`linux-image-${kernel}`, `linux-image${flavourOf(kernel)}`] : [];
    if (hostFact(parts, "marker")) {
        const why = "/run/reboot-required exists";
        const causes = linesOf(parts, "marker");
        const isForKernel = causes.length > 0 && causes.every((name) => APT_KERNEL.test(name));
        return isForKernel ? { why, kernel: [...new Set([...names, ...causes])] } : { why };
    }
    if (!kernel)
        return undefined;
    return {
        why: newer ? whyKernel(parts, newer) : `a newer build of the running kernel ${kernel} is installed`,
        kernel: names,
    };
}
/** `installed` has each installed package, with its version as `[epoch:]version-release`. */
function dnfReboot(parts, installed) {
    const releaseOf = ({ version, arch }) => `${version.replace(/^\d+:/, "")}.${arch}`;
    // Some hosts let only root read /boot.
    const packaged = installed.filter(({ name }) => /^kernel(-uek)?(-core)?$/.test(name)).map(releaseOf);
    const newer = newerKernel(parts, packaged);
    const ofNewer = installed.filter((one) => RPM_KERNEL.test(one.name) && newer?.startsWith(releaseOf(one)));
    const causes = restartCauses(parts);
    const kernel = [...new Set(["kernel", ...ofNewer.map(({ name }) => name), ...(causes ?? [])])];
    if (causes) {
        const why = `needs-restarting names ${causes.slice(0, 5).join(", ") || "a core package"}`;
        if (causes.length === 0 || !causes.every((name) => RPM_KERNEL.test(name)))
            return { why };
        if (!newer)
            return { why, kernel };
    }
    return newer ? { why: whyKernel(parts, newer), kernel } : undefined;
}
/** The packages for which `needs-restarting` asks for a reboot. It exits with 1 for its errors too, so its words decide. */
function restartCauses(parts) {
    const lines = linesOf(parts, "restart");
    const says = (words) => lines.some((line) => words.test(line));
    const code = exitCodeOf(parts, "restart");
    if (code === 1 && says(/^Reboot is required/))
        return lines.flatMap((line) => /^ +\* ([\w.+-]{1,200})$/.exec(line)?.[1] ?? []);
    // It is a plugin, which a host may lack.
    if (code === 0 || says(/(No such command|Unknown argument).*needs-restarting/))
        return undefined;
    const said = lines.findLast((line) => line.startsWith("@said "))?.slice("@said".length) ?? "";
    throw new NoAnswer(hostFact(parts, "user") === "0" ? "error" : "needs-root", `needs-restarting exited with ${code}.${said}`);
}
function whyKernel(parts, newer) {
    const running = hostFact(parts, "kernel")
        .replace(/[^\w.+~-]/g, "?")
        .slice(0, 100);
    return `kernel ${newer} is installed, and ${running} is running`;
}

;// CONCATENATED MODULE: ./src/probe/updates/apt-kernel.ts




function seriesOf(release) {
    return release.split(".", 2).join(".") + flavourOf(release);
}
/** A newer kernel of the running series, on a host without the metapackage that would bring it. */
function unofferedKernel(parts, installed) {
    if (linesOf(parts, "kernels").length === 0)
        return [];
    const series = seriesOf(hostFact(parts, "kernel"));
    const newestOf = (names) => releasesIn(names)
        .filter((release) => seriesOf(release) === series)
        .sort(compareReleases)
        .at(-1);
    const [own, available] = [newestOf(installed), newestOf(aptOutput(parts, "kernels", "apt-cache pkgnames"))];
    if (!own || !available || compareReleases(available, own) <= 0)
        return [];
    // Nearly every new kernel of a stable release has security fixes.
    return [{ name: `linux-image-${own}`, installed: own, available, security: true, obstacle: "no-metapackage" }];
}

;// CONCATENATED MODULE: ./src/probe/updates/apt-sources.ts
// apt's sources: whether each has its list, which are for security, and how old they are.


/** An index with no package is no larger than this, however it is compressed. */
const EMPTY_BYTES = 40;
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
const uncompressed = (path) => path.replace(/Packages\.[a-z0-9]+$/, "Packages");
const oneSpaced = (text) => text.trim().replace(/\s+/g, " ");
/** The sources that have a list, or rightly have none. */
function readSources(parts, native) {
    const targets = aptOutput(parts, "sources", "apt-get indextargets");
    const releases = readReleases(parts);
    // A list must be there before and after apt is asked, since another process may be cleaning up.
    const after = new Set(linesOf(parts, "lists-after").map(uncompressed));
    const lists = new Set(linesOf(parts, "lists")
        .map(uncompressed)
        .filter((list) => after.has(list)));
    const codename = ["UBUNTU", "DEBIAN", "VERSION"].map((key) => hostFact(parts, `${key}_CODENAME`)).find(Boolean) ?? "";
    return targets.flatMap((line) => {
        const [path = "", index = "", suite = "", description] = line.split("|");
        if (!description)
            throw notUnderstood("apt-get indextargets", line);
        const list = baseName(path);
        // apt writes "_" in a file's name as "%5f", and "/" as "_".
        const prefix = list.split("_").slice(0, -index.split("/").length).join("_");
        const release = releases.get(`${prefix}_InRelease`) ?? releases.get(`${prefix}_Release`);
        if (!lists.has(list)) {
            if (needsList(index, release))
                throw new NoAnswer("no-lists", `there is no list for ${suite} ${index}`);
            if (!release?.sizes.has(index) || index.includes("binary-all/"))
                return [];
        }
        const field = (name) => release?.fields.get(name) ?? "";
        const names = [field("Codename"), field("Suite"), suite];
        const isOwnRelease = !codename || names.some((name) => name.split(/[-/]/)[0] === codename);
        const kind = kindOf(field("Origin"), field("Label"), names, isOwnRelease);
        if (kind === "security" && !release)
            throw new NoAnswer("no-lists", `there is no Release file for ${suite}`);
        return [
            {
                description: oneSpaced(description),
                section: index.replace("binary-all/", `binary-${native}/`).split("/").slice(-3, -1).join("/"),
                kind,
                isDistribution: isOwnRelease && /^(Debian|Ubuntu)$/.test(field("Label")),
                isNumbered: field("Version") !== "",
                repository: ["Origin", "Label", "Suite", "Codename"].map(field).join("|"),
                time: Date.parse(field("Date")),
            },
        ];
    });
}
function readReleases(parts) {
    const releases = new Map();
    let release;
    for (const line of outputOf(parts, "releases", "reading the Release files")) {
        const [, key, value = ""] = /^([\w-]+):\s*(.*)$/.exec(line.trimEnd()) ?? [];
        if (key === "File") {
            release = { fields: new Map(), sizes: new Map() };
            releases.set(baseName(value), release);
        }
        else if (!key || !release)
            throw notUnderstood("reading the Release files", line);
        else if (key === "Index") {
            const [path = "", size] = value.split(" ");
            const index = uncompressed(path);
            release.sizes.set(index, Math.min(Number(size), release.sizes.get(index) ?? Infinity));
        }
        else
            release.fields.set(key, value);
    }
    return releases;
}
/** apt keeps no list for an index that is empty, or that the repository does not have. */
function needsList(index, release) {
    if (index.includes("binary-all/")) {
        const hasAll = release?.fields.get("Architectures")?.split(" ").includes("all");
        if (!hasAll || release?.fields.has("No-Support-for-Architecture-all"))
            return false;
    }
    if (!release || release.sizes.size === 0)
        return true;
    return !((release.sizes.get(index) ?? 0) <= EMPTY_BYTES);
}
function kindOf(origin, label, names, isOwnRelease) {
    // A mirror may drop the label, and keep the name of the suite.
    if (label !== "Debian-Security" && !names.some((name) => name.endsWith("-security")))
        return "ordinary";
    if (!isOwnRelease)
        return "other-release";
    const isEsm = origin.startsWith("UbuntuESM") || names.some((name) => /-(infra|apps)(-legacy)?-security$/.test(name));
    return isEsm ? "esm" : "security";
}
/** A security source must cover each component and architecture from which the host has a package. */
function securityGap(sources, used) {
    const covered = new Set(sources.filter(({ kind }) => kind === "security").map(({ section }) => section));
    const uncovered = used.filter(({ isDistribution, section }) => isDistribution && !covered.has(section));
    if (covered.size > 0 && uncovered.length === 0)
        return undefined;
    return {
        why: covered.size > 0 ? `the security source lacks ${uncovered[0]?.section}` : "apt has no security source",
        hidesUpdates: uncovered.some(({ isNumbered }) => isNumbered),
    };
}
/**
 * The date of the oldest security source, so that a fresh one hides no stale one. Of its mirrors the newest counts.
 * ESM counts only where it has one of the host's packages, since an ESM source with little in it is seldom dated anew.
 */
function listsDate(sources, used) {
    const security = sources.filter(({ kind }) => kind === "security");
    const newest = (some) => Math.max(...some.map(({ time }) => time).filter(Number.isFinite));
    const times = [...security, ...used.filter(({ kind }) => kind === "esm")].map(({ repository }) => newest(sources.filter((source) => source.repository === repository)));
    const time = security.length > 0 ? Math.min(...times) : newest(sources);
    if (!Number.isFinite(time))
        throw new NoAnswer("no-lists", sources.length ? "the lists have no date" : "apt has no source");
    return new Date(time).toISOString();
}

;// CONCATENATED MODULE: ./src/probe/updates/apt-policy.ts
// Reads what `apt-cache policy` says of each package that has a newer version.



const COMMAND = "apt-cache policy";
/** The priority of an ESM source that Ubuntu advertises to a host with no subscription. */
const NEVER = -32768;
function readPolicy(parts, sources) {
    const lines = aptOutput(parts, "policy", COMMAND);
    const marked = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length));
    const [asked, answered] = [marked("@asked ")[0], marked("@answered ")[0]];
    if (asked === "0")
        throw new NoAnswer("error", "dpkg lists no installed package");
    if (!asked || asked !== answered)
        throw new NoAnswer("error", `${COMMAND} answered for ${answered} of ${asked} packages`);
    const byDescription = new Map(sources.map((source) => [source.description, source]));
    const sourceOf = (description) => {
        const source = byDescription.get(oneSpaced(description));
        if (!source)
            throw new NoAnswer("error", `${COMMAND} names a list that no source calls for`);
        return source;
    };
    const tables = lines.filter((line) => !line.startsWith("@"));
    return { packages: readTables(tables, sourceOf), used: marked("@used ").map(sourceOf) };
}
function readTables(lines, sourceOf) {
    const packages = [];
    let open;
    for (const line of lines) {
        if (!open) {
            if (!/^\S+:$/.test(line))
                throw notUnderstood(COMMAND, line);
            open = { name: line.slice(0, -1), candidate: "", newer: [] };
            continue;
        }
        const [, mark, version, priority, phase] = /^ (\*\*\*| {3}) (\S+) (-?\d+)(?: \(phased (\d+)%\))?$/.exec(line) ?? [];
        const [, sourcePriority, description] = /^ {7,}(-?\d+) (.+)$/.exec(line) ?? [];
        const last = open.newer.at(-1);
        if (version) {
            const entry = { version, priority: Number(priority), phased: Number(phase) < 100, sources: [] };
            if (mark !== "***")
                open.newer.push(entry);
            else if (!open.candidate)
                throw notUnderstood(COMMAND, line);
            else {
                // Another build of the installed version is no update.
                packages.push({ ...open, installed: entry, newer: open.newer.filter((other) => other.version !== version) });
                open = undefined;
            }
        }
        else if (description && last) {
            if (description.startsWith("/"))
                continue; // dpkg's own file
            const source = sourceOf(description);
            if (source.kind !== "esm" || Number(sourcePriority) !== NEVER)
                last.sources.push(source);
        }
        else if (line.startsWith("  Candidate: "))
            open.candidate = line.slice("  Candidate: ".length);
        else if (!/^ {2}(Installed: \S+|Version table:)$/.test(line))
            throw notUnderstood(COMMAND, line);
    }
    if (open)
        throw new NoAnswer("error", `${COMMAND} shows no installed version of ${open.name}`);
    return packages;
}

;// CONCATENATED MODULE: ./src/probe/updates/apt.ts
// What a host with apt lacks.





function readApt(parts) {
    requireAccess(parts);
    const native = linesOf(parts, "apt").at(-1) ?? "";
    const sources = readSources(parts, native);
    const installed = readDpkg(parts);
    const { packages, used } = readPolicy(parts, sources);
    const keptBack = new Set(linesOf(parts, "kept-back").flatMap((line) => line.trim().split(/\s+/)));
    // apt adds the architecture to a name only if it is a foreign one.
    const held = new Set(installed
        .filter(({ held }) => held)
        .map(({ name, architecture }) => ([native, "all"].includes(architecture) ? name : `${name}:${architecture}`)));
    const pending = packages.flatMap((one) => {
        const update = updateOf(one);
        if (!update)
            return [];
        if (held.has(one.name))
            return [{ ...update, obstacle: "hold" }];
        return [!update.obstacle && keptBack.has(one.name) ? { ...update, obstacle: "kept-back" } : update];
    });
    const reboot = aptReboot(parts, new Map(installed.map(({ name, version }) => [name, version])));
    const gap = securityGap(sources, used);
    return {
        listsDate: listsDate(sources, used),
        marksSecurity: gap === undefined,
        ...(gap && { securityGap: gap }),
        pending: [
            ...pending,
            ...unofferedKernel(parts, installed.map(({ name }) => name)),
        ],
        ...(reboot && { reboot }),
    };
}
/** Held packages and kernels. A half-installed package has its new version in apt's eyes, so it leaves no answer. */
function readDpkg(parts) {
    const unfinished = (what) => new NoAnswer("error", `dpkg is running, or was interrupted (${what}): run \`dpkg --configure -a\``);
    if (linesOf(parts, "journal").length > 0)
        throw unfinished("its journal is not empty");
    return outputOf(parts, "dpkg", "dpkg-query")
        .filter((line) => !/^(dpkg-query: warning| )/.test(line))
        .map((line) => {
        const [, wish, state = "", name, version = "", architecture = ""] = /^([uihrp])([a-zA-Z][ R]) ([^\s:]+)\S* (\S*) (\S*)$/.exec(line) ?? [];
        if (!name)
            throw notUnderstood("dpkg-query", line);
        // A package that only waits for a trigger has all its files.
        if (!/^[iWt] $/.test(state))
            throw unfinished(`${name} is half installed`);
        return { name, version, architecture, held: wish === "h" };
    });
}
function updateOf(one) {
    const { name, newer } = one;
    const installed = one.installed.version;
    const isFrom = (version, ...kinds) => version.sources.some(({ kind }) => kinds.includes(kind));
    const fix = newer.find((version) => isFrom(version, "security", "esm"));
    const candidate = newer.find(({ version }) => version === one.candidate);
    if (fix) {
        if (candidate && newer.indexOf(candidate) <= newer.indexOf(fix)) {
            return { name, installed, available: candidate.version, security: true };
        }
        return { name, installed, available: fix.version, security: true, obstacle: "pin" };
    }
    const chosen = candidate?.phased ? bestUnphased(one) : candidate;
    if (!chosen)
        return undefined;
    const security = newer.slice(newer.indexOf(chosen)).some((version) => isFrom(version, "other-release"));
    return { name, installed, available: chosen.version, security };
}
/** The version that apt would choose if the phased ones were not there: the highest priority, and then the newest. */
function bestUnphased({ newer, installed }) {
    const allowed = newer.filter(({ phased, priority }) => !phased && priority > 0 && priority >= installed.priority);
    return allowed.sort((a, b) => b.priority - a.priority)[0];
}

;// CONCATENATED MODULE: ./src/probe/updates/dnf-output.ts
// Reads the output of dnf 4, dnf5 and rpm.

const SAID = "@said ";
/** What dnf printed on its standard output. It exits with 100 if it has updates to show. */
function dnfOutput(parts, name) {
    const all = linesOf(parts, name);
    const said = all.filter((line) => line.startsWith(SAID)).map((line) => line.slice(SAID.length));
    const code = exitCodeOf(parts, name);
    const skipped = said.find((line) => /failed loading|Ignoring repositories|Parsing file .* failed/i.test(line));
    if (code === 1 || skipped) {
        const noCache = said.find((line) => /no cache for|no enabled repositories/i.test(line));
        // Another account may not see, or may not be able to use, the cache that root has.
        const reason = hostFact(parts, "user") !== "0" ? "needs-root" : noCache ? "no-lists" : "error";
        throw new NoAnswer(reason, `dnf: ${noCache ?? skipped ?? said.at(-1) ?? "it exited with 1"}`);
    }
    const plain = all.filter((line) => !line.startsWith(SAID));
    return outputOf(new Map([[name, [0, 100].includes(code) ? plain : [...plain, ...said]]]), name, "dnf", [0, 100]);
}
/** From `name.arch version ...`. */
function rpmOf(command, line) {
    const [, name, arch = "", version = ""] = /^\s*(\S+)\.(\w+)\s+(?:0:)?([^\s-]+-[^\s-]+)(?:\s|$)/.exec(line) ?? [];
    if (!name)
        throw notUnderstood(command, line);
    return { name, arch, version };
}
function readInstalled(parts) {
    return outputOf(parts, "rpm", "rpm")
        .filter((line) => !/^(gpg-pubkey\.|warning: )/.test(line))
        .map((line) => ({
        ...rpmOf("rpm", line),
        vendor: line.split(" ").slice(2).join(" ").replace("(none)", "").trim(),
    }));
}
/** Each vendor of each repository. */
function readVendors(parts) {
    return dnfOutput(parts, "vendors").map((line) => {
        const [id = "", ...vendor] = line.trim().split(" ");
        return { id, vendor: vendor.join(" ") };
    });
}
/** The repositories' own dates. dnf prints them in local time, which the script sets to UTC. */
function readDates(parts) {
    const dates = new Map();
    let id = "";
    for (const line of dnfOutput(parts, "repositories")) {
        const [, key, value = ""] = /^ *(Repo-id|Repo ID|Repo-updated|Updated) *: (.+)$/.exec(line.trimEnd()) ?? [];
        if (!key)
            throw notUnderstood("dnf repoinfo", line);
        if (/id$/i.test(key))
            id = value;
        else
            dates.set(id, Date.parse(`${value} UTC`));
    }
    return dates;
}
/** The newest version that any repository has of each outdated package, whatever its priority. */
function readOffered(parts) {
    return dnfOutput(parts, "offered")
        .map((line) => rpmOf("dnf repoquery", line))
        .filter(({ arch }) => !arch.endsWith("src"));
}
/** Each version of an installed package that a security advisory names, old or new. */
function readAdvisories(parts) {
    return dnfOutput(parts, "advisories")
        .filter((line) => !/^Name +Type +Severity /.test(line))
        .map((line) => {
        const word = line.split(/\s+/).findLast((word) => word.includes(".")) ?? "";
        const [, name, version, arch] = /^(.+)-([^-]+-[^-]+)\.(\w+)$/.exec(word) ?? [];
        if (!name)
            throw notUnderstood("dnf updateinfo", line);
        return rpmOf("dnf updateinfo", `${name}.${arch} ${version}`);
    });
}
/** The table of `dnf check-update`. */
function readUpgrades(parts, name) {
    const command = "dnf check-update";
    // A row that is too wide goes on in the next line. Four spaces start the row of a package that is replaced.
    const rows = dnfOutput(parts, name)
        .join("\n")
        .replace(/\n {5,}/g, " ")
        .split("\n")
        .filter((row) => !/^($|Upgrades\b(?!\.)|Security: )/.test(row));
    const upgrades = [];
    let isObsoleting = false;
    let last;
    for (const row of rows) {
        if (/^Obsoleting packages/i.test(row))
            isObsoleting = true;
        else if (row.trim().split(/\s+/).length > 3)
            throw notUnderstood(command, row);
        else if (!isObsoleting)
            upgrades.push(rpmOf(command, row));
        else if (!row.startsWith(" "))
            last = rpmOf(command, row);
        else if (last)
            upgrades.push({ ...last, replaces: rpmOf(command, row) });
        else
            throw notUnderstood(command, row);
    }
    if (exitCodeOf(parts, name) === 100 && upgrades.length === 0) {
        throw new NoAnswer("error", `${command} says that there are updates, and lists none`);
    }
    return upgrades.filter(({ arch }) => !arch.endsWith("src"));
}
/** Whether a version lock names a package: `name-0:1.0-1.*` in dnf 4, and `name = "name"` in dnf5. */
function isLocked(parts, name) {
    return linesOf(parts, "locks").some((line) => {
        const locked = /^name *= *"(.+)"/.exec(line)?.[1] ?? line.replace(/^(!|\d+:)|-[^-]+-[^-]+$/g, "");
        return locked.endsWith("*") ? name.startsWith(locked.slice(0, -1)) : locked === name;
    });
}

;// CONCATENATED MODULE: ./src/probe/updates/dnf.ts




/** Whoever built these is the distribution. */
const CORE = ["rpm", "glibc", "bash", "filesystem"];
const keyOf = ({ name, arch }) => `${name}.${arch}`;
const isNewer = (a, b) => compareReleases(a.version, b.version) > 0;
function readDnf(parts) {
    requireAccess(parts);
    // In the order of the script, which stops at the first command that fails.
    const vendors = readVendors(parts);
    const dates = readDates(parts);
    const offered = readOffered(parts);
    const advisories = readAdvisories(parts);
    const upgrades = readUpgrades(parts, "unrestricted");
    const allowed = parts.has("restricted") ? readUpgrades(parts, "restricted") : [];
    const installed = readInstalled(parts);
    const ownVendors = new Set(installed.filter(({ name }) => CORE.includes(name)).map(({ vendor }) => vendor));
    const times = vendors.filter(({ vendor }) => ownVendors.has(vendor)).map(({ id }) => dates.get(id) ?? Number.NaN);
    const time = Math.max(...times.filter((time) => time > 0));
    if (!Number.isFinite(time))
        throw new NoAnswer("no-lists", "dnf has no dated list from the distribution itself");
    // EPEL's advisories say nothing of CentOS Stream's own packages.
    const ownNames = new Set(installed.filter(({ vendor }) => ownVendors.has(vendor)).map(({ name }) => name));
    const reboot = dnfReboot(parts, installed);
    return {
        listsDate: new Date(time).toISOString(),
        marksSecurity: advisories.some(({ name }) => ownNames.has(name)),
        pending: pendingOf(parts, { installed, offered, advisories, upgrades, allowed }),
        ...(reboot && { reboot }),
    };
}
function pendingOf(parts, lists) {
    const installed = byName(lists.installed);
    const advisories = byName(lists.advisories);
    const allowed = new Set(lists.allowed.map((one) => `${keyOf(one)} ${one.version}`));
    const pending = new Map();
    /** The newest installed version counts, since old kernels stay. An update may change to or from `noarch`. */
    const currentOf = (rpm) => {
        const named = installed.get(rpm.name) ?? [];
        const same = named.filter(({ arch }) => arch === rpm.arch);
        const [first, ...others] = same.length > 0 ? same : named;
        if (!first)
            throw new NoAnswer("error", `dnf has an update of ${rpm.name}, which rpm does not list`);
        return others.reduce((best, one) => (isNewer(one, best) ? one : best), first);
    };
    // A fix above the offered version is for another stream of a module, or another release.
    const hasFix = (above, upTo) => (advisories.get(upTo.name) ?? []).some((fix) => (!above || isNewer(fix, above)) && !isNewer(fix, upTo));
    const add = (current, available, security, obstacle) => {
        const isForeign = current.arch !== hostFact(parts, "machine") &&
            installed.get(current.name)?.some(({ arch }) => arch !== current.arch);
        const name = isForeign ? keyOf(current) : current.name;
        pending.set(keyOf(current), {
            name,
            installed: current.version,
            available: available.version,
            security,
            ...(obstacle && { obstacle }),
        });
    };
    for (const upgrade of lists.upgrades) {
        const current = currentOf(upgrade.replaces ?? upgrade);
        if (upgrade.replaces ? pending.has(keyOf(current)) : !isNewer(upgrade, current))
            continue;
        const isAllowed = allowed.has(`${keyOf(upgrade)} ${upgrade.version}`);
        const obstacle = isAllowed ? undefined : isLocked(parts, current.name) ? "hold" : "exclude";
        add(current, upgrade, hasFix(upgrade.replaces ? undefined : current, upgrade), obstacle);
    }
    // A repository's priority is a pin: it hides no security update, and is otherwise respected.
    for (const offer of lists.offered) {
        const current = currentOf(offer);
        const chosen = pending.get(keyOf(current));
        if (hasFix(chosen?.security ? { ...current, version: chosen.available } : current, offer))
            add(current, offer, true, "pin");
    }
    return [...pending.values()];
}
function byName(rpms) {
    const groups = new Map();
    for (const rpm of rpms) {
        const group = groups.get(rpm.name) ?? [];
        group.push(rpm);
        groups.set(rpm.name, group);
    }
    return groups;
}

;// CONCATENATED MODULE: ./src/probe/updates/answer.ts



/** The output of the check may be this long. */
const MOST_BYTES = 8 * 1024 * 1024;
/** How long a host has for the check. */
const MOST_SECONDS = 180;
const MOST_UPDATES = 20_000;
const NAME_OR_VERSION = /^[A-Za-z0-9._+:~^-]{1,200}$/;
/** What the output of host/check-updates.sh says. */
function readAnswer(output) {
    try {
        if (Buffer.byteLength(output) > MOST_BYTES)
            throw new NoAnswer("error", `the output is over ${MOST_BYTES} bytes`);
        const parts = readParts(output);
        if (parts.has("apt"))
            return withinLimits(readApt(parts));
        if (parts.has("dnf"))
            return withinLimits(readDnf(parts));
        return { reason: "unsupported" };
    }
    catch (error) {
        if (error instanceof NoAnswer)
            return { reason: error.reason, detail: error.message };
        throw error;
    }
}
function withinLimits(known) {
    if (known.pending.length > MOST_UPDATES)
        throw new NoAnswer("error", `there are more than ${MOST_UPDATES} updates`);
    const texts = known.pending.flatMap(({ name, installed, available }) => [name, installed, available]);
    const odd = [...texts, ...(known.reboot?.kernel ?? [])].find((text) => !NAME_OR_VERSION.test(text));
    if (odd === undefined)
        return known;
    throw new NoAnswer("error", `a name or version is over 200 characters, or has one that is not allowed: ${odd}`);
}

;// CONCATENATED MODULE: ./src/probe/updates/ask.ts
















function noAnswer(detail) {
    return { reason: "no-answer", detail };
}
/** Why the check cannot go to a host, if it cannot. `way` is how the playbook connected to it. */
function obstacle(host, way) {
    const { route, unresolved } = host;
    if (!route)
        return noAnswer(`Its connection variables have no value outside the run: ${unresolved}`);
    if (route.transport === "local")
        return noAnswer("Its connection is local, so only the controller would answer.");
    if ((0,by_ansible/* kindOf */.I)(host) !== "ping")
        return { reason: "unsupported", detail: `Its connection is ${route.transport}.` };
    if ((0,hosts/* readsAsOption */.DI)(host))
        return noAnswer("Its address starts with a dash.");
    const isOtherPort = way?.port && route.ssh && String(way.port) !== String(route.ssh.port ?? 22);
    return (way?.address && way.address !== route.address) || isOtherPort
        ? noAnswer("The playbook reached it at another address or port than the inventory gives, which may be another machine.")
        : undefined;
}
/** An answer, as far as it counts at this level. Its status is for the judge to set. */
function updatesOf(answer, level, checked) {
    if ("reason" in answer)
        return (0,patched/* unknownUpdates */.b7)(level, checked, answer);
    const { listsDate, marksSecurity, securityGap, pending, reboot } = answer;
    const isBlind = (level === "security" && !marksSecurity) || securityGap?.hidesUpdates;
    return {
        status: "unknown",
        level,
        checked,
        lists_date: new Date(listsDate).toISOString(),
        reboot_required: reboot !== undefined,
        reboot_reason: reboot?.why,
        kernel: reboot?.kernel,
        pending: pending
            .filter(({ security }) => security || level === "all")
            .map(({ obstacle, ...update }) => ({ ...update, held: obstacle === "hold", obstacle })),
        ...(isBlind && { reason: "no-security-source", detail: securityGap?.why }),
    };
}
/** Asks hosts what they lack. It goes the way that the probe goes: the built-in SSH client first, then Ansible. */
class UpdateCheck {
    session;
    invocation;
    survey;
    #script = (0,external_node_fs_.readFileSync)(plugin_source/* CHECK_SOURCE */.d, "utf8");
    #answers = new Map();
    /** One date for all keeps the history small, and no answer is older than it. */
    #began = new Date().toISOString();
    constructor(session, invocation, survey) {
        this.session = session;
        this.invocation = invocation;
        this.survey = survey;
    }
    /**
     * Asks through a login that is open, and says whether the package manager answered. The script goes in on standard
     * input, which suits any login shell.
     */
    askThrough = async (host, run) => {
        if (!(0,patched/* levelOf */.In)(this.session.policy, host) || (0,by_ansible/* kindOf */.I)(host) !== "ping")
            return false;
        const began = Date.now();
        const line = `${host.route?.ssh?.executable} -s`;
        const output = await run({ line, pty: false, input: this.#script, seconds: MOST_SECONDS, mostBytes: MOST_BYTES });
        const tookTooLong = Date.now() - began >= 1000 * MOST_SECONDS && noAnswer(`It took over ${MOST_SECONDS} seconds.`);
        const answer = output === undefined ? tookTooLong : readAnswer(output);
        if (answer)
            this.#answers.set(host.name, answer);
        return answer && "pending" in answer;
    };
    /** Under ansible-pull, this machine is the host. */
    async askHere(names) {
        const limits = { timeout: 1000 * MOST_SECONDS, maxBuffer: MOST_BYTES, signal: this.session.signal };
        const answer = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)("/bin/sh", [plugin_source/* CHECK_SOURCE */.d], limits).then(({ stdout }) => readAnswer(stdout), (error) => noAnswer((0,words/* messageOf */.bD)(error)));
        for (const name of names)
            this.#answers.set(name, answer);
    }
    /** Gives `updates` to each reached host that the policy wants asked. A failure of the check loses no result. */
    async complete(hosts, described, ways = new Map()) {
        const levelFor = (host) => (0,model_status/* isReached */.xg)(host) && !host.check_mode ? (0,patched/* levelOf */.In)(this.session.policy, host) : undefined;
        const wanted = hosts.filter(levelFor).flatMap(({ name }) => described.get(name) ?? []);
        for (const host of wanted.filter(({ name }) => !this.#answers.has(name))) {
            const answer = obstacle(host, ways.get(host.name));
            if (answer)
                this.#answers.set(host.name, answer);
        }
        let rest = noAnswer("Ansible gave no result for it.");
        try {
            await (0,debug/* timed */.ay)("The check of updates", () => this.#ask(wanted));
        }
        catch (error) {
            const { message, detail } = (0,problem/* problemOf */.Zw)(error);
            rest = noAnswer([message, detail].filter(Boolean).join("\n"));
        }
        return hosts.map((host) => {
            const level = levelFor(host);
            const answer = this.#answers.get(host.name) ?? (this.session.signal.aborted ? { reason: "not-asked" } : rest);
            return level ? { ...host, updates: updatesOf(answer, level, this.#began) } : host;
        });
    }
    async #ask(hosts) {
        const { session, invocation, survey } = this;
        const unanswered = () => hosts.filter(({ name }) => !this.#answers.has(name));
        const needingRoot = () => hosts.filter((host) => this.#answers.get(host.name)?.reason === "needs-root");
        if (session.signal.aborted || unanswered().length + needingRoot().length === 0)
            return;
        const probing = await (0,probe_probing/* startProbing */.AV)(session, invocation, survey);
        if ((0,probe_probing/* mayUseSsh2 */.RU)(session))
            await this.#askBySsh2(probing, unanswered());
        for (const host of unanswered().filter((one) => !(0,probe_probing/* isAsLoaded */.MR)(survey, one)))
            this.#answers.set(host.name, noAnswer("A task added it or changed its address, and only Ansible can log in to it."));
        await this.#askByAnsible(probing, unanswered(), false);
        await this.#askByAnsible(probing, needingRoot().filter((host) => (0,probe_probing/* isAsLoaded */.MR)(survey, host)), true);
    }
    async #askBySsh2(probing, hosts) {
        const { sweepHosts } = await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(6978)]).then(__webpack_require__.bind(__webpack_require__, 46978));
        await sweepHosts(probing, hosts, {
            visitOf: (host) => (run) => this.askThrough(host, run),
            take: ({ name }, answer) => {
                if (answer.kind === "down")
                    this.#answers.set(name, noAnswer(answer.message));
                return undefined;
            },
        });
    }
    async #askByAnsible(probing, hosts, become) {
        if (hosts.length === 0)
            return;
        const outputs = new Set();
        await (0,own_tasks/* runOwnTasks */.Y)(probing, hosts, {
            what: "the check of updates",
            // `raw` copies no file to the host, and needs no Python there.
            tasks: { updates: { "ansible.builtin.raw": "{{ rollcall_command }}" } },
            kindOf: () => "updates",
            seconds: MOST_SECONDS,
            forks: await (0,own_tasks/* forksFor */.P)(probing, hosts),
            job: { command: `/bin/sh -c ${(0,shlex/* quote */.hD)(this.#script)}`, become, most_output: MOST_BYTES },
            onEvent: (event) => {
                if (event.event === "output") {
                    outputs.add(event.host);
                    this.#answers.set(event.host, readAnswer(event.text));
                }
                const failed = event.event === "result" && event.outcome !== "skipped" && !outputs.has(event.host);
                if (failed || event.event === "unpinned") {
                    const detail = (0,classify/* essence */.Pf)(event.message ?? "") || undefined;
                    this.#answers.set(event.host, { reason: become ? "needs-root" : "no-answer", detail });
                }
            },
        });
    }
}


/***/ })

};
;