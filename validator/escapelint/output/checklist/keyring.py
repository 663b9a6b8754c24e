"""Which boxes and doors have their keys to hand, as a set-up game is taken apart."""

from collections import Counter

from .layout import Layout


class Keyring:
    """Staff use nothing up, so one key serves every lock that it fits, even where no team could open them all.

    A box or door has *all* its keys once every copy of everything that fits it is in hand, and *enough* once
    each of its locks could be worked. Knowledge and fixtures are never put away, so nothing waits for them.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.taken: Counter[str] = Counter()
        self.keys_of: dict[str, list[str]] = {}
        self._lacking: Counter[str] = Counter()
        self._targets_of: dict[str, list[str]] = {}
        self._unworkable: dict[str, set[int]] = {}
        self._locks_waiting: dict[tuple[str, int], list[tuple[str, int]]] = {}
        for target in layout.game.locks_on:
            self._add(target)

    def has_all(self, target: str | None) -> bool:
        return not (target and self._lacking[target])

    def has_enough(self, target: str) -> bool:
        return not self._unworkable.get(target)

    def take(self, name: str, copies: int) -> list[str]:
        """Gives the boxes and doors that are the better for it."""
        helped = []
        for count in range(self.taken[name] + 1, self.taken[name] + copies + 1):
            for target, place in self._locks_waiting.pop((name, count), ()):
                self._unworkable[target].discard(place)
                helped.append(target)
        self.taken[name] += copies
        if self.taken[name] >= self._layout.stock[name]:
            for target in self._targets_of.pop(name, ()):
                self._lacking[target] -= 1
                helped.append(target)
        return helped

    def _add(self, target: str) -> None:
        stock, locks = self._layout.stock, self._layout.real_locks(target)
        keys = list(dict.fromkeys(key.name for lock in locks for key in lock.keys if key.name in stock))
        self.keys_of[target] = keys
        self._lacking[target] = len(keys)
        for name in keys:
            self._targets_of.setdefault(name, []).append(target)
        needed = Counter(lock.keys[0].name for lock in locks if len(lock.keys) == 1)
        for place, lock in enumerate(locks):
            present = [key.name for key in lock.keys if not self._layout.is_absent(key.name)]
            if all(name in stock for name in present):
                for name in present:
                    count = min(needed[name], stock[name]) if len(lock.keys) == 1 else 1
                    self._locks_waiting.setdefault((name, count), []).append((target, place))
                    self._unworkable.setdefault(target, set()).add(place)
