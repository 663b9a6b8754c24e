import pytest

from escapelint.output.redaction import Redactor
from helpers import game_of


def coded(*values):
    return game_of("; ".join(f'Code {number} = "{value}"' for number, value in enumerate(values)), "")


@pytest.mark.parametrize(
    ("value", "text", "shown"),
    [
        ("0014", "set it to 0014.", "set it to •••."),
        ("0014", "dial 0-0-1-4, or 00 14", "dial •••, or •••"),
        ("0014", "Room0014b and 900145", "Room•••b and •••"),
        ("0014", "番号は００１４です", "番号は•••です"),
        ("0014", "0\u200b014", "•••"),
        ("0014", "100 1400", "100 1400"),
        ("12 34", "1234", "•••"),
        ("SICKY", "spells s.i.c.k.y or Sicky", "spells ••• or •••"),
        ("SICKY", "basic kyak", "basic kyak"),
        ("CATA", "the catalogue", "the •••"),
        ("open sesame", "OpenSesame, reopen sesames", "•••, •••"),
        ("ONE", "Phone one", "Phone •••"),
        ("73", "73 in 1973", "••• in 1973"),
        ("Café", "CAFE\u0301 or cafe!", "••• or •••!"),
        ("Straße", "STRASSE", "•••"),
        ("開門", "合言葉は開門だ", "合言葉は•••だ"),
        ("↑↓←", "press ↑ ↓ ←", "press •••"),
        ("#1#", "Box 1 takes # 1 #", "Box 1 takes •••"),
        ("$1000", "pay 1,000", "pay •••"),
        ("↑↓←", "↑, ↓, ←", "•••"),
        (".*", "a .* b", "a ••• b"),
    ],
)
def test_a_value_is_hidden_however_it_is_written(value, text, shown):
    assert Redactor(coded(value))(text) == shown


def test_overlapping_values_leave_nothing_of_either():
    assert Redactor(coded("12 34", "34 56", "12"))("a 12 34 56 b") == "a ••• b"


def test_values_of_several_games():
    assert Redactor(coded("1111"), coded("2222"))("1111 became 2222") == "••• became •••"


def test_a_code_named_by_its_digits():
    assert Redactor(game_of("1234 opens Safe (4 digits)", ""))("Safe takes 1234") == "Safe takes •••"
