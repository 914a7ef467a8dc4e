exports.id = 6567;
exports.ids = [6567];
exports.modules = {

/***/ 11189:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const { isexe, sync: isexeSync } = __webpack_require__(45289)
const { join, delimiter, sep, posix } = __webpack_require__(16928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 95160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ AnsibleCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/launch/follow-events.ts
var follow_events = __webpack_require__(34030);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/launch/handshake.ts


/**
 * Where each ansible-playbook waits for Rollcall's answer. A socket reaches through sudo, which closes inherited pipes,
 * and it closes by itself if Rollcall is killed. The plugin takes that for "stop".
 */
class Handshakes {
    path;
    #server = (0,external_node_net_.createServer)((socket) => this.#listenTo(socket));
    #open = new Set();
    #waiting = [];
    #wake;
    #isClosed = false;
    constructor(path) {
        this.path = path;
        this.#server.listen(path);
    }
    /** Undefined once it is closed. */
    async next() {
        while (this.#waiting.length === 0 && !this.#isClosed)
            await new Promise((resolve) => {
                this.#wake = resolve;
            });
        return this.#waiting.shift();
    }
    /** Stops those that still wait. */
    close() {
        this.#isClosed = true;
        this.#server.close();
        for (const socket of this.#open)
            socket.end().unref();
        this.#wake?.();
    }
    #listenTo(socket) {
        this.#open.add(socket);
        const reply = (answer) => {
            if (this.#open.delete(socket) && socket.writable)
                socket.end(answer ? JSON.stringify(answer) : "");
        };
        // If Ansible dies meanwhile, its exit status says so.
        (0,external_node_readline_.createInterface)({ input: socket.on("error", () => { }) })
            .on("error", () => { })
            .once("line", (line) => {
            try {
                this.#waiting.push({ launched: JSON.parse(line), reply });
                this.#wake?.();
            }
            catch {
                reply();
            }
        });
    }
}

// EXTERNAL MODULE: ./src/launch/output.ts
var launch_output = __webpack_require__(7390);
// EXTERNAL MODULE: ./src/launch/secret-feed.ts
var secret_feed = __webpack_require__(77496);
;// CONCATENATED MODULE: ./src/launch/shown-runs.ts
/** Output is kept up to this size, in the hope that the plugin makes it needless to load the parser. */
const MOST_KEPT = 256 * 1024;
/** The playbook runs that a command's output shows. They matter only where the plugin has missed one. */
class ShownRuns {
    runs = [];
    /** Unset while the output has not been parsed. */
    parsers;
    #kept = [];
    #size = 0;
    #loading;
    #isIgnored = false;
    async add(text, stream) {
        if (this.#isIgnored)
            return;
        this.#kept.push([text, stream]);
        this.#size += text.length;
        if (this.#size > MOST_KEPT)
            await this.#parse();
    }
    ignore() {
        this.#isIgnored = true;
        this.#kept = [];
    }
    async end() {
        if (this.#isIgnored) {
            this.parsers = undefined;
            return;
        }
        await this.#parse();
        for (const parser of Object.values(this.parsers ?? {}))
            parser.end();
    }
    async #parse() {
        this.#loading ??= Promise.all(/* import() */[__webpack_require__.e(9995), __webpack_require__.e(1319)]).then(__webpack_require__.bind(__webpack_require__, 19995)).then(({ LogParser }) => {
            this.parsers = { stdout: new LogParser(), stderr: new LogParser() };
            for (const { summary } of Object.values(this.parsers))
                summary.onPlaybook = ({ rows, hasStart, taskTitles, byHost }) => this.runs.push({ rows, hasStart, taskTitles, hosts: [...byHost.keys()] });
        });
        await this.#loading;
        for (const [text, stream] of this.#kept.splice(0))
            this.parsers?.[stream].push(text);
    }
}

// EXTERNAL MODULE: ./src/launch/with-plugin.ts
var with_plugin = __webpack_require__(12019);
;// CONCATENATED MODULE: ./src/launch/ansible-command.ts









const WAITS_CHECKED_MS = 1000;
/** The jobs of the Rollcalls that are watching the script which started this one, from the inside out. */
function outerJobs({ env }) {
    try {
        const { outer = [], ...job } = JSON.parse((0,external_node_fs_.readFileSync)(env.ROLLCALL_JOB ?? "", "utf8"));
        return [job, ...outer];
    }
    catch {
        return [];
    }
}
/** A command that starts playbooks: Rollcall's own ansible-playbook in mode `run`, or any under `watch`. */
class AnsibleCommand {
    /** Settles once the command has ended, and all its output and events have been read. */
    ended;
    shown = new ShownRuns();
    pid;
    #session;
    #isOwnCommand;
    #handshakes;
    #secrets;
    #held;
    /** The playbooks that have started and not ended, with their processes. */
    #running = new Map();
    #hasExited = false;
    constructor(session, spec) {
        const { scratch } = session;
        const stderr = new tail/* Tail */.P(64 * 1024);
        this.#session = session;
        this.#isOwnCommand = spec.isOwnCommand;
        this.#handshakes = new Handshakes((0,external_node_path_.join)(scratch.path, scratch.fresh("answer")));
        this.#secrets = new secret_feed/* SecretFeed */.R(session);
        const output = (0,launch_output/* showOutput */.J)(session, this.#secrets);
        this.#held = new launch_output/* HeldOutput */.r(output, spec.held ?? []);
        const launch = {
            ...spec,
            job: {
                kind: "run",
                ...spec.survey,
                pid: process.pid,
                folder: scratch.path,
                socket: this.#handshakes.path,
                secrets: this.#secrets.job,
                sharded: session.settings.shard !== undefined,
                needs_answer: spec.needsAnswer,
                outer: outerJobs(session),
            },
            startupEnv: spec.isOwnCommand ? output.env : undefined,
            alsoInterrupt: () => (spec.isOwnCommand ? [] : [...this.#running.values()]),
            onStart: (pid) => {
                this.pid = pid;
                spec.onStart?.(pid);
            },
            // A cancelled command may end before its playbooks have.
            onExit: () => session.signal.aborted || this.#stopListening(),
            onOutput: async (text, stream, bytes) => {
                if (stream === "stderr" || (session.terminal && !spec.isOwnCommand))
                    stderr.add(text);
                await this.shown.add(text, stream);
                await this.#held.write(bytes, stream);
            },
        };
        this.ended = (async () => (0,with_plugin/* runWithPlugin */.V)(session, launch))()
            .finally(async () => {
            this.#stopListening();
            await Promise.all([this.shown.end(), this.#held.end()]);
            this.#secrets.stop();
        })
            .then((status) => ({ status, stderr: stderr.text, unknownSecrets: this.#secrets.unknown }));
        // `next` throws it.
        this.ended.catch(() => { });
    }
    /** The next playbook that asks whether it may start. Undefined once the command has ended. */
    async next() {
        const caller = await this.#handshakes.next();
        if (!caller)
            return void (await this.ended);
        const { launched, reply } = caller;
        const surveyEvents = [];
        (0,follow_events/* followEvents */.Z)(launched.survey, (event) => surveyEvents.push(event)).stop();
        this.#secrets.follow(launched.secrets);
        this.#secrets.read();
        return {
            launched,
            surveyEvents,
            stop: () => reply(),
            start: async (run, answer) => {
                if (!this.#hasExited)
                    this.#follow(launched, run);
                await this.showOutput();
                reply(answer);
            },
        };
    }
    /** Shows what has been held back, and all that follows. */
    async showOutput() {
        await this.#held.release();
        if (this.#hasExited)
            await this.#held.end();
    }
    /** Ends an Ansible that is still waiting. Neither its callbacks nor the user see anything of it. */
    async stop() {
        this.#held.drop();
        this.#handshakes.close();
        await Promise.allSettled([this.ended]);
    }
    #follow({ events, pid }, run) {
        const follower = (0,follow_events/* followEvents */.Z)(events, (event) => {
            run.add(event);
            // The events say all that the output of this one playbook could.
            if (event.event === "hello" && (this.#isOwnCommand || pid === this.pid))
                this.shown.ignore();
            if (event.event === "exit")
                setImmediate(() => this.#running.delete(follower) && follower.stop());
        });
        this.#running.set(follower, pid);
        const { secrets, log } = this.#session;
        const timer = setInterval(() => {
            if (!this.#running.has(follower) || this.#hasExited)
                return clearInterval(timer);
            this.#secrets.read();
            for (const notice of run.record.waits.notices())
                void log(`Rollcall: ${secrets
                    .around([])
                    .redact(notice)
                    .replace(/\p{Cc}/gu, " ")}\n`, "stderr");
        }, WAITS_CHECKED_MS).unref();
    }
    /** What its playbooks do from now on does not count. */
    #stopListening() {
        this.#hasExited = true;
        this.#handshakes.close();
        for (const follower of this.#running.keys())
            follower.stop();
    }
}


/***/ }),

/***/ 34030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ followEvents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_1__);


const POLL_MS = 300;
/** Reads the events as they are written, so that little is left to read when a run is cancelled. */
function followEvents(path, onEvent) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, "r");
    const buffer = Buffer.alloc(256 * 1024);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_1__.StringDecoder();
    let partial = "";
    let isStopped = false;
    const read = () => {
        if (isStopped)
            return;
        for (let length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer); length > 0; length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer)) {
            const lines = decoder.write(buffer.subarray(0, length)).split("\n");
            lines[0] = partial + lines[0];
            partial = lines.pop() ?? "";
            for (const line of lines) {
                try {
                    onEvent(JSON.parse(line));
                }
                catch (error) {
                    onEvent({ event: "fault", message: `An event could not be read: ${error}` });
                }
            }
        }
    };
    const timer = setInterval(read, POLL_MS);
    const stop = () => {
        if (isStopped)
            return;
        clearInterval(timer);
        read();
        isStopped = true;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    };
    return { read, stop };
}


/***/ }),

/***/ 7390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ showOutput),
/* harmony export */   r: () => (/* binding */ HeldOutput)
/* harmony export */ });
/* harmony import */ var _evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61757);

const CANNOT_MASK = "\nRollcall shows no more output. The disk is full, so it cannot learn which secrets to mask.\n";
/** Passes a child's output on to the user as it comes, less the secrets. */
function showOutput(session, feed) {
    const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
    const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
    const show = (bytes, stream) => session.log(Buffer.from(bytes, "latin1"), stream);
    let isCutOff = false;
    return {
        env: { PYTHONUNBUFFERED: "1", ...colour },
        async write(bytes, stream) {
            if (isCutOff)
                return;
            feed?.read();
            isCutOff = feed?.hasLostOne ?? false;
            await (isCutOff
                ? session.log(CANNOT_MASK, "stderr")
                : show(redactors[stream].push(bytes.toString("latin1")), stream));
        },
        async end() {
            if (isCutOff)
                return;
            for (const stream of ["stdout", "stderr"])
                await show(redactors[stream].end(), stream);
        },
    };
}
/** More than this is shown, to keep the memory bounded. No error of Ansible's start-up is so long. */
const MOST_HELD = 1024 * 1024;
/** Ansible has mostly started by now. If it has not, a script may be waiting for an answer. */
const PROMPT_MS = 300;
/** Ansible's own messages may quote a secret that is not known yet. It writes each in one piece. */
const WARNING = /^\[(?:DEPRECATION )?WARNING\]/m;
/** Nothing asks after these. A play can start here only if it is one that may run no task. */
const LAST_WORDS = /^(?:ERROR!|\[ERROR\]|usage: |PLAY )|^\[WARNING\]:[\s*]*(?:Failed|Unable) to parse/m;
/** Holds back what Ansible writes while it starts, but for prompts. What is never released is never shown. */
class HeldOutput {
    #shown;
    #streams;
    #held = [];
    #size = 0;
    #state = "holding";
    #timer;
    constructor(shown, streams) {
        this.#shown = shown;
        this.#streams = streams;
    }
    async write(bytes, stream) {
        if (this.#state === "released" || !this.#streams.includes(stream))
            return this.#shown.write(bytes, stream);
        if (this.#state === "dropped")
            return;
        this.#held.push([bytes, stream]);
        this.#size += bytes.length;
        this.#timer ??= setTimeout(() => this.#showPrompts(), PROMPT_MS).unref();
        if (this.#size > MOST_HELD)
            await this.release();
    }
    async release() {
        this.#state = "released";
        await Promise.all(this.#held.splice(0).map((piece) => this.#shown.write(...piece)));
    }
    /** Call it once nothing more is written. What is still held may be released later. */
    end() {
        return this.#shown.end();
    }
    drop() {
        this.#state = "dropped";
        this.#held = [];
    }
    #showPrompts() {
        this.#timer = undefined;
        let hasEnded = false;
        this.#held = this.#held.flatMap(([bytes, stream], index, { length }) => {
            const text = bytes.toString("latin1");
            hasEnded ||= LAST_WORDS.test((0,_evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text));
            // Ansible ends each of its messages with a line break, and a prompt has none.
            const ownEnd = index === length - 1 ? text.lastIndexOf("\n") + 1 : text.length;
            const cut = hasEnded || WARNING.test((0,_evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text)) ? ownEnd : 0;
            if (cut < text.length)
                void this.#shown.write(bytes.subarray(cut), stream);
            return cut > 0 ? [[bytes.subarray(0, cut), stream]] : [];
        });
    }
}


/***/ }),

/***/ 80761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ pluginFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81066);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95666);
/* harmony import */ var _system_plugin_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32626);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90333);
// Python writes its bytecode beside the source, so Ansible is given a copy of the plugin. One that outlasts the job
// spares the next job the compiling.







