"use strict";
exports.id = 9942;
exports.ids = [9942];
exports.modules = {

/***/ 99942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ runEvidence),
  O: () => (/* binding */ runFindings)
});

// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./src/evidence/ansible-errors.ts
var ansible_errors = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/verdict/host-problems.ts
var host_problems = __webpack_require__(86648);
// EXTERNAL MODULE: ./src/evidence/survey/controller.ts
var survey_controller = __webpack_require__(68434);
// EXTERNAL MODULE: ./src/evidence/reach/observations.ts
var observations = __webpack_require__(2418);
;// CONCATENATED MODULE: ./src/evidence/reach/delegates.ts









function wasStopped(host, record) {
    return (0,observations/* hasFailed */.WN)(host, record) || (record.stats?.get(host)?.unreachable ?? 0) > 0;
}
/** Where every play is for the controller, the inventory hosts that its tasks went to are the targets. */
function observeDelegates(record, played, controller, paths) {
    const isForController = [...record.plays.values()].every(({ hosts }) => hosts?.length) &&
        [...played.values()].every(({ isLocal, contact }) => isLocal && !contact);
    if (!isForController)
        return [];
    const stopped = [...played.keys()].find((name) => wasStopped(name, record));
    const wasMeant = ({ isListedDelegate, reached, outage, setup, localTask }) => Boolean(isListedDelegate && (reached || outage || setup || localTask));
    return [...record.contacts.all()]
        .filter(([name, contact]) => wasMeant(contact) && !played.has(name) && !(0,survey_controller/* isController */.d)(name, controller))
        .map(([name, contact]) => {
        const failed = stopped === undefined ? undefined : contact.failedAsDelegate;
        const observation = {
            ...(0,observations/* observeConnection */.rU)({ ...contact, setup: contact.setup ?? failed }, paths),
            unfinished: stopped && `the play on ${stopped}, which delegates to it, stopped early`,
            noContact: { reason: "local-connection" },
        };
        return [name, observation];
    });
}
function unreachableProblems(record, targets, paths) {
    const stoppedHosts = [...(record.stats?.values() ?? [])].some(({ unreachable }) => unreachable > 0);
    return [...record.contacts.all()]
        .filter(([name, { outage }]) => outage && !targets.has(name))
        .map(([name, contact]) => (0,host_problems/* delegateProblem */.Xp)(name, (0,host_status/* statusOf */.c)((0,observations/* observeConnection */.rU)(contact, paths)), stoppedHosts));
}
function setupProblems(record, paths) {
    return [...record.contacts.all()].flatMap(([name, { failedAsDelegate: failed }]) => {
        if (!failed)
            return [];
        const hosts = [...failed.hosts];
        const raise = hosts.some((host) => wasStopped(host, record)) ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
        const { happened, fix } = causes/* CAUSES */.hE["remote-setup"];
        const task = (0,observations/* taskOf */.Xb)(failed.task, paths);
        const message = `The delegate ${name} ${happened}, for the task \`${task?.name}\`. Ansible blames ${(0,words/* listed */.KE)(hosts)}.`;
        const extras = { hosts: [name], detail: (0,classify/* essence */.Pf)(failed.message) || undefined, place: task?.place };
        return [raise("delegate-failed", message, fix.replace("on the host", `on ${name}`), extras)];
    });
}
function localDelegationProblems(record, controller, paths) {
    const ranLocally = [...record.contacts.all()].flatMap(([name, { localTask }]) => localTask && !(0,survey_controller/* isController */.d)(name, controller) ? [{ name, id: localTask }] : []);
    return (0,collections/* groupsOf */.c1)(ranLocally, ({ id }) => id).map((group) => {
        const task = (0,observations/* taskOf */.Xb)(record.tasks.get(group[0].id), paths);
        return (0,model_problem/* warning */.$e)("local-delegation", `${task ? `The task \`${task.name}\`` : "A task"} is delegated to ${(0,words/* countAndNames */.JN)(group)}, but ran on the controller, through a local connection.`, "Remove `connection: local` (`hosts: localhost` does not need it), or set `connection: ssh` on the task. If it should run on the controller, delegate it to `localhost`.", { hosts: (0,words/* namesOf */.eZ)(group), place: task?.place });
    });
}
/** What went wrong on delegates. Ansible reports it under the names of the hosts that delegated. */
function delegateProblems(record, targets, controller, paths) {
    return [
        ...unreachableProblems(record, targets, paths),
        ...setupProblems(record, paths),
        ...localDelegationProblems(record, controller, paths),
    ];
}

// EXTERNAL MODULE: ./src/evidence/reach/inference.ts
var inference = __webpack_require__(41918);
// EXTERNAL MODULE: ./src/evidence/work/task-info.ts
var task_info = __webpack_require__(12503);
// EXTERNAL MODULE: ./src/evidence/selection/tags.ts
var selection_tags = __webpack_require__(12155);
;// CONCATENATED MODULE: ./src/evidence/selection/plays.ts







function isEmpty(play) {
    return play.hosts?.length === 0;
}
/** A limit is meant to leave out other hosts' plays. That it also drops those for the controller surprises people. */
function limitedProblems(limited, controller, { paths }) {
    const plays = limited.filter(({ pattern }) => (0,survey_controller/* isController */.d)(pattern, controller));
    const [first] = plays;
    if (!first)
        return [];
    const message = `The limit leaves out ${(0,words/* count */.U9)(plays.length, "play")} for the controller: ${(0,words/* listed */.KE)(plays.map(({ name }) => `\`${name}\``))}.`;
    const fix = "If that should run, add `localhost` to the limit.";
    return [(0,model_problem/* warning */.$e)("limited-play", message, fix, { place: paths.place(first.path) })];
}
/** The hosts that a task put into a play, and that no shard will therefore take. */
function unshardedHosts(record, whole) {
    const withinLimit = new Set(whole.withinLimit);
    // What the controller adds, every shard adds, and each then takes its own part of the inventory's hosts.
    const onlyHere = [...record.adders].some((name) => !(0,survey_controller/* isController */.d)(name, whole.hello.controller));
    const unsharded = [...record.unlimited].flatMap(([id, hosts]) => {
        const taken = new Set([record.plays.get(id), whole.plays.find((play) => play.id === id)].flatMap((play) => play?.hosts ?? []));
        const isNew = (name) => !whole.roster.hosts.has(name) && !(0,survey_controller/* isController */.d)(name, whole.hello.controller);
        return hosts.filter((name) => !taken.has(name) && (isNew(name) || (onlyHere && withinLimit.has(name))));
    });
    return (0,collections/* unique */.Am)(unsharded);
}
function unshardedProblems(hosts) {
    if (hosts.length === 0)
        return [];
    const message = `Hosts added at run time cannot be given to a shard, so this shard left ${(0,words/* count */.U9)(hosts.length, "host")} alone: ${(0,words/* listed */.KE)(hosts)}.`;
    return [
        (0,model_problem/* failure */.V2)("not-shareable", message, "Put them in the inventory, or run this playbook without `shard`.", { hosts }),
    ];
}
function lostWork({ unmatched, hello }, id, { paths }) {
    const play = unmatched.get(id);
    if (!play || !hello || play.makers.some(({ ran }) => ran))
        return {};
    const leftOut = play.makers.find(({ tags }) => !(0,selection_tags/* isSelected */.sp)(tags, hello));
    return {
        tasks: play.play_tasks.filter(({ tags }) => (0,selection_tags/* isSelected */.sp)(tags, hello)).map((task) => (0,task_info/* taskInfoOf */.h)(task, paths)),
        leftOut: leftOut && { action: leftOut.action, place: paths.place(leftOut.path) },
    };
}
/** Which plays found no hosts, and whose doing that was. `whole` is from before Rollcall narrowed anything. */
function matchPlays(session, record, whole) {
    const started = new Set(record.batches.map(({ play }) => play));
    // A play that never started may be for a group that a task would have made.
    const judged = [...record.plays.values()].filter((play) => record.hello ? started.has(play.id) : play.hosts !== null);
    const hadHosts = new Set(whole?.plays.filter((play) => play.hosts?.length).map(({ id }) => id));
    const isShard = session.settings.shard !== undefined;
    // A group made at run time may exist only in other shards.
    const makesGroups = [...record.tasks.values()].some((task) => ["group_by", "add_host"].includes((0,inference/* builtinName */.NZ)(task)));
    const inShardOnly = isShard && (makesGroups || judged.some((play) => isEmpty(play) && hadHosts.has(play.id)));
    const unmatched = judged.filter((play) => play.unknown_terms.length > 0 || (isEmpty(play) && !play.limited_out));
    const limited = judged.filter((play) => play.limited_out && !hadHosts.has(play.id) && !(isShard && makesGroups));
    return {
        unmatchedPlays: unmatched.map(({ id, name, unknown_terms, path }) => ({
            name,
            terms: unknown_terms,
            place: session.paths.place(path),
            inShardOnly,
            ...lostWork(record, id, session),
        })),
        problems: [
            ...limitedProblems(limited, record.hello?.controller ?? "localhost", session),
            ...unshardedProblems(whole ? unshardedHosts(record, whole) : []),
        ],
        everyPlayMatched: !judged.some(isEmpty),
    };
}

// EXTERNAL MODULE: ./src/model/work.ts
var model_work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/evidence/selection/tag-use.ts
var tag_use = __webpack_require__(80274);
;// CONCATENATED MODULE: ./src/evidence/selection/selection.ts






const SPECIAL_TAGS = ["all", "always", "never", "tagged", "untagged"];
/** Molecule skips these in every run, whether or not a task has them. */
const MOLECULE_TAGS = ["molecule-notest", "notest", "molecule-idempotence-notest"];
function isSelectedBy(tags, task) {
    if (tags.every((tag) => tag === "always"))
        return true;
    // Whatever ran without `always` can only have run because it was asked for.
    return !task.tags.includes("always") || task.tags.some((tag) => tag !== "always" && tags.includes(tag));
}
/** The tags may be right, and select work only in a play that has no hosts. */
function tagAdvice(unmatchedPlays, tags) {
    const play = unmatchedPlays.find(({ tasks }) => tasks?.some((task) => task.tags?.some((tag) => tags.includes(tag))));
    if (!play)
        return "Correct `tags`. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
    const why = `The tags select work in the play \`${play.name}\`, but that has no hosts.`;
    return `${why} ${play.leftOut ? `Give the \`${play.leftOut.action}\` that makes its group \`tags: always\`.` : "Check its `hosts` and the inventory."}`;
}
/** Tags and --start-at-task that select nothing leave Ansible exiting 0 with no work done. */
function selectionProblems(survey, selection) {
    const { record, unmatchedPlays, startAt, succeeded, isShard } = selection;
    const ran = [...record.tasks.values()];
    const { tags } = survey.hello;
    const inSight = survey.outlines.flatMap(({ tasks }) => tasks);
    const hasIncludes = inSight.some(inference/* isInclude */.dd);
    const known = new Set([...inSight, ...ran].flatMap((task) => task.tags));
    const isFromMolecule = (tag) => survey.hello.skip_tags.includes("molecule-notest") && MOLECULE_TAGS.includes(tag) && !known.has(tag);
    const skip_tags = survey.hello.skip_tags.filter((tag) => !isFromMolecule(tag));
    const unknown = (asked) => asked.filter((tag) => !known.has(tag) && !SPECIAL_TAGS.includes(tag)).sort();
    const work = ran.filter(tag_use/* isSelectable */.Z);
    const isNarrowed = tags.length > 0 && !tags.includes("all");
    // The work may lie with another shard's hosts.
    const raise = (...problem) => isShard ? (0,model_problem/* provisional */.hG)((0,model_problem/* failure */.V2)(...problem)) : (0,model_problem/* failure */.V2)(...problem);
    // With no dynamic include to hide them, tags that no task has are wrong in every shard.
    const isHopeless = !hasIncludes && unknown(tags).length === tags.length;
    if (succeeded && isNarrowed && !work.some((task) => isSelectedBy(tags, task))) {
        const hints = unknown(tags).map((tag) => (0,words/* didYouMean */.au)(tag, known));
        const message = `The tags \`${tags.toSorted().join(", ")}\` selected nothing beyond fact gathering and \`always\`.${hints.join("")}`;
        return [(isHopeless ? model_problem/* failure */.V2 : raise)("nothing-selected", message, tagAdvice(unmatchedPlays, tags))];
    }
    const maySkipWork = skip_tags.length > 0 && (hasIncludes || inSight.some((task) => !(0,selection_tags/* isSelected */.sp)(task.tags, survey.hello)));
    if (succeeded && maySkipWork && work.every((task) => task.tags.includes("always") && !(0,model_work/* isWorkAction */.Q2)(task.action))) {
        const message = `Skipping the tags \`${skip_tags.toSorted().join(", ")}\` left no work to run.`;
        return [
            raise("nothing-selected", message, "Correct `skip_tags`. A task also has the tags of its block, role and play."),
        ];
    }
    if (succeeded && startAt !== undefined && work.length === 0) {
        return [
            raise("nothing-selected", `No task is named \`${startAt}\`, so --start-at-task ran nothing.`, "Give the name of a task that is not behind a dynamic include."),
        ];
    }
    if (survey.unloadable.length > 0)
        return [];
    // A dynamic include may hold a tag that never came into sight, because it was skipped or the run ended early.
    const isSurelyWrong = (tag) => !hasIncludes || (0,words/* nearest */.pA)(tag, known) !== undefined;
    const stopped = (succeeded ? record.tagUse.stops() : [])
        .filter(({ tag }) => !SPECIAL_TAGS.includes(tag))
        .map(({ tag, include, hosts }) => {
        const message = `For ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}), the tag \`${tag}\` selected the include \`${include.name}\`, and no task inside it.`;
        return (0,model_problem/* warning */.$e)("unmatched-tag", message, "Give the include `apply: { tags: ... }` too, or use an import.", {
            hosts,
        });
    });
    const unmatched = [
        ...unknown(tags).filter((tag) => (succeeded && !isShard) || isSurelyWrong(tag)),
        ...unknown(skip_tags).filter(isSurelyWrong),
    ].map((tag) => (0,model_problem/* warning */.$e)("unmatched-tag", `The tag \`${tag}\` matches no task.${(0,words/* didYouMean */.au)(tag, known)}`, "Correct it, or remove it."));
    return [...stopped, ...unmatched];
}

