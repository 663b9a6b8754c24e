"""How locks come off and reveals fire."""

from ..model.game import USED_UP, Game, Lock, Reveal

# The closed locks of one target by their places, and for each key the places that it fits, last first.
_Hasp = tuple[dict[int, Lock], dict[str, list[int]]]


class Locks:
    """A target's state is kept only between its first use and its opening, since a game may have 100,000."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._open: set[str] = set()
        self._hasps: dict[str, _Hasp] = {}

    def closed(self, target: str) -> list[Lock]:
        return list(self._hasp(target)[0].values()) if self.is_locked(target) else []

    def is_locked(self, target: str | None) -> bool:
        return target in self._game.locks_on and target not in self._open

    def keys_of(self, target: str) -> list[str]:
        return list(self._hasp(target)[1]) if self.is_locked(target) else []

    def fits(self, target: str, key: str) -> bool:
        """Whether the key fits a lock there that is still closed."""
        if not self.is_locked(target):
            return False
        closed, fitted = self._hasp(target)
        places = fitted.get(key)
        while places and places[-1] not in closed:
            places.pop()
        return bool(places)

    def take_off(self, target: str, key: str) -> list[Lock]:
        """The first closed lock that the key fits, or all of them if it is never used up."""
        taken: list[Lock] = []
        while self.fits(target, key) and not (taken and self._game.things[key].kind in USED_UP):
            closed, fitted = self._hasps[target]
            taken.append(closed.pop(fitted[key].pop()))
            if not closed:
                self._open.add(target)
                del self._hasps[target]
        return taken

    def _hasp(self, target: str) -> _Hasp:
        if target not in self._hasps:
            locks = self._game.locks_on[target]
            fitted: dict[str, list[int]] = {}
            self._hasps[target] = dict(enumerate(locks)), fitted
            for place in reversed(range(len(locks))):
                for key in locks[place].keys:
                    fitted.setdefault(key.name, []).append(place)
        return self._hasps[target]


class Reveals:
    def __init__(self, game: Game) -> None:
        self._reveals = game.reveals
        self._missing = [len(reveal.needs) for reveal in game.reveals]
        self._waiting: dict[tuple[str, int], list[int]] = {}
        for number, reveal in enumerate(game.reveals):
            for need in reveal.needs:
                self._waiting.setdefault((need.name, need.copies), []).append(number)

    def completed_by(self, name: str, copies: int = 1) -> list[Reveal]:
        """The reveals that fire now that `name` counts, or now that this many of a token have been found."""
        fired = []
        for number in self._waiting.pop((name, copies), ()):
            self._missing[number] -= 1
            if not self._missing[number]:
                fired.append(self._reveals[number])
        return fired
