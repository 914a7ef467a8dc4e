"""Tells Rollcall of each secret that Ansible comes to know, before Ansible can print it."""

from __future__ import annotations

import functools
import mmap
import os
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Callable

from ansible import context
from ansible.parsing.vault import is_encrypted_file
from ansible.plugins.vars import BaseVarsPlugin
from ansible.template import Templar
from ansible.utils import display

from ..internals import (
    add_dynamic_host,
    decrypt_vault,
    display_wrapping,
    engine_of,
    file_cache_of,
    get_plugin_variables,
    inventory_of,
    load_text,
    loader_of,
    make_vars_plugin,
    plaintext_of,
    prompt_for_variable,
    refresh_inventory,
    render_template,
    set_host_variable,
    sources_of,
    variable_manager_of,
    vault_of,
)
from ..journal import Guard, Journal, SharedCache, debug_listeners, text_listeners, tolerated
from ..playbook.expressions import TEMPLATE, pairs_in
from ..playbook.tasks import entries_of
from .values import values_in_vault, values_named, variables_of

# What ansible-core 2.22 prints in place of a secret that it knows of (ansible.module_utils.secrets).
REDACTED = "$REDACTED$"


class SecretWatcher:
    """It only listens to what Ansible does anyway, so it runs no lookup."""

    def __init__(self, job: dict[str, Any], executor: Any) -> None:
        self._shortest = job["shortest"]
        pattern = re.compile(job["name"], re.IGNORECASE)
        self._is_secret_name = functools.cache(lambda name: pattern.search(name) is not None)
        # If a secret cannot be written, the file itself is deleted. Rollcall then shows no more output.
        self._journal = Journal(job["path"], marker=job["path"])
        self._cache = SharedCache(job["path"])
        # Shared with the forked workers.
        self._has_secrets = mmap.mmap(-1, 1)
        self._loader, self._variables = loader_of(executor), variable_manager_of(executor)
        self._inventory = inventory_of(self._variables)
        self._passwords = executor.passwords or {}
        if job.get("debug"):
            debug_listeners.append(lambda text: self._journal.write("debug", text=text))
        self._read: set[int] = set()
        self._templates: set[str] = set()

    def install(self, *, masks_output: bool) -> None:
        with self._journal.guard:
            self._listen()
            if masks_output:
                self._keep_lines_whole()
            self._catch_up()

    def _listen(self) -> None:
        guard = self._journal.guard
        decrypt_vault.after(lambda result, *_, **__: self._decrypted(result[0]), guard)
        load_text.after(self._loaded, guard, on_error=True)
        refresh_inventory.after(lambda *_: self._search(inventory_variables(self._inventory)), guard, on_error=True)
        add_dynamic_host.after(self._added, guard, on_error=True)
        # include_vars reads its file in a worker, and the next worker must know the templates too.
        set_host_variable.after(lambda _, __, host, varname, value: self._search({varname: value}), guard)
        make_vars_plugin.after(lambda _, plugin, *__, **___: self._watch_vars_plugin(type(plugin)), guard)
        for kind in BaseVarsPlugin.__subclasses__():
            self._watch_vars_plugin(kind)
        prompt_for_variable.after(lambda answer, _, varname, *__, **___: self._search({varname: answer}), guard)
        text_listeners.append(lambda text: self._add(hidden_parts(text, masked_by_ansible(text))))

    def _catch_up(self) -> None:
        """Ansible read the passwords, the inventory and the extra variables before it loaded this plugin."""
        loader = self._loader
        passwords = [*self._passwords.values(), *(secret.bytes for _, secret in vault_of(loader).secrets or ())]
        self._report("secrets", [os.fsdecode(password) for password in passwords if password])
        variables = [
            *inventory_variables(self._inventory),
            self._variables.extra_vars,
            *file_cache_of(loader).values(),
        ]
        self._search(variables)
        # From ansible-core 2.19, an inline value is decrypted once and kept (parsing/vault/__init__.py).
        self._add(text for _, value in pairs_in(variables) if (text := plaintext_of(value, None)))
        files = [value[1:] for value in context.CLIARGS.get("extra_vars", ()) if value.startswith("@")]
        files += [path for source in sources_of(self._inventory) for path in files_of(source)]
        for path in {*files, *file_cache_of(loader)}:
            # Ansible may not have needed this file, or this vault's password.
            with tolerated:
                self._decrypt_again(os.path.expanduser(path))

    def _decrypt_again(self, path: str) -> None:
        loader = self._loader
        # A pipe can be read only once.
        if not os.path.isfile(path):
            return
        with open(path, "rb") as file:
            if is_encrypted_file(file, count=len("$ANSIBLE_VAULT")):
                vault_of(loader).decrypt(file.read())
            elif re.search(rb"(?m)^plugin:", content := file.read(2**16)):
                # An inventory plugin's settings. str() decrypts an inline value.
                for _, value in pairs_in(loader.load(content.decode())):
                    str(value)

    def _decrypted(self, plaintext: bytes) -> None:
        if self._is_new(plaintext):
            self._add(values_in_vault(plaintext))

    def _loaded(self, parsed: Any, _loader: Any, data: Any, file_name: str | None = None, *_: Any, **__: Any) -> None:
        # A plugin may pass bytes, or an open file.
        data = data.decode(errors="surrogateescape") if isinstance(data, bytes) else str(data)
        if not self._is_new((data, file_name)):
            return
        if parsed is None:
            # It may not parse, and Ansible then quotes its lines (errors/__init__.py).
            self._search([{name: value} for name, value in re.findall(r"""(\w+):[ \t]+["']?([^\n"']+)""", data)])
        entries = list(entries_of(parsed))
        self._search(parsed if isinstance(parsed, Mapping) else [variables_of(entry) for entry in entries])
        was_vaulted = hash(data.encode(errors="surrogateescape")) in self._read
        if entries and file_name and not was_vaulted:
            role = re.findall(r"([^/]+)/(?:tasks|handlers)/", file_name)
            names = [entry["name"] for entry in entries if isinstance(entry.get("name"), str)]
            patterns = [term for entry in entries for term in re.findall(r"[\w.-]+", str(entry.get("hosts", "")))]
            tags = [tag for entry in entries for tag in re.findall(r"[\w.:-]+", str(entry.get("tags", "")))]
            self._report("names", [file_name, *role, *names, *patterns, *tags])

    def _watch_vars_plugin(self, kind: type) -> None:
        # The files of Ansible's own plugin have been searched once, as they were loaded.
        if not kind.__module__.endswith("host_group_vars") and self._is_new(kind):
            get_plugin_variables.after(lambda variables, *_, **__: self._search(variables), self._journal.guard, kind)

    def _added(self, _result: object, _manager: Any, host_info: Any, *_: Any, **__: Any) -> None:
        # From ansible-core 2.21 it is an object, and its groups have another name (inventory/manager.py).
        get: Any = host_info.get if isinstance(host_info, Mapping) else functools.partial(getattr, host_info)
        self._search(get("host_vars"))
        self._report("hosts", [get("host_name"), *(get("groups", None) or get("parent_group_names", None) or ())])

    def _search(self, variables: Any) -> None:
        values = values_named(variables, self._is_secret_name)
        self._follow(value for value in values if TEMPLATE.search(value))
        self._add(value for value in values if not TEMPLATE.search(value))

    def _add(self, values: Iterable[str]) -> None:
        found: set[str] = set()
        for value in values:
            if TEMPLATE.search(value):
                self._follow([value])
            for part in {value, *TEMPLATE.split(value)}:
                found.update(line.strip() for line in (part, *part.splitlines()))
        # The lines around a PEM key are the same for all keys.
        self._report(
            "secrets",
            [one for one in found if len(one) >= self._shortest and not re.fullmatch("-----[A-Z ]+-----", one)],
        )

    def _follow(self, templates: Iterable[str]) -> None:
        """What these templates give is a secret. It is learnt if and when Ansible renders them."""
        was_empty = not self._templates
        self._templates.update(templates)
        if was_empty and self._templates:
            templar = Templar(loader=self._loader)
            render_template.around(self._render, type(engine_of(templar, templar)))

    def _render(
        self, original: Callable[..., Any], templar: Any, variable: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        """Every template of the run passes through here, so it does little for the others."""
        result = original(templar, variable, *args, **kwargs)
        if isinstance(variable, str) and variable in self._templates and isinstance(result, (str, int)):
            with self._journal.guard:
                if result != variable and self._is_new(str(result)):
                    self._add([str(result)])
        return result

    def _is_new(self, content: object) -> bool:
        """Ansible reads `vars_files` again for each task of each host (vars/manager.py)."""
        is_new = hash(content) not in self._read
        self._read.add(hash(content))
        return is_new

    def _report(self, event: str, values: list[str]) -> None:
        if not values:
            return
        self._has_secrets[0] |= event == "secrets"
        write = functools.partial(self._journal.write, event, values=values)
        with Guard(lambda _: write(), OSError):
            # Each worker finds the same values. One writes them, and the others wait until it has.
            self._cache.get([event, sorted(values)], write)

    def _keep_lines_whole(self) -> None:
        """Before 2.19, utils/display.py wraps a warning at spaces and hyphens, and half a secret would not be found."""

        def wrap(text: str, *args: Any, **kwargs: Any) -> list[str]:
            return [text] if self._has_secrets[0] else textwrap.wrap(text, *args, **kwargs)

        if display_wrapping(display, None):
            display_wrapping.set(SimpleNamespace(**{**vars(textwrap), "wrap": wrap}))


def inventory_variables(inventory: Any) -> list[Any]:
    return [entity.vars for entity in (*inventory.hosts.values(), *inventory.groups.values())]


def files_of(source: str) -> Iterator[str]:
    """The files of an inventory source, less the variables that Ansible reads only when it needs them."""
    yield source
    for folder, folders, names in os.walk(source, followlinks=True):
        folders[:] = [name for name in folders if name not in ("group_vars", "host_vars") and name[0] != "."]
        yield from (os.path.join(folder, name) for name in names)


@functools.cache
def masking_function() -> Callable[[str], object]:
    with suppress(ImportError):
        from ansible.module_utils.secrets import mask_secrets

        return mask_secrets  # type: ignore[no-any-return]
    return str


def masked_by_ansible(text: str) -> str:
    """From ansible-core 2.22, Ansible masks the secrets that it knows of."""
    return str(masking_function()(text))


def hidden_parts(text: str, masked: str) -> tuple[str, ...]:
    """What Ansible has taken out of a text."""
    match = REDACTED in masked and re.fullmatch("(.+?)".join(map(re.escape, masked.split(REDACTED))), text, re.DOTALL)
    return match.groups() if match else ()