const COPY_NAME = /^plugin-[\da-f]{32}$/;
const KEPT_UNUSED_MS = 30 * 24 * 3600 * 1000;
const STICKY = 0o1000;
function pluginFiles() {
    const paths = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(_system_plugin_source_js__WEBPACK_IMPORTED_MODULE_5__/* .PLUGIN_SOURCE */ .q, { recursive: true, encoding: "utf8" }).filter((path) => /\.py$/.test(path));
    return paths.sort().map((path) => [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(_system_plugin_source_js__WEBPACK_IMPORTED_MODULE_5__/* .PLUGIN_SOURCE */ .q, path), "utf8")]);
}
/** Each file appears whole, so jobs may do this side by side. It also mends a copy that a cleaner has thinned out. */
function copyInto(folder, files) {
    // Made here, they can be emptied here, even after Python has filled them as root.
    for (const parent of new Set(files.map(([path]) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, parent, "__pycache__"), { recursive: true, mode: 0o700 });
    for (const [path, content] of files) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(target, "utf8") === content)
            continue;
        const partial = `${target}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        // Bytecode gets the mode of its source, and the user must be able to read what root has compiled.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(partial, content, { mode: 0o644 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(partial, target);
    }
    return folder;
}
/** Makes the folder if need be, and returns its real path. Throws if another user could change what is in it. */
function privateFolder(path) {
    const user = process.getuid?.();
    let nearest = path;
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(nearest))
        nearest = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(nearest);
    // Under sudo, HOME may be another user's, and what root made there would be in that user's way.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(nearest)).uid !== user)
        throw new Error(`${nearest} belongs to another user`);
    // Ansible makes no home folder either, so at most the cache's own folder is made around this one.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))))
        throw new Error(`${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))} does not exist`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(path, { recursive: true, mode: 0o700 });
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(real).uid !== user || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(real).mode & 0o077)
        throw new Error(`${real} is not private`);
    for (let parent = real; parent !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(parent);) {
        parent = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(parent);
        const { uid, mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(parent);
        if ((uid !== user && uid !== 0) || (mode & 0o022 && !(mode & STICKY)))
            throw new Error(`another user may write to ${parent}`);
    }
    return real;
}
function removeUnused(cache) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(cache).filter((entry) => COPY_NAME.test(entry))) {
        const status = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name), { throwIfNoEntry: false });
        if (status && Date.now() - status.mtimeMs > KEPT_UNUSED_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name), { recursive: true, force: true });
    }
}
function cachedCopy({ env, paths }, files) {
    const base = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? "", ".cache");
    if (!(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(base) || (0,_config_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(paths.root, base))
        throw new Error("there is no home outside the workspace");
    const cache = privateFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(base, "rollcall"));
    // Ansible splits a list of folders at colons, and expands variables and templates in it.
    if (/[:${]/.test(cache))
        throw new Error(`Ansible would misread the path ${cache}`);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, `plugin-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 32)}`);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
        removeUnused(cache);
    copyInto(folder, files);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(folder, new Date(), new Date());
    return folder;
}
function newCopy(session) {
    const files = pluginFiles();
    try {
        // What root runs is copied afresh, and not taken from where any earlier program of the user's could write.
        if (!session.settings.sudo)
            return cachedCopy(session, files);
    }
    catch (error) {
        (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_4__/* .debug */ .Yz)(`The plugin's bytecode is not cached: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    }
    return copyInto((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(session.scratch.path, "plugin"), files);
}
const copies = new WeakMap();
/** The job's copy of the plugin: in the user's cache or, where that is not safe, in the job's private folder. */
function pluginFolder(session) {
    const folder = copies.get(session.scratch) ?? newCopy(session);
    copies.set(session.scratch, folder);
    return folder;
}


