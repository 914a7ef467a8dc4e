"""Picks the secrets out of decrypted text and out of variables."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Callable

import yaml

from ..journal import tolerated
from ..playbook.expressions import pairs_in

# As in an INI inventory, a .env file or most configuration files.
ASSIGNMENTS = (
    re.compile(r"""[=:][ \t]*(?:"([^"]*)"|'([^']*)'|(?<==)(\S+))"""),
    re.compile(r"^[\w. -]+(?:=|:\s)\s*(.+)"),
)
# A short text may be an inline value that only looks like YAML.
LONGEST_INLINE = 4096
# Past these, a file is data that a task copies, such as a database dump. docs/limits.md has them.
LONGEST_LINES = 2**20
LONGEST_YAML = 16 * 2**20


def values_in_vault(plaintext: bytes) -> list[str]:
    """The values of a YAML or JSON text. Of any other text: the whole, its lines, and what they assign."""
    if len(plaintext) > LONGEST_YAML or b"\0" in plaintext:
        return []
    text = plaintext.decode(errors="replace")
    whole = [text] if len(text) <= LONGEST_INLINE else []
    if values := yaml_values(text):
        return whole + values
    if len(text) > LONGEST_LINES:
        return []
    lines = [line.strip() for line in text.splitlines()]
    matches = (match for line in lines for pattern in ASSIGNMENTS for match in pattern.finditer(line))
    return [*whole, *lines, *(match[match.lastindex or 0] for match in matches)]


def yaml_values(text: str) -> list[str]:
    """Each value as it is written, so that a number is text too. Empty unless the text is a map or a list."""
    nodes = []
    with tolerated:
        documents = yaml.compose_all(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        nodes = [node for node in documents if not isinstance(node, yaml.ScalarNode)]
    values, seen = [], set()
    while nodes:
        node = nodes.pop()
        if isinstance(node, yaml.ScalarNode):
            if node.tag != "!vault":
                values.append(node.value)
        elif node not in seen:
            seen.add(node)
            nodes.extend((value for _, value in node.value) if isinstance(node, yaml.MappingNode) else node.value)
    return values


def values_named(variables: Any, is_secret_name: Callable[[str], bool]) -> list[str]:
    """A vaulted value is neither text nor a number yet, and is left until Ansible decrypts it."""
    return [
        str(value)
        for name, value in pairs_in(variables)
        if isinstance(value, (str, int)) and isinstance(name, str) and is_secret_name(name)
    ]


def variables_of(entry: Mapping[str, Any]) -> list[Any]:
    """The variables that a play, a task or a role with parameters defines."""
    if "role" in entry:
        return [entry]
    return [value for key, value in entry.items() if str(key).rpartition(".")[2] in ("vars", "set_fact")]
