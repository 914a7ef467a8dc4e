"""Reads from a condition's text what it asks about a task's error."""

from __future__ import annotations

import re
from collections.abc import Iterator

ERROR_FIELD = r"(?:rc|failed|failure|succeeded|success|successful|msg|stderr\w*|status)\b"
# As an attribute, a test, a filter, a subscript or the argument of a filter. Not as a variable, or as any other text.
ABOUT_ERROR = re.compile(
    rf"""(?:[.|]\s*|\bis\s+(?:not\s+)?|(?:[\w\])]\[|\b(?:\w+attr|select|reject|get)\(|attribute\s*=)\s*["']){ERROR_FIELD}"""
)
RC = (
    r"""\b(?P<variable>\w+)(?:\.\w+|\[[^\]]*\])*?(?:\.rc\b|\[["']rc["']\]|\.get\(["']rc["'][^)]*\))"""
    r"(?:\s*\|\s*\w+(?:\([^)]*\))?)*\)?"
)
CODES = r"""(?P<codes>["']?\d+["']?|[\[(][\d\s,"']+[\])])"""
# As in `check.rc == 100`, `100 == check.rc` and `results | selectattr('rc', 'eq', 100)`.
COMPARISONS = (
    re.compile(rf"{RC}\s*(?P<test>[=!]=|(?:is\s+)?(?:not\s+)?(?:in|eq|equalto|ne))\s*{CODES}"),
    re.compile(rf"(?<![\w.]){CODES}\s*(?P<test>[=!]=)\s*{RC}"),
    re.compile(
        rf"""(?P<variable>selectattr)\(\s*["']rc["']\s*,\s*["'](?P<test>[=!]=|eq|equalto|ne|in)["']\s*,\s*{CODES}"""
    ),
)


def codes_named(expression: str) -> Iterator[tuple[str, int]]:
    """Each exit code that the expression compares with, and the variable that the code is taken from."""
    for pattern in COMPARISONS:
        for comparison in pattern.finditer(expression):
            yield from ((comparison["variable"], code) for code in codes_in(comparison))


def codes_in(comparison: re.Match[str]) -> list[int]:
    return [int(code) for code in re.findall(r"\d+", comparison["codes"])]


def is_about_any_error(expression: str) -> bool:
    """`rc == 0` and `is failed` are. `rc == 100` says nothing about an error that has another code."""

    def unless_for_some_errors(comparison: re.Match[str]) -> str:
        is_negated = re.search(r"!=|\bnot\b|\bne\b", comparison["test"])
        return comparison[0] if is_negated or 0 in codes_in(comparison) else ""

    for pattern in COMPARISONS:
        expression = pattern.sub(unless_for_some_errors, expression)
    return ABOUT_ERROR.search(expression) is not None
