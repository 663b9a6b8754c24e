"""The differences between two valid games, in sentences."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from ...model.game import Game, Kind
from ...model.prose import counted, listed
from ..meaning import Counts, Fitting, Meaning, Nature, Way
from .renames import renames

Fact = TypeVar("Fact", bound=Hashable)

_MOST_NAMES = 12
_REMARKS = {
    "first": "First step",
    "last": "Last step",
    "note": "Note",
    "at": "Step at {}",
    "lock": "Note on locking {}",
    "place": "Note on placing {}",
}


def _gone_and_come(old: Iterable[Fact], new: Iterable[Fact]) -> tuple[Counter[Fact], Counter[Fact]]:
    before, after = Counter(old), Counter(new)
    return before - after, after - before


def _differing(
    old: Iterable[tuple[str, Fact]], new: Iterable[tuple[str, Fact]]
) -> Iterator[tuple[str, Fact | None, Fact | None]]:
    before, after = dict(old), dict(new)
    for name in sorted(before.keys() | after.keys()):
        if before.get(name) != after.get(name):
            yield name, before.get(name), after.get(name)


class Changes:
    """All of the games' own text goes through `shown`. The values of codes are given only `with_codes`."""

    def __init__(self, old: Game, new: Game, shown: Callable[[str], str], with_codes: bool) -> None:
        self._new = Meaning(new)
        self._renames = renames(Meaning(old), self._new)
        self._old = Meaning(old, renamed=self._renames)
        self._spellings = self._old.spellings | self._new.spellings
        self._shown = shown
        self._with_codes = with_codes

    def by_topic(self) -> dict[str, list[str]]:
        topics = {
            "Locks": self._locks(),
            "Codes": self._codes(),
            "Placements": self._placements(),
            "Rooms and doors": self._ways(),
            "Puzzles": self._reveals(),
            "Equipment": self._things(),
            "Notes for staff": self._remarks(),
        }
        return {topic: sentences for topic, lines in topics.items() if (sentences := list(lines))}

    def _locks(self) -> Iterator[str]:
        sides = (((target, tuple(fittings)) for target, fittings in side.locks) for side in (self._old, self._new))
        for target, before, after in _differing(*sides):
            name = self._name(target)
            gone, come = _gone_and_come(before or (), after or ())
            if not after:
                yield f"{name} is no longer locked; it took {self._keys(gone)}."
            elif not before:
                yield f"{name} is now locked, and takes {self._keys(come)}."
            elif gone and come:
                yield f"{name} now takes {self._keys(come)} instead of {self._keys(gone)}."
            elif gone or come:
                locks = counted((gone or come).total(), "more lock" if come else "lock")
                yield f"{name} has {locks}{'' if come else ' fewer'}: {self._keys(gone or come)}."
            else:
                yield f"{name} has its locks in another order, which changes the lock that a key takes off."

    def _keys(self, fittings: Counter[Fitting]) -> str:
        def described(fitting: Fitting, copies: int) -> str:
            keys = listed(map(self._name, fitting.keys), "or", _MOST_NAMES)
            keys = f"either {keys}" if len(fitting.keys) > 1 else keys
            looks = self._shown(", ".join(filter(None, (fitting.format, fitting.label))))
            return _times(copies, f"{keys} ({looks})" if looks else keys)

        return listed((described(*entry) for entry in fittings.items()), most=_MOST_NAMES)

    def _codes(self) -> Iterator[str]:
        for code, before, after in _differing(self._old.values, self._new.values):
            if after is None:
                change = "no longer has a value"
            elif self._with_codes:
                change = f"is now {after}"
            else:
                change = "now has a value" if before is None else "has a new value"
            yield f"{self._name(code)} {change}{f'; it was {before}' if before and self._with_codes else ''}."

    def _placements(self) -> Iterator[str]:
        for item, before, after in _differing(self._old.places, self._new.places):
            was, now = Counter(dict(before or ())), Counter(dict(after or ()))
            name, gone, come = self._name(item), was - now, now - was
            if gone and come and gone.total() == come.total():
                copies = gone.total()
                some = f"{copies:,} × {name}" if was.total() > 1 else name
                sources, targets = (self._places(places, counts=len(places) > 1) for places in (gone, come))
                yield f"{some} moved from {sources} to {targets}."
                continue
            total = f" ({now.total():,} in all, was {was.total():,})" if max(was.total(), now.total()) > 1 else ""
            parts = [
                f"{verb} {self._places(places)}"
                for verb, places in (("taken out of", gone), ("put in", come))
                if places
            ]
            yield f"{name} is {', and '.join(parts)}{total}."

    def _places(self, places: Counter[str], counts: bool = True) -> str:
        names = (
            (self._name(place) or "the open") + f" (× {copies:,})" * (counts and copies > 1)
            for place, copies in places.items()
        )
        return listed(names, most=_MOST_NAMES)

    def _ways(self) -> Iterator[str]:
        old, new = self._old, self._new
        if old.start != new.start:
            now = f"The team now starts in {self._name(new.start)}" if new.start else "The game now has no start"
            yield now + (f", not {self._name(old.start)}." if old.start and new.start else ".")
        yield from _new_and_removed(old.ways, new.ways, self._way)

    def _way(self, way: Way) -> str:
        source, target = self._name(way.source), self._name(way.target)
        route = f"one way from {source} to {target}" if way.one_way else f"between {source} and {target}"
        return f"{self._name(way.name) or 'a doorway'}, {route}"

    def _reveals(self) -> Iterator[str]:
        def described(reveal: tuple[Counts, Counts]) -> str:
            needs, gives = (
                listed((_times(copies, self._name(name)) for name, copies in side), most=_MOST_NAMES) for side in reveal
            )
            return f"{needs} {'reveals' if len(reveal[0]) == 1 else 'reveal'} {gives}"

        return _new_and_removed(self._old.reveals, self._new.reveals, described)

    def _things(self) -> Iterator[str]:
        for old_name, new_name in self._renames.items():
            yield f"{self._shown(new_name)} takes the place of {self._shown(old_name)}."
        for thing, before, after in _differing(self._old.things, self._new.things):
            name = self._name(thing)
            if before and after and _sort(before) == _sort(after):
                yield f"{name} has a new description."
            elif before and after:
                yield f"{name} is now {_sort(after)}; it was {_sort(before)}."
            elif (nature := before or after) and nature.kind != Kind.DOOR:
                yield f"{'New' if after else 'Removed'}: {name}, {_sort(nature)}."

    def _remarks(self) -> Iterator[str]:
        old, new = self._old, self._new
        if old.title != new.title:
            before, after = (f'"{self._shown(side.title)}"' if side.title else "blank" for side in (old, new))
            yield f"The title is now {after}; it was {before}."
        gone, come = _gone_and_come(old.remarks, new.remarks)
        was, now = (Counter(remark[:2] for remark in remarks.elements()) for remarks in (gone, come))
        reworded = [remark for remark in come if was[remark[:2]] == now[remark[:2]] == 1]
        added, removed = ([it for it in side if not was[it[:2]] == now[it[:2]] == 1] for side in (come, gone))
        for remarks, verb in ((reworded, "changed to"), (added, "added"), (removed, "removed")):
            subjects: dict[tuple[str, str], list[str]] = {}
            for remark in remarks:
                subjects.setdefault((remark.on, remark.text), []).append(self._name(remark.about))
            for (on, text), names in subjects.items():
                yield f"{_REMARKS[on].format(listed(names, most=_MOST_NAMES))} {verb}: {self._shown(text)}"
        if old.remarks != new.remarks and not gone and not come:
            yield "The First or Last steps are in another order."

    def _name(self, folded: str) -> str:
        return self._shown(self._spellings.get(folded, folded))


def _new_and_removed(old: Iterable[Fact], new: Iterable[Fact], described: Callable[[Fact], str]) -> Iterator[str]:
    gone, come = _gone_and_come(old, new)
    yield from (f"New: {described(fact)}." for fact in come)
    yield from (f"Removed: {described(fact)}." for fact in gone)


def _times(copies: int, name: str) -> str:
    return f"{copies:,} × {name}" if copies > 1 else name


def _sort(nature: Nature) -> str:
    marks = (word for word in ("optional", "fixed", "decoy") if getattr(nature, word))
    words = " ".join([*marks, nature.kind])
    return f"{'an' if nature.optional else 'a'} {words}"
