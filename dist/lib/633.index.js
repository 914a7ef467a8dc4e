"use strict";
exports.id = 633;
exports.ids = [633];
exports.modules = {

/***/ 90633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56963);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _view_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61336);
/* harmony import */ var _view_html_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30969);
/* harmony import */ var _view_period_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71701);
/* harmony import */ var _view_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73455);
/* harmony import */ var _view_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80654);
/* harmony import */ var _view_work_counts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7446);








/** Each has a contrast of at least 4.5 with white. */
const COLOURS = { good: "#1a7f37", partial: "#9a6700", bad: "#cf222e", none: "#656d76", label: "#424a53" };
const PADDING = 7;
/** What coverage alone would hide: work not done, drift, and missed deadlines. */
function shortfallsOf(report) {
    const overdue = (0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .overdueNames */ .Lj)(report).length;
    return [
        ...((0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .isCheck */ .ne)(report) ? (0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .driftParts */ .aB)(report) : (0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .convergedParts */ .up)(report)),
        ...(overdue > 0 ? [`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(overdue)} overdue`] : []),
    ];
}
/** The words say all that the colour does. */
function stateOf(report) {
    const { counts, verdict, problems, history, mode } = report;
    if (report.period && !(0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .couldNotRun */ .Mn)(report)) {
        const late = (0,_view_period_text_js__WEBPACK_IMPORTED_MODULE_4__/* .exceptionsIn */ .CW)(report.period).length;
        if (verdict === "fail")
            return [`${report.period.name}: ${late > 0 ? `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(late)} overdue` : "failed"}`, COLOURS.bad];
        return (0,_view_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAttention */ .e_)(report)
            ? [`${report.period.name}: not fully judged`, COLOURS.partial]
            : [`${(0,_view_period_text_js__WEBPACK_IMPORTED_MODULE_4__/* .judgedText */ .XU)(report.period)}: no deadline missed`, COLOURS.good];
    }
    if ((0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .couldNotRun */ .Mn)(report) || (mode === "trend" && !history && !report.scopes))
        return ["error", COLOURS.bad];
    if (problems.some(({ code }) => code === "history-stale"))
        return [history?.latest ? "stale" : "no runs", COLOURS.bad];
    const latest = mode === "trend" ? history?.runs.find(({ id }) => id === history.latest?.id) : undefined;
    const hasFailed = verdict === "fail" || latest?.verdict === "fail";
    if (counts.targeted === 0)
        return hasFailed ? ["failed", COLOURS.bad] : ["no targets", COLOURS.none];
    const shortfalls = shortfallsOf(report);
    const message = [`${(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .shownCoverage */ .gv)(counts)}% reached`, ...shortfalls].join(", ");
    if (hasFailed)
        return [`${message}, failed`, COLOURS.bad];
    const isWell = counts.reached === counts.targeted && shortfalls.length === 0 && !(0,_view_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAttention */ .e_)(report);
    return [message, isWell ? COLOURS.good : COLOURS.partial];
}
/** Near enough for Verdana at 11 px; `textLength` makes the text fit whichever font is used. */
function widthOf(text) {
    const charWidth = (char) => {
        if (/[ijlft.,:;' |!-]/.test(char))
            return 4;
        return /[mwMW%@]|[^ -\u052f]/u.test(char) ? 11 : 7;
    };
    return [...text].reduce((width, char) => width + charWidth(char), 0);
}
function renderBadge(report) {
    const label = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)((0,_view_text_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(report.history?.scope ?? "rollcall"), 40).replace(_view_text_js__WEBPACK_IMPORTED_MODULE_7__/* .NOT_IN_XML */ .QE, "\ufffd");
    const [message, colour] = stateOf(report);
    const left = widthOf(label) + 2 * PADDING;
    const width = left + widthOf(message) + 2 * PADDING;
    const title = (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .escaped */ .Mk)(`${label}: ${message}`);
    const text = (content, x) => `<text x="${x + PADDING}" y="14" textLength="${widthOf(content)}" lengthAdjust="spacingAndGlyphs">${(0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .escaped */ .Mk)(content)}</text>`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="${left}" height="20" fill="${COLOURS.label}"/>
    <rect x="${left}" width="${width - left}" height="20" fill="${colour}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0)}
    ${text(message, left)}
  </g>
</svg>
`;
}


/***/ })

};
;