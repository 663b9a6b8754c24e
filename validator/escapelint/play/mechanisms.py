"""How locks come off and reveals fire."""

from ..model.game import USED_UP, Game, Lock, Reveal


class Locks:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._closed: dict[str, dict[int, Lock]] = {}
        # For each target and key, the places of the locks that it fits, last first.
        self._fitted: dict[str, dict[str, list[int]]] = {}
        for target, locks in game.locks_on.items():
            self._closed[target] = dict(enumerate(locks))
            fitted = self._fitted[target] = {}
            for place in reversed(range(len(locks))):
                for key in locks[place].keys:
                    fitted.setdefault(key.name, []).append(place)

    def closed(self, target: str) -> list[Lock]:
        return list(self._closed.get(target, {}).values())

    def is_locked(self, target: str | None) -> bool:
        return bool(target and self._closed.get(target))

    def keys_of(self, target: str) -> list[str]:
        return list(self._fitted.get(target, ()))

    def fits(self, target: str, key: str) -> bool:
        """Whether the key fits a lock there that is still closed."""
        places = self._fitted[target].get(key) if target in self._fitted else None
        while places and places[-1] not in self._closed[target]:
            places.pop()
        return bool(places)

    def take_off(self, target: str, key: str) -> list[Lock]:
        """The first closed lock that the key fits, or all of them if it is never used up."""
        taken: list[Lock] = []
        while self.fits(target, key) and not (taken and self._game.things[key].kind in USED_UP):
            taken.append(self._closed[target].pop(self._fitted[target][key].pop()))
        return taken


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
