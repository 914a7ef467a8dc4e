"""The plugin itself, for a run that Rollcall neither starts nor watches. It prints a record after the recap."""

from __future__ import annotations

import atexit
import base64
import json
import os
import random
import re
import string
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from ansible import constants
from ansible.utils import display

from ..internals import recorder_mark
from ..journal import Journal, debug_listeners, tolerated
from ..run.callback import RecordingCallback
from ..secrets.watcher import SecretWatcher, masked_by_ansible
from ..start.handshake import survey_launch
from ..start.launch import (
    ansible_parents,
    commit_of,
    current_executor,
    describe_launch,
    events_in,
    is_own_run,
    new_file,
    record_exit,
)
from .fields import Fields
from .masking import Masking
from .summary import Summary

DOCUMENTATION = """
name: rollcall_record
type: aggregate
short_description: Prints a record of which hosts a run targeted, connected to and gave their work
description: Written by `rollcall recorder`. `rollcall audit` reads the record from the output of the run.
"""

# Rollcall's own tables. It fills them in when it writes this plugin.
TABLES: dict[str, Any] = {}
# AWX's API cuts an event's text at 1,024 characters, and so do some system logs.
RECORD_WIDTH = 760
# A CI system masks a short secret, such as a port, wherever it finds it. So the record has no digits.
WITHOUT_DIGITS = str.maketrans("0123456789", ".+/=~^!?:;")


def record_lines(record: dict[str, Any], texts: Iterable[str]) -> Iterator[str]:
    packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
    data = base64.urlsafe_b64encode(packed).decode().rstrip("=").translate(WITHOUT_DIGITS)
    yield from (f"DATA {data[start : start + RECORD_WIDTH]}" for start in range(0, len(data), RECORD_WIDTH))
    line: list[str] = []
    for text in map(quoted, texts):
        if line and len(", ".join([*line, text])) > RECORD_WIDTH:
            yield f"TEXT [{', '.join(line)}]"
            line = []
        line.append(text)
    if line:
        yield f"TEXT [{', '.join(line)}]"
    yield "END"


def quoted(text: str) -> str:
    """JSON in which every escape has the form of four digits. So it shows if AWX has doubled the backslashes."""

    def long_form(escape: re.Match[str]) -> str:
        character = json.loads(f'"{escape[0]}"')
        return f"\\u{ord(character):04x}"

    return re.sub(r"\\[^u]", long_form, json.dumps(text))


class CallbackModule(RecordingCallback):
    CALLBACK_NAME = "rollcall_record"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.disabled = True
        # Rollcall's own plugin is here, or another copy of this one.
        if "rollcall_recorder" in sys.modules or recorder_mark(display.Display(), False):
            return
        if os.environ.get("ROLLCALL_DEBUG", "").lower() not in ("", "0", "false", "no", "off"):
            # Nothing masks these lines, so an error's text is left out. A worker's own standard error leads nowhere.
            errors = os.dup(2)
            debug_listeners.append(lambda text: os.write(errors, f"[rollcall] {text.partition(': ')[0]}\n".encode()))
        # Whatever goes wrong, the run goes on. A record that was announced and does not come fails the audit.
        with tolerated:
            parents = ansible_parents()
            if is_own_run(parents):
                recorder_mark.set(True, display.Display())
                self._announce()
                self._record(describe_launch(parents))
                self.disabled = False

    def _announce(self) -> None:
        self._id = "".join(random.SystemRandom().choices(string.ascii_lowercase, k=8))
        self._print("START")

    def _record(self, launch: dict[str, Any]) -> None:
        # Ansible removes this folder when it ends (config/manager.py).
        folder = tempfile.mkdtemp(dir=constants.DEFAULT_LOCAL_TMP)
        files = {
            name: new_file(os.path.join(folder, name)) for name in ("survey", "events", "secrets", "no-write-failed")
        }
        atexit.register(self._print_record, launch, files)
        secrets = {**TABLES["secrets"], "path": files["secrets"]}
        SecretWatcher(secrets, current_executor()).install(masks_output=False)
        record_exit(Journal(files["events"]))
        launch["commit"] = commit_of(launch["playbooks"][0])
        self.begin(survey_launch(launch, {**files, "kind": "run", "secrets": secrets, "pattern": None, "terms": []}))

    def _print_record(self, launch: dict[str, Any], files: dict[str, str]) -> None:
        with tolerated:
            # A journal deletes a file when the disk is full.
            if all(map(os.path.exists, files.values())):
                summary = Summary(Fields(TABLES["phrases"], launch["directory"]), Masking(events_in(files["secrets"])))
                record = summary.of(launch, files["survey"], files["events"])
                for line in record_lines(record, map(masked_by_ansible, summary.texts)):
                    self._print(line)

    def _print(self, text: str) -> None:
        # Lines beside a JSON document would break its readers.
        is_apart = "json" in constants.DEFAULT_STDOUT_CALLBACK
        # ansible-runner makes an event of each call. Its `stdout` file can lose the last lines that are in no event
        # (OutputEventFilter.close, in ansible_runner/utils/__init__.py).
        display.Display().display(f"ROLLCALL-RECORD {self._id} {text}", stderr=is_apart)
        (sys.stderr if is_apart else sys.stdout).flush()
