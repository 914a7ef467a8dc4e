export const id = 3472;
export const ids = [3472];
export const modules = {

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

/***/ 58988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ withoutExcerpts),
/* harmony export */   Hp: () => (/* binding */ vaultRefusal),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35349);



const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;
function plain(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).replace(/\r\n?/g, "\n");
}
/** The error that Ansible ended on, from the end of its standard error. */
function lastError(stderr, paths) {
    const text = plain(stderr);
    const start = [...text.matchAll(ERROR_START)].at(-1);
    if (!start)
        return undefined;
    const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
    const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
    return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}
/** The refusal for an error of Ansible's, if the error is that a vault could not be opened. */
function vaultRefusal(error = "") {
    const isMissing = /no vault secrets (?:were )?found(?! that could)|vault password (?:or secret )?must be specified/i.test(error);
    if (!isMissing && !/Decryption failed|undecryptable variable/i.test(error))
        return undefined;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible could not open a vault: ${isMissing ? "no vault password is given" : "the vault password is missing or wrong"}.`, "Set `vault_password`, or give each vault's password in `vault_ids`.", { detail: withoutExcerpts(error) });
}
/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
function withoutExcerpts(text) {
    return text
        .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
        .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
        .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF}`)
        .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
        .replace(/\n\s*\n/g, "\n")
        .trim();
}


/***/ }),

/***/ 96746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ PASSWORD_PROMPTS),
  a: () => (/* binding */ prepareInvocation)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/config/vault-ids.ts
var vault_ids = __webpack_require__(71509);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/yaml-document.ts
var yaml_document = __webpack_require__(16877);
;// CONCATENATED MODULE: ./src/sources/ansible/command/extra-vars.ts




