"""The story of a losing play."""

from contextlib import suppress

from escapelint_grammar.statements import Span

from ..model.errors import OutOfBudget
from ..model.game import PRIZE, Door, Kind
from ..play.moves import Go
from ..play.rules import Play
from .board import Board, Pace, as_plan
from .plays import closure_of_play, replay, shortest_loss, trim
from .results import DeadEnd
from .solver import Solver


def tell_dead_end(start: Board, stuck: Board, solver: Solver) -> DeadEnd:
    network = start.network
    moves, is_first = shortest_loss(start, stuck.moves(), solver)
    before, after = replay(start, moves[:-1]), replay(start, moves)
    assert before is not None and after is not None
    play = Play(network.game).follow(as_plan(network, moves), walking=True)
    assert not play.escaped
    rescue: list[int] = []
    with suppress(OutOfBudget):
        if won := solver.win(before, network.prize):
            rescue = trim(before, won.moves()[len(moves) - 1 :], network.prize)
    if isinstance(play.history[-1], Go):
        return DeadEnd(tuple(play.history), _last_door(play), is_first, (), _left_behind(after, moves[:-1], rescue))
    fit = network.fits[moves[-1]]
    uses = (network.fits[move] for move in rescue if move in network.fits and move != moves[-1])
    needed_for = tuple(use.target for use in uses if use.key.name == fit.key.name)
    lock = network.latches[before.next_latch(moves[-1]) or fit.latches[0]]
    return DeadEnd(tuple(play.history), lock, is_first, needed_for, ())


def another_dead_end(start: Board, avoided: set[Span], solver: Solver) -> DeadEnd | None:
    network = start.network
    barred = {node for node, passage in network.passages.items() if passage.drop and passage.door.span in avoided}
    for node, fit in network.fits.items():
        if fit.contested and any(network.latches[latch].span in avoided for latch in fit.latches):
            barred.add(node)
    with suppress(OutOfBudget):
        stuck = solver.get_stuck(start, network.prize, barred)
        if stuck and solver.win(stuck, network.prize) is None:
            return tell_dead_end(start, stuck, solver)
    return None


def _last_door(play: Play) -> Door:
    rooms = [play.game.start, *(move.room for move in play.history if isinstance(move, Go))]
    return next(
        door for door, room in play.exits(rooms[-2]) if room == rooms[-1] and not play.locks.is_locked(door.name)
    )


def _left_behind(after: Board, earlier: list[int], rescue: list[int]) -> tuple[str, ...]:
    """What a team that had escaped instead would have used, and this one can no longer get."""
    network, things = after.network, after.network.game.things
    hoped = after.copy(Pace.GENEROUS)
    # What lies ahead and is merely out of reach for want of these things isn't left behind.
    cut = next(
        (place for place, move in enumerate(rescue) if move in network.passages and network.passages[move].drop), None
    )
    escape = closure_of_play(network, earlier + rescue)
    for gathered in (closure_of_play(network, earlier + rescue[:cut]), escape):
        lost = [node for node in escape.derivation([network.prize]) if node in gathered and not hoped.holds[node]]
        names = [name for name in map(network.name_of, lost) if name]
        # Only the room language has its author write EXIT. Elsewhere the goal is known by its rooms.
        if not network.game.headers:
            names = [name for name in names if name != PRIZE and not things[name].goal]
        copies = [
            key
            for key in sorted(network.contested)
            if any(source in gathered and not hoped.holds[source] for source in network.inputs[network.fact[key]])
        ]
        carried = [name for name in names if things[name].kind not in (Kind.ROOM, Kind.DOOR, Kind.BOX)]
        if carried or copies or names:
            return tuple(dict.fromkeys(carried + copies or names))
    return ()
