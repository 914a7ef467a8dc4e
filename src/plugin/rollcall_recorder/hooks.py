"""Lets Rollcall see calls inside Ansible that no callback reports."""

from __future__ import annotations

import functools
from contextlib import suppress
from typing import Any, Callable


def after(owner: Any, name: str, listener: Callable[..., object]) -> None:
    """Gives the listener the result, or None for an error, and the arguments of each call. It disturbs none."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def call(*args: Any, **kwargs: Any) -> Any:
        result = None
        try:
            result = original(*args, **kwargs)
        finally:
            with suppress(Exception):
                listener(result, *args, **kwargs)
        return result

    setattr(owner, name, call)