const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PAIR = /([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)(?:\s+|$)/gy;
function unquoted(value) {
    return value.replace(/^(["'])(.*)\1$/, "$2");
}
/** `a=1 b=2` is two variables, as for Ansible; `note=two words` is one. */
function pairsOf(line) {
    const pairs = [...line.matchAll(PAIR)];
    if (pairs.map(([whole]) => whole).join("") === line)
        return pairs.map(([, name = "", value = ""]) => [name, unquoted(value)]);
    const equals = line.indexOf("=");
    return [[line.slice(0, equals), unquoted(line.slice(equals + 1).trim())]];
}
/** YAML that is past Rollcall's limits is left for Ansible to judge. */
function mayBeYamlMap(text) {
    const { contents, flaw } = (0,yaml_document/* parseYaml */.h)(text);
    return flaw ? flaw.isPastLimit : (0,dist/* isMap */.jh)(contents);
}
/** YAML and JSON pass through as written, so that `!vault`, `!unsafe` and Ansible's own typing apply. */
function parseExtraVars(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const lines = text
        .split("\n")
        .map((line, index) => ({ line: line.trim(), number: index + 1 }))
        .filter(({ line }) => line !== "" && !line.startsWith("#"));
    const first = lines[0]?.line ?? "";
    if (!ASSIGNMENT.test(first) && !first.startsWith("@") && mayBeYamlMap(text))
        return [{ content: text }];
    return lines.map(({ line, number }) => {
        if (line.startsWith("@"))
            return { file: line.slice(1) };
        if (ASSIGNMENT.test(line))
            return { content: JSON.stringify(Object.fromEntries(pairsOf(line))) };
        if (line.startsWith("{") && mayBeYamlMap(line))
            return { content: line };
        const yamlLine = (0,yaml_document/* parseYaml */.h)(text).flaw?.line;
        // The text may hold secrets, so it is not quoted back.
        throw new problem/* InputError */.dz(`\`extra_vars\` is not a YAML or JSON map, nor key=value lines, nor @file: see its line ${number === lines[0]?.number ? (yamlLine ?? number) : number}.`, "Write it in one of those forms.");
    });
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/inventory-sources.ts




const PATH_LIKE = /^[^=:[\]{}]*(?:\/[^=:[\]{}]*|\.(?:ya?ml|ini|json|toml|py|sh|cfg|txt))$/;
const HOST_LIST = /^[^\s=,{]*(?:\s*,\s*[^\s=,]*)+$/;
/** Tells paths, a host list and an inline inventory apart. */
function readInventory(given, exists) {
    const text = (0,text_file/* normalised */.Z7)(given);
    if (exists(text.trim()))
        return { sources: [text.trim()] };
    const lines = (0,text_file/* entriesOf */.Mc)(text).map(({ entry }) => entry);
    const isSource = (line) => exists(line) || HOST_LIST.test(line);
    const [first] = lines;
    if (first === undefined)
        throw new problem/* InputError */.dz("`inventory` holds only comments.", "Give a path, a host list or an inventory.");
    if (lines.every(isSource))
        return { sources: lines };
    if (lines.length === 1 && /^[^\s[{]+$/.test(first)) {
        throw new problem/* InputError */.dz(`The inventory \`${first}\` is neither a file that exists nor a host list.`, `If it is a path, correct it (it is found from \`directory\`). If it is one host, add a comma: \`${first},\`.`);
    }
    const hasStructure = lines.some((line) => /^[[{]|=|:(\s|$)/.test(line));
    const absent = lines.find((line) => !isSource(line) && (PATH_LIKE.test(line) || lines.some(exists)));
    if (!hasStructure && absent !== undefined) {
        throw new problem/* InputError */.dz(`The inventory ${absent} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    return { inline: text };
}
/** The values for -i. */
function inventorySources(given, { paths, scratch }) {
    const reading = readInventory(given, (path) => !path.includes("\n") && (0,external_node_fs_.existsSync)(paths.forAnsible(path)));
    if ("sources" in reading)
        return reading.sources;
    // With no extension, Ansible tries it as YAML and then as INI.
    const file = scratch.write((0,external_node_path_.join)(scratch.fresh("inventory"), "inline"), `${reading.inline}\n`);
    // It takes its variables from the working directory, as if it had been saved there.
    for (const name of ["group_vars", "host_vars"]) {
        if ((0,external_node_fs_.existsSync)(paths.forAnsible(name)))
            (0,external_node_fs_.symlinkSync)(paths.forAnsible(name), (0,external_node_path_.join)((0,external_node_path_.dirname)(file), name));
    }
    return [file];
}

// EXTERNAL MODULE: ./src/sources/ansible/command/limit.ts
var command_limit = __webpack_require__(81992);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
;// CONCATENATED MODULE: ./src/sources/ansible/command/secret-variables.ts








/** The values of variables named like `db_password` or `api_token`, at any depth of a YAML or JSON text. */
function secretValuesIn(text) {
    // Parsing a large file is slow, and most hold no secret.
    if (!secrets/* SECRET_WORD */.aN.test(text))
        return [];
    const { contents, flaw, resolve } = (0,yaml_document/* parseYaml */.h)(text);
    if (flaw?.isPastLimit)
        (0,debug/* debug */.Yz)(`A text of extra variables is not searched for secrets: it ${flaw.what}`);
    const nodes = new Set();
    (0,dist/* visit */.YR)((0,dist/* isNode */.Ll)(contents) ? contents : null, {
        Pair(_, { key, value }) {
            const [name, node] = [(0,dist/* isScalar */.jn)(key) ? String(key.value) : "", resolve(value)];
            if (secrets/* SECRET_NAME */.J4.test(name) && (0,dist/* isScalar */.jn)(node))
                nodes.add(node);
        },
    });
    return [...nodes].flatMap(({ value, tag }) => {
        const secret = String(value);
        const isTemplate = secret.includes("{{") && tag !== "!unsafe";
        return secret.length >= secrets/* SHORTEST_SECRET */.c3 && tag !== "!vault" && !isTemplate ? secret : [];
    });
}
function fileText(path) {
    try {
        // A pipe can be read only once, and it is Ansible's to read.
        if ((0,external_node_fs_.statSync)(path).isFile())
            return (0,text_file/* readAnsibleFile */.$Z)(path);
        (0,debug/* debug */.Yz)(`${path} is not searched for secrets: it is not a regular file`);
    }
    catch (error) {
        // Ansible will say what is wrong or, under sudo, may be able to read it.
        (0,debug/* debug */.Yz)(`${path} is not searched for secrets: ${(0,words/* messageOf */.bD)(error)}`);
    }
    return "";
}
/** Registers the secrets in one value of Ansible's `-e`: `@file`, `name=value`, YAML or JSON. */
function addSecretVariables(value, { paths, secrets }) {
    const inline = /^\w+=/.test(value) ? JSON.stringify(Object.fromEntries(pairsOf(value))) : value;
    const text = value.startsWith("@") ? fileText(paths.forAnsible(value.slice(1))) : inline;
    for (const secret of secretValuesIn(text))
        secrets.add(secret);
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/invocation.ts












const PASSWORD_PROMPTS = ["--ask-pass", "--ask-become-pass"];
const PROMPTS = [...PASSWORD_PROMPTS, "--ask-vault-password"];
const RUNS_NO_PLAY = ["--syntax-check", "--list-hosts", "--list-tasks", "--list-tags", "--help", "--version"];
const COLLECTION_PLAYBOOK = /^\w+\.\w+(\.\w+)+$/;
const PASSWORD_OPTIONS = {
    ssh_password: "--connection-password-file",
    become_password: "--become-password-file",
    vault_password: "--vault-password-file",
};
function checkPlaybook(playbook, { paths }) {
    const path = paths.forAnsible(playbook);
    if ((0,external_node_fs_.existsSync)(path) || (COLLECTION_PLAYBOOK.test(playbook) && !/\.ya?ml$/.test(playbook)))
        return;
    const hint = (0,words/* didYouMean */.au)((0,external_node_path_.basename)(path), (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(path)) : []);
    throw new problem/* InputError */.dz(`The playbook ${playbook} does not exist.${hint}`, "Correct the path: it is found from `directory`. In a workflow, check the repository out first.");
}
function checkRawOptions(options, { interactive }) {
    const idle = options.find(({ name }) => RUNS_NO_PLAY.includes(name));
    if (idle) {
        throw new problem/* InputError */.dz(`With ${idle.name}, Ansible runs no play, so nothing can be proved of any host.`, "Call ansible-playbook itself for that, in a step of its own.");
    }
    const prompt = options.find(({ name }) => PROMPTS.includes(name) || name === "--step");
    if (prompt && !interactive) {
        throw new problem/* InputError */.dz(`${prompt.name} would wait for an answer, and there is no terminal.`, "Remove it. Passwords go in `ssh_password`, `become_password`, `vault_password` and `vault_ids`.");
    }
}
async function chooseLimit(raw, session) {
    const { limit = "all" } = session.settings;
    const [given, second] = [...(limit === "all" ? [] : [limit]), ...(0,command_arguments/* valuesOf */.sm)(raw, "--limit")];
    if (second !== undefined) {
        throw new problem/* InputError */.dz(`The limit is given twice (\`${given}\` and \`${second}\`), and Ansible would silently drop the first.`, "Give one limit. `a,b` takes both, and `a:&b` their overlap.");
    }
    return given === undefined ? undefined : (0,command_limit/* readLimit */.i2)(given, session);
}
function variableOptions(raw, { settings, paths, scratch, secrets }) {
    for (const value of (0,command_arguments/* valuesOf */.sm)(raw, "--extra-vars"))
        addSecretVariables(value, { paths, secrets });
    return (settings.extra_vars ?? []).flatMap(parseExtraVars).map((source) => {
        addSecretVariables("content" in source ? source.content : `@${source.file}`, { paths, secrets });
        if ("content" in source) {
            return { name: "--extra-vars", value: `@${scratch.write(`${scratch.fresh("vars")}.yml`, source.content)}` };
        }
        if (!(0,external_node_fs_.existsSync)(paths.forAnsible(source.file))) {
            throw new problem/* InputError */.dz(`The \`extra_vars\` file ${source.file} does not exist.`, "Correct the path: it is found from `directory`.");
        }
        return { name: "--extra-vars", value: `@${source.file}` };
    });
}
function settingOptions({ settings, scratch }) {
    const tags = (given) => given?.join(",").replace(/\s*[\n,]\s*/g, ",");
    const values = {
        "--tags": tags(settings.tags),
        "--skip-tags": tags(settings.skip_tags),
        "--forks": settings.forks,
        "--user": settings.user,
    };
    const switches = { "--check": settings.check_mode, "--diff": settings.diff };
    return [
        ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value: String(value) }])),
        ...Object.entries(switches).flatMap(([name, on]) => (on ? [{ name }] : [])),
        ...Object.entries(PASSWORD_OPTIONS).flatMap(([setting, name]) => {
            const password = settings[setting];
            return password === undefined ? [] : [{ name, value: scratch.write(setting, password) }];
        }),
    ];
}
function vaultIdOptions({ settings, scratch }) {
    if (settings.vault_ids === undefined)
        return [];
    return [...(0,vault_ids/* readVaultIds */.N)(settings.vault_ids)].map(([id, password]) => ({
        name: "--vault-id",
        value: `${id}@${scratch.write(scratch.fresh("vault-id"), password)}`,
    }));
}
/** Ansible reads a configuration's relative paths from the file's folder, so a link to it goes in `directory`. */
function configurationFile(content, { scratch, paths }) {
    const file = scratch.write("ansible.cfg", `${(0,text_file/* normalised */.Z7)(content)}\n`);
    const link = (0,external_node_path_.join)(paths.directory, `.${(0,external_node_path_.basename)(scratch.path)}.cfg`);
    try {
        scratch.linkFrom(link, file);
        return link;
    }
    catch {
        return file;
    }
}
/** Checks all that can be checked without starting Ansible. */
async function prepareInvocation(session) {
    const { settings, paths } = session;
    const isFile = (word) => (0,external_node_fs_.existsSync)(paths.forAnsible(word));
    const raw = (0,command_arguments/* rawArguments */.r0)(settings, isFile);
    const options = [
        ...variableOptions(raw.options, session),
        ...settingOptions(session),
        ...vaultIdOptions(session),
        ...(0,command_arguments/* without */.FF)(raw.options, ["--limit"]),
        ...(settings.inventory ?? [])
            .flatMap((given) => inventorySources(given, session))
            .map((value) => ({ name: "--inventory", value })),
    ];
    checkRawOptions(raw.options, session);
    const named = settings.playbook && isFile(settings.playbook)
        ? [settings.playbook]
        : (0,shell_words/* shellWords */.C)("playbook", settings.playbook ?? "");
    const playbooks = [...named, ...raw.playbooks].map((path) => (path.startsWith("-") ? `./${path}` : path));
    for (const playbook of playbooks)
        checkPlaybook(playbook, session);
    const limit = await chooseLimit(raw.options, session);
    const env = { ...session.env };
    if (settings.configuration)
        env.ANSIBLE_CONFIG = configurationFile(settings.configuration, session);
    return { playbooks, options, limit, env };
}


/***/ }),

/***/ 70636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ launchOwn),
/* harmony export */   S$: () => (/* binding */ pluginFolder),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   ql: () => (/* binding */ launch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16713);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _events_follow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22206);
/* harmony import */ var _plugin_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8142);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4675);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60906);
/* harmony import */ var _secret_feed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93972);









