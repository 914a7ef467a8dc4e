"use strict";
exports.id = 1319;
exports.ids = [1319];
exports.modules = {

/***/ 21319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QO: () => (/* binding */ namesInPolicy),
/* harmony export */   nH: () => (/* binding */ withLabel),
/* harmony export */   rO: () => (/* binding */ withoutLabel)
/* harmony export */ });
/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
function withLabel(name, label) {
    return `${name} (${label})`;
}
function withoutLabel(name) {
    return name.endsWith(")") ? name.split(" (", 1)[0] : name;
}
/** A policy may name a host with its label, or as the inventory does. */
function namesInPolicy(name) {
    const own = withoutLabel(name);
    return own === name ? [name] : [name, own];
}


/***/ })

};
;