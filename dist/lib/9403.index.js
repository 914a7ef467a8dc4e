"use strict";
exports.id = 9403;
exports.ids = [9403];
exports.modules = {

/***/ 69403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recorder: () => (/* binding */ recorder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/system/plugin-source.ts
var plugin_source = __webpack_require__(32626);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
;// CONCATENATED MODULE: ./src/readers/records/recorder-source.ts






const FILE = "rollcall_record.py";
const IMPORT = /^(?:from (\S+) )?import (?:\([^)]*\)|.*)\n/gm;
/** The plugin's modules that `name` needs, each after its own, and then that one. */
function modulesFor(name, found = new Map()) {
    const source = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(plugin_source/* PLUGIN_SOURCE */.q, "rollcall_recorder", `${name}.py`), "utf8");
    for (const [, from = ""] of source.matchAll(IMPORT)) {
        const [, up, path] = /^\.(\.?)(.+)/.exec(from) ?? [];
        const needed = path && (0,external_node_path_.join)((0,external_node_path_.dirname)(name), up ? ".." : "", ...path.split("."));
        if (needed && !found.has(needed))
            modulesFor(needed, found);
    }
    return found.set(name, source);
}
/** One file, since Ansible takes every file below a plugin folder for a plugin. No two modules define the same name. */
function recorderSource(version) {
    const modules = [...modulesFor("record/standalone")];
    const imports = modules
        .flatMap(([, source]) => source.match(IMPORT) ?? [])
        .filter((line) => !/^from (\.|__)/.test(line));
    const tables = { secrets: { name: secrets/* SECRET_NAME */.J4.source, shortest: secrets/* SHORTEST_SECRET */.c3 }, phrases: (0,classify/* phrases */.HJ)() };
    const sections = modules.map(([name, source]) => {
        const [, about = "", body = ""] = /^"""(.*?)"""(.*)/s.exec(source) ?? [];
        return `${`==== ${name}: ${about.trim()}`.replace(/^/gm, "# ")}\n\n${body.replace(IMPORT, "").trim()}\n`;
    });
    const head = `"""The recorder of Rollcall ${version}. Do not edit it: \`rollcall recorder\` writes it anew."""

from __future__ import annotations

${(0,collections/* unique */.Am)(imports).sort().join("")}`;
    return [head, ...sections].join("\n\n").replace(/(?<=^TABLES: .* = )\{\}$/m, () => JSON.stringify(tables, null, 4));
}
/** Returns the path of the file. */
function writeRecorder(folder, version) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, FILE), recorderSource(version));
    return (0,external_node_path_.join)(folder, FILE);
}

// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/cli/recorder.ts


/** `rollcall recorder FOLDER`. */
function recorder([folder, ...others], version) {
    if (!folder || folder.startsWith("-") || others.length > 0)
        return {
            code: 2,
            text: "Name one folder, such as `callback_plugins` beside your playbooks: rollcall recorder FOLDER\n",
        };
    try {
        const next = "Ansible loads it from a folder `callback_plugins` beside the playbook. Commit it, and give the output of a run to `rollcall audit`.";
        return { code: 0, text: `Wrote ${writeRecorder(folder, version)}.\n${next}\n` };
    }
    catch (error) {
        return { code: 2, text: `The plugin cannot be written into ${folder}: ${(0,words/* messageOf */.bD)(error)}.\n` };
    }
}


/***/ }),

/***/ 32626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 41815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: () => (/* binding */ phrases),
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   Pf: () => (/* binding */ essence),
/* harmony export */   Po: () => (/* binding */ causeIn),
/* harmony export */   _X: () => (/* binding */ saysNothing),
/* harmony export */   c7: () => (/* binding */ isConnectionCause),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   yM: () => (/* binding */ isTransportError)
/* harmony export */ });
/**
 * The first match decides. One message often tells of several things (a broken key file, then a refused
 * login; a refused bastion, then a closed handshake), so root causes come before their consequences.
 */