/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/** A copy, since Python writes its caches beside the source. */
function pluginFolder({ scratch }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.path, "plugin");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(_plugin_source_js__WEBPACK_IMPORTED_MODULE_4__/* .PLUGIN_SOURCE */ .q, folder, { recursive: true });
        // Made here, they can be emptied here, even after Python has filled them as root.
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder))
            scratch.folder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("plugin", name, "__pycache__"));
    }
    return folder;
}
function commandLine({ playbooks, options }) {
    return ["ansible-playbook", ...playbooks, ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .toWords */ .x4)(options)];
}
/** Runs ansible-playbook with Rollcall's plugins. */
async function launch(session, spec) {
    const { scratch } = session;
    const startupEnv = {
        // See plugin/become/rollcall_start.py. The user's callback settings stay as they are.
        ANSIBLE_BECOME_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(pluginFolder(session), "become"),
        ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1",
        ...spec.startupEnv,
    };
    const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, spec.env[name] ?? null]));
    const events = scratch.write(scratch.fresh("events"), "");
    // It sets no variable. The plugin tells this Ansible by it from one that an inventory script starts.
    const token = `@${scratch.write(`${scratch.fresh("token")}.json`, "{}")}`;
    const sharded = session.settings.shard !== undefined;
    const job = scratch.write(scratch.fresh("job"), JSON.stringify({ ...spec.job, sharded, events, restore, token, secrets: spec.secrets.job }));
    const follower = (0,_events_follow_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(events, spec.onEvent);
    try {
        return await (0,_system_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runChild */ .w)({
            argv: commandLine({ ...spec, options: [...spec.options, { name: "--extra-vars", value: token }] }),
            cwd: session.paths.directory,
            env: { ...spec.env, ...startupEnv, ROLLCALL_JOB: job },
            sudo: session.settings.sudo ? scratch : undefined,
            interactive: session.interactive,
            signal: session.signal,
            announce: session.announce,
            onOutput: spec.onOutput,
        });
    }
    finally {
        follower.stop();
        spec.secrets.stop();
    }
}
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
function launchOwn(session, invocation, play, spec) {
    const options = [...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(invocation.options, TASK_OPTIONS), ...(spec.options ?? [])];
    const secrets = new _secret_feed_js__WEBPACK_IMPORTED_MODULE_7__/* .SecretFeed */ .R(session);
    const prompts = new _output_js__WEBPACK_IMPORTED_MODULE_6__/* .HeldOutput */ .r((0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .showOutput */ .J)(session, secrets), ["stdout", "stderr"]);
    return launch(session, {
        job: { playbooks: invocation.playbooks, directory: session.paths.directory, ...spec.job },
        playbooks: ownPlaybooks(session, invocation, play),
        options,
        env: {
            ...invocation.env,
            ANSIBLE_STDOUT_CALLBACK: "minimal",
            ANSIBLE_CALLBACK_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(pluginFolder(session), "callback"),
            ANSIBLE_CALLBACKS_ENABLED: "rollcall",
            ANSIBLE_LOG_PATH: "/dev/null",
            ANSIBLE_RETRY_FILES_ENABLED: "0",
            PYTHONUNBUFFERED: "1",
            ANSIBLE_NOCOLOR: "1",
            ANSIBLE_FORCE_COLOR: "0",
        },
        startupEnv: {},
        secrets,
        onEvent(event) {
            if (event.event === "started")
                prompts.drop();
            spec.onEvent(event);
        },
        async onOutput(text, stream) {
            await prompts.write(text, stream);
            await spec.onOutput(text, stream);
        },
    }).finally(() => prompts.drop());
}