/***/ }),

/***/ 77496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ SecretFeed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35349);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95666);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _follow_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34030);





/** The secrets that one Ansible comes to know. Its plugin writes each to a private file before it can be printed. */
class SecretFeed {
    /** See plugin/rollcall_recorder/secrets/watcher.py. */
    job;
    #fault;
    /** What the plugin went on after. It is logged at the end, when all secrets are known. */
    #debugLines = new Set();
    #secrets;
    #followers = new Map();
    constructor({ scratch, secrets }) {
        this.#secrets = secrets;
        this.job = {
            path: scratch.write(scratch.fresh("secrets"), ""),
            name: _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SECRET_NAME */ .J4.source,
            shortest: _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3,
            debug: (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_2__/* .isDebugging */ .Vh)(),
        };
        this.follow(this.job.path);
    }
    /** A Rollcall that a watched script starts has a file of its own. */
    follow(path) {
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#followers, path, () => (0,_follow_events_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(path, (event) => {
            if (event.event === "secrets")
                this.#secrets.addFound(event.values);
            else if (event.event === "names")
                this.#secrets.keepWritten(event.values);
            else if (event.event === "hosts")
                this.#secrets.keepHosts(event.values);
            else if (event.event === "fault")
                this.#fault ??= event.message;
            else if (event.event === "debug")
                this.#debugLines.add(event.text);
        }));
    }
    /** The plugin deletes the file when the disk has no room for a secret. */
    get hasLostOne() {
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.job.path);
    }
    /** Why a secret that Ansible knew may not be known here. */
    get unknown() {
        return this.hasLostOne ? "the disk was full" : this.#fault;
    }
    read() {
        for (const follower of this.#followers.values())
            follower.read();
    }
    stop() {
        for (const follower of this.#followers.values())
            follower.stop();
        for (const text of this.#debugLines)
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_2__/* .debug */ .Yz)(this.unknown ? text.replace(/: .*/s, "") : text);
        this.#debugLines.clear();
    }
}


/***/ }),

