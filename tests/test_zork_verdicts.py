"""Random worlds, against a plain search of every state on a filled grid."""

import json
import random
from itertools import product

import pytest

import escapelint
from escapelint_zork import rooms
from worlds import DEATH, LIGHTHOUSE, a_map, at, door, item, key, link, room, side, world

STOCK = {"a": [key("red")], "b": [key("blue"), item("cup")], "c": [item("pen")], "d": [item("cup"), key("red", 101)]}
FLOORS = [None, {"preset": "stone"}, {"preset": "brick"}, {"preset": "opening"}, door("red", 0)]
# The one room of a second map.
PIT = (-9, -9, -9)


def random_world(seed):
    pick = random.Random(seed)
    size = pick.choice([(4, 1, 1), (6, 1, 1), (3, 2, 1), (3, 3, 1), (2, 2, 2), (2, 1, 3), (1, 1, 6)])
    cells = list(product(*map(range, size)))
    default = pick.choice([None, {}, {}, {"inventory": "c"}])
    places = {}
    for cell in cells:
        if cell in (cells[0], cells[-1]) or pick.random() < (0.8 if default is None else 0.3):
            extra = pick.choice([{}, {}, *({"inventory": name} for name in STOCK), DEATH if any(cell) else {}])
            places[cell] = room(pick.choice(["hall", "hall", "pod"]), *cell, **extra)
    for cell, axis in product(cells, range(3)):
        if cell[axis] + 1 < size[axis] and pick.random() < 0.2:
            spot = tuple(part + 0.5 * (number == axis) for number, part in enumerate(cell))
            sides = [side(name, *spot) for name in ("stone", "stone", "brick", "opening")]
            places[spot] = pick.choice([*sides, door("red", *spot), door("blue", *spot)])
    present = [cell for cell in cells if cell in places or default is not None]
    links = [(pick.choice(present), pick.choice(present), pick.choice([1, 1, -1, 0])) for _ in range(pick.randrange(4))]
    if pick.random() < 0.6:
        links.append((pick.choice([cells[-1], *present]), PIT, 1))
    goal = pick.choice([None, places[cells[-1]]["name"], places[cells[-1]]["name"]])
    items = pick.sample(["cup", "pen", "red key"], pick.randrange(3)) if goal else []
    floor = pick.choice(FLOORS)
    return {cell: places.get(cell, default) for cell in present} | {PIT: {}}, places, floor, links, goal, items, default


def as_files(filled, places, floor, links, goal, items, default):
    defaults = {} if default is None else {"room": {"type": "room", "name": "field", **default}}
    defaults |= {"side_horizontal": {name: v for name, v in floor.items() if name != "coords"}} if floor else {}
    joined = [link("M", at(*a), *(("N", at(0)) if b == PIT else ("M", at(*b))), way) for a, b, way in links]
    pit = {"maps/n.json": a_map("N", room("pit", 0))}
    return world(*places.values(), stock=STOCK, links=joined, goal=goal, items=items, more=pit, **defaults)


def naive_verdict(filled, places, floor, links, goal, items, _):
    safe = {cell for cell, entry in filled.items() if "descriptions" not in entry}

    def exits(cell, held):
        for axis, step in product(range(3), (-1, 1)):
            spot, other = (tuple(p + by * (n == axis) for n, p in enumerate(cell)) for by in (step / 2, step))
            between = places.get(spot, floor if axis == 2 else {"preset": "brick"})
            if between and (between.get("preset") in ("brick", "opening") or f"{between.get('code')} key" in held):
                yield other
        yield from (there for here, there, way in links if here == cell and way >= 0)
        yield from (here for here, there, way in links if there == cell and way <= 0)

    def enter(cell, held):
        found = {thing["name"] for thing in STOCK.get(filled[cell].get("inventory"), ()) if thing["weight"] == "1"}
        return cell, held | found | (set() if goal else {cell})

    def is_won(cell, held):
        return filled[cell].get("name") == goal and held >= set(items) if goal else held >= safe - {PIT}

    states = [enter((0, 0, 0), frozenset())]
    came_from = {states[0]: []}
    for state in states:
        for after in () if is_won(*state) else (enter(cell, state[1]) for cell in exits(*state) if cell in safe):
            if after not in came_from:
                states.append(after)
            came_from.setdefault(after, []).append(state)
    hopeful = escapelint.reachable((state for state in states if is_won(*state)), came_from.get)
    return "unsolvable" if not hopeful else "safe" if len(hopeful) == len(states) else "losable"


def read(texts):
    files = escapelint.Files({f"/world/{name}": text for name, text in texts.items()})
    linter = escapelint.Linter(files=files)
    (reader,) = (reader for reader in linter.registry.readers if reader.name == "zork")
    return linter, reader.read("/world", files, linter.config_for("/world/game.json"))


def check_seed(seed):
    parts = random_world(seed)
    linter, game = read(as_files(*parts))
    analysis = linter.analyse(game)
    report = linter.check(game, analysis)
    assert report.verdict == naive_verdict(*parts), seed
    assert report.verdict == "safe" or report.errors, seed
    assert report.verdict == "unsolvable" or escapelint.simulate(game, analysis.solution).escaped, seed
    return report.verdict


@pytest.mark.parametrize("most_separate", [5_000, 0], ids=["separate rooms", "areas"])
def test_verdicts_match_a_search_of_every_state(monkeypatch, most_separate):
    monkeypatch.setattr(rooms, "MAX_SEPARATE_ROOMS", most_separate)
    assert {check_seed(seed) for seed in range(300)} == {"safe", "losable", "unsolvable"}


def test_a_large_map_of_default_rooms_makes_a_small_game(folder):
    folder(world(room("far", 99, 99, 2), room={"type": "room", "name": "field"}))
    game = escapelint.load(".")
    assert len(game.things) < 10
    assert [finding.rule for finding in escapelint.check(game).findings] == ["unreachable-room"] * 2


def spoilt(files, pick):
    """The world with one value somewhere in it replaced or removed."""
    path = pick.choice(sorted(name for name in files if name.endswith(".json")))
    document = json.loads(files[path])
    slots, holders = [], [document]
    for holder in holders:
        names = list(holder) if isinstance(holder, dict) else range(len(holder))
        slots += ((holder, name) for name in names)
        holders += (holder[name] for name in names if isinstance(holder[name], dict | list))
    holder, name = pick.choice(slots)
    holder[name] = pick.choice([None, True, -1, "", "x", "9e9,1,1", [], [[]], {}])
    if pick.random() < 0.3:
        del holder[name]
    return files | {path: json.dumps(document, indent=1)}


def check_spoilt(seed):
    files = {path.relative_to(LIGHTHOUSE).as_posix(): path.read_text() for path in LIGHTHOUSE.rglob("*.*")}
    linter, game = read(spoilt(files, random.Random(seed)))
    report = linter.check(game)
    assert report.verdict == "safe" or report.errors, seed
    assert all(finding.span.path in game.sources for finding in report.findings), seed
    assert all(level.cells for level in game.floor_plan()), seed
    return report


def test_no_spoilt_value_breaks_the_reader():
    assert {check_spoilt(seed).verdict for seed in range(200)} == {"safe", "unsolvable", "invalid"}