/***/ }),

/***/ 60906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ showOutput),
/* harmony export */   r: () => (/* binding */ HeldOutput)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58988);

const CANNOT_MASK = "\nRollcall shows no more output. The disk is full, so it cannot learn which secrets to mask.\n";
/** Passes a child's output on to the user as it comes, less the secrets. */
function showOutput(session, feed) {
    const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
    const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
    let isCutOff = false;
    return {
        env: { PYTHONUNBUFFERED: "1", ...colour },
        async write(text, stream) {
            if (isCutOff)
                return;
            feed?.read();
            isCutOff = feed?.hasLostOne ?? false;
            await (isCutOff ? session.log(CANNOT_MASK, "stderr") : session.log(redactors[stream].push(text), stream));
        },
        async end() {
            if (isCutOff)
                return;
            for (const stream of ["stdout", "stderr"])
                await session.log(redactors[stream].end(), stream);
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
    async write(text, stream) {
        if (this.#state === "released" || !this.#streams.includes(stream))
            return this.#shown.write(text, stream);
        if (this.#state === "dropped")
            return;
        this.#held.push([text, stream]);
        this.#size += text.length;
        this.#timer ??= setTimeout(() => this.#showPrompts(), PROMPT_MS).unref();
        if (this.#size > MOST_HELD)
            await this.release();
    }
    async release() {
        this.#state = "released";
        await Promise.all(this.#held.splice(0).map((piece) => this.#shown.write(...piece)));
    }
    drop() {
        this.#state = "dropped";
        this.#held = [];
    }
    #showPrompts() {
        this.#timer = undefined;
        let hasEnded = false;
        this.#held = this.#held.flatMap(([text, stream], index, { length }) => {
            hasEnded ||= LAST_WORDS.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text));
            // Ansible ends each of its messages with a line break, and a prompt has none.
            const ownEnd = index === length - 1 ? text.lastIndexOf("\n") + 1 : text.length;
            const cut = hasEnded || WARNING.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text)) ? ownEnd : 0;
            if (cut < text.length)
                void this.#shown.write(text.slice(cut), stream);
            return cut > 0 ? [[text.slice(0, cut), stream]] : [];
        });
    }
}


