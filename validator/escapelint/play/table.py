"""The reference simulator's table: found things, checked against each other in order."""

from collections import Counter, deque
from collections.abc import Iterable
from heapq import heappop, heappush

from ..model.game import PRIZE, USED_UP, Game, Kind
from .mechanisms import Locks, Reveals
from .moves import Move, Unlock
from .trail import Trail

ESCAPED = "Have Escaped!"


class Escaped(Exception):
    """Stops the run at the prize, from however deep inside a check."""


class Table:
    """`reserved` keys are spent only when Search says so."""

    def __init__(self, game: Game, reserved: set[str], stop_at_prize: bool) -> None:
        self.locks = Locks(game)
        self.trail = Trail(game, self.locks)
        self.trace: list[str] = []
        self.moves: list[Move] = []
        self.found: Counter[str] = Counter()
        self.opened: set[str] = set()
        self._game = game
        self._reserved = reserved
        self._stop_at_prize = stop_at_prize
        self._reveals = Reveals(game)
        self._counting: deque[tuple[str, int]] = deque()
        self._length = 0
        # Things to check: name, place on the table, and whether the trace says so.
        self._unchecked: deque[tuple[str, int, bool]] = deque()
        # Where each copy of a key lies on the table. Copies are spent in that order.
        self._copies: dict[str, list[int]] = {}
        self._spent: Counter[str] = Counter()
        self._place_of: dict[str, int] = {}
        self._targets_of: dict[str, list[tuple[int, str]]] = {}
        # Boxes and doors that the team can't walk to and back from just now.
        self._far_by_rank: list[tuple[int, str]] = []
        self._far_by_room: dict[str, list[str]] = {}
        self._far: set[str] = set()

    def in_hand(self, key: str) -> bool:
        return bool(self._unused(key, 1))

    def has_seen(self, target: str) -> bool:
        return target in self._place_of

    def is_near(self, target: str) -> bool:
        return self._game.start is None or self._rank(target) >= self.trail.floor

    def have(self, name: str, room: str | None = None) -> None:
        kind = self._game.things[name].kind
        if name in self.found and kind is not Kind.TOKEN:
            return
        self.found[name] += 1
        if name == PRIZE:
            self.trace.append(ESCAPED)
            if self._stop_at_prize:
                raise Escaped
            return
        self.trace.append(f"Have {self._label(name)} from {self._label(room)}" if room else f"Have {self._label(name)}")
        self._length += 1
        self._unchecked.append((name, self._length, True))
        if kind is Kind.BOX:
            self._list_target(name)
        else:
            self._copies.setdefault(name, []).append(self._length)
            self._counting.append((name, self.found[name]))

    def enter(self, room: str, things: Iterable[str]) -> None:
        self.trail.enter(room)
        for name in things:
            self.have(name, room)
        for door in self._game.doors_at.get(room, ()):
            self._wake_in(door.source)
            self._wake_in(door.target)
            leads_out = room == door.source or not door.one_way
            if leads_out and door.name and self.locks.is_locked(door.name) and not self.has_seen(door.name):
                self._length += 1
                self._list_target(door.name)
                self._unchecked.append((door.name, self._length, False))
        self.count(room)

    def count(self, name: str) -> None:
        """Lets a room, box or door count towards reveals."""
        self._counting.append((name, 1))

    def unlock(self, target: str, key: str) -> None:
        for _ in self.locks.take_off(target, key):
            self.trace.append(f"Unlock {self._label(target)} with {self._label(key)}")
        self.moves.append(Unlock(target, key))
        if self._game.things[key].kind in USED_UP:
            self._spent[key] += 1
        if not self.locks.is_locked(target):
            self._open(target)

    def check_all(self) -> None:
        self._fire_reveals()
        self._wake_behind()
        while self._unchecked:
            name, place, aloud = self._unchecked.popleft()
            if aloud:
                self.trace.append(f"Check {self._label(name)}")
            if name in self._place_of:
                self._check_target(name)
            elif name in self._targets_of and name not in self._reserved:
                self._check_key(name, place)
            self._wake_behind()

    def _unused(self, key: str, most: int) -> list[int]:
        spent = self._spent.get(key, 0)
        return self._copies.get(key, [])[spent : spent + most]

    def _label(self, name: str) -> str:
        return name if " " in name else f"{name} {self._game.things[name].kind}"

    def _list_target(self, target: str) -> None:
        place = self._place_of.setdefault(target, self._length)
        for key in self.locks.keys_of(target):
            heappush(self._targets_of.setdefault(key, []), (place, target))

    def _check_target(self, target: str) -> None:
        if target in self.opened:
            return
        if not self.locks.is_locked(target):
            self._open(target)
        elif not self.is_near(target):
            self._put_aside(target)
        else:
            most = len(self._game.locks_on[target])
            keys = [key for key in self.locks.keys_of(target) if key not in self._reserved]
            copies = sorted((place, key) for key in keys for place in self._unused(key, most))
            for _, key in copies:
                if self.locks.fits(target, key):
                    self.unlock(target, key)

    def _check_key(self, key: str, place: int) -> None:
        targets, table_end = self._targets_of[key], self._length
        while targets and self.in_hand(key) and self._unused(key, 1)[0] <= place and targets[0][0] <= table_end:
            target = targets[0][1]
            if not self.locks.fits(target, key):
                heappop(targets)
            elif self.is_near(target):
                self.unlock(target, key)
            else:
                heappop(targets)
                self._put_aside(target)

    def _open(self, target: str) -> None:
        self.opened.add(target)
        self.trace.append(f"Open {self._label(target)}")
        if door := self._game.door_named.get(target):
            self.trail.open(door)
            self._wake_in(door.source)
            self._wake_in(door.target)
        for placement in self._game.contents.get(target, ()):
            for _ in range(placement.item.copies):
                self.have(placement.item.name)
        self.count(target)
        self._fire_reveals()

    def _fire_reveals(self) -> None:
        while self._counting:
            for reveal in self._reveals.completed_by(*self._counting.popleft()):
                for result in reveal.gives:
                    for _ in range(result.copies):
                        self.have(result.name)

    def _rank(self, target: str) -> int:
        rooms = self._game.unlocked_from(target)
        if target in self._game.door_named:
            return max(self.trail.entered.get(room, -1) for room in rooms)
        return max(map(self.trail.round_trip_rank, rooms), default=-1)

    def _put_aside(self, target: str) -> None:
        if target not in self._far:
            self._far.add(target)
            heappush(self._far_by_rank, (-self._rank(target), target))
            for room in self._game.unlocked_from(target):
                self._far_by_room.setdefault(room, []).append(target)

    def _wake_in(self, room: str) -> None:
        """A room that is new, or has a new way in or out, may have come within reach."""
        if self.trail.entered.get(room) in (None, len(self.trail.entered) - 1):
            self._wake(self._far_by_room.pop(room, []))

    def _wake_behind(self) -> None:
        woken = []
        while self._far_by_rank and -self._far_by_rank[0][0] >= self.trail.floor:
            woken.append(heappop(self._far_by_rank)[1])
        if woken:
            self._wake(woken)

    def _wake(self, targets: list[str]) -> None:
        for target in sorted(self._far.intersection(targets), key=self._place_of.__getitem__):
            self._far.remove(target)
            self._list_target(target)
            self._unchecked.append((target, self._place_of[target], False))
