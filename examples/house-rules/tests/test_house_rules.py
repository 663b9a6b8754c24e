from house_rules import escapelint_rules, too_many_locks

from escapelint.testing import example_tests, findings_in

test_examples = example_tests(*escapelint_rules())


def test_the_limit_can_be_lowered():
    files = {"game.escape": too_many_locks.good, "escapelint.toml": "[options.too-many-locks]\nmost = 1"}
    messages = [finding.message for finding in findings_in(files) if finding.rule == "too-many-locks"]
    assert messages == ["Chest has 2 locks, and the house allows 1"]