/***/ }),

/***/ 93972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ SecretFeed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35349);
/* harmony import */ var _events_follow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22206);



/** The secrets that one Ansible comes to know. Its plugin writes each to a private file before it can be printed. */
class SecretFeed {
    /** See plugin/rollcall_recorder/secret_watcher.py. */
    job;
    #fault;
    #follower;
    constructor({ scratch, secrets }) {
        const path = scratch.write(scratch.fresh("secrets"), "");
        this.job = { path, name: _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SECRET_NAME */ .J4.source, shortest: _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3 };
        this.#follower = (0,_events_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .followEvents */ .Z)(path, (event) => {
            if (event.event === "secrets")
                secrets.addFound(event.values);
            else if (event.event === "names")
                secrets.keepWritten(event.values);
            else if (event.event === "hosts")
                secrets.keepHosts(event.values);
            else if (event.event === "fault")
                this.#fault ??= event.message;
        });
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
        this.#follower.read();
    }
    stop() {
        this.#follower.stop();
    }
}


/***/ }),

/***/ 22206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ followEvents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_1__);


const POLL_MS = 100;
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

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ PLUGIN_SOURCE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The plugin's Python. The bundle has it beside its code too. */
const PLUGIN_SOURCE = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(import.meta.dirname, "plugin");


