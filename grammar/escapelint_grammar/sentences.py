"""Sentences that people try and the language lacks, each with the way to say it. The first that matches is used.

In a pattern, `<a>` is a name. In the lines, `{a}` is that name and `{room}` a room of the game.
"""

from typing import NamedTuple

from .statements import Section


class Sentence(NamedTuple):
    """`advice` leads the help in place of "write it like this"; the lines are then examples, not a correction."""

    pattern: str
    lines: str
    advice: str = ""


_IN = "(?:in|inside|inside of|into|within|at)"
_NEAR = "(?:on top of|on|onto|under|underneath|behind|beneath|below|above|beside|next to|to the back of)"
_LIES = (
    "(?:is|are|goes|go|lies?|sits?|hangs?)"
    "(?: (?:hidden|kept|located|found|placed|put|stored|locked|taped|stuck|lying|sitting|hanging))?"
)
_PUT = "(?:put|place|hide|leave|tape|stick|hang|there is|there are)"
_VERB = "(?:opens?|contains?|reveals?)"
_TEAM = "(?:(?:the )?(?:players?|team|students|kids|game|you|we|they) )?"
_BE = "(?:is|are)"
_NUMBER = "(?P<n>[0-9]{1,4}|one|two|three|four|five|six)"
_OWN_NAMES = "write it like this, with your own names"
_KIND_WORDS = {
    "box": "container|chest|drawer|cabinet|cupboard|safe|locker|bag|case|lockbox|locked box|hiding place",
    "prop": "item|object|thing|(?:just |only )?(?:decoration|scenery)",
    "clue": "hint|puzzle|riddle|note|letter|map",
    "code": "password|passcode|combination|combo|pin|number",
    "reusable key": "master key|skeleton key|re-usable key|reuseable key|reusable|not used up",
    "token": "coin|counter",
    "decoy": "distraction|fake|trick|dummy|not used|unused|useless",
    "room": "space|area|place|location",
}

_IN_SEARCH = [
    Sentence(r"(?:put|insert|drop|spend) <a> (?:in|into|on) <b>", "{a} used on {b}"),
    Sentence(r"(?:open|unlock) <b> (?:with|using) <a>", "{a} used on {b}"),
    Sentence(rf"{_TEAM}uses? <a> to (?:open|unlock) <b>", "{a} used on {b}"),
    Sentence(
        rf"{_TEAM}(?:(?:opens?|unlocks?|reads?|solves?|shines?|works? out|types?|enters? \S*[0-9]) .+|escapes?|wins?)"
        r"|.+ (?:opened|unlocked|solved)",
        "",
        "remove this step: locks, reveals and the escape happen by themselves, so Search lists only what is found",
    ),
    Sentence(
        rf"{_TEAM}finds? .+ (?:{_NEAR}|{_IN}) .+",
        "{room} found",
        "finding a room takes everything in it, so name just the room",
    ),
]

_IN_SETUP = [
    Sentence(
        r"(?:remember to |don't forget to |make sure |turn |switch |set |reset |check |wipe |re-?arm |close |lock ).+",
        "Last: {line}",
        "to put this on the checklist, start it with First:, Last:, or the name of a thing and a colon",
    ),
    Sentence(rf"give {_TEAM}<a>(?: at the (?:start|beginning))?", "{room} contains {a}: hand it to the team"),
    Sentence(r"<a> or <b> contains? <c>", "{a} contains {c}", "choose one place"),
]

