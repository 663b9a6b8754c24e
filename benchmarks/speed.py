"""Times `escapelint check` beside yamllint on the same facts. Run it with a Python that has both installed."""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from generate import dungeon, sound_room
from measure import measure, program

# Name, games, statements in each, runs, and the goal as a share of yamllint's time.
_AGAINST_THE_PEER = [
    ("One room of 45 statements", 1, 45, 31, 1.5),
    ("300 different such rooms", 300, 45, 5, 0.33),
    ("One game of 30,000 statements", 1, 30_000, 3, 0.25),
]
# Seeds that make safe games, which are the slow ones: every play has to be ruled out.
_SAFE_DUNGEONS = [(40, 1, 0, 1.0), (40, 3, 0, 1.0), (80, 1, 0, 10.0)]
_CHECK = [program("escapelint"), "check", "--strict"]
_PEER = [program("yamllint"), "--strict", "-d", "{extends: default, rules: {line-length: {max: 120}}}"]


def write_rooms(folder: Path, games: int, statements: int) -> None:
    for kind in ("rooms", "yaml"):
        (folder / kind).mkdir(parents=True)
    for seed in range(games):
        text = sound_room(seed, statements)
        (folder / "rooms" / f"{seed}.escape").write_text(text.game(), "utf-8")
        (folder / "yaml" / f"{seed}.yaml").write_text(text.yaml(), "utf-8")


def medians(commands: list[list[str]], folder: Path, runs: int) -> list[tuple[float, float]]:
    """Seconds and megabytes for each command. They take turns, so that a busy spell slows them alike."""
    rounds = [[measure(command, folder) for command in commands] for _ in range(runs)]
    for result in rounds[0]:
        if result.status:
            sys.exit(f"a command that should pass didn't:\n{result.output[:2000]}{result.errors[:2000]}")
    return [
        (statistics.median(result.seconds for result in results), max(result.megabytes for result in results))
        for results in zip(*rounds, strict=True)
    ]


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    met = []

    def row(*cells: str, within: bool) -> None:
        met.append(within)
        print(f"| {' | '.join(cells)} | {'yes' if within else 'NO'} |", flush=True)

    print("| Work | escapelint | yamllint | Ratio | Goal | Met |\n| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for name, games, statements, runs, goal in _AGAINST_THE_PEER:
            folder = Path(scratch, name)
            write_rooms(folder, games, statements)
            (ours, _), (peer, _) = medians([[*_CHECK, "rooms"], [*_PEER, "yaml"]], folder, runs)
            row(
                name,
                f"{ours:.3f} s",
                f"{peer:.3f} s",
                f"{ours / peer:.2f}",
                f"at most {goal}",
                within=ours <= goal * peer,
            )
        for statements in (10_000, 100_000):
            write_rooms(Path(scratch, str(statements)), 1, statements)
        (small, _), (large, memory) = medians(
            [[*_CHECK, f"{size}/rooms"] for size in (10_000, 100_000)], Path(scratch), 3
        )
        times = f"{large:.2f} s / {small:.2f} s"
        row(
            "100,000 statements against 10,000",
            times,
            "",
            f"{large / small:.1f}",
            "at most 12",
            within=large <= 12 * small,
        )
        row("Memory for 100,000 statements", f"{memory:.0f} MB", "", "", "under 300 MB", within=memory < 300)
        for doors, kinds, seed, goal in _SAFE_DUNGEONS:
            Path(scratch, "dungeon.escape").write_text(dungeon(seed, doors, kinds).game(), "utf-8")
            ((seconds, _),) = medians([[program("escapelint"), "check", "dungeon.escape"]], Path(scratch), 3)
            name = f"{doors} doors, {'identical keys' if kinds == 1 else f'{kinds} kinds of key'}, proved safe"
            row(name, f"{seconds:.2f} s", "", "", f"about {goal:.0f} s", within=seconds <= goal)
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
