"""Reduces an error to the known phrases that it holds. Its text is a host's output, and stays out of a record."""

from __future__ import annotations

import functools
import re
from typing import Any


@functools.cache
def compiled(source: str, flags: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | (re.IGNORECASE * ("i" in flags)) | (re.MULTILINE * ("m" in flags)))


def gist_of(message: str, phrases: dict[str, Any]) -> dict[str, Any]:
    """`phrases` are Rollcall's own: see verdict/classify.ts."""
    text = functools.reduce(lambda rest, noise: compiled(*noise).sub("", rest), phrases["noise"], message)
    text = "\n".join(filter(None, map(str.strip, re.split(r"[\r\n]+", text))))
    ruled_out = "remote-setup" if compiled(*phrases["no_session"]).search(text) else None
    causes = (cause for cause, pattern in phrases["causes"] if cause != ruled_out and compiled(*pattern).search(text))
    marks = [mark for mark, pattern in phrases["marks"].items() if compiled(*pattern).search(message)]
    return {"cause": next(causes, "unknown"), "marks": marks}
