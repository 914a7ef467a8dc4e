"""Lets Rollcall see calls inside Ansible that no callback reports."""

from __future__ import annotations

import functools
from contextlib import suppress
from typing import Any, Callable


def after(owner: Any, name: str, listener: Callable[..., object]) -> None:
    """Gives the listener the result and the arguments of each call of a method. It cannot disturb the call."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def call(*args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        with suppress(Exception):
            listener(result, *args, **kwargs)
        return result

    setattr(owner, name, call)