/***/ 12019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ runWithPlugin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81066);
/* harmony import */ var _system_child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16713);
/* harmony import */ var _plugin_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80761);





/** The ways into Ansible: see the one file in each of these folders of the plugin. */
const ENTRIES = {
    become: { variable: "ANSIBLE_BECOME_PLUGINS", key: "become_plugins" },
    doc_fragments: { variable: "ANSIBLE_DOC_FRAGMENT_PLUGINS", key: "doc_fragment_plugins" },
};
/** A variable replaces the user's own folders. The plugin gives those back, and until it is loaded they need listing. */
function ownFolders({ env, paths }, kind) {
    const { variable, key } = ENTRIES[kind];
    const file = [env.ANSIBLE_CONFIG ?? "", "ansible.cfg", "~/.ansible.cfg", "/etc/ansible/ansible.cfg"]
        .map((path) => paths.forAnsible(path))
        .find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile());
    const given = file && new RegExp(`^${key}\\s*[=:]\\s*(\\S+)`, "m").exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"))?.[1];
    const configured = given
        ?.split(":")
        .map((folder) => (0,_config_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file ?? ""), folder))
        .join(":");
    const defaults = `${env.ANSIBLE_HOME ?? "~/.ansible"}/plugins/${kind}:/usr/share/ansible/plugins/${kind}`;
    return env[variable] ?? (configured || defaults);
}
/** The variables that lead Ansible to the plugin. The user's settings for callbacks stay as they are. */
function entryFolders(session, isOwnCommand) {
    const plugin = (0,_plugin_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .pluginFolder */ .S)(session);
    if (isOwnCommand)
        return { [ENTRIES.become.variable]: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plugin, "become") };
    const kinds = ["become", "doc_fragments"];
    return Object.fromEntries(kinds.map((kind) => [ENTRIES[kind].variable, `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plugin, kind)}:${ownFolders(session, kind)}`]));
}
/** Runs a command in an environment that leads each Ansible to Rollcall's plugin. */
function runWithPlugin(session, launch) {
    const { scratch, settings } = session;
    const { argv, env, isOwnCommand } = launch;
    const folders = entryFolders(session, isOwnCommand);
    const startupEnv = {
        ...folders,
        ...(isOwnCommand && { ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1" }),
        ...launch.startupEnv,
    };
    const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, env[name] ?? null]));
    // It sets no variable. The plugin tells this Ansible by it from one that an inventory script starts.
    const token = isOwnCommand ? `@${scratch.write(`${scratch.fresh("token")}.json`, "{}")}` : undefined;
    // The list may be given only to the merge of the shards, which needs one of them to tell it.
    const wants_addresses = session.policy.expected?.addresses !== undefined || settings.shard?.index === 1;
    const job = scratch.write(scratch.fresh("job"), JSON.stringify({ ...launch.job, wants_addresses, restore, folders, token }));
    launch.onJobFile?.(job);
    return (0,_system_child_js__WEBPACK_IMPORTED_MODULE_3__/* .runChild */ .w)({
        ...launch,
        argv: token ? [...argv, "--extra-vars", token] : argv,
        cwd: session.paths.directory,
        env: { ...env, ...startupEnv, ROLLCALL_JOB: job },
        sudo: settings.sudo ? scratch : undefined,
        signal: session.signal,
        announce: session.announce,
    });
}