const RULES = [
    [
        "controller-setup",
        [
            "ControlPath too long|too long for Unix domain socket|Cannot write to ControlPath|Bad configuration option",
            "Bad owner or permissions on|Can't open user config file|command-line:? line \\d+:|(?:unknown|illegal) option --",
            'UNPROTECTED PRIVATE KEY FILE|Load key "|no such identity:|not a valid \\w+ private key|private key file is encrypted',
            "install the sshpass program|(?:winrm|requests|paramiko|pypsrp|psrp|ncclient|pylibssh|kerberos)\\b.{0,40} not installed",
            "(?:connection|become) plugin .{1,80} (?:was )?not found|could not find matching plugin|command not found in PATH",
            "unexpected keyword argument|No user exists for uid|No such file or directory: b?'[^']{0,200}(?:ssh|sftp|scp)'",
            "hostname contains invalid characters|Too many open files|Unable to automatically determine host network os",
            "Failed to import the required Python library \\((?:paramiko|ansible-pylibssh|ncclient|pywinrm|pypsrp)",
            "kerberos library is not installed|kinit.{0,40} not found|network os \\S{1,80} is not supported|Bad (?:port|SSH2 \\w+ spec)",
            "session-manager-plugin|SessionManagerPlugin is not found|Unable to locate credentials|Cannot connect to the Docker daemon",
            "failed to connect to the docker API|permission denied while trying to connect to the Docker",
            "muxserver_listen|unix_listener: |OpenSSL version mismatch|ssh: error while loading shared|usage: ssh |percent_expand: ",
            "username contains invalid characters|encountered \\w+ key, expected|^Invalid key$|private_key with SSH_AGENT disabled",
            "\\[Errno 2\\] No such file or directory: '[^']{0,200}(?:/\\.ssh/|\\.pem')|_pem file not found|unsupported hash type md4",
            "auth method \\w+ requires a|No transport found for WinRM|WinRM does not support transport|xmltodict is not installed",
        ],
    ],
    // These two come from the far end even when ssh speaks through a proxy.
    ["handshake", ["Unable to negotiate with"]],
    ["auth", ["from UNKNOWN port 65535:\\d+: Too many authentication failures"]],
    [
        "jump-host",
        [
            "UNKNOWN port 65535|stdio forwarding failed|channel \\d+: open failed|ProxyError|Cannot connect to proxy",
            "Tunnel connection failed|TargetNotConnected|ProxyCommand\\(|Proxy error:|start-iap-tunnel|jumphost loop",
            // In older versions only the order of the lines tells: the proxy fails in its own words, and then the pipe closes.
            "(?:ssh: (?:connect|Could)|\\bnc(?:at)?: |Permission denied \\(|verification failed).{0,300}\\n\\w{3}_exchange_identification: Connection closed",
        ],
    ],
    [
        "host-key",
        [
            "Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|host key mismatch|host key is known for",
            "authenticity of host|Host Key checking is enabled|Host key for .{1,200} (?:has changed|does not match)",
            "Host public key is unknown|not found in known_hosts|certificate.verify.failed|REVOKED HOST KEY",
            "Unknown host key|Host key .{0,100}is unknown|Certificate invalid: |self.signed certificate",
            "CertificateError|unrecognized or mismatching host key",
        ],
    ],
    [
        "remote-setup",
        [
            "Failed to create temporary directory|Authentication or permission failure|cannot create directory",
            "No space left on device|Disk quota exceeded|Read-only file system|Failed to set permissions on the temporary files",
            "privilege escalation|(?:Missing|Incorrect) \\w+ password|sudo: |is not in the sudoers|account is currently not available",
            "module interpreter .{1,200} was not found|you probably need to set the interpreter|python[\\w.-]{0,20}: (?:command )?not found",
            "requires (?:a minimum of )?Python|No python interpreters found|subsystem request failed|failed to transfer file",
            "could not create temporary directory.{0,2000} result (?!255)|Please login as the user|(?:shell|exec|PTY allocation) request failed",
            "allows sftp connections only|(?:scp|sftp-server): (?:command )?not found|Received message too long",
            "Failed to (?:change ownership of the|set file mode (?:or acl )?on remote) temporary|resolve remote temporary directory",
            "privilege output closed|waiting for become success|unable to elevate privilege|ended the session before it had read",
        ],
    ],
    [
        "auth",
        [
            "Permission denied \\(|Permission denied, please|Too many authentication failures|Invalid/incorrect (?:username/)?password",
            "Authentication fail|credentials were rejected|failed to authenticate|password has expired|account has expired",
            "No authentication methods available|Bad authentication type|Access denied for|HTTP Error 401|Code 401",
            "Server not found in Kerberos database|Kerberos auth failure|password is incorrect",
            "Password change required|AuthenticationException|authGSSClient\\w+\\(\\) failed|Access is denied|not allowed to log",
            "^Permission denied\\.$|not permitted to log in|pam_nologin|401 Unauthorized|with a CredSSP token|InvalidGuestLogin",
            "ConnectAuthError|Authentication to device failed|NetmikoAuthentication|(?:Connection|VM) Login Error",
            "Authentication timeout|SSH authentication is incorrect|password was requested, but none",
        ],
    ],
    [
        "dns",
        [
            "Could not resolve host|Name or service not known|nodename nor servname|failure in name resolution",
            "Failed to resolve|No address associated with hostname|Name does not resolve|getaddrinfo|NameResolutionError",
            "ConnectUnknownHostError|No such host is known|Non-recoverable failure in name res",
        ],
    ],
    [
        "handshake",
        [
            "_exchange_identification|banner exchange|ssh_dispatch_run_fatal|SSH protocol banner|Incompatible ssh",
            "kex error|no matching (?:key exchange|cipher|MAC|host key)|Connection (?:closed|reset) by \\S{1,255} port \\d+|SSLError",
            "No existing session|Bad packet length|Corrupted MAC|Protocol major versions differ|WRONG_VERSION_NUMBER",
            "Connection closed by [\\d.]{7,15}$|Negotiation failed|Bad server host key|\\[SSL: \\w+\\]|in violation of protocol",
        ],
    ],
    [
        "no-route",
        ["No route to host|Network (?:is )?(?:unreachable|down)|Host is (?:down|unreachable)|assign requested address"],
    ],
    ["refused", ["Connection refused|Unable to connect to port|actively refused|ConnectRefusedError"]],
    // A shared connection that broke is tried anew, and that says how the host is now.
    ["timeout", ["connect to host \\S{1,255} port \\d+: \\w+ timed out"]],
    [
        "dropped",
        [
            "closed by remote host|Broken pipe|Connection reset|connection to \\S{1,255} closed|server \\S{1,255} not responding",
            "Connection aborted|RemoteDisconnected|Socket is closed|read from master failed|client_loop:",
            "Read from remote host|Received disconnect|Connection closed|Software caused connection abort|closed by peer",
            "ConnectClosedError|lost connection|connection dropped|SSH session not active|Channel closed|Socket error: disconnected|SSM process closed",
        ],
    ],
    [
        "timeout",
        [
            "timed out|ConnectTimeout|timeout triggered|Timeout connecting|Read ?Timeout|did not properly respond",
            "Connection to device timed-out|NetmikoTimeout|ProbeError",
            "SSM \\w+ timeout|Timeout opening channel|timeout value \\d+ seconds reached",
        ],
    ],
    ["controller-setup", ["Failed to connect to new control master"]],
];
const PATTERNS = RULES.map(([cause, words]) => ({ cause, pattern: new RegExp(words.join("|"), "i") }));
/** `remote-setup` counts as reached, so these outweigh a login banner, or Ansible's guess at a bad temp folder. */
const NO_SESSION = new RegExp([
    "Permission denied \\((?:publickey|password|keyboard|gssapi|hostbased)|ssh: (?:connect to host|Could not resolve)",
    "no such container|container \\S{1,255} is (?:not running|paused|restarting)|exec sessions on running containers",
    "Error from server(?: \\(\\w+\\))?: |unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|Instance (?:is not running|not found)",
    // podman, buildah and chroot exit 125 when they fail themselves. No shell does, nor mkdir.
    "exited with result 125\\b",
].join("|"), "i");
/** Wrappers that say nothing of the cause, or would suggest the wrong one. */
const NOISE = [
    /^[ \t]{0,40}(?:debug\d: |Warning: Permanently added |Control socket connect\().*$/gm,
    // From OpenSSH 10.1, for every server that is older.
    /\*\* (?:WARNING: connection is not using a post-quantum|This session may be vulnerable|The server may need).*$/gm,
    /@{20,}/g,
    /Data could not be sent to remote host .{1,300}? over ssh[:.] ?(?:\[Errno 32\] Broken pipe\.? ?){0,2}/gi,
    /OpenSSH_\d.*$/gm,
    /timed out waiting for (?:ping module test|connection port up|last boot time check)[^:\n]{0,40}: ?/g,
    /(?:Task failed: |Failed to connect to the host via ssh: ?)/g,
];
/** A connection error without ssh's debug lines and Ansible's preambles. */
function essence(message) {
    const lines = NOISE.reduce((text, noise) => text.replace(noise, ""), message).split(/[\r\n]+/);
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n");
}
/** The cause that a connection error gives, whichever transport or mode it came from. */
function classify(message) {
    const text = essence(message);
    const ruledOut = NO_SESSION.test(text) ? "remote-setup" : undefined;
    return PATTERNS.find(({ cause, pattern }) => cause !== ruledOut && pattern.test(text))?.cause ?? "unknown";
}
/** How connection plugins, as opposed to modules, begin an error that Ansible reports as a failed task. */
const TRANSPORT_ERROR = new RegExp(`^(?:(?:Task|Module|Action) failed: |Unexpected failure during module execution: |[\\w.]{0,60}ConnectionError: ){0,3}(?:${[
    "ssh connect(?:ion)? failed|Failed to connect to the host via|Data could not be sent to remote host|SSH Error: ",
    "timed out waiting for (?:ping module|connection port|last boot time)|command timeout triggered|timed out$",
    "\\[Errno (?:None\\] Unable to connect to port|-\\d\\] |\\d+\\] (?:No route|Network is unr|Connection (?:refused|timed)))",
    "Error reading SSH protocol banner|No existing session|Incompatible ssh|Could not open socket to|unable to open shell",
    "Could not connect to https?://\\S{1,300}: |Failed to authenticate(?: \\w+){0,2}: |No authentication methods available",
    "\\s{0,2}(?:paramiko|libssh): The authenticity of host|host key mismatch for|Authentication failed\\.$",
    "to use the 'ssh' connection type|Using a SSH password instead of a key|the connection plugin .{1,80} not found",
    "(?:winrm or requests|paramiko|pypsrp or dependencies|ncclient) (?:is|are) not installed",
    "Unable to automatically determine host network os|network os \\S{1,80} is not supported|xmltodict is not installed",
    "timeout value \\d+ seconds reached while|persistent connection idle timeout|socket.path \\S{1,300} does not exist or",
    "unable to connect to socket \\S{1,300} See |AuthenticationException\\(|Bad authentication type|Unknown host key \\[",
    "\\w{1,20} command not found in PATH|Docker version check \\(|to use the password_mechanism|Cannot write to ControlPath",
    "winrm connection error: |winrm send_input failed|psrp connection failure|the connection attempt timed out",
    "(?:[\\w.]{1,60}: ){0,2}HTTPS?ConnectionPool\\(host=\\S{1,300} port=598[56]\\)|(?:[\\w.]{0,60}\\.)?WinRM(?:Transport|OperationTimeout)Error",
    "(?:[\\w.]{1,60}: )?An error occurred \\(\\w+\\) when calling the StartSession operation|SSM (?:\\w+ timeout|process closed)",
    "failed to find the executable specified \\S{0,200}session-manager-plugin|host connection rejected by user",
    "VM (?:Power State|Login|Guest Operations \\(VMware Tools\\)) Error: |Connection Login Error: |Unable to find VM by ",
    "Connection Error: Unable to connect to '|\\S{1,300} does not look like a chrootable dir|chroot connection requires ",
    "The installed version of WinRM|Cannot utilize private_key|Invalid/incorrect username/password",
].join("|")})`, "i");
/** A transport's name, or a socket's error with no words of a module around it. */
const HINTS_AT_TRANSPORT = /\b(?:(?:py)?(?:lib)?ssh|paramiko|(?:py)?winrm|(?:py)?psrp|wsman|port=598[56]|netconf|ncclient|network_cli|httpapi)\b|^\[Errno \d+\] |^Socket is closed/i;
/** The address of a download or a repository, which WinRM's own is not. */
const NAMES_DOWNLOAD = /\b(?:https?|ftp|ssh|git):\/\/(?!\S{1,300}\/wsman)/i;
/**
 * Whether a failed task's message says that its host was not to be had, as with network devices and
 * `wait_for_connection`. `classify` cannot tell: a live host's `uri` or `git` is refused in the same words.
 * Where nothing has yet worked on the host, a hint is enough.
 */
function isTransportError(message, isFirstContact = false) {
    if (TRANSPORT_ERROR.test(message))
        return true;
    // A long message quotes the output of something else.
    return (isFirstContact &&
        message.length < 400 &&
        !NAMES_DOWNLOAD.test(message) &&
        HINTS_AT_TRANSPORT.test(message) &&
        isConnectionCause(classify(message)));
}
/** Whether the cause means that no session with the host was to be had. */
function isConnectionCause(cause) {
    return cause !== "remote-setup" && cause !== "unknown";
}
/** What else is read from an error, beside its cause. */
const MARKS = {
    transport: new RegExp(TRANSPORT_ERROR, "im"),
    traceback: /Traceback/,
    daemon: /^Error (?:response from daemon|from server)/,
    engine: /^Error: /m,
    engineLog: /^(?:Error: |time=|ERRO|FATA|cannot )/m,
    shell: /^\S*sh: /,
    // `raw` uses no shell in some engines, so the runtime is the one to say that a live container lacks the command.
    noCommand: /executable file .{0,200}not found in \$PATH/,
};
function causeIn({ message = "", classified }) {
    return classified?.cause ?? classify(message);
}
function hasMark({ message = "", classified }, mark) {
    return classified ? classified.marks.includes(mark) : MARKS[mark].test(message);
}
function saysNothing({ message, classified }) {
    return !message && !classified;
}
/** These patterns, for the recorder to classify messages with: see plugin/rollcall_recorder/record/fields.py. */
function phrases() {
    const written = ({ source, flags }) => [source, flags];
    return {
        noise: NOISE.map(written),
        no_session: written(NO_SESSION),
        causes: PATTERNS.map(({ cause, pattern }) => [cause, written(pattern)]),
        marks: Object.fromEntries(Object.entries(MARKS).map(([mark, pattern]) => [mark, written(pattern)])),
    };
}


/***/ })

};
;