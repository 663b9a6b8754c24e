"""An exhaustive search of every play, written straight from the rules and sharing no code with the solver."""

from collections import Counter
from typing import NamedTuple

from escapelint import PRIZE, Go, Kind, Unlock


class State(NamedTuple):
    room: str | None
    entered: frozenset
    locks_off: frozenset
    spent: tuple


class Naive:
    def __init__(self, game):
        self.game = game
        self._seen = {}
        rooms = [name for name, thing in game.things.items() if thing.kind is Kind.ROOM]
        self.start = State(game.start, frozenset([game.start] if game.start else rooms), frozenset(), ())
        self.graph = {}
        pending = [self.start]
        while pending:
            state = pending.pop()
            if state not in self.graph:
                self.graph[state] = self._moves(state)
                pending += self.graph[state].values()
        self.alive = {state for state in self.graph if self.escaped(state)}
        leading_to = {}
        for state, moves in self.graph.items():
            for following in moves.values():
                leading_to.setdefault(following, []).append(state)
        pending = list(self.alive)
        while pending:
            earlier = set(leading_to.get(pending.pop(), ())) - self.alive
            self.alive |= earlier
            pending += earlier

    @property
    def verdict(self):
        if self.start not in self.alive:
            return "unsolvable"
        return "safe" if len(self.alive) == len(self.graph) else "losable"

    def escaped(self, state):
        return self.found(state)[PRIZE] > 0

    def ever_opened(self):
        targets = {lock.target for lock in self.game.locks}
        return {target for state in self.graph for target in targets if self._unlocked(state, target)}

    def states_along(self, moves):
        states = [self.start]
        for move in moves:
            states.append(self.graph[states[-1]][move])
        return states

    def found(self, state):
        key = state.entered, state.locks_off
        if key not in self._seen:
            found, before = Counter(), None
            while found != before:
                found, before = self._found_given(state, found), found
            self._seen[key] = found
        return self._seen[key]

    def _found_given(self, state, known):
        things = self.game.things

        def counts(name, copies=1):
            if things[name].kind is Kind.ROOM:
                return name in state.entered
            if things[name].kind is Kind.DOOR:
                return self._unlocked(state, name)
            return known[name] >= copies and self._unlocked(state, name)

        found = Counter(name for name, thing in things.items() if thing.loose)
        for placement in self.game.placements:
            if counts(placement.container):
                found[placement.item.name] += placement.item.copies
        for reveal in self.game.reveals:
            if all(counts(need.name, need.copies) for need in reveal.needs):
                for result in reveal.gives:
                    found[result.name] += result.copies
        return Counter({name: copies if things[name].kind is Kind.TOKEN else 1 for name, copies in found.items()})

    def _unlocked(self, state, target):
        return all(number in state.locks_off for number, lock in enumerate(self.game.locks) if lock.target == target)

    def _room_of(self, box):
        while self.game.things[box].kind is not Kind.ROOM:
            if self.game.things[box].loose:
                return self.game.start
            box = next(place.container for place in self.game.placements if place.item.name == box)
        return box

    def _moves(self, state):
        game, found, moves = self.game, self.found(state), {}
        here = [name for name in found if game.things[name].kind is Kind.BOX and self._room_of(name) == state.room]
        if game.start is None:
            here = list(found)
        for door in game.doors:
            for source, target in [(door.source, door.target)] + [(door.target, door.source)] * (not door.one_way):
                if source == state.room:
                    here.append(door.name)
                    if self._unlocked(state, door.name):
                        moves[Go(target)] = state._replace(room=target, entered=state.entered | {target})
        for target in here:
            for key in found:
                fitted = [
                    number
                    for number, lock in enumerate(game.locks)
                    if lock.target == target and number not in state.locks_off and key in [k.name for k in lock.keys]
                ]
                if not fitted or found[key] <= state.spent.count(key):
                    continue
                if game.things[key].kind in (Kind.KEY, Kind.TOKEN):
                    spent = tuple(sorted((*state.spent, key)))
                    moves[Unlock(target, key)] = state._replace(locks_off=state.locks_off | {fitted[0]}, spent=spent)
                else:
                    moves[Unlock(target, key)] = state._replace(locks_off=state.locks_off | set(fitted))
        return moves
