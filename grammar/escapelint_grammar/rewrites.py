"""Sentences that people try and the language lacks, each with the way to say it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .parser import parse_line
from .statements import Header, Line, Section, Statement

# The patterns backtrack, so they are only tried on lines of the length that people type.
_LONGEST_SENTENCE = 300
_IN = "(?:in|inside|inside of|into|within|at)"
_NEAR = "(?P<near>on top of|on|under|underneath|behind|beneath|below|above|beside|next to)"
_PUT = "(?:hidden|kept|located|found|placed|put|stored|locked|taped|lying|sitting|hanging)"
_VERB = "(?:opens?|contains?|reveals?)"
_TEAM = "(?:(?:the )?(?:players?|team|game|you|we|they) )?"
_KIND_WORDS = {
    "box": "container|chest|drawer|cabinet|cupboard|safe|locker|bag|case|lockbox|locked box|hiding place",
    "prop": "item|object|thing|decoration|scenery",
    "clue": "hint|puzzle|riddle|note|letter|map",
    "code": "password|passcode|combination|combo|pin|number",
    "reusable key": "master key|skeleton key|re-usable key|reuseable key|reusable",
    "token": "coin|counter",
    "decoy": "distraction|fake|trick|dummy",
    "room": "space|area|place|location",
}
_WORDS = [
    *("opens", "open", "contains", "contain", "reveals", "reveal", "connects", "leads", "found", "used", "from"),
    *("room", "box", "boxes", "key", "reusable", "token", "tool", "clue", "code", "prop", "decoy", "herring"),
    *("optional", "fixed", "start"),
]

_SECTIONS = tuple(section.lower() for section in Section)
_HEADER = re.compile(r"[\W_]*+(set[ -]up|[a-z]++)(?: section| sequence| list)?[\W_]*+([0-9]*+)[\W_]*+")

Template = str | Callable[[dict[str, str]], str]


class Rewrite(NamedTuple):
    """`exact` is false when the lines hold made-up names for the owner to replace."""

    lines: tuple[str, ...]
    parsed: tuple[Line, ...]
    exact: bool


def _many_locks(part: dict[str, str]) -> str:
    count = (
        int(part["n"]) if part["n"].isdigit() else ("one", "two", "three", "four", "five").index(part["n"].lower()) + 1
    )
    keys = [f"Key {number}" for number in range(1, min(count, 12) + 1)] or ["Key 1"]
    listed = f"{', '.join(keys[:-1])} and {keys[-1]} open" if len(keys) > 1 else "Key 1 opens"
    return f"{listed} {part['a']}"


_WITH_MADE_UP_NAMES: list[tuple[str, Template]] = [
    (r"<a> (?:has|have|needs?) (?P<n>[0-9]{1,4}|one|two|three|four|five) (?:pad)?(?:lock|key)s?", _many_locks),
    (
        r"<a> (?:has|is) an? (?P<n>[0-9]+)[ -](?P<unit>digit|letter|character)s?(?: \w+)? (?:pad)?lock",
        "Some code opens {a} ({n} {unit}s)",
    ),
    (r"<a> (?:(?:is|are) locked|(?:has|have) a (?:pad)?lock|is an? (?:pad)?lock)", "Some key opens {a}"),
    (r"<a> (?:is|are) (?:an? )?(?:locked |secret |hidden )?door(?:way)?s?", "{a} connects One room and Another room"),
    (r"<a> (?:is|are) hidden", "Some clue opens {a} (hidden)"),
]

_WITH_THEIR_NAMES: list[tuple[str, Template]] = [
    (r"(?P<a>first|last|note):(?P<b>\S.*)", "{a}: {b}"),
    (r"<a> (?:is|are) (?:the )?(?:start(?:ing)?|first|entrance)(?: room| point| place)?", "{a} is the start"),
    (rf"{_TEAM}(?:starts?|begins?) (?:in|at|from) <a>|(?:the )?start(?:ing)?(?: room)? is <b>", "{a}{b} is the start"),
    (r"(?:the )?(?:code|combination|password) (?:for|to|of) <a> is <v>", "{a} code = {v}\n{a} code opens {a}"),
    (r"<a> (?:is|are) an? (?P<f>fixed|optional|decoy) <b>", "{a} is a {b}\n{a} is {f}"),
    (
        r"<a> (?:is|are) (?P<b>an? \w+|fixed|optional)(?:,| and) (?:is )?(?P<c>an? \w+|fixed|optional)",
        "{a} is {b}\n{a} is {c}",
    ),
    (r"<a> (?:is|are) (?:an? )?(?:furniture|built[ -]in|bolted down)", "{a} is fixed"),
    (r"<a> (?:is|are) (?:an? )?(?:bonus|extra|not needed)", "{a} is optional"),
    *(
        (rf"<a> (?:is|are) (?:an? |the )?(?:{kind}|{words})s?", f"{{a}} is a {kind}")
        for kind, words in _KIND_WORDS.items()
    ),
    (r"<a> (?:is|are) (?:a door )?between <b> and <c>", "{a} connects {b} and {c}"),
    (r"<a> (?:joins?|links?|connects?) <b> (?:and|to|with) <c>", "{a} connects {b} and {c}"),
    (r"<a> (?:goes|go|runs?|is a (?:one-way )?door) from <b> to <c>", "{a} leads from {b} to {c}"),
    (r"<a> and <b> (?:are (?:connected|joined|linked)|connect)", "{a} connects to {b}"),
    (
        r"<a> (?:is (?:connected|joined|linked) (?:to|with)|connects? with|joins|adjoins|opens (?:on|in)?to) <b>",
        "{a} connects to {b}",
    ),
    (r"<a> (?:goes to|leads into|drops (?:in)?to) <b>", "{a} leads to {b}"),
    (
        r"<a> (?:(?:is|are|can be) (?:opened|unlocked|locked) (?:by|with|using)"
        r"|(?:opens?|unlocks?) (?:with|using|by|when|after)) <b>",
        "{b} opens {a}",
    ),
    (rf"{_TEAM}uses? <a> to (?:open|unlock) <b>", "{a} opens {b}"),
    (r"(?:open|unlock) <a> (?:with|using) <b>", "{b} opens {a}"),
    (r"<a> (?:is|are) (?:the |a )?(?:key|code|combination) (?:for|to|of) <b>", "{a} opens {b}"),
    (r"<a> (?:(?:is|are) (?:used|needed) to|can|will|also|then) (?:open|unlock)s? <b>", "{a} opens {b}"),
    (r"<a> (?:is|are) (?:revealed|given|shown) by <b>", "{b} reveals {a}"),
    (rf"{_TEAM}uses? <a> (?:on|in|with) <b>", "{a} used on {b}"),
    (r"<a> (?:(?:is|are) used (?:on|in|for)|used (?:in|for|with)|spent on) <b>", "{a} used on {b}"),
    (rf"<a> (?:is|are|goes|go|lies?|sits?|hangs?)(?: {_PUT})? {_IN} <b>", "{b} contains {a}"),
    (rf"<a> (?:is|are|goes|go|lies?|sits?|hangs?)(?: {_PUT})? {_NEAR} <b>", "{b} contains {a}: {near} it"),
    (rf"(?:put|place|hide|leave|there is|there are) <a> (?:{_IN}|{_NEAR}) <b>", "{b} contains {a}"),
    (rf"{_IN} <b>,? (?:there )?(?:is|are) <a>", "{b} contains {a}"),
    (r"<a> (?:unlocks?|fits|unfastens?|releases?|->|=>|→) <b>", "{a} opens {b}"),
    (r"<a> (?:needs?|requires?) <b>", "{b} opens {a}"),
    (r"<a> (?:has|have|holds?|hides?|includes?|stores?) <b>", "{a} contains {b}"),
    (r"<a> (?:gives?|shows?|tells?|produces?|yields?|makes?|triggers?|spells?|points? to) <b>", "{a} reveals {b}"),
    (
        rf"{_TEAM}(?:finds?|found|search(?:es)?|enters?|go(?:es)? (?:in)?to|takes?|gets?|picks? up|look in) <a>",
        "{a} found",
    ),
    (r"<a> (?:(?:is|are|was|gets) (?:found|searched|entered)|searched|entered)", "{a} found"),
    (r"<a> (?:is|equals|==) (?P<v>\S*[0-9]\S*|(?-i:[A-Z]{2,})|\".+\")", "{a} = {v}"),
    (r"<a> opens? <b> (?P<f>[0-9]+ (?:digit|letter|character)s?)\)?", "{a} opens {b} ({f})"),
    (r"<a> (?P<verb>contains?|reveals?) (?P<b>[^()]+?) ?\((?P<v>[^()]+)\)", "{a} {verb} {b}: {v}"),
    (r"(?P<a>[^()]+?) ?\((?P<f>[^()]+)\) (?P<verb>opens?) <b>", "{a} {verb} {b} ({f})"),
    (r"(?P<a>.+?) ?(?:,|,? and)", "{a}"),
    (r"<a> and <b> or <c> opens? <d>", "{a} opens {d}\n{b} or {c} opens {d}"),
    (r"<a> or <b> and <c> opens? <d>", "{a} or {b} opens {d}\n{c} opens {d}"),
    (r"<a> opens? <b> or <c>", "{a} opens {b}\n{a} opens {c}"),
    (r"<a> or <b> reveals? <c>", "{a} reveals {c}\n{b} reveals {c}"),
    (rf"<a> (?P<verb>{_VERB}) <b>,? (?:which|that) (?P<c>{_VERB} .+)", "{a} {verb} {b}\n{b} {c}"),
    (rf"<a> (?P<verb>{_VERB}) <b>,? and (?P<c>{_VERB} .+)", "{a} {verb} {b}\n{a} {c}"),
    (rf"(?P<a>.+? {_VERB} .+?)(?:,? and|[,;.]) (?P<b>.+? {_VERB} .+)", "{a}\n{b}"),
]

_LAST_RESORTS: list[tuple[str, Template]] = [
    (rf"<a>(?: {_PUT})? {_IN} <b>", "{b} contains {a}"),
    (r"<a> connects <b>", "{a} connects to {b}"),
    (r"(?P<a>.+) (?P<verb>opens|contains|reveals) (?P<b>.+ (?:is|are|opens?|found)\b.*)", '{a} {verb} "{b}"'),
    (r"(?P<a>.+) (?P<verb>opens|contains|reveals|found$)(?P<b>.*)", '"{a}" {verb}{b}'),
]


def rewrite(body: str) -> Rewrite | None:
    """The statements that `body` probably means, if any."""
    if len(body) > _LONGEST_SENTENCE:
        return None
    for text, exact in _candidates(body):
        lines = tuple(text.split("\n"))
        parsed = tuple(line for line in map(parse_line, lines) if isinstance(line, Statement | Header))
        if len(parsed) == len(lines) and (text != body or isinstance(parsed[0], Header)):
            return Rewrite(lines, parsed, exact)
    return None


def rewrite_header(body: str) -> str | None:
    """The header that a line like `Set up`, `[Search]` or `Equipement (3)` is meant as."""
    match = _HEADER.fullmatch(body.lower()) if len(body) < 80 else None
    if match is None:
        return None
    word = re.sub("[ -]", "", match[1])
    section = word if word in _SECTIONS else _respelt(word, _SECTIONS)
    return section and f"{section.capitalize()} {match[2]}".strip()


def _candidates(body: str) -> Iterator[tuple[str, bool]]:
    if header := rewrite_header(body):
        yield header, True
    yield from ((text, False) for text in _fill(_WITH_MADE_UP_NAMES, body))
    yield from ((text, True) for text in _fill(_WITH_THEIR_NAMES, body))
    words = body.split()
    for position in range(1, min(len(words), 12)):
        if word := _respelt(words[position].lower(), tuple(_WORDS)):
            yield " ".join([*words[:position], word, *words[position + 1 :]]), True
    yield from ((text, True) for text in _fill(_LAST_RESORTS, body))


def _fill(sentences: list[tuple[str, Template]], body: str) -> Iterator[str]:
    for pattern, template in sentences:
        if match := _compiled(pattern).fullmatch(body):
            part = {name: _without_articles(text or "") for name, text in match.groupdict().items()}
            text = template.format(**part) if isinstance(template, str) else template(part)
            yield text.replace("is decoy", "is a decoy")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"(?<!\?P)<([a-z])>", r"(?P<\1>.+?)", pattern), re.IGNORECASE | re.ASCII)


def _without_articles(names: str) -> str:
    if re.fullmatch(r"an? \w+", names) and names.split()[1] in _WORDS:
        return names
    return re.sub(r"(^|, | and )(?:[Tt]he|an?) (?=\S)", r"\1", names)


def _respelt(word: str, choices: tuple[str, ...]) -> str | None:
    if word in choices:
        return None
    nearest = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 if len(word) < 7 else 2)
    return nearest[0] if nearest else None