/***/ }),

/***/ 63472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ NOT_LOADED),
/* harmony export */   Fb: () => (/* binding */ readSurvey),
/* harmony export */   IC: () => (/* binding */ surveyJob),
/* harmony export */   mv: () => (/* binding */ unparsedSource),
/* harmony export */   requireSurvey: () => (/* binding */ requireSurvey),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   yC: () => (/* binding */ takeSurvey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _system_tail_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20647);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34225);
/* harmony import */ var _command_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4675);
/* harmony import */ var _command_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58988);
/* harmony import */ var _command_invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96746);
/* harmony import */ var _command_launch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70636);
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81992);
/* harmony import */ var _controller_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28158);










const NOT_LOADED = { failure: "Ansible did not load Rollcall's plugin" };
/** The inventory source that an error of Ansible's names. */
function unparsedSource(message = "") {
    return /failed to parse inventory source (.+)/.exec(message.replaceAll("\n", " "))?.[1];
}
function holdsVault(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "latin1").includes("$ANSIBLE_VAULT");
    }
    catch {
        // It is absent, or a folder.
        return false;
    }
}
/** Why Ansible ended before it had loaded the inventory. */
function refusal(stderr, session) {
    const error = (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .lastError */ .VS)(stderr, session.paths);
    const source = unparsedSource(error?.message);
    const locked = source && (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .vaultRefusal */ .Hp)((0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(stderr).replace(/\s+/g, " "));
    if (locked)
        return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(locked.message, locked.problem.fix);
    if (source) {
        const file = source.startsWith(session.scratch.path) ? undefined : session.paths.shown(source);
        const isSecret = !file || holdsVault(source);
        return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The ${file ? `inventory source ${file}` : "inline inventory"} is absent, is an empty folder or does not parse, so its hosts would silently be left out.`, file
            ? "Fix it. A stray file in an inventory folder can be ignored with `inventory_ignore_patterns` in ansible.cfg."
            : "Save it to a file, and `ansible-inventory -i FILE --list` says what is wrong.", 
        // Ansible quotes from the inventory, and an inline one is often a secret.
        { detail: isSecret ? undefined : (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutExcerpts */ .Dv)((0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(stderr)), place: file ? { file } : undefined });
    }
    const detail = error?.message ?? (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutExcerpts */ .Dv)((0,_command_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(stderr));
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible could not start: ${detail.split("\n", 1)[0]}`, "Fix what it names.", {
        detail,
        place: error?.place,
    });
}
function termsOf({ limit }, pattern = "") {
    return { limit: limit?.terms ?? [], pattern: (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_6__/* .splitPattern */ .zm)(pattern) };
}
/** What the plugin is to look at: see plugin/rollcall_recorder/survey.py. */
function surveyJob(session, invocation, pattern) {
    return {
        directory: session.paths.directory,
        limit: invocation.limit?.argument ?? null,
        pattern: pattern ?? null,
        terms: Object.values(termsOf(invocation, pattern)).flat(),
    };
}
/** Loads the inventory and the playbooks in an Ansible of its own, which runs no task. Refuses a source that does not parse. */
async function takeSurvey(session, invocation, pattern) {
    const events = [];
    const stderr = new _system_tail_js__WEBPACK_IMPORTED_MODULE_7__/* .Tail */ .P(64 * 1024);
    const unprompted = { ...invocation, options: (0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(invocation.options, _command_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .PASSWORD_PROMPTS */ .Q) };
    const ending = await (0,_command_launch_js__WEBPACK_IMPORTED_MODULE_5__/* .launchOwn */ .OR)(session, unprompted, { hosts: "localhost", gather_facts: false }, {
        job: { kind: "survey", ...surveyJob(session, invocation, pattern) },
        onEvent: (event) => events.push(event),
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
    });
    session.signal.throwIfAborted();
    if (events.length === 0 && ending.code !== 0)
        throw refusal(stderr.text, session);
    return readSurvey(events, invocation, pattern);
}
/** Refuses a limit or pattern that names what does not exist. */
function readSurvey(events, invocation, pattern) {
    const terms = termsOf(invocation, pattern);
    const all = (name) => events.filter((event) => event.event === name);
    const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
    if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
    }
    if (!hello || !inventory || all("end").length === 0)
        return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;
    const controllers = inventory.hosts.map(([name]) => name).filter((name) => (0,_controller_js__WEBPACK_IMPORTED_MODULE_8__/* .isController */ .d)(name, "localhost"));
    const roster = {
        hosts: new Map(inventory.hosts),
        groups: inventory.groups,
        local: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([...inventory.local, ...controllers]),
    };
    const unknown = new Set(inventory.unknown_terms);
    return {
        hello,
        roster,
        hosts: new Map(all("host").map((host) => [host.name, host])),
        plays: all("play"),
        withinLimit: all("within_limit").flatMap(({ hosts }) => hosts),
        unloadable: all("unloadable").map(({ playbook }) => playbook),
        outlines: all("outline"),
        inputs: all("inputs")[0],
        delegates: all("delegate"),
        duplicates: all("duplicate"),
        problems: Object.entries(terms).flatMap(([subject, own]) => (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_6__/* .checkTerms */ .ep)(subject, own, unknown, roster)),
    };
}
/** For the jobs that cannot go on without knowing their hosts. */
function requireSurvey(survey) {
    if (!("failure" in survey))
        return survey;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Rollcall could not read the inventory through this Ansible: ${survey.failure}.`, "Use a supported ansible-core, or a later Rollcall.");
}


/***/ }),

/***/ 16713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
        for await (const text of source.setEncoding("utf8")) {
            pieces += 1;
            writing += 1;
            await command.onOutput(text, stream);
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

/***/ 45333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