/***/ }),

/***/ 336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ prepareCredentials)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
;// CONCATENATED MODULE: ./src/ssh/keys.ts



const KEY_BLOCK = /-----BEGIN ([A-Z0-9 ]*)PRIVATE KEY-----[\s\S]*?-----END \1PRIVATE KEY-----/g;
const PUBLIC_KEY = /(?:^|\s)(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-|sk-)\S* AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/;
const PASTE_WHOLE = "Paste the whole private key file, from its BEGIN line to its END line.";
/** Undoes what pasting does to a key: indentation, line breaks turned into "\n" or into spaces. */
function tidied(block) {
    const text = block.replaceAll("\\r", "").replaceAll("\\n", "\n");
    const [, begin, body = "", end] = /^(-----[^-]+-----)([^\n]*)(-----END[^-]+-----)$/.exec(text) ?? [];
    const lines = begin ? [begin, ...body.trim().split(/\s+/), end] : text.split("\n").map((line) => line.trim());
    return `${lines.join("\n")}\n`;
}
function splitKeys(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const keys = (text.match(KEY_BLOCK) ?? []).map(tidied);
    if (text.includes("PuTTY-User-Key-File")) {
        throw new problem/* InputError */.dz("`key` is a PuTTY key, which OpenSSH cannot read.", "Convert it: `puttygen key.ppk -O private-openssh -o key`.");
    }
    if (keys.length === 0 && PUBLIC_KEY.test(text)) {
        throw new problem/* InputError */.dz("`key` is a public key.", "Give the private key: the file of the same name without .pub.");
    }
    if (keys.length === 0 || keys.length < text.split("-----BEGIN").length - 1) {
        throw new problem/* InputError */.dz(`\`key\` ${text.includes("-----BEGIN") ? "is cut short" : "is not a private key"}. It takes the content of the file, not its path.`, PASTE_WHOLE);
    }
    return keys;
}
/** Writes each key to a private file with no passphrase, and has OpenSSH itself say that it can read it. */
function installKeys({ settings, scratch, secrets, env }) {
    if (settings.key === undefined)
        return [];
    const passphrase = scratch.write("ssh/passphrase", `${(0,text_file/* normalised */.Z7)(settings.key_passphrase ?? "").replace(/\n+$/, "")}\n`);
    const askpass = scratch.write("ssh/tell-passphrase", `#!/bin/sh\nexec cat '${passphrase}'\n`, 0o700);
    const keys = splitKeys(settings.key);
    return keys.map((key, index) => {
        secrets.add(key);
        const file = scratch.write(`ssh/key-${index + 1}`, key);
        const name = keys.length > 1 ? `Key ${index + 1} of \`key\`` : "`key`";
        const keygen = (...args) => (0,external_node_child_process_.spawnSync)("ssh-keygen", [...args, "-f", file], {
            env: { ...env, SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", DISPLAY: env.DISPLAY ?? ":0" },
            stdio: ["ignore", "pipe", "pipe"],
            encoding: "utf8",
        });
        const check = keygen("-y", "-P", "");
        if (check.error)
            throw new problem/* InputError */.dz("ssh-keygen is not on PATH, so `key` cannot be checked.", "Install the OpenSSH client.");
        if (check.status === 0)
            return file;
        if (!check.stderr.includes("passphrase"))
            throw new problem/* InputError */.dz(`${name} is damaged: OpenSSH cannot read it.`, PASTE_WHOLE);
        if (settings.key_passphrase === undefined)
            throw new problem/* InputError */.dz(`${name} is protected by a passphrase.`, "Give it in `key_passphrase`.");
        if (keygen("-p", "-N", "").status !== 0)
            throw new problem/* InputError */.dz(`\`key_passphrase\` does not unlock ${name}.`, "Check the passphrase.");
        return file;
    });
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/ssh/wrapper.ts

/** ssh's own option string. */
const SSH_OPTIONS = "1246ab:c:e:fgi:kl:m:no:p:qstvxAB:CD:E:F:GI:J:KL:MNO:P:Q:R:S:TVw:W:XYy";
/**
 * Ansible's settings for ssh arguments replace one another, so an inventory can always push Rollcall's out.
 * A wrapper cannot be pushed out. It works through -F because ssh hands that, and no -o, on to a ProxyJump.
 */
function sshWrapper(ssh, { bin, before, after, options, hopShell }) {
    return `#!/bin/sh
own=
while getopts ':${SSH_OPTIONS}' option; do
  if [ "$option" = F ]; then own=$OPTARG; fi
done
case $own in
  '') config=${bin}/config ;;
  ${bin}/*) config=$own ;;
  *)
    config=${bin}/config-$(printf '%s' "$PWD/$own" | cksum | tr ' ' -)
    if [ ! -e "$config" ]; then
      (umask 077; { cat ${before}; [ "$own" = none ] || cat -- "$own" || exit; echo; cat ${after}; } >"$config.$$") || exit 255
      mv "$config.$$" "$config"
    fi ;;
esac
position=0 previous=
for word do
  shift
  position=$((position + 1))
  if [ -n "$own" ] && [ "$position" -lt "$OPTIND" ]; then
    case $previous/$word in
      -*F/"$own") word=$config ;;
      */-*F"$own") word=\${word%"$own"}$config ;;
    esac
  fi
  previous=$word
  set -- "$@" "$word"
done
SHELL=${hopShell} exec ${(0,shlex/* quote */.hD)(ssh)} -F "$config" ${options.map((option) => `-o ${(0,shlex/* quote */.hD)(option)}`).join(" ")} "$@"
`;
}
/** scp and sftp start ssh by its built-in path unless they are told otherwise. */
function copyWrapper(program, { bin }) {
    return `#!/bin/sh\nexec ${(0,shlex/* quote */.hD)(program)} -S ${bin}/ssh "$@"\n`;
}
/** ssh starts a ProxyCommand or ProxyJump through $SHELL, which is the place to reach the hop alone. */
function hopShell(shell, bin, askpass) {
    const password = askpass ? `SSH_ASKPASS=${askpass} SSH_ASKPASS_REQUIRE=force ` : "";
    return `#!/bin/sh\nPATH=${bin}:$PATH ${password}exec ${(0,shlex/* quote */.hD)(shell)} "$@"\n`;
}
/** Answers a password prompt, and no other question, such as whether to trust a host key. */
function passwordTeller(file) {
    return `#!/bin/sh\ncase $1 in *[Pp]assword*) exec cat ${file} ;; esac\nexit 1\n`;
}

;// CONCATENATED MODULE: ./src/ssh/credentials.ts








const STRICTNESS = { strict: "yes", "accept-new": "accept-new", off: "no" };
const KNOWN_HOSTS_LINE = /^(?:@\S+\s+)?\S+\s+\S+\s+AAAA[\w+/=]+/;
function knownHostsFile({ settings, scratch }) {
    if (settings.known_hosts === undefined)
        return undefined;
    const entries = (0,text_file/* entriesOf */.Mc)((0,text_file/* normalised */.Z7)(settings.known_hosts));
    const bad = entries.find(({ entry }) => !KNOWN_HOSTS_LINE.test(entry));
    if (bad && !entries.some(({ entry }) => KNOWN_HOSTS_LINE.test(entry))) {
        throw new problem/* InputError */.dz(`\`known_hosts\` holds no host key: line ${bad.line} is not "host type key".`, "Give the lines that ssh-keyscan prints, not a path or a fingerprint.");
    }
    return scratch.write("ssh/known_hosts", entries.map(({ entry }) => `${entry}\n`).join(""));
}
function trustOptions(session) {
    const file = knownHostsFile(session);
    const checking = session.settings.host_key_checking ?? (file && "strict");
    if (!checking)
        return [];
    // Even unchecked, a key that differs from a recorded one makes ssh refuse passwords and forwarding.
    const files = checking === "off"
        ? ["UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"]
        : file
            ? [`UserKnownHostsFile=${file}`]
            : [];
    return [`StrictHostKeyChecking=${STRICTNESS[checking]}`, ...files];
}
function checkConfig({ settings, scratch, env, paths }) {
    if (settings.ssh_config === undefined)
        return "";
    const content = (0,text_file/* normalised */.Z7)(settings.ssh_config);
    const file = scratch.write("ssh/ssh_config", `${content}\n`);
    const { status, stderr } = (0,external_node_child_process_.spawnSync)("ssh", ["-G", "-F", file, "localhost"], {
        env,
        cwd: paths.directory,
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
    });
    if (status)
        throw new problem/* InputError */.dz("ssh does not accept `ssh_config`.", "Correct the line that it names.", {
            detail: stderr.replaceAll(file, "ssh_config").trim(),
        });
    return content;
}
/** In an Include, ~ is $HOME. ssh itself goes by the password file, and in a container job the two differ. */
function accountHome() {
    try {
        return (0,external_node_os_.userInfo)().homedir;
    }
    catch {
        // ssh will say that the user has no account. Other transports need none.
        return "~";
    }
}
function prepareCredentials(session) {
    const { settings, scratch, paths } = session;
    const { user, ssh_password, host_key_checking, known_hosts } = settings;
    if (user !== undefined && /^-|["\n]/.test(user))
        throw new problem/* InputError */.dz("`user` is not a login name.", "Remove the quote, line break or leading dash.");
    const keys = installKeys(session);
    const trust = trustOptions(session);
    const config = checkConfig(session);
    const env = {};
    // These two serve the transports that do not go through ssh, such as paramiko and network_cli.
    if (keys[0])
        env.ANSIBLE_PRIVATE_KEY_FILE = keys[0];
    if (host_key_checking ?? known_hosts)
        env.ANSIBLE_HOST_KEY_CHECKING = String(host_key_checking !== "off");
    const wrap = (executables = { ssh: "ssh", scp: "scp", sftp: "sftp" }) => {
        if (keys.length + trust.length === 0 && !config && !user && !ssh_password)
            return {};
        const bin = scratch.folder("ssh/bin");
        const lines = (...parts) => `${parts.join("\n")}\n`;
        const before = lines(...trust, ...keys.map((key) => `IdentityFile ${key}`), config, "Host *");
        const after = lines("Host *", ...(user ? [`User "${user}"`] : []), ...(ssh_password ? ["NumberOfPasswordPrompts 1"] : []));
        const own = `${settings.sudo ? "~root" : accountHome()}/.ssh/config`;
        scratch.write("ssh/bin/config", before + lines(`Include "${own}"`, "Include /etc/ssh/ssh_config") + after);
        const password = ssh_password && scratch.write("ssh/password", `${ssh_password.replace(/[\r\n]+$/, "")}\n`);
        const askpass = password && scratch.write("ssh/tell-password", passwordTeller(password), 0o700);
        const wrapping = {
            bin,
            before: scratch.write("ssh/before", before),
            after: scratch.write("ssh/after", after),
            options: trust,
            hopShell: scratch.write("ssh/hop-shell", hopShell(session.env.SHELL ?? "/bin/sh", bin, askpass), 0o700),
        };
        // A master connection left by an earlier step would get in without these credentials.
        const wrapped = { ANSIBLE_SSH_CONTROL_PATH_DIR: scratch.folder("cp") };
        for (const [tool, name] of Object.entries(executables)) {
            const program = (0,child/* findProgram */.K)(name, session.env, paths.directory);
            if (!program)
                continue;
            scratch.write(`ssh/bin/${tool}`, (tool === "ssh" ? sshWrapper : copyWrapper)(program, wrapping), 0o700);
            wrapped[`ANSIBLE_${tool.toUpperCase()}_EXECUTABLE`] = (0,external_node_path_.join)(bin, tool);
        }
        return wrapped;
    };
    return { env, wrap, protect: keys.length > 0 || config !== "" || (trust.length > 0 && host_key_checking !== "off") };
}


/***/ }),

/***/ 16713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ findProgram),
  w: () => (/* binding */ runChild)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/process-tree.ts
var process_tree = __webpack_require__(45333);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/system/sudo.ts

/** sudo sets these for root. */
const SET_BY_SUDO = /^(?:USER|USERNAME|LOGNAME|MAIL|SUDO_\w+)$/;
const SHELL_NAME = /^[A-Za-z_]\w*$/;
/**
 * A script for sudo to run, which runs its arguments in this environment. sudo-rs ignores `sudo -E`, and sudo writes
 * the values that `--preserve-env` names to the system's log.
 */
function environmentScript(env) {
    const exports = [];
    const [unset, set] = [[], []];
    for (const [name, value] of Object.entries(env)) {
        if (value === undefined || SET_BY_SUDO.test(name) || !/^\w[\w.-]*$/.test(name))
            continue;
        // A shell has no variable such as `my-token`. env sets it from one that it has, so the value is in no argv.
        const exported = SHELL_NAME.test(name) ? name : `ROLLCALL_${exports.length}`;
        exports.push(`export ${exported}=${(0,shlex/* quote */.hD)(value)}\n`);
        if (exported === name)
            continue;
        unset.push(`-u ${exported}`);
        set.push(`${name}=\${${exported}}`);
    }
    const renaming = set.length > 0 ? `env -S ${(0,shlex/* quote */.hD)([...unset, ...set].join(" "))} ` : "";
    return `${exports.join("")}exec ${renaming}"$@"\n`;
}

;// CONCATENATED MODULE: ./src/system/child.ts












/** A daemon that a task started may hold the pipes open for ever, so a quiet pipe counts as drained. */
const QUIET_MS = 300;
const LONGEST_DRAIN_MS = 5000;
function findProgram(name, env, cwd = ".") {
    const folders = (env.PATH ?? "")
        .split(external_node_path_.delimiter)
        .filter(Boolean)
        .map((folder) => (0,external_node_path_.resolve)(cwd, folder));
    const program = name.includes("/") ? (0,external_node_path_.resolve)(cwd, name) : name;
    return lib_default().sync(program, { path: folders.join(external_node_path_.delimiter), nothrow: true }) ?? undefined;
}
function underSudo({ argv, sudo }, env) {
    return sudo ? ["sudo", "-n", "sh", sudo.write(sudo.fresh("as-root"), environmentScript(env)), ...argv] : argv;
}
/** Runs a program with no shell, streams its output, and leaves none of its processes behind if it is cut off. */
async function runChild(command) {
    command.signal.throwIfAborted();
    const marker = (0,external_node_crypto_.randomUUID)();
    const env = { ...command.env, [process_tree/* MARKER_VARIABLE */.a0]: marker };
    const [program, ...args] = underSudo(command, env);
    (0,debug/* debugCommand */.Hl)([program, ...args], command.cwd);
    const started = performance.now();
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: command.cwd,
        env,
        stdio: [command.interactive ? "inherit" : "ignore", "pipe", "pipe"],
        detached: !command.interactive,
    });
    if (child.pid === undefined) {
        const [error] = await (0,external_node_events_.once)(child, "error");
        throw new problem/* InputError */.dz(`${program} could not be started: ${(0,words/* messageOf */.bD)(error)}.`, "Check that it is installed, and that it runs by itself.");
    }
    const identity = { pid: child.pid, marker, sudo: command.sudo !== undefined };
    command.announce(identity);
    command.onStart?.(child.pid);
    const tree = new process_tree/* ProcessTree */.i$(identity);
    let stopping;
    const stop = () => {
        stopping ??= tree.stop(command.alsoInterrupt?.());
    };
    command.signal.addEventListener("abort", stop);
    let pieces = 0;
    let writing = 0;
    const pump = async (source, stream) => {
        const decoder = new external_node_string_decoder_.StringDecoder();
        for await (const bytes of source) {
            pieces += 1;
            writing += 1;
            await command.onOutput(decoder.write(bytes), stream, bytes);
            writing -= 1;
        }
    };
    const drained = Promise.allSettled([pump(child.stdout, "stdout"), pump(child.stderr, "stderr")]).then(() => true);
    const [code, signal] = (await (0,external_node_events_.once)(child, "exit"));
    command.onExit?.();
    (0,debug/* debug */.Yz)(`${command.argv[0]} ended with ${signal ?? `exit code ${code}`} after ${(0,debug/* secondsSince */.wv)(started)}`);
    if (signal)
        stop();
    await stopping;
    for (let seen = -1, waited = 0; (seen !== pieces || writing > 0) && waited < LONGEST_DRAIN_MS;) {
        seen = pieces;
        if ((await Promise.race([drained, (0,promises_.setTimeout)(QUIET_MS, false, { ref: false })])) || command.signal.aborted)
            break;
        if (writing === 0)
            waited += QUIET_MS;
    }
    command.signal.removeEventListener("abort", stop);
    child.stdout.destroy();
    child.stderr.destroy();
    return { code, signal };
}


