"use strict";
exports.id = 1319;
exports.ids = [1319];
exports.modules = {

/***/ 21319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ inventoryName),
/* harmony export */   n: () => (/* binding */ withLabel)
/* harmony export */ });
/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
function withLabel(name, label) {
    return `${name} (${label})`;
}
/** Namesakes form a group that has their shared name. A host that is really named `web1 (old)` is in no such group. */
function inventoryName({ name, groups }) {
    return (name.endsWith(")") && groups.findLast((group) => name.startsWith(`${group} (`))) || name;
}


/***/ })

};
;