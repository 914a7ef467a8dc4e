"""Reads Jinja expressions as text: their clauses, and the variables that they use."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

TEMPLATE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
TOKEN = re.compile(rf"{STRING}|[\w.]+|\S", re.DOTALL)
# Not an attribute, a filter or a test.
NAME = re.compile(rf"{STRING}|(?:[.|]\s*|\bis\s+(?:not\s+)?)\w+|\b([A-Za-z_]\w*)", re.DOTALL)
OWN_HOSTVAR = re.compile(r"""\bhostvars\[\s*inventory_hostname\s*\](?:\.(\w+)|\[["'](\w+)["']\])""")
FALSE = ("false", "no", "off", "0")


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [] if value is None else [value]


def is_false(value: Any) -> bool:
    """Whether a keyword such as `failed_when` is written as false. The items of a list must all hold."""
    return any(bare(item).lower() in FALSE for item in as_list(value))


def bare(condition: Any) -> str:
    """Older playbooks put a condition into braces."""
    text = str(condition).strip()
    return text[2:-2].strip() if text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1 else text


@functools.cache
def split(text: str, word: str) -> list[str]:
    """The parts that `and` or `or` joins, also inside brackets around the whole."""
    depth, outer, groups = 0, [], 0
    for token in TOKEN.finditer(text):
        if token[0] in "([{":
            groups += depth == 0
            depth += 1
        elif token[0] in ")]}":
            depth -= 1
        elif depth == 0:
            outer.append(token)
    if not outer and groups == 1 and text.startswith("("):
        return split(text[1:-1].strip(), word)
    joints = [token for token in outer if token[0] == word]
    if not joints or any(token[0] in ("if", "or") and token[0] != word for token in outer):
        return [text]
    edges = zip([0, *(joint.end() for joint in joints)], [*(joint.start() for joint in joints), len(text)])
    return [part for start, end in edges for part in split(text[start:end].strip(), word)]


def clauses_of(conditions: Any) -> list[str]:
    return [clause for condition in as_list(conditions) if bare(condition) for clause in split(bare(condition), "and")]


def expressions_in(value: Any) -> list[str]:
    """What stands between braces in a value, at any depth."""
    texts = [item for _, item in pairs_in([value]) if isinstance(item, str) and "{" in item]
    return [found[2:-2] for text in texts for found in TEMPLATE.findall(text)]


@functools.cache
def names_in(expression: str) -> frozenset[str]:
    return frozenset(filter(None, NAME.findall(OWN_HOSTVAR.sub(r" \1\2", expression))))


def with_names_replaced(expression: str, texts: Mapping[str, str]) -> str:
    return NAME.sub(lambda found: texts.get(found[1], found[0]), expression)


def with_definitions(expressions: list[str], variables: Mapping[str, Any], ends: Iterable[str] = ()) -> Iterator[str]:
    """The expressions, and those of the variables that they use, and so on, up to the variables in `ends`."""
    waiting, seen = list(expressions), {"vars", "hostvars", *ends}
    while waiting:
        yield (expression := waiting.pop())
        for name in names_in(expression) - seen:
            seen.add(name)
            if name in variables:
                waiting += expressions_in(variables[name])


def pairs_in(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every value with its key or index, at any depth. YAML's aliases can make a loop."""
    waiting, seen = [data], set()
    while waiting:
        item = waiting.pop()
        if isinstance(item, (dict, list)) and id(item) not in seen:
            seen.add(id(item))
            for key, value in item.items() if isinstance(item, dict) else enumerate(item):
                yield key, value
                waiting.append(value)
