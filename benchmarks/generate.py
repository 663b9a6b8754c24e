"""Seeded games to measure on."""

import random
from collections.abc import Iterator
from typing import NamedTuple

_COLOURS = ["Amber", "Brass", "Copper", "Ebony", "Glass", "Iron", "Ivory", "Jade", "Oak", "Pewter", "Silver", "Velvet"]
_BOXES = ["chest", "drawer", "cabinet", "safe", "trunk", "locker", "casket", "satchel"]
_CLUES = ["diary", "map", "letter", "portrait", "ledger", "chart"]
_ROOMS = ["hall", "study", "cellar", "gallery", "vault", "attic"]


class Text(NamedTuple):
    equipment: list[str]
    setup: list[str]
    search: list[str]

    def statements(self) -> int:
        return sum(map(len, self))

    def game(self) -> str:
        search = ["Search", *self.search] if self.search else []
        return "\n".join(["Equipment", *self.equipment, "Setup", *self.setup, *search, ""])

    def yaml(self) -> str:
        """The same facts, one line a statement, in a form that yamllint has nothing against."""
        lines = ["---"]
        for section, statements in self._asdict().items():
            lines += [f"{section}:", *(f"  - {_as_mapping(statement)}" for statement in statements)]
        return "\n".join([*lines, ""])


def _as_mapping(statement: str) -> str:
    for verb in (" opens ", " open ", " reveals ", " contains ", " connects ", " is ", " = ", " found"):
        subject, found, rest = statement.partition(verb)
        if found:
            field = "value" if verb == " = " else verb.strip()
            return f"{{name: {subject}, {field}: {rest.replace(',', '') or 'true'}}}"
    raise ValueError(statement)


def sound_room(seed: int, statements: int) -> Text:
    """A game with no findings: rooms behind doors, each with a chain of boxes, keys, tokens, clues and codes."""
    chance = random.Random(seed)
    numbers = iter(range(1, 10 * statements))

    def name(nouns: list[str]) -> str:
        return f"{chance.choice(_COLOURS)} {chance.choice(nouns)} {next(numbers)}"

    room = holder = name(_ROOMS)
    text = Text([f"{room} is the start"], [], [f"{room} found"])
    while text.statements() < statements - 7:
        step, box, key = chance.random(), name(_BOXES), name(["key"])
        if step < 0.2:
            door, beyond = name(["door"]), name(_ROOMS)
            text.equipment.extend([f"{door} connects {room} and {beyond}", f"{key} opens {door}"])
            text.setup.append(f"{holder} contains {key}")
            text.search.append(f"{beyond} found")
            room = holder = beyond
            continue
        if step < 0.5:
            clue, code, value = name(_CLUES), name(["code"]), next(numbers)
            lock = f"{code} opens {box} (6 digits)"
            text.equipment.extend([f"{clue} reveals {code}", f"{code} = {value:06}", lock])
            # Inside the last box, so that two such locks are never in sight together.
            text.setup.extend([f"{holder} contains {clue}", f"{holder} contains {box}"])
        elif step < 0.58:
            coin = f"{name(['coin'])} piece"
            text.equipment.extend([f"{coin} is a token", f"2 {coin}s open {box}"])
            text.setup.extend([f"{holder} contains {coin}", f"{room} contains {coin} and {box}"])
        elif step < 0.66:
            text.equipment.append(f"{key} or {(other := name(['key']))} opens {box}")
            text.setup.extend([f"{holder} contains {key} and {other}", f"{room} contains {box}"])
        else:
            text.equipment.append(f"{key} opens {box}")
            text.setup.extend([f"{holder} contains {key}", f"{room} contains {box}"])
        holder = box
    text.setup.append(f"{holder} contains EXIT")
    while text.statements() < statements:
        prop = name(["vase", "lamp", "rug"])
        text.equipment.append(f"{prop} is a prop")
        if text.statements() < statements:
            text.setup.append(f"{room} contains {prop}")
    return text