/***/ }),

/***/ 32626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ CHECK_SOURCE),
/* harmony export */   q: () => (/* binding */ PLUGIN_SOURCE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The plugin's Python. It has the same place in src and in dist. */
const PLUGIN_SOURCE = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(__dirname, "../plugin");
/** The one file that `check_updates` runs on a host. */
const CHECK_SOURCE = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(__dirname, "../host/check-updates.sh");


/***/ }),

/***/ 45333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a0: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   i$: () => (/* binding */ ProcessTree),
/* harmony export */   lK: () => (/* binding */ readProc)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);




/** Every child gets a unique value of this variable, by which its descendants are known even once orphaned. */
const MARKER_VARIABLE = "ROLLCALL_PROCESS";
/** The runner allows 7.5 s after its first signal, and the report has to be written within them too. */
const GRACE_MS = 2500;
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, "latin1");
    }
    catch {
        return "";
    }
}
function living() {
    if (!readProc("self/stat"))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
        .filter((name) => /^\d+$/.test(name))
        .flatMap((name) => {
        const stat = readProc(`${name}/stat`);
        const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        return stat && state !== "Z" ? [{ pid: Number(name), parent: Number(parent), born: rest[17] ?? "" }] : [];
    });
}
/**
 * A child and everything that it started. A process group will not do: from ansible-core 2.18
 * each worker leads a session of its own.
 */
