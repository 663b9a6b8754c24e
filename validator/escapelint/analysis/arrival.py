"""A goal is won by arriving with its items, so a team can't walk on past it as it could past a locked box."""

from ..model.game import Kind
from .closure import Closure
from .graphs import reachable
from .network import Network

# With a great many goal items this stops at so many facts visited, and leaves every drop in play.
_MOST_VISITS = 5_000_000


def drops_after_the_end(network: Network) -> list[int]:
    """The drops that no team can get to without having won on the way."""
    game = network.game
    goals = [name for name, thing in game.things.items() if thing.goal and name in game.locks_on]
    if not goals or len(game.locks_on[goals[0]]) * len(network) > _MOST_VISITS:
        return []
    closure = Closure(network)
    if network.prize not in closure:
        return []
    ends = {network.fact[game.room_of[goal]] for goal in goals}
    # While some item is still to be found, the team goes anywhere. It is in `finds` when it finds the last.
    lacking: set[int] = set()
    finds: list[int] = []
    for lock in game.locks_on[goals[0]]:
        keys = (network.fact[key.name] for key in lock.keys)
        sources = reachable(keys, lambda node: () if _is_room(network, node) else network.inputs[node])
        without = Closure(network, (node for node in sources if _is_room(network, node)))
        lacking.update(without.order)
        finds += without.held

    def beyond(room: int) -> list[int]:
        ways = (way for way in network.outputs[room] if way in network.passages and way in closure)
        return [] if room in ends else [network.passages[way].target for way in ways]

    playing = lacking | (reachable(finds, beyond).keys() - ends)
    # A key that lies only beyond the end opens nothing before it.
    onward = {node for node, passage in network.passages.items() if passage.source not in playing}
    before = Closure(network, onward | ({passage.target for passage in network.passages.values()} - playing))
    return [node for node, passage in network.passages.items() if passage.drop and node not in before]


def _is_room(network: Network, node: int) -> bool:
    name = network.name_of(node)
    return name is not None and network.game.things[name].kind is Kind.ROOM