def dungeon(seed: int, doors: int, kinds: int = 1, drops: int = 0, hasps: int = 0, spare: float = 0.25) -> Text:
    """Locked doors that take identical keys. A room tends to pay back the key that its door took."""
    chance = random.Random(seed)
    tokens = [f"{colour} key" for colour in _COLOURS[:kinds]]
    rooms = doors * 4 // 5 + 1
    pairs = [(chance.randrange(room), room) for room in range(1, rooms)]
    pairs += [(chance.randrange(room), room) for room in chance.choices(range(2, rooms), k=doors - len(pairs))]
    text = Text(["Cell 0 is the start", *(f"{token} is a token" for token in tokens)], [], [])
    text.setup.extend(f"Cell 0 contains 2 {token}s" for token in tokens)
    for number, (near, far) in enumerate(pairs):
        text.equipment.append(f"Door {number} connects Cell {near} and Cell {far}")
        for token in chance.choices(tokens, k=2 if number < hasps else 1):
            text.equipment.append(f"{token} opens Door {number}")
            places = [chance.choice([near, far, far])] + [chance.randrange(rooms)] * (chance.random() < spare)
            text.setup.extend(f"Cell {place} contains {token}" for place in places)
    text.equipment.extend(
        f"Cell {a} leads to Cell {b}" for a, b in (chance.sample(range(rooms), 2) for _ in range(drops))
    )
    text.setup.append(f"Cell {rooms - 1} contains EXIT")
    return text