// EXTERNAL MODULE: ./src/model/state.ts
var model_state = __webpack_require__(20156);
;// CONCATENATED MODULE: ./src/evidence/state.ts






const FIX = `Set it to a flat map of at most ${model_state/* MOST_STATE_VALUES */.$A} values, such as \`{pending_updates: 3, reboot_required: true}\`. A name has at most 40 letters, digits, dots, hyphens and underscores, and a value at most ${model_state/* LONGEST_STATE_VALUE */.DV} characters. Set it in a task without \`no_log\`.`;
/** Before ansible-core 2.19, a template gives text (template/native_helpers.py). A version such as 22.10 stays text. */
function typed(text) {
    if (/^(true|false)$/i.test(text))
        return text.toLowerCase() === "true";
    return /^-?\d{1,15}(\.\d{1,15})?$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}
/** The values that can be kept, and what is wrong with the first that cannot. A secret is masked before it can become a number. */
function stateOf(values, secrets) {
    if (!values)
        return { flaw: "is not a map" };
    if (values === "no_log")
        return { flaw: "was set by a task with `no_log`" };
    const flaws = values.length > model_state/* MOST_STATE_VALUES */.$A ? [`has more than ${model_state/* MOST_STATE_VALUES */.$A} values`] : [];
    const state = {};
    for (const [name, given] of values.slice(0, model_state/* MOST_STATE_VALUES */.$A)) {
        const value = typeof given === "string" ? secrets.redact(given).trim() : given;
        if (!model_state/* STATE_NAME */.sf.test(name) || secrets.redactWritten(name) !== name)
            flaws.push("has a name that cannot be used");
        else if (Array.isArray(value))
            flaws.push(`has a list or a map in \`${name}\``);
        else if (String(value).length > model_state/* LONGEST_STATE_VALUE */.DV)
            flaws.push(`has too long a text in \`${name}\``);
        else if (value !== null)
            state[name] = typeof value === "string" ? typed(value.replace(/[\p{Cc}\p{Cf}]+/gu, " ")) : value;
    }
    return { state, flaw: flaws[0] };
}
/** Gives the hosts the state that the run has set. Ansible sets a fact without connecting, so only a host that was reached has one. */
function withStates(evidence, states, secrets) {
    const flawed = [];
    const hosts = evidence.hosts.map((host) => {
        const values = states.get(host.name);
        if (values === undefined || ((0,model_status/* isGap */.NH)(host) && host.status !== "lost"))
            return host;
        const { state, flaw } = stateOf(values, secrets);
        if (flaw)
            flawed.push({ name: host.name, flaw });
        return { ...host, state };
    });
    const problems = (0,collections/* groupsOf */.c1)(flawed, ({ flaw }) => flaw)
        .slice(0, 5)
        .map((alike) => (0,model_problem/* warning */.$e)("bad-state", `\`rollcall_state\` of ${(0,words/* countAndNames */.JN)(alike)} ${alike[0].flaw}, so that is left out.`, FIX, { hosts: (0,words/* namesOf */.eZ)(alike) }));
    return (0,model_evidence/* withProblems */.rB)({ ...evidence, hosts }, problems);
}

// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/evidence/survey/survey.ts
var survey_survey = __webpack_require__(57156);
// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
;// CONCATENATED MODULE: ./src/evidence/run-evidence.ts
















const INTERRUPTED = 99;
/** The last resort: what the output says, set against the targets that were known beforehand. */
function findingsFromLog({ record }, { log, status }, controller) {
    const silent = log?.recap || status.code !== 0
        ? (0,model_evidence/* untouched */.sF)(log?.recap ? "not-in-log" : "never-started")
        : (0,model_evidence/* found */.F9)("missing", "none", "it is neither in the events nor in a recap");
    const findings = new Map([
        ...[...record.hosts.keys()].map((name) => [name, silent]),
        ...(log?.findings() ?? []),
    ]);
    for (const host of record.hosts.values())
        if ((0,survey_hosts/* isLocal */.IX)(host, controller))
            findings.set(host.name, (0,model_evidence/* found */.F9)("local", "none"));
    return findings;
}
function withRecap(hosts, { record: { stats } }) {
    if (!stats)
        return hosts;
    // A host that the preflight left out of the run is rightly absent from the recap.
    return hosts.map((host) => host.probe && !stats.has(host.name) ? host : { ...host, recap: (0,observations/* recapWord */.Sc)(stats.get(host.name)) });
}
function socketProblems({ record }) {
    return record.contacts.sockets.clashes().map(({ owner, misrouted }) => {
        const names = (0,words/* listed */.KE)(misrouted);
        const message = owner
            ? `ssh sent the tasks of ${names} through the control socket of ${owner}, which has the same address by another route. They ran on ${owner}, as well as its own.`
            : `ssh sent the tasks of ${names} through a control socket from before this run, which may lead to another machine with the same address.`;
        // The name is hashed, since a socket's path has at most 108 bytes. %C keeps a host's delegates off its socket.
        const fix = "Check what those tasks changed there. Then give each host its own `control_path`: set the variable `ansible_control_path: '%(directory)s/{{ (inventory_hostname | hash)[:8] }}-%%C'`, and take any `ControlPath` out of the ssh arguments.";
        return (0,model_problem/* failure */.V2)("shared-socket", message, fix, { hosts: owner ? [...misrouted, owner] : misrouted });
    });
}
function recordProblems({ record, plan }, { status, log }) {
    const surveyFailure = "failure" in plan.survey ? plan.survey.failure : undefined;
    if (!record.hello) {
        if (status.code !== 0 && !log?.recap)
            return [];
        const raise = log?.recap ? model_problem/* warning */.$e : model_problem/* failure */.V2;
        const fallback = log?.recap
            ? "the statuses rest on the PLAY RECAP, which calls a host ok even if nothing connected to it, and the values of a vault are not masked in the log"
            : "there was no PLAY RECAP either, so nothing is known of any host";
        const fix = "Check that no wrapper around ansible-playbook drops ANSIBLE_BECOME_PLUGINS or ROLLCALL_JOB, and that Rollcall supports this Ansible.";
        return [raise("no-events", `The callback plugin recorded nothing; ${fallback}.`, fix, { detail: surveyFailure })];
    }
    const isCutOff = status.code === 0 && (!record.ended || record.recaps.length < plan.launch.playbooks.length);
    if (!isCutOff && record.faults.length === 0)
        return [];
    const message = `The record of this run ${isCutOff ? "stops before its end" : "has holes"}, so the statuses cannot be trusted.`;
    return [
        (0,model_problem/* failure */.V2)("evidence-incomplete", message, "Check for a full disk, and that Rollcall supports this Ansible.", {
            detail: record.faults[0],
        }),
    ];
}
const UNSHOWN = {
    dropped: "which hosts it leaves out after a failure, so a host that it may have left out is `incomplete`",
    attempts: "what a module returned before `failed_when`, so no host counts as converged",
    flow: "which tasks a host never came to, so no host counts as converged",
    tasks: "the tasks that no host came to, so no host counts as converged",
    shape: "an attribute of its tasks in a form that Rollcall knows, so no host counts as converged",
};
function unshownProblems({ record }, { unknownSecrets }) {
    const fix = "Use a later Rollcall, or an ansible-core that this one supports.";
    const secrets = `Rollcall could not learn the run's secrets (${unknownSecrets}), so the report leaves out the text of errors.`;
    return [
        ...[...record.unshown].map((what) => (0,model_problem/* warning */.$e)("partly-watched", `This Ansible does not show ${UNSHOWN[what]}.`, fix, {
            detail: what === "shape" ? [...record.unknownShapes].join(", ") : undefined,
        })),
        ...(unknownSecrets ? [(0,model_problem/* warning */.$e)("partly-watched", secrets, `${fix} Check the log for values of a vault.`)] : []),
    ];
}
/** Mitogen and network devices always need inference. Nobody can mend that, so it raises nothing. */
function inferenceProblems({ record }, hosts) {
    const inferred = hosts.filter((host) => host.evidence === "inferred");
    if (!record.hasUnobserved || inferred.length === 0)
        return [];
    const message = `The connection to ${(0,words/* countAndNames */.JN)(inferred)} could not be observed, so the status is inferred from task results.`;
    return [
        (0,model_problem/* warning */.$e)("inferred", message, "Look for a Rollcall release that knows this Ansible.", { hosts: (0,words/* namesOf */.eZ)(inferred) }),
    ];
}
/** For a run whose secrets are not all known. The causes have been found by now. */
function withoutErrorText({ hosts, fatalError, ...evidence }) {
    return {
        ...evidence,
        hosts: hosts.map((host) => ({
            ...host,
            errors: undefined,
            detail: host.task || host.cause ? undefined : host.detail,
        })),
        fatalError: fatalError && { ...fatalError, message: "The error is in the log" },
    };
}
/** Ansible ends a playbook at a failure that is fatal to its play, and at a batch in which no host is left. */
function wasAborted(record) {
    const last = record.batches.at(-1);
    if (!last?.hosts.some((name) => (0,observations/* hasFailed */.WN)(name, record)))
        return false;
    const isOut = (name) => (0,observations/* hasFailed */.WN)(name, record) || Boolean(record.stats?.get(name)?.unreachable);
    return last.aborted || last.hosts.every(isOut);
}
function controllerOf(survey) {
    return "failure" in survey ? "localhost" : survey.hello.controller;
}
function runFindings({ paths }, run, ending) {
    const { survey } = run.plan;
    const controller = controllerOf(survey);
    if (!run.record.hello)
        return findingsFromLog(run, ending, controller);
    const { record } = run;
    const played = (0,observations/* observeTargets */.ZX)(record, ending.status.code === 0, controller, paths);
    const findings = (0,collections/* mapValues */.LG)([...played, ...observeDelegates(record, played, controller, paths)], host_status/* statusOf */.c);
    for (const { owner, misrouted } of record.contacts.sockets.clashes()) {
        const detail = `its \`control_path\` is also that of ${owner ?? "a host with another route"}, so its tasks went to the wrong machine`;
        for (const name of misrouted.filter((host) => findings.has(host)))
            findings.set(name, (0,host_status/* caused */.w)("unreachable", "connection", "controller-setup", detail));
    }
    if (!("failure" in survey)) {
        for (const name of (0,selection_tags/* leftOutByTags */.Ki)(survey, record)) {
            const { status, reason, task } = findings.get(name) ?? {};
            const wasTried = status !== "untouched" || task || reason === "failed-early";
            if (!wasTried && !survey.hosts.get(name)?.in_pattern)
                findings.delete(name);
        }
    }
    for (const host of "failure" in survey ? [] : survey.hosts.values()) {
        if (host.in_pattern && !findings.has(host.name))
            findings.set(host.name, (0,host_status/* statusOf */.c)({ isLocal: (0,survey_hosts/* isLocal */.IX)(host, controller), noContact: { reason: "no-play" } }));
    }
    return findings;
}
/** With the delegates, which may be targets too. */
function descriptionsOf({ record }, survey) {
    const inInventory = [...(survey?.roster.hosts ?? [])].map(([name, groups]) => ({ name, groups, source: null }));
    const all = [...inInventory, ...(survey?.delegates ?? []), ...record.hosts.values()];
    return new Map(all.map((host) => [host.name, host]));
}
/** What a playbook run showed, given its findings and those of any probe. */
function runEvidence(session, run, ending, findings = runFindings(session, run, ending)) {
    const { record, known } = run;
    const { launch, survey, whole, command } = run.plan;
    const { status, log } = ending;
    const work = run.work.finish();
    const isCheck = launch.check;
    const plays = matchPlays(session, record, whole);
    const startAt = launch.start_at_task ?? undefined;
    const selection = {
        record,
        unmatchedPlays: plays.unmatchedPlays ?? [],
        startAt,
        succeeded: status.code === 0,
        isShard: session.settings.shard !== undefined,
    };
    const ofSelection = known && record.hello ? selectionProblems(known, selection) : [];
    const duplicates = known ? (0,survey_hosts/* duplicateProblems */.A_)(known, findings, session) : [];
    const twice = new Set(duplicates.flatMap((problem) => problem.hosts));
    const doubt = ofSelection.some(({ code }) => code === "nothing-selected")
        ? "nothing-selected"
        : record.faults.length > 0 || [...record.unshown].some((what) => what !== "dropped")
            ? "partly-watched"
            : undefined;
    const hosts = (0,work_recorder/* withWork */.gb)(withRecap((0,survey_hosts/* toHosts */.DG)(findings, descriptionsOf(run, known), session), run), work, isCheck).map((host) => ({ ...host, doubt: twice.has(host.name) ? "duplicate-name" : doubt }));
    // Only where no recap explains the exit code is the last error the one that stopped Ansible.
    const recapExplains = [...((record.stats ?? log?.recap)?.values() ?? [])].some((row) => row.failures + row.unreachable > 0);
    const fatalError = recapExplains ? undefined : (0,ansible_errors/* lastError */.VS)(ending.stderr, session.paths);
    const refusal = status.code !== 0 && record.tasks.size === 0 ? (0,ansible_errors/* vaultRefusal */.Hp)(fatalError?.message) : undefined;
    const wasStopped = session.signal.aborted || status.code === null || status.code === INTERRUPTED;
    const evidence = {
        hosts,
        tasks: work.tasks,
        roster: known?.roster,
        untargeted: known?.withinLimit.filter((name) => known.roster.hosts.has(name) && !findings.has(name)).length,
        ansible: {
            version: known?.hello.version ?? null,
            exit_code: status.code,
            signal: status.signal ?? undefined,
            command,
            check_mode: isCheck || undefined,
        },
        problems: [
            ...(known?.problems ?? []),
            ...recordProblems(run, ending),
            ...(wasStopped ? record.waits.problems(session.paths) : []),
            ...unshownProblems(run, ending),
            ...inferenceProblems(run, hosts),
            ...delegateProblems(record, findings, controllerOf(survey), session.paths),
            ...socketProblems(run),
            ...(refusal ? [refusal.problem] : []),
            ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controllerOf(survey)),
            ...plays.problems,
            ...ofSelection,
            ...duplicates,
        ],
        fatalError,
        wasAborted: wasAborted(record),
        unmatchedPlays: plays.unmatchedPlays,
        allowsNoTarget: hosts.length > 0 && !hosts.some(model_status/* isTargeted */.N2) && plays.everyPlayMatched,
    };
    return ending.unknownSecrets || (survey === survey_survey/* NOT_LOADED */.E && log?.findings().size)
        ? withoutErrorText(evidence)
        : withStates(evidence, record.states, session.secrets);
}


