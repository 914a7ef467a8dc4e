"""Describes a task as it is written."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ansible.playbook.handler import Handler
from ansible.playbook.role_include import IncludeRole
from ansible.plugins.loader import action_loader, module_loader

from ..internals import parent_of, raw_parameters, role_of, source_of, uuid_of
from ..journal import digest, noted, tolerated
from .expressions import as_list, is_false, names_in

PLAY_PARTS = ("pre_tasks", "tasks", "post_tasks", "handlers", "roles", "block", "rescue", "always")
COMMAND_ACTIONS = {"command", "shell", "raw", "win_command", "win_shell"}
INCLUDE_ACTIONS = {"include", "include_tasks", "include_role"}
OWN_RESULT = re.compile(r"\b_task\.\w*result\b")
# The start of a command, after any word that only passes the rest on.
COMMAND = r"""(?:^|[("']|\b(?:sudo|nohup|exec|then|systemctl)\s)\s*(?:-\S+\s+)*(?:\S*/)?"""
END = r"""(?=$|[\s)"'])"""
# What a command does to its host. The first that matches counts.
EFFECTS = {
    "reboot": rf"{COMMAND}(?:reboot|kexec|init 6|Restart-Computer|"
    rf"shutdown\s+(?:\S+\s+)*?(?:-\w*r\w*|--reboot|/r)){END}",
    "halt": rf"{COMMAND}(?:poweroff|halt|init 0|Stop-Computer|shutdown(?!\s+-c)){END}",
    "disconnect": rf"{COMMAND}(?:p?kill|killall|ifdown|netplan apply){END}"
    r"|\b(?:restart \S*(?:ssh|network)|(?:sshd?|network\w*) restart)",
    "restart": rf"\s(?:try-|force-|daemon-)?(?:restart|reload){END}",
}
# What stands around a reboot, and is no work of its own.
FILLER = re.compile(
    r"""[\s("']*(?:(?:nohup\s+)?(?:(?:\S*/)?(?:ba)?sh -c\s+["'])?(?:sleep|echo|logger|sync|exit|set)\b|[\d\s)]*$)"""
)
NONE = type(None)
LIST = (NONE, list, tuple, str, int)
SWITCH = (NONE, str, int)
# The types of a task's attributes that this plugin can read. A newer Ansible may give others.
KNOWN_TYPES: dict[str, tuple[type, ...]] = {
    source_of.name: (NONE, Mapping),
    "args": (Mapping,),
    "changed_when": LIST,
    "check_mode": SWITCH,
    "failed_when": LIST,
    "notify": LIST,
    "register": (NONE, str, Mapping),
    "run_once": SWITCH,
    "tags": LIST,
    "when": LIST,
}


def written(task: Any) -> Mapping[str, Any]:
    """The task's own YAML. Its attributes also hold what it inherits, with the templates rendered."""
    source = source_of(task, None)
    return source if isinstance(source, Mapping) else {}


def short_action(task: Any) -> str:
    return str(task.action).rpartition(".")[2]


def meta_of(task: Any) -> str | None:
    return str(task.args.get(raw_parameters.name)) if short_action(task) == "meta" else None


def registered_by(task: Any) -> dict[str, str]:
    """The variables that get the task's result or a part of it, each with its expression."""
    if isinstance(task.register, str):
        return {task.register: "_task.result"}
    # From ansible-core 2.21 it is a map (playbook/task.py), and an expression need not read the result.
    given = (
        {str(name): str(value) for name, value in task.register.items()} if isinstance(task.register, Mapping) else {}
    )
    sources = {"_task"}
    for _ in given:
        sources.update([name for name, value in given.items() if names_in(value) & sources])
    return {name: value for name, value in given.items() if name in sources}


def ancestors(task: Any) -> Iterator[tuple[Any, Any]]:
    """Each block or include around the task, from the inside out, with the part of it that holds the task."""
    while (parent := parent_of(task)) is not None:
        yield parent, task
        task = parent


def includes_of(task: Any) -> list[Any]:
    """The dynamic includes around the task, from the inside out."""
    return [parent for parent, _ in ancestors(task) if not getattr(parent, "statically_loaded", True)]


def includes_around(task: Any) -> list[str]:
    return [include.get_path() for include in includes_of(task)]


def describe_task(task: Any, rendered_name: str | None = None) -> dict[str, Any]:
    source = written(task)
    is_handler = isinstance(task, Handler)
    applied = task.args.get("apply") if short_action(task) in INCLUDE_ACTIONS else None
    return {
        "id": uuid_of(task),
        "name": noted(rendered_name or task.get_name()),
        "written_name": str(source.get("name") or task.name or task.action),
        "role": role_of(task).get_name() if role_of(task) else None,
        "path": task.get_path(),
        "tags": tags_in(task.tags),
        "own_tags": tags_in(source.get("tags")),
        "applied_tags": tags_in(applied.get("tags")) if isinstance(applied, Mapping) else [],
        "conditions": list(dict.fromkeys(map(str, as_list(task.when)))),
        "included_by": includes_around(task),
        "handler": is_handler,
        "answers_to": names_of_handler(task) if is_handler else [],
        "registers": list(registered_by(task)),
        "delegated": bool(task.delegate_to),
        "run_once": task.run_once is True,
        "never_changes": is_false(task.changed_when),
        "never_fails": is_false(task.failed_when),
        "sets_changed": bool(task.changed_when),
        "sets_ignore_unreachable": "ignore_unreachable" in source,
        "meta": meta_of(task),
        "effect": effect_of(task),
        "does_more": does_more(task),
        "signature": digest([short_action(task), task.args, task.loop, source.get("vars"), task.delegate_to]),
        **rescues_of(task),
        **action_of(str(task.action), tuple(task.collections or ())),
    }


def tags_in(value: Any) -> list[str]:
    return sorted({tag.strip() for item in as_list(value) for tag in str(item).split(",")})


def names_of_handler(handler: Any) -> list[str]:
    names = [handler.name, handler.get_name(include_role_fqcn=False), handler.get_name(include_role_fqcn=True)]
    return [*map(str, names if handler.name else ()), *([as_listener(handler)] if handler.listen else ())]


def as_listener(handler: Any) -> str:
    """A topic calls every handler that listens to it, and each must answer. Of those with one name, one will."""
    return f"listener {written(handler).get('name') or handler.get_path()}"


def role_conditions(handler: Any) -> list[Any]:
    """What a handler inherits from the way in which its role was applied, and not from its own file."""
    around = (parent for parent, _ in ancestors(handler) if not isinstance(parent, IncludeRole))
    own = [condition for one in (handler, *around) for condition in as_list(written(one).get("when"))]
    return [condition for condition in as_list(handler.when) if condition not in own]


def rescues_of(task: Any) -> dict[str, Any]:
    """A `rescue` covers the tasks of its `block`, and neither its own nor those of `always`."""
    rescued_in, rescue_of = [], None
    # A block lists the blocks that an import has loaded, in place of the import itself (playbook/helpers.py).
    parts: set[str] = set()
    for block, part in ancestors(task):
        parts.add(uuid_of(part))
        if not getattr(block, "rescue", None):
            continue
        in_block, in_rescue, in_always = (
            not parts.isdisjoint(map(uuid_of, section)) for section in (block.block, block.rescue, block.always)
        )
        if in_rescue and not in_block:
            rescue_of = rescue_of or block.get_path()
        elif in_block or not in_always:
            rescued_in.append(block.get_path())
    return {"rescued_in": rescued_in, "rescue_of": rescue_of}


def command_line(task: Any) -> str:
    arguments = task.args
    return str(
        arguments.get(raw_parameters.name) or arguments.get("cmd") or " ".join(map(str, as_list(arguments.get("argv"))))
    )


def commands_of(task: Any) -> list[str]:
    """The simple commands of a command line. A template is one word, as in `{{ bin_dir }}/poweroff`."""
    if short_action(task) not in COMMAND_ACTIONS:
        return []
    return re.split(r"[;&|\n]+", re.sub(r"\{\{.*?\}\}", "x", command_line(task)))


def effect_in(command: str) -> str | None:
    return next((effect for effect, pattern in EFFECTS.items() if re.search(pattern, command, re.IGNORECASE)), None)


def effect_of(task: Any) -> str | None:
    action = short_action(task).removeprefix("win_")
    if action in ("reboot", "shutdown"):
        return "halt" if action == "shutdown" else "reboot"
    if task.args.get("state") in ("restarted", "reloaded"):
        return "restart"
    effects = {effect_in(command) for command in commands_of(task)}
    return next((effect for effect in EFFECTS if effect in effects), None)


def does_more(task: Any) -> bool:
    """Whether it has a command beside those that reboot, halt or restart."""
    return any(not effect_in(command) and not FILLER.match(command) for command in commands_of(task))


@functools.cache
def action_of(action: str, collections: tuple[str, ...]) -> dict[str, Any]:
    """Names the action, and says whether it is a bare module, with no plugin that might act on the controller."""
    with tolerated:
        module = module_loader.find_plugin_with_context(action, collection_list=list(collections))
        has_plugin = module.action_plugin or action_loader.has_plugin(action, collection_list=list(collections))
        return {"action": module.resolved_fqcn or action, "bare_module": bool(module.resolved and not has_plugin)}
    return {"action": action, "bare_module": False}


def entries_of(playbook: Any) -> Iterator[Mapping[str, Any]]:
    """The plays, blocks and tasks of a playbook or of a file of tasks, as they are written."""
    for entry in playbook if isinstance(playbook, list) else ():
        if isinstance(entry, Mapping):
            yield entry
            for part in PLAY_PARTS:
                yield from entries_of(entry.get(part))


def tasks_of(blocks: Any) -> Iterator[Any]:
    for item in blocks:
        if hasattr(item, "block"):
            yield from tasks_of([*item.block, *item.rescue, *item.always])
        else:
            yield item


def unknown_shapes(task: Any) -> list[str]:
    """The attributes that are gone, or have another type. Ansible's own tasks have no source."""
    values = {name: getattr(task, name, None if name == source_of.name else object()) for name in KNOWN_TYPES}
    return [name for name, value in values.items() if not isinstance(value, KNOWN_TYPES[name])]