def extremes() -> Iterator[tuple[str, str]]:
    """Games at and below the limits, each built to find a cost that isn't linear."""

    def game(equipment: list[str], setup: list[str], search: list[str] | None = None) -> str:
        return Text(["Hall is the start", *equipment], setup, search or ["Hall found"]).game()

    def chain(length: int, join: str) -> list[str]:
        return [f"{f'Cell {n - 1}' if n else 'Hall'} {join} Cell {n}" for n in range(length)]

    many, some = range(50_000), range(10_000)
    nested = [f"Box {n} contains Box {n + 1}" for n in many[:-1]]
    yield (
        "50,000 nested boxes",
        game(
            [f"Key {n} opens Box {n}" for n in many],
            ["Hall contains Box 0", *nested, *(f"Hall contains Key {n}" for n in many), "Box 49999 contains EXIT"],
        ),
    )
    yield "50,000 boxes in a loop", game([f"Box {n} is a box" for n in many], [*nested, "Box 49999 contains Box 0"])
    yield (
        "a lock with 10,000 keys",
        game(
            [f"Key {n} opens Safe" for n in some],
            [*(f"Hall contains Key {n}" for n in some), "Hall contains Safe", "Safe contains EXIT"],
        ),
    )
    yield (
        "a lock of 100,000 tokens",
        game(
            ["Coin is a token", "100000 Coins open Safe"], ["Hall contains Safe and 100000 Coins", "Safe contains EXIT"]
        ),
    )
    yield (
        "a room with 50,000 things",
        game(
            [f"Thing {n} is a clue" for n in many], [*(f"Hall contains Thing {n}" for n in many), "Hall contains EXIT"]
        ),
    )
    yield (
        "a cycle of 10,000 keys",
        game(
            [f"Key {n} opens Box {n}" for n in some],
            [*(f"Hall contains Box {n}\nBox {n} contains Key {(n + 1) % 10_000}" for n in some), "Box 0 contains EXIT"],
        ),
    )
    yield (
        "10,000 boxes that hold their own keys",
        game(
            [f"Key {n} opens Box {n}" for n in some],
            [*(f"Hall contains Box {n}\nBox {n} contains Key {n}" for n in some), "Box 0 contains EXIT"],
        ),
    )
    yield (
        "10,000 doors, each with its key behind it",
        game(
            [
                f"Door {n} connects {f'Cell {n - 1}' if n else 'Hall'} and Cell {n}\nKey {n} opens Door {n}"
                for n in some
            ],
            [*(f"Cell {n} contains Key {n}" for n in some), "Cell 9999 contains EXIT"],
        ),
    )
    yield (
        "10,000 missing keys",
        game(
            [f"Key {n} opens Box {n}" for n in some], [*(f"Hall contains Box {n}" for n in some), "Box 0 contains EXIT"]
        ),
    )
    yield (
        "10,000 unknown names",
        game([f"Silver key {n} opens Box {n}" for n in some], [f"Box {n} contains Sliver key {n}" for n in some]),
    )
    yield "20,000 bad lines", game([f"Key {n} unlocks Box {n}" for n in some], [f"Key {n} is in Box {n}" for n in some])
    for labels in (1, 5_000):
        yield (
            f"10,000 locks of one format, with {labels:,} label{'s' * (labels > 1)}",
            game(
                [f"Code {n} = {n:04}\nCode {n} opens Box {n} (4 digits, mark {n % labels})" for n in some],
                [*(f"Hall contains Box {n} and Code {n}" for n in some), "Box 0 contains EXIT"],
            ),
        )
    found = [f"Cell {n} found" for n in some]
    yield "10,000 rooms in a row", game(chain(10_000, "connects to"), ["Cell 9999 contains EXIT"], found)
    yield (
        "10,000 rooms searched backwards",
        game(chain(10_000, "connects to"), ["Cell 9999 contains EXIT"], found[::-1]),
    )
    yield "10,000 one-way doors in a row", game(chain(10_000, "leads to"), ["Cell 9999 contains EXIT"], found)
    yield (
        "10,000 rooms and one chute",
        game(
            [*chain(10_000, "connects to"), "Cell 9999 leads to Pit", "Key opens Safe"],
            ["Cell 5000 contains Key", "Pit contains Safe", "Safe contains EXIT"],
            [*found, "Pit found"],
        ),
    )
    yield (
        "10,000 bypassed doors",
        game(
            [
                *chain(10_000, "connects to"),
                *(f"Door {n} connects Hall and Cell {n}\nKey {n} opens Door {n}" for n in some),
            ],
            [*(f"Cell {n} contains Key {n}" for n in some), "Cell 9999 contains EXIT"],
            found,
        ),
    )
    for coins in (1, 9_999, 10_000):
        yield (
            f"10,000 doors off a hall, and {coins:,} coin{'s' * (coins > 1)}",
            game(
                ["Coin is a token", *(f"Door {n} connects Hall and Cell {n}\nCoin opens Door {n}" for n in some)],
                [f"Hall contains {coins} Coins", "Cell 9999 contains EXIT"],
            ),
        )
    yield (
        "2,000 separate puzzles with contested keys",
        game(
            [
                *(f"Key {n} opens Left {n}\nKey {n} opens Right {n}" for n in range(2_000)),
                *(f"Left {n} reveals Part {n}\nRight {n} reveals Part {n}\nPart {n} opens Safe" for n in range(2_000)),
            ],
            [
                *(f"Hall contains Key {n}, Left {n} and Right {n}" for n in range(2_000)),
                "Hall contains Safe",
                "Safe contains EXIT",
            ],
        ),
    )
    for name, run in {
        "spaces": " ",
        "quotes": '"',
        "brackets": "(",
        "dots": ". ",
        "colons": ":",
        "markers": "- ",
    }.items():
        run *= 4_900 // len(run)
        lines = [f"Key{run}opens{run}Box", f"{run}Key {run}", f"Code = {run}x{run}", f"Key: {run}x{run}"]
        yield f"long runs of {name}", game(lines * 50, ["Hall contains EXIT"])
    yield "an ordinary game of nearly 20 MB", sound_room(0, 420_000).game()
    yield "2,000,000 bad lines", game(["x"] * 2_000_000, [])
    yield "a line past the limit", game(["x" * 10_001], [])
    yield "a count past the limit", game(["Coin is a token", f"{10**40} Coins open Safe"], [])
    yield "a file past the limit", game(["# padding"] * 2_100_000, [])
    for seed, (doors, kinds, drops, hasps) in enumerate(
        [(60, 3, 8, 10), (120, 4, 12, 20), (400, 5, 40, 50), (3_000, 3, 300, 300)]
    ):
        text = dungeon(seed, doors, kinds, drops, hasps, spare=0.5)
        yield f"{doors:,} doors, {kinds} kinds of token, {drops} one-way doors, {hasps} hasps", text.game()
