export const id = 611;
export const ids = [611];
export const modules = {

/***/ 3611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preflight: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6746);
/* harmony import */ var _sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1816);
/* harmony import */ var _sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3472);
/* harmony import */ var _sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2676);
/* harmony import */ var _sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5286);





async function preflight(session) {
    const invocation = await (0,_sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareInvocation */ .a)(session);
    (0,_sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .preloadProbe */ .w)();
    const prepared = await (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__.prepare)(session, session.settings.pattern ?? "all", invocation);
    const { evidence } = await (0,_sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .probeTargets */ .$)(session, prepared.invocation, (0,_sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.requireSurvey)(prepared.survey));
    return (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__/* .withTargets */ .d)(session, invocation, prepared, evidence);
}


/***/ })

};
