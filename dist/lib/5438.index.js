export const id = 5438;
export const ids = [5438];
export const modules = {

/***/ 85438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ runOwnPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_tail_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20647);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81712);
/* harmony import */ var _follow_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34030);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7390);
/* harmony import */ var _plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80761);
/* harmony import */ var _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77496);
/* harmony import */ var _with_plugin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12019);










/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session, { playbooks }, play) {
    const { paths, scratch } = session;
    const folders = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(playbooks.map((playbook) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(paths.forAnsible(playbook))));
    return (folders.length > 0 ? folders : [paths.directory]).map((folder, index) => {
        const plays = [index === 0 ? play : { hosts: "localhost", gather_facts: false }];
        const path = scratch.write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.fresh("playbook"), "rollcall.yml"), JSON.stringify(plays));
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((entry) => /^(collections|(?!callback)\w+_plugins)$/.test(entry))) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), name));
        }
        return path;
    });
}
/** Runs a play of Rollcall's own on the user's inventory, unseen by the user's callbacks and log. */
async function runOwnPlay(session, invocation, play, { job, options = [], onEvent }) {
    const { scratch, paths } = session;
    const secrets = new _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__/* .SecretFeed */ .R(session);
    const prompts = new _output_js__WEBPACK_IMPORTED_MODULE_4__/* .HeldOutput */ .r((0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showOutput */ .J)(session, secrets), ["stdout", "stderr"]);
    const stderr = new _system_tail_js__WEBPACK_IMPORTED_MODULE_9__/* .Tail */ .P(64 * 1024);
    const playbooks = ownPlaybooks(session, invocation, play);
    const events = scratch.write(scratch.fresh("events"), "");
    const follower = (0,_follow_events_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(events, (event) => (event.event === "started" ? prompts.drop() : onEvent(event)));
    try {
        const ending = await (0,_with_plugin_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithPlugin */ .V)(session, {
            job: { playbooks: invocation.playbooks, directory: paths.directory, events, secrets: secrets.job, ...job },
            argv: (0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(playbooks, [...(0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(invocation.options, TASK_OPTIONS), ...options]),
            isOwnCommand: true,
            interactive: session.interactive,
            env: {
                ...invocation.env,
                ANSIBLE_STDOUT_CALLBACK: "minimal",
                ANSIBLE_CALLBACK_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .pluginFolder */ .S)(session), "callback"),
                ANSIBLE_CALLBACKS_ENABLED: "rollcall",
                ANSIBLE_LOG_PATH: "/dev/null",
                ANSIBLE_RETRY_FILES_ENABLED: "0",
                PYTHONUNBUFFERED: "1",
                ANSIBLE_NOCOLOR: "1",
                ANSIBLE_FORCE_COLOR: "0",
            },
            onOutput(text, stream, bytes) {
                if (stream === "stderr")
                    stderr.add(text);
                return prompts.write(bytes, stream);
            },
        });
        return { ending, stderr: stderr.text };
    }
    finally {
        follower.stop();
        secrets.stop();
        prompts.drop();
    }
}


/***/ })

};