class ProcessTree {
    #pid;
    #marker;
    #sudo;
    #known = new Map();
    constructor({ pid, marker, sudo }) {
        this.#pid = pid;
        this.#marker = `${MARKER_VARIABLE}=${marker}`;
        this.#sudo = sudo && process.getuid?.() !== 0;
    }
    /** Interrupts the child and those `others` of the tree, so that Ansible can end its record, then kills whatever is left. */
    async stop(others = []) {
        const deadline = Date.now() + GRACE_MS;
        const alive = () => this.#members().filter((pid) => pid === this.#pid || others.includes(pid));
        if (alive().length > 0)
            this.#send("SIGINT", alive());
        while (alive().length > 0 && Date.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
        // A process can fork between the listing and the signal.
        for (let round = 0, left = this.#members(); round < 5 && left.length > 0; round += 1, left = this.#members()) {
            this.#send("SIGKILL", left);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20);
        }
    }
    #members() {
        const all = living();
        if (!all)
            return [this.#pid, -this.#pid].filter(exists);
        const marked = this.#marked(all);
        const children = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(all, (entry) => [entry.parent]);
        const members = new Set(all.filter(({ pid, born }) => marked.has(pid) || this.#known.get(pid) === born));
        for (const member of members) {
            this.#known.set(member.pid, member.born);
            for (const child of children.get(member.pid) ?? [])
                members.add(child);
        }
        return [...members].map(({ pid }) => pid);
    }
    #marked(all) {
        const pids = all.map(({ pid }) => pid);
        if (!this.#sudo)
            return new Set(pids.filter((pid) => readProc(`${pid}/environ`).includes(this.#marker)));
        const files = pids.map((pid) => `/proc/${pid}/environ`);
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "grep", "-lsF", this.#marker, ...files], { encoding: "utf8" });
        return new Set(stdout?.match(/\d+/g)?.map(Number));
    }
    #send(signal, pids) {
        if (this.#sudo) {
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "sh", "-c", `kill -${signal.slice(3)} "$@"`, "sh", ...pids.map(String)]);
            return;
        }
        for (const pid of pids) {
            try {
                process.kill(pid, signal);
            }
            catch {
                // It has ended by itself.
            }
        }
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 20647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/** The last part of a text that arrives in pieces, in bounded memory. */
class Tail {
    #most;
    #text = "";
    #total = 0;
    constructor(most) {
        this.#most = most;
    }
    add(piece) {
        this.#total += piece.length;
        this.#text += piece;
        if (this.#text.length > 4 * this.#most)
            this.#text = this.#text.slice(-this.#most);
    }
    get text() {
        return this.#text.slice(-this.#most);
    }
    get isCut() {
        return this.#total > this.#most;
    }
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

"use strict";
var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
;