/***/ }),

/***/ 12155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ sureToBeLeftOut),
/* harmony export */   Ki: () => (/* binding */ leftOutByTags),
/* harmony export */   g5: () => (/* binding */ mayConnect),
/* harmony export */   sp: () => (/* binding */ isSelected)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _reach_inference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41918);


/** Whether playbook/taggable.py runs a task with these tags. A tag with a template may be any, so it selects its task. */
function isSelected(own, { tags, skip_tags }) {
    if (own.some((tag) => tag.includes("{")))
        return true;
    const has = (tag) => (own.length > 0 ? own.includes(tag) : tag === "untagged");
    const isTagged = own.some((tag) => tag !== "untagged");
    const selects = (tag) => has(tag) || (!has("never") && (tag === "all" || (tag === "tagged" && isTagged)));
    if (tags.length > 0 && !has("always") && !tags.some(selects))
        return false;
    if (skip_tags.includes("all"))
        return has("always") && !skip_tags.includes("always");
    return !skip_tags.some((tag) => has(tag) || (tag === "tagged" && isTagged));
}
/** Whether the action connects to its host, or may. */
function mayConnect({ action }) {
    return (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(action) || (0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .builtinName */ .NZ)({ action }) === "setup" || action.endsWith("_facts");
}
function selectedIn({ tasks }, asked) {
    return tasks.filter(({ tags }) => isSelected(tags, asked));
}
/** The plays in which the tags leave some task out, and select no work in sight. By id, with what they do select. */
function emptiedPlays({ outlines, hello }, workRan) {
    if (hello.skip_tags.length === 0 && hello.tags.every((tag) => tag === "all"))
        return new Map();
    const plays = outlines.map((outline) => ({ outline, selected: selectedIn(outline, hello) }));
    const isWork = ({ action }) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(action);
    // Tags that select no work anywhere are a mistake, and excuse no host.
    const isAskedFor = (task) => isWork(task) || ((0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task) && !task.tags.includes("always"));
    if (!workRan && !plays.some(({ selected }) => selected.some(isAskedFor)))
        return new Map();
    return new Map(plays
        .filter(({ outline: { tasks }, selected }) => selected.length < tasks.length || selected.some(_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd))
        .filter(({ selected }) => !selected.some(isWork))
        .map(({ outline, selected }) => [outline.play, selected]));
}
/** The hosts that are in some of these plays, and in no other. */
function onlyIn(plays, isChosen) {
    const [chosen, others] = [new Set(), new Set()];
    for (const { id, hosts } of plays) {
        const own = isChosen(id) ? chosen : others;
        for (const host of hosts ?? [])
            own.add(host);
    }
    return new Set([...chosen].filter((host) => !others.has(host)));
}
/** Before a run: the hosts for which the tags select nothing that could connect. */
function sureToBeLeftOut(survey) {
    const emptied = emptiedPlays(survey, false);
    return onlyIn(survey.plays, (id) => emptied.get(id)?.every((task) => !mayConnect(task) && !(0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task)) ?? false);
}
/** After a run: the hosts all of whose plays the tags left without work. */
function leftOutByTags(survey, { plays, batches, playsWithWork }) {
    const emptied = emptiedPlays(survey, playsWithWork.size > 0);
    const ended = new Set(batches.filter(({ closed, aborted }) => closed && !aborted).map(({ play }) => play));
    // Only a play that ran shows what its includes hold. One that has an asked-for tag was meant to give work.
    const gaveNothing = (id, include) => ended.has(id) && !include.tags.some((tag) => tag !== "always" && survey.hello.tags.includes(tag));
    const isEmptied = (id) => !playsWithWork.has(id) && (emptied.get(id)?.every((task) => !(0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task) || gaveNothing(id, task)) ?? false);
    return onlyIn([...plays.values(), ...batches.map(({ play, hosts }) => ({ id: play, hosts }))], isEmptied);
}


/***/ })

};
;