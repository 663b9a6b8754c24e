"""Loads plugins through pluggy, and names any that fails."""

import importlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, reduce
from typing import Any, TypeVar

import pluggy

from ..model.errors import EscapelintError
from ..model.finding import Severity
from ..model.names import did_you_mean
from .entry_points import entry_points
from .hooks import Format, Reader, Rule, Specification
from .room_reader import RoomReader

_Part = TypeVar("_Part", Rule, Reader, Format)
_BUILT_IN_RULES = "escapelint:rules"


class PluginError(EscapelintError):
    pass


@contextmanager
def blaming(plugin: str, doing: str) -> Iterator[None]:
    try:
        yield
    except (EscapelintError, MemoryError):
        raise
    # A plugin that calls sys.exit(0) must not pass the game.
    except (Exception, SystemExit) as error:
        raise PluginError(f'the plugin "{plugin}" failed {doing}: {type(error).__name__}: {error}') from error


class Registry:
    def __init__(self, plugin_files: Iterable[str] = (), plugins: Iterable[object] = ()) -> None:
        self._manager = pluggy.PluginManager("escapelint")
        self._manager.add_hookspecs(Specification)
        self._owners: dict[tuple[type, str], str] = {}
        for distribution, name, target in entry_points("escapelint"):
            with blaming(f"{distribution}:{name}", "to load"):
                module, _, attributes = target.partition(":")
                plugin = reduce(getattr, attributes.split(".") if attributes else [], importlib.import_module(module))
                self._register(plugin, f"{distribution}:{name}")
        if not self._manager.has_plugin(_BUILT_IN_RULES):
            raise PluginError("the built-in rules didn't load; reinstall escapelint with pip")
        for path in dict.fromkeys(plugin_files):
            with blaming(path, "to load"):
                self._register(_import_file(path), path)
        for given in plugins:
            self._register(given, self._manager.get_canonical_name(given))
        self.rules = self._collect("escapelint_rules", Rule)
        self.formats = self._collect("escapelint_formats", Format)
        # The room language takes any file that it is given, so it is asked last.
        self.readers: list[Reader] = [*self._collect("escapelint_readers", Reader).values(), RoomReader()]

    def owner(self, part: Rule | Reader | Format) -> str:
        return self._owners.get((Reader if isinstance(part, Reader) else type(part), part.name), "escapelint")

    def known_rules(self, names: Iterable[str]) -> frozenset[str]:
        for name in names:
            if name not in self.rules:
                hint = did_you_mean(name, self.rules) or "; `escapelint rules` lists them"
                raise EscapelintError(f'there is no rule called "{name}"{hint}')
        return frozenset(names)

    def _register(self, plugin: object, name: str) -> None:
        self._manager.register(plugin, name)
        self._manager.check_pending()
        if not self._manager.get_hookcallers(plugin):
            raise PluginError(f'the plugin "{name}" adds nothing; mark its hooks with @escapelint.hookimpl')

    def _collect(self, hook: str, kind: type[_Part]) -> dict[str, _Part]:
        parts: dict[str, _Part] = {}
        for implementation in getattr(self._manager.hook, hook).get_hookimpls():
            plugin = implementation.plugin_name
            others = self._manager.get_plugins() - {implementation.plugin}
            with blaming(plugin, f"in {hook}"):
                for part in (part for result in self._manager.subset_hook_caller(hook, others)() for part in result):
                    _validate(part, kind)
                    if part.name in parts:
                        raise ValueError(f'"{part.name}" is already taken by "{self._owners[kind, part.name]}"')
                    parts[part.name] = part
                    self._owners[kind, part.name] = plugin
        return parts


@cache
def installed() -> Registry:
    return Registry()


def _validate(part: Any, kind: type) -> None:
    if not isinstance(part, kind):
        raise TypeError(f"expected a {kind.__name__}, but got {part!r}")
    if not re.fullmatch(r"[a-z][a-z0-9-]*", part.name):  # type: ignore[attr-defined]
        raise ValueError(f"a name is lower-case words joined by hyphens, unlike {part.name!r}")  # type: ignore[attr-defined]
    if isinstance(part, Rule):
        Severity(part.severity)


def _import_file(path: str) -> object:
    from importlib.machinery import SourceFileLoader
    from importlib.util import module_from_spec, spec_from_loader

    if not os.path.isfile(path):
        raise PluginError(f"there is no plugin file {path}")
    loader = SourceFileLoader(f"escapelint_house_{len(sys.modules)}", path)
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    # Compiled from the named file alone, so no cached bytecode is written to or trusted from a checkout.
    exec(loader.source_to_code(loader.get_data(path), path), module.__dict__)
    return module
