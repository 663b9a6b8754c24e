"""Turns a world into the model that every command works on."""

from dataclasses import replace
from functools import partial

from escapelint import Config, Files, Game

from .draft import MAX_PARTS, Draft, TooManyParts
from .goal import Goal, carry_limit, read_goal
from .plan import floor_plan
from .puzzle import Puzzle
from .rooms import Rooms
from .stock import Stock, lots
from .world import World

_INAPPLICABLE = frozenset({"empty-room", "leads-nowhere", "missing-search"})


def build_game(path: str, files: Files, config: Config) -> Game:
    world = World(path, files, carry_limit(config))
    goal = read_goal(config, world)
    game, rooms = Game(path), None
    if not world.has_errors:
        try:
            game, rooms = _playable(world, goal)
        except TooManyParts as error:
            message = f"this world has more than the limit of {MAX_PARTS:,} separate rooms, ways, locks and items"
            world.log.add("too-large", error.span, message, "use fewer doors and inventories", about=path)
    return replace(
        game,
        title=world.start.grid.name if world.start else "",
        sources=world.log.sources,
        findings=world.log.findings(world.unlinked),
        inapplicable_rules=_INAPPLICABLE,
        floor_plan=partial(floor_plan, world, goal, rooms),
    )


def _playable(world: World, goal: Goal) -> tuple[Game, Rooms]:
    assert world.start is not None
    draft = Draft()
    rooms = Rooms(world, goal, draft)
    draft.expect(item.name for inventory in rooms.inventories() for item, _ in lots(world, inventory))
    rooms.add()
    rooms_with: dict[str, list[str]] = {}
    for name, room in rooms.entries():
        if room.inventory is not None:
            rooms_with.setdefault(room.inventory, []).append(name)
    stock = Stock(world, rooms_with)
    stock.add_to(draft, {item.name for item in goal.items})
    puzzle = Puzzle(world, draft, rooms, stock)
    puzzle.add_locks(goal)
    puzzle.add_goal(goal)
    game = Game(
        world.path,
        things=draft.things,
        start=rooms.name_at(world.start),
        locks=tuple(draft.locks),
        doors=tuple(draft.doors),
        placements=tuple(draft.placements),
        reveals=tuple(draft.reveals),
        sights={room: tuple(dict.fromkeys(sights)) for room, sights in draft.sights.items()},
        explanations=draft.explanations,
    )
    return game, rooms
