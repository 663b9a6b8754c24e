"""Where the team can still walk, kept up to date without searching the map."""

from ..model.game import Door, Game
from .mechanisms import Locks


class Trail:
    """The rooms entered, in order.

    Doors stay open, so from any entered room the team could walk again to where it stands. The rooms that it can
    get back to are therefore the latest ones entered: those from `floor` on. Passing a door that gives no way
    back raises the floor, and finding a way to an earlier room lowers it.
    """

    def __init__(self, game: Game, locks: Locks) -> None:
        self._game = game
        self._locks = locks
        self.entered: dict[str, int] = {}
        self._floors = [0]
        self._way_in: dict[str, int] = {}
        self._has_way_back: set[str] = set()

    @property
    def floor(self) -> int:
        return self._floors[-1]

    def can_return_to(self, room: str) -> bool:
        return self.entered.get(room, -1) >= self.floor

    def can_go_to(self, room: str) -> bool:
        """Whether a walk through entered rooms gets there, way back or not."""
        return self._game.start is None or self.entered.get(room, self._way_in.get(room, -1)) >= self.floor

    def round_trip_rank(self, room: str) -> int:
        """The team can walk to the room and back whenever `floor` is no higher than this."""
        if room in self.entered:
            return self.entered[room]
        return self._way_in.get(room, -1) if room in self._has_way_back else -1

    def enter(self, room: str) -> None:
        self.entered[room] = len(self.entered)
        if self._game.start is not None and self.entered[room]:
            self._floors.append(self.entered[room])
        for door in self._game.doors_at.get(room, ()):
            if not self._locks.is_locked(door.name):
                self.open(door)

    def open(self, door: Door) -> None:
        self._link(door.source, door.target)
        if not door.one_way:
            self._link(door.target, door.source)

    def _link(self, source: str, target: str) -> None:
        if target not in self.entered:
            self._way_in[target] = max(self._way_in.get(target, -1), self.entered.get(source, -1))
        elif source not in self.entered:
            self._has_way_back.add(source)
        elif self.can_return_to(source):
            while self._floors[-1] > self.entered[target]:
                self._floors.pop()
