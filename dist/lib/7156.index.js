"use strict";
exports.id = 7156;
exports.ids = [7156];
exports.modules = {

/***/ 18503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ addressDigest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** An address may be a secret, so `expected_hosts` and the inventory are compared by this. */
function addressDigest(address) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(address.toLowerCase()).digest("hex").slice(0, 16);
}


/***/ }),

/***/ 57156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NOT_LOADED),
/* harmony export */   F: () => (/* binding */ readSurvey),
/* harmony export */   requireSurvey: () => (/* binding */ requireSurvey)
/* harmony export */ });
/* harmony import */ var _config_address_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18503);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _controller_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68434);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95587);





const NOT_LOADED = { failure: "Ansible did not load Rollcall's plugin" };
/** Refuses a limit or a pattern, among `terms`, that names what does not exist. */
function readSurvey(events, terms = {}) {
    const all = (name) => events.filter((event) => event.event === name);
    const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
    if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
    }
    if (!hello || !inventory || all("end").length === 0)
        return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;
    const controllers = inventory.hosts.map(([name]) => name).filter((name) => (0,_controller_js__WEBPACK_IMPORTED_MODULE_3__/* .isController */ .d)(name, "localhost"));
    const addresses = [
        ...all("addresses").flatMap(({ hosts }) => hosts),
        ...all("host").flatMap(({ name, route }) => (route?.address ? [[name, route.address]] : [])),
    ];
    const roster = {
        hosts: new Map(inventory.hosts),
        groups: inventory.groups,
        local: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...inventory.local, ...controllers]),
        addresses: new Map(addresses.map(([name, address]) => [name, (0,_config_address_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .addressDigest */ .t)(address)])),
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
        unknownTerms: unknown,
        problems: Object.entries(terms).flatMap(([subject, own]) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTerms */ .e)(subject, own, unknown, roster)),
    };
}
/** For the jobs that cannot go on without knowing their hosts. */
function requireSurvey(survey) {
    if (!("failure" in survey))
        return survey;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Rollcall could not read the inventory through this Ansible: ${survey.failure}.`, "Use a supported ansible-core, or a later Rollcall.");
}


/***/ }),

/***/ 95587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ termProblems),
/* harmony export */   e: () => (/* binding */ checkTerms)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);



/** Rollcall writes such a term for a host that the inventory may lack. */
function isOptional(term) {
    return term.startsWith("~(?:") && term.endsWith(")$");
}
/** Refuses a plain name that does not exist, and warns of a glob that matches nothing. */
function checkTerms(subject, terms, unknown, roster) {
    const names = [...roster.groups, ...roster.hosts.keys()];
    const unmatched = terms
        .filter((term) => unknown.has(term) && !term.startsWith("!") && !isOptional(term))
        .map((term) => term.replace(/^&/, ""));
    const plain = unmatched.filter((term) => !(0,_util_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(term) && !term.startsWith("~"));
    if (plain[0] !== undefined) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The ${subject} asks for \`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(plain, 20)}\`, which the inventory does not have.${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(plain[0], names)}`, "Correct the name. For a host that may be absent, or that add_host creates, write a glob such as `name*`.");
    }
    return unmatched.slice(0, 20).map((term) => {
        const hint = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(term.replace(/[*?~]/g, ""), names);
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("unmatched-pattern", `\`${term}\` in the ${subject} matches no host.${hint}`, "Correct it, or remove it.");
    });
}
/** What fails a run that Rollcall did not start, where `run` would have refused to start it. */
function termProblems(subject, terms, unknown, roster) {
    try {
        return checkTerms(subject, terms, unknown, roster);
    }
    catch (error) {
        if (!(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz))
            throw error;
        return [{ ...error.problem, code: "unmatched-pattern" }];
    }
}


/***/ })

};
;