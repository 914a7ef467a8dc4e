"""Finds the names that one inventory file gives to two machines. inventory/data.py keeps the last, silently."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from ansible.parsing.utils.addresses import parse_address
from ansible.plugins.inventory import detect_range, expand_hostname_range

from ..internals import file_contents
from ..journal import Guard, tolerated

PARTS = {"ansible_host": "address", "ansible_ssh_host": "address", "ansible_port": "port", "ansible_ssh_port": "port"}
ASSIGNMENT = re.compile(r"""\s(ansible_(?:ssh_)?(?:host|port))=["']?([^\s"']+)""")


class Entry(NamedTuple):
    pattern: str
    line: int
    variables: dict[str, str]


def duplicates_in(path: str, loader: Any) -> dict[str, list[int]]:
    """For each name whose entries set its address or port differently, their lines."""
    if not os.path.isfile(path):
        return {}
    text = file_contents(loader)(path)[0].decode(errors="replace")
    first: dict[tuple[str, str], tuple[str, int]] = {}
    found: dict[str, list[int]] = {}
    for entry in () if text.startswith("#!") else yaml_entries(text) or ini_entries(text):
        pattern, parts = entry.pattern, {PARTS[name]: value for name, value in entry.variables.items()}
        if re.search(r":\d+$", pattern):
            with tolerated:
                pattern, port = parse_address(pattern, allow_ranges=True)
                parts = {"port": str(port), **parts} if port else parts
        for name in (expand_hostname_range(pattern) if detect_range(pattern) else [pattern]) if parts else ():
            for part, value in parts.items():
                earlier, line = first.setdefault((name, part), (value, entry.line))
                if earlier.lower() != value.lower():
                    found.setdefault(name, sorted([line, entry.line]))
    return found


def ini_entries(text: str) -> Iterator[Entry]:
    lists_hosts = True
    for number, line in enumerate(text.splitlines(), 1):
        words = re.sub(r"(^\s*;|(^|\s)#).*", "", line).strip()
        if section := re.fullmatch(r"\[([^\]:\s]+)(?::(\w+))?\]", words):
            lists_hosts = section[2] in (None, "hosts")
        elif words and lists_hosts:
            yield Entry(words.split()[0].strip("\"'"), number, dict(ASSIGNMENT.findall(words)))


def yaml_entries(text: str) -> list[Entry]:
    """From the nodes, since a loaded map has already lost a key that it has twice."""
    groups = []
    # An INI file is no YAML.
    with Guard(kind=yaml.YAMLError):
        groups = pairs_of(yaml.compose(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    entries, seen = [], set()
    while groups:
        _, group = groups.pop()
        for key, value in pairs_of(group) if group not in seen else ():
            if key.value == "children":
                groups += pairs_of(value)
            for host, variables in pairs_of(value) if key.value == "hosts" else ():
                own = {
                    name.value: one.value
                    for name, one in pairs_of(variables)
                    if name.value in PARTS and isinstance(one, yaml.ScalarNode) and one.tag != "!vault"
                }
                entries.append(Entry(host.value, host.start_mark.line + 1, own))
        seen.add(group)
    return entries


def pairs_of(node: Any) -> list[Any]:
    return list(node.value) if isinstance(node, yaml.MappingNode) else []
