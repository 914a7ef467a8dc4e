"use strict";
exports.id = 1319;
exports.ids = [1319];
exports.modules = {

/***/ 21319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ namesInPolicy),
/* harmony export */   n: () => (/* binding */ withLabel)
/* harmony export */ });
/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
function withLabel(name, label) {
    return `${name} (${label})`;
}
/** The name, and if it has a label, the name that the inventory gives. A policy may use either. */
function namesInPolicy(name) {
    return name.endsWith(")") && name.includes(" (") ? [name, name.slice(0, name.indexOf(" ("))] : [name];
}


/***/ })

};
;