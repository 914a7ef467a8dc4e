"""Holds the list in internals.py against the rest of the plugin, and against the Ansible under test."""

import ast
import re
import unittest
from pathlib import Path

import ansible
from ansible.plugins.strategy import StrategyBase
from ansible.release import __version__

from rollcall_recorder import internals

LIST = Path(internals.__file__)
ENTRIES = {name: value for name, value in vars(internals).items() if isinstance(value, internals.Private)}
# The relay is a program of its own, and never meets Ansible.
SOURCES = [path for path in LIST.parents[1].rglob("*.py") if path != LIST and path.name != "relay.py"]
PRIVATE = re.compile(r"_[A-Za-z]\w*(?<!__)")
# Ways to patch, or to reach into a running function.
REACHING = {"setattr", "delattr", "f_locals", "f_globals", "f_back", "walk_stack", "walk_tb", "__dict__"}
# What only looks private: Python's documented exit, a name in playbooks from 2.21, and the ends of other names.
PUBLIC = {"_exit", "_task", "_proxy", "_executable", "_password_file"}


def violations(source):
    for node in ast.walk(ast.parse(source)):
        name = None
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            name = node.attr
            if not isinstance(node.ctx, ast.Load) and ast.unparse(node) != "self._observer.peers":
                yield ast.unparse(node)
        elif isinstance(node, ast.keyword):
            name = node.arg
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = node.value
        elif isinstance(node, ast.Name) and node.id in REACHING:
            name = node.id
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            yield from (word for word in re.findall(r"\w+", ast.unparse(node)) if PRIVATE.fullmatch(word))
        if name and name not in PUBLIC and (PRIVATE.fullmatch(name) or name in REACHING):
            yield name


def release(text):
    return tuple(map(int, text.split(".")[:2]))


def names_in(tree):
    fields = ("id", "attr", "name", "arg", "value")
    return {value for node in ast.walk(tree) for field in fields if isinstance(value := getattr(node, field, 0), str)}


def exists(entry):
    path = Path(ansible.__file__).parent / entry.file
    if not path.exists():
        return False
    if path.suffix == ".yml":
        return f"\n{entry.name}:\n" in path.read_text()
    if isinstance(entry, internals.Patch):
        return callable(entry(entry.owner(), None))
    tree = ast.parse(path.read_text())
    if isinstance(entry, internals.Local):
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name == entry.scope]
        return any(entry.name in names_in(function) for function in functions)
    return entry.name in names_in(tree)


class Internals(unittest.TestCase):
    def test_no_other_module_has_a_private_name_or_a_patch(self):
        self.assertGreater(len(SOURCES), 30)
        self.assertEqual([(path.name, name) for path in SOURCES for name in violations(path.read_text())], [])

    def test_each_way_to_use_one_would_be_found(self):
        for source in (
            "task._uuid",
            "self._executor._task_vars",
            "getattr(task, '_ds')",
            "get_vars(_hosts=[])",
            "from ansible._internal import x",
            "sys.exit = note",
            "del display.display",
            "setattr(owner, name, call)",
            "frame.f_locals",
        ):
            with self.subTest(source):
                self.assertTrue(list(violations(source)))

    def test_every_entry_is_used(self):
        nodes = (node for path in SOURCES for node in ast.walk(ast.parse(path.read_text())))
        self.assertEqual(ENTRIES.keys() - {node.id for node in nodes if isinstance(node, ast.Name)}, set())

    def test_every_entry_says_what_happens_without_it(self):
        groups = re.findall(r"(?m)^# (.*)\n((?:\w+ = .*\n(?:[ )].*\n)*)+)", LIST.read_text())
        explained = [lines for comment, lines in groups if re.search(r". Without \w+", comment)]
        self.assertEqual(set(re.findall(r"(?m)^\w+", "".join(explained))), ENTRIES.keys())

    def test_a_patch_reaches_the_class_that_ansible_uses(self):
        self.assertIs(internals.execute_meta.owner(), StrategyBase)

    def test_this_ansible_has_the_names_that_its_release_should(self):
        for name, entry in ENTRIES.items():
            if entry.file and release(__version__) < release(entry.before or "99.0"):
                with self.subTest(name):
                    self.assertEqual(exists(entry), release(__version__) >= release(entry.since or "0.0"))
