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
from ansible.parsing.vault import VaultLib, is_encrypted_file
from ansible.plugins.vars import BaseVarsPlugin
from ansible.template import Templar
from ansible.utils import display

from .hooks import after
from .journal import Journal, text_listeners
from .secret_values import TEMPLATE, entries_of, pairs_in, values_in_vault, values_named, variables_of
from .shared_cache import SharedCache

# What ansible-core 2.22 prints in place of a secret that it knows of.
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
        self._executor = executor
        self._read: set[int] = set()
        self._templates: set[str] = set()

    def install(self, *, masks_output: bool) -> None:
        with self._journal.guard():
            self._listen()
            if masks_output:
                self._keep_lines_whole()
            self._catch_up()

    def _listen(self) -> None:
        loader, inventory = self._executor._loader, self._executor._inventory
        after(VaultLib, "decrypt_and_get_vault_id", lambda result, *_, **__: self._decrypted(result[0]))
        after(type(loader), "load", self._loaded)
        after(type(inventory), "refresh_inventory", lambda *_: self._search(inventory_variables(inventory)))
        after(type(inventory), "add_dynamic_host", lambda _, __, host, *___: self._added(host))
        # include_vars reads its file in a worker, and the next worker must know the templates too.
        after(type(self._executor._variable_manager), "set_host_variable", self._set)
        after(BaseVarsPlugin, "__init__", lambda _, plugin, *__, **___: self._watch_vars_plugin(type(plugin)))
        for kind in BaseVarsPlugin.__subclasses__():
            self._watch_vars_plugin(kind)
        after(display.Display(), "do_var_prompt", lambda answer, name, *_, **__: self._search({name: answer}))
        text_listeners.append(lambda text: self._add(hidden_parts(text, masked_by_ansible(text))))

    def _catch_up(self) -> None:
        """Ansible read the passwords, the inventory and the extra variables before it loaded this plugin."""
        executor, loader = self._executor, self._executor._loader
        passwords = [*executor.passwords.values(), *(secret.bytes for _, secret in loader._vault.secrets or ())]
        self._tell("secrets", [os.fsdecode(password) for password in passwords if password])
        variables = [
            *inventory_variables(executor._inventory),
            executor._variable_manager.extra_vars,
            *loader._FILE_CACHE.values(),
        ]
        self._search(variables)
        # From ansible-core 2.19, an inline value is decrypted once and kept.
        self._add(text for _, value in pairs_in(variables) if (text := getattr(value, "_plaintext", None)))
        files = [value[1:] for value in context.CLIARGS["extra_vars"] if value.startswith("@")]
        files += [path for source in executor._inventory._sources for path in files_of(source)]
        for path in {*files, *loader._FILE_CACHE}:
            # Ansible may not have needed this file, or this vault's password.
            with suppress(Exception):
                self._decrypt_again(os.path.expanduser(path))

    def _decrypt_again(self, path: str) -> None:
        loader = self._executor._loader
        # A pipe can be read only once.
        if not os.path.isfile(path):
            return
        with open(path, "rb") as file:
            if is_encrypted_file(file, count=len("$ANSIBLE_VAULT")):
                loader._vault.decrypt(file.read())
            elif re.search(rb"(?m)^plugin:", content := file.read(2**16)):
                # An inventory plugin's settings. str() decrypts an inline value.
                for _, value in pairs_in(loader.load(content.decode())):
                    str(value)

    def _decrypted(self, plaintext: bytes) -> None:
        if self._is_new(plaintext):
            self._add(values_in_vault(plaintext))

    def _loaded(self, parsed: Any, _loader: Any, data: str, file_name: str | None = None, *_: Any, **__: Any) -> None:
        if not self._is_new((data, file_name)):
            return
        if parsed is None:
            # It may not parse, and Ansible then quotes its lines.
            self._search([{name: value} for name, value in re.findall(r"""(\w+):[ \t]+["']?([^\n"']+)""", data)])
        entries = list(entries_of(parsed))
        self._search(parsed if isinstance(parsed, Mapping) else [variables_of(entry) for entry in entries])
        was_vaulted = hash(data.encode(errors="surrogateescape")) in self._read
        if entries and file_name and not was_vaulted:
            role = re.findall(r"([^/]+)/(?:tasks|handlers)/", file_name)
            names = [entry["name"] for entry in entries if isinstance(entry.get("name"), str)]
            patterns = [term for entry in entries for term in re.findall(r"[\w.-]+", str(entry.get("hosts", "")))]
            tags = [tag for entry in entries for tag in re.findall(r"[\w.:-]+", str(entry.get("tags", "")))]
            self._tell("names", [file_name, *role, *names, *patterns, *tags])

    def _watch_vars_plugin(self, kind: type) -> None:
        # The files of Ansible's own plugin have been searched once, as they were loaded.
        if not kind.__module__.endswith("host_group_vars") and self._is_new(kind):
            after(kind, "get_vars", lambda variables, *_, **__: self._search(variables))

    def _set(self, _result: None, _manager: Any, _host: str, name: str, value: Any) -> None:
        self._search({name: value})

    def _added(self, host: Any) -> None:
        # From ansible-core 2.21 it is an object, and its groups have another name.
        get: Any = host.get if isinstance(host, Mapping) else functools.partial(getattr, host)
        self._search(get("host_vars"))
        self._tell("hosts", [get("host_name"), *(get("groups", None) or get("parent_group_names", None) or ())])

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
        self._tell(
            "secrets",
            [one for one in found if len(one) >= self._shortest and not re.fullmatch("-----[A-Z ]+-----", one)],
        )

    def _follow(self, templates: Iterable[str]) -> None:
        """What these templates give is a secret. It is learnt if and when Ansible renders them."""
        was_empty = not self._templates
        self._templates.update(templates)
        if was_empty and self._templates:
            templar = Templar(loader=self._executor._loader)
            after(type(getattr(templar, "_engine", templar)), "template", self._rendered)

    def _rendered(self, result: Any, _templar: Any, variable: Any, *_: Any, **__: Any) -> None:
        is_secret = isinstance(variable, str) and variable in self._templates and isinstance(result, (str, int))
        if is_secret and result != variable and self._is_new(str(result)):
            self._add([str(result)])

    def _is_new(self, content: object) -> bool:
        """Ansible reads `vars_files` again for each task of each host."""
        is_new = hash(content) not in self._read
        self._read.add(hash(content))
        return is_new

    def _tell(self, event: str, values: list[str]) -> None:
        if not values:
            return
        self._has_secrets[0] |= event == "secrets"
        write = functools.partial(self._journal.write, event, values=values)
        try:
            # Each worker finds the same values. One writes them, and the others wait until it has.
            self._cache.get([event, sorted(values)], write)
        except OSError:
            write()

    def _keep_lines_whole(self) -> None:
        """Older releases wrap a warning at spaces and hyphens, and half a secret would not be found."""

        def wrap(text: str, *args: Any, **kwargs: Any) -> list[str]:
            return [text] if self._has_secrets[0] else textwrap.wrap(text, *args, **kwargs)

        if hasattr(display, "textwrap"):
            display.textwrap = SimpleNamespace(**{**vars(textwrap), "wrap": wrap})


def inventory_variables(inventory: Any) -> list[Any]:
    return [entity.vars for entity in (*inventory.hosts.values(), *inventory.groups.values())]


def files_of(source: str) -> Iterator[str]:
    """The files of an inventory source, less the variables that Ansible reads only when it needs them."""
    yield source
    for folder, folders, names in os.walk(source, followlinks=True):
        folders[:] = [name for name in folders if name not in ("group_vars", "host_vars") and name[0] != "."]
        yield from (os.path.join(folder, name) for name in names)


@functools.cache
def ansibles_mask() -> Callable[[str], object]:
    with suppress(ImportError):
        from ansible.module_utils.secrets import mask_secrets

        return mask_secrets  # type: ignore[no-any-return]
    return str


def masked_by_ansible(text: str) -> str:
    """From ansible-core 2.22, Ansible masks the secrets that it knows of."""
    return str(ansibles_mask()(text))


def hidden_parts(text: str, masked: str) -> tuple[str, ...]:
    """What Ansible has taken out of a text."""
    match = REDACTED in masked and re.fullmatch("(.+?)".join(map(re.escape, masked.split(REDACTED))), text, re.DOTALL)
    return match.groups() if match else ()