_ANYWHERE = [
    Sentence(r"(?P<a>first|last|note):(?P<text>\S.*)", "{a}: {text}"),
    # Locks
    Sentence(
        rf"<a> (?:has|have|needs?) (?:a hasp with )?{_NUMBER} (?:pad)?(?:lock|key)s?",
        "{keys} {a}",
        "a lock has no name of its own: each key that opens something puts one lock on it",
    ),
    Sentence(
        rf".*\block(?:s| .+ lock) {_BE} on <a>|all .*locks .*to open <b>",
        "First code, Second code and Small key open {a}{b}",
        "a lock has no name of its own: each key that opens something puts one lock on it",
    ),
    Sentence(
        r"<a> (?:has|is) an? (?P<n>[0-9]+)[ -](?P<unit>digit|letter|character)s?(?: \w+)? (?:pad)?lock",
        "Some code opens {a} ({n} {unit}s)",
        _OWN_NAMES,
    ),
    Sentence(
        rf"<a> (?:{_BE} locked|(?:has|have) a (?:pad)?lock|is an? (?:pad)?lock)", "Some key opens {a}", _OWN_NAMES
    ),
    Sentence(rf"<a> {_BE} hidden", "Some clue opens {a} (hidden)", _OWN_NAMES),
    Sentence(
        r"<a> opens? after [0-9]+ (?:minutes|seconds)",
        "{a} is a box",
        "timers aren't part of the check, so a box that opens by itself just has no lock",
    ),
    Sentence(
        r"<a> (?:opens?|unlocks?) (?:when|once|if|after) <b> (?:is|are|has been) \w+",
        "{b} reveals Power on\nPower on opens {a}",
        "for a lock that something triggers, go through a clue",
    ),
    Sentence(r"<a> stays? in the lock", "", "remove this line: a key is used up by the first lock that it opens"),
    Sentence(r"<a> can be (?:reused|used (?:again|twice|more than once|many times))", "{a} is a reusable key"),
    Sentence(
        r"<a> (?:needs?|requires?) (?P<b>batteries|a battery|power|fuel)",
        "{a} and {b} reveal Light\nLight reveals Some code",
        "things that work together go in a reveal",
    ),
    # The start and the prize
    Sentence(rf"<a> {_BE} (?:the )?(?:start(?:ing)?|first|entrance)(?: room| point| place)?", "{a} is the start"),
    Sentence(
        rf"{_TEAM}(?:starts?|begins?) (?:in|at|from) <a>|(?:the )?start(?:ing)?(?: room)? is <b>", "{a}{b} is the start"
    ),
    Sentence(
        rf"<a> {_BE} the (?:exit|way out|end|goal|prize)|{_TEAM}(?:wins?|escapes?) (?:when|if|by|once) "
        r".*?(?:gets?|getting|finds?|finding|opens?|opening|reach(?:es|ing)?) <b>",
        "{a}{b} reveals EXIT",
        "the team wins by getting EXIT, so put EXIT in a box or room in Setup, or in Equipment write",
    ),
    # Kinds
    Sentence(
        rf"(?:there are )?{_NUMBER} (?:identical )?<a>s|<b> ?x ?[0-9]+",
        "{a}{b} is a token",
        "identical things are tokens, and Setup says how many go where; in Equipment write",
    ),
    Sentence(rf"<a> {_BE} an? (?P<f>fixed|optional) <b>", "{a} is a {b}\n{a} is {f}"),
    Sentence(rf"<a> {_BE} a decoy <b>", "{a} is a {b}\n{a} is a decoy"),
    Sentence(
        rf"<a> {_BE} (?P<one>an? \w+|fixed|optional)(?:,| and) (?:is )?(?P<two>an? \w+|fixed|optional)",
        "{a} is {one}\n{a} is {two}",
    ),
    Sentence(rf"<a> {_BE} (?:an? )?(?:furniture|built[ -]in|bolted down)", "{a} is fixed"),
    Sentence(rf"<a> {_BE} (?:an? )?(?:bonus|extra|not needed)", "{a} is optional"),
    Sentence(r"<a> (?:does|do|opens?|leads?) (?:nothing|nowhere)", "{a} is a decoy"),
    *(
        Sentence(rf"<a> {verb} (?:an? |the )?(?:{kind}|{words})s?", f"{{a}} {said}")
        for kind, words in _KIND_WORDS.items()
        for verb, said in (("is", f"is a {kind}"), ("are", f"are {kind}{'es' if kind == 'box' else 's'}"))
    ),
    # Doors
    Sentence(
        r"<a> (?:goes|go|runs?|leads?|drops?|is a(?: one[ -]way)? door)(?: only)?(?: one[ -]way)? "
        r"from <b> (?:down |up )?to <c>",
        "{a} leads from {b} to {c}",
    ),
    Sentence(
        r"<a> (?:is one[ -]way|(?:locks|shuts|closes) behind .+)",
        "{a} leads from One room to Another room",
        "a one-way door is written like this, in place of its `connects` line",
    ),
    Sentence(
        rf"<a> {_BE} (?:an? )?(?:locked |secret |hidden )?door(?:way)?s?",
        "{a} connects One room and Another room",
        _OWN_NAMES,
    ),
    Sentence(rf"<a> {_BE} (?:a door )?between <b> and <c>", "{a} connects {b} and {c}"),
    Sentence(r"<a> (?:joins?|links?|connects?) <b> (?:and|to|with) <c>", "{a} connects {b} and {c}"),
    Sentence(r"<a> and <b> (?:are (?:connected|joined|linked)|connect)", "{a} connects to {b}"),
    Sentence(
        r"<a> (?:is (?:connected|joined|linked) (?:to|with)|connects? with|joins|adjoins|opens (?:on|in)?to) <b>",
        "{a} connects to {b}",
    ),
    Sentence(r"<a> (?:goes to|leads into|drops (?:in)?to) <b>", "{a} leads to {b}"),
    # Keys, codes and reveals
    Sentence(
        r"(?:the )?(?:code|combination|password) (?:for|to|of) <a> is (?P<text>.+)",
        "{a} code = {text}\n{a} code opens {a}",
    ),
    Sentence(
        rf"<a> (?:(?:{_BE}|can be) (?:opened|unlocked|locked) (?:by|with|using)"
        r"|(?:opens?|unlocks?) (?:with|using|by)) <b>",
        "{b} opens {a}",
    ),
    Sentence(rf"{_TEAM}uses? <a> to (?:open|unlock) <b>", "{a} opens {b}"),
    Sentence(r"(?:open|unlock) <a> (?:with|using) <b>", "{b} opens {a}"),
    Sentence(rf"<a> {_BE} (?:(?:the |a )?(?:key|code|combination) (?:for|to|of)|for) <b>", "{a} opens {b}"),
    Sentence(rf"<a> (?:{_BE} (?:used|needed) to|can|will|also|then) (?:open|unlock)s? <b>", "{a} opens {b}"),
    Sentence(rf"<a> {_BE} (?:revealed|given|shown) by <b>", "{b} reveals {a}"),
    Sentence(
        r"<a> (?:decodes?|lights? up|used (?:on|with)|on|with) <b> (?:to (?:get|give|show)|gives?|shows?) <c>",
        "{a} and {b} reveal {c}",
    ),
    Sentence(r"<a> \+ <b> = <c>", "{a} and {b} reveal {c}"),
    Sentence(r"<a> (?:reveals?|gives?) (?P<b>[^()]+?) ?\((?P<text>(?-i:[0-9A-Z]+))\)", "{a} reveals {b}\n{b} = {text}"),
    Sentence(r"(?P<a>[^()]+?) ?\((?P<text>(?-i:[0-9A-Z]+))\) (?P<verb>opens?) <b>", "{a} = {text}\n{a} {verb} {b}"),
    Sentence(r"(?P<a>[^()]+?) ?\((?P<text>[^()]+)\) (?P<verb>opens?) <b>", "{a} {verb} {b} ({text})"),
    Sentence(r"<a> opens? <b> (?P<text>[0-9]+ (?:digit|letter|character)s?)\)?", "{a} opens {b} ({text})"),
    Sentence(rf"{_TEAM}uses? <a> (?:on|in|with) <b>", "{a} used on {b}"),
    Sentence(rf"<a> (?:{_BE} used (?:on|in|for)|used (?:in|for|with)|spent on) <b>", "{a} used on {b}"),
    # Places. What is on or under a thing isn't inside it, so that goes in a note.
    Sentence(rf"(?:{_PUT} <a>|<c> {_LIES}) (?P<text>{_NEAR} .+?) in <b>", "{b} contains {a}{c}: {text}"),
    Sentence(rf"(?:{_PUT} <a>|<c> {_LIES}) {_IN} (?P<b>[^()]+?) ?\((?P<text>[^()]+)\)", "{b} contains {a}{c}: {text}"),
    Sentence(rf"(?:{_PUT} <a>|<c> {_LIES}) {_IN} <b>", "{b} contains {a}{c}"),
    Sentence(rf"(?:{_PUT} <a>|<c> {_LIES}) (?P<text>{_NEAR} .+)", "{room} contains {a}{c}: {text}"),
    Sentence(rf"{_IN} <b>,? (?:there )?{_BE} <a>", "{b} contains {a}"),
    # Other verbs
    Sentence(r"<a> (?:unlocks?|fits|unfastens?|releases?) <b>", "{a} opens {b}"),
    Sentence(r"<a> (?:->|=>|→) <b>", "{a} opens {b}\n{a} reveals {b}", "write whichever of these is meant"),
    Sentence(r"<a> (?:needs?|requires?) <b>", "{b} opens {a}"),
    Sentence(r"<a> (?:has|have|holds?|hides?|includes?|stores?) <b>", "{a} contains {b}"),
    Sentence(r"<a> points? to <b>", "{a} opens {b} (hidden)"),
    Sentence(
        r"<a> (?:gives?|shows?|tells?|produces?|yields?|makes?|triggers?|spells?)(?: you| them)? <b>", "{a} reveals {b}"
    ),
    Sentence(
        rf"{_TEAM}(?:finds?|found|search(?:es)?|enters?|go(?:es)? (?:back )?(?:in)?to"
        r"|takes?|gets?|picks? up|look in) <a>",
        "{a} found",
    ),
    Sentence(r"<a> (?:(?:is|are|was|gets) (?:found|searched|entered)|searched|entered)", "{a} found"),
    Sentence(r"<a> (?:is|equals|==) (?P<text>\S*[0-9]\S*|(?-i:[A-Z]{2,})|\".+\")", "{a} = {text}"),
    # Punctuation, and two statements on a line
    Sentence(r"<a> (?P<verb>contains?|reveals?) (?P<b>[^()]+?) ?\((?P<text>[^()]+)\)", "{a} {verb} {b}: {text}"),
    Sentence(r"(?P<text>.+?) ?(?:,|,? and)", "{text}"),
    Sentence(r"<a> and <b> or <c> opens? <d>", "{a} opens {d}\n{b} or {c} opens {d}"),
    Sentence(r"<a> or <b> and <c> opens? <d>", "{a} or {b} opens {d}\n{c} opens {d}"),
    Sentence(r"<a> opens? <b> or <c>", "{a} opens {b}\n{a} opens {c}"),
    Sentence(r"<a> or <b> reveals? <c>", "{a} reveals {c}\n{b} reveals {c}"),
    Sentence(rf"<a> (?P<verb>{_VERB}) <b>,? (?:which|that) (?P<text>{_VERB} .+)", "{a} {verb} {b}\n{b} {text}"),
    Sentence(rf"<a> (?P<verb>{_VERB}) <b>,? and (?P<text>{_VERB} .+)", "{a} {verb} {b}\n{a} {text}"),
    Sentence(rf"(?P<one>.+? {_VERB} .+?)(?:,? and|[,;.]) (?P<two>.+? {_VERB} .+)", "{one}\n{two}"),
]

SENTENCES = {
    Section.EQUIPMENT: [Sentence(r"<a> is next to <b>", "{a} connects to {b}"), *_ANYWHERE],
    Section.SETUP: _IN_SETUP + _ANYWHERE,
    Section.SEARCH: _IN_SEARCH + _ANYWHERE,
}

# These match almost anything, so they are tried only once a slip in a keyword is ruled out.
LAST_RESORTS = [
    Sentence(rf"<a> {_IN} <b>", "{b} contains {a}"),
    Sentence(rf"<a> (?P<text>{_NEAR} .+)", "{room} contains {a}: {text}"),
    Sentence(r"<a> connects <b>", "{a} connects to {b}"),
    Sentence(
        r"(?P<one>.+) (?P<verb>opens|contains|reveals) (?P<two>.+ (?:is|are|opens?|found)\b.*)", '{one} {verb} "{two}"'
    ),
    Sentence(r"(?P<one>.+) (?P<verb>opens|contains|reveals|found$)(?P<two>.*)", '"{one}" {verb}{two}'),
]
