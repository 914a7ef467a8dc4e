"use strict";
exports.id = 3569;
exports.ids = [3569];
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

/***/ 93569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readInventoryExport: () => (/* binding */ readInventoryExport)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27597);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _address_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18503);



/** Ansible wraps the text that a plugin got from outside, such as from a cloud (parsing/ajson.py). */
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __ansible_unsafe: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform((one) => one.__ansible_unsafe)]);
const address = text.optional().catch(undefined);
const variables = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ansible_host: address, ansible_ssh_host: address });
const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ _meta: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hostvars: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), variables) }) })
    .catchall(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text).default([]) }));
function parsed(json) {
    try {
        return JSON.parse(json);
    }
    catch {
        // The parser's message quotes the file, which may hold tokens.
        return undefined;
    }
}
/** Reads what `ansible-inventory --list` prints. Gives a digest of each host's address by its name, and keeps nothing else. */
function readInventoryExport(json, label) {
    const document = parsed(json);
    const { data } = schema.safeParse(document);
    if (!data)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(document === undefined
            ? `${label} begins as JSON, but is cut off or has other text in it.`
            : `${label} is JSON, but not what \`ansible-inventory --list\` prints.`, "Write it with `ansible-inventory -i SOURCE --list --output FILE`, or list one inventory name a line.");
    const { _meta, ...groups } = data;
    const hostvars = new Map(Object.entries(_meta.hostvars));
    // A host with no variables is only in its groups.
    const names = new Set([...hostvars.keys(), ...Object.values(groups).flatMap(({ hosts }) => hosts)]);
    if (names.size === 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${label} is an inventory with no host, so it would guard nothing.`, "Read the warnings of `ansible-inventory`: it exits 0 even if its source does not parse. Check the source's credentials and filters.");
    const addressOf = (name) => hostvars.get(name)?.ansible_ssh_host ?? hostvars.get(name)?.ansible_host ?? name;
    return new Map([...names].map((name) => [name, (0,_address_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .addressDigest */ .t)(addressOf(name))]));
}


/***/ })

};
;