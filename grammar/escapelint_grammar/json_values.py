"""JSON text to values that know where they were written."""

import json
import re
import sys

from lark import Token, UnexpectedCharacters, UnexpectedToken

from .tables import parser_for

MAX_DEPTH = 100
MAX_VALUES = 2_000_000
_WORDS = {"true": True, "false": False, "null": None}
_CLOSERS = ("_CLOSE_OBJECT", "_CLOSE_LIST")
_BARE_WORD = re.compile(r"[^\s,:{}\[\]\"]{1,40}")
_TEXT = r'"(?:[^"\\\r\n]++|\\[^\r\n])*+"?'
_TOKEN = re.compile(rf"{_TEXT}|[\w.+-]+|.?")


class Node:
    """`start` is the offset of the value in the text, and `name_start` that of its field's name, if it has one."""

    __slots__ = ("name_start", "start", "value")

    def __init__(self, value: "str | float | bool | list[Node] | dict[str, Node] | None", start: int) -> None:
        self.value = value
        self.start = self.name_start = start


class BadJson(Exception):
    def __init__(self, start: int, message: str, help: str) -> None:
        super().__init__(message)
        self.start, self.message, self.help = start, message, help


class JsonTooLarge(BadJson):
    pass


class RepeatedField(BadJson):
    pass


def parse_json(text: str) -> Node:
    """Raises BadJson at the first mistake."""
    if _count_values(text) > MAX_VALUES and _count_values(re.sub(_TEXT, "", text)) > MAX_VALUES:
        raise JsonTooLarge(0, f"this file has more than the limit of {MAX_VALUES:,} values", "split it into several")
    builder = _Builder()
    parser = parser_for("json").parse_interactive(text)
    try:
        # Each token is given out before the parser sees it, so only the one before is known to be in its place.
        for token in parser.iter_parse():
            builder.advance(token)
        builder.advance(None)
        parser.feed_token(Token("$END", ""))
    except UnexpectedCharacters as error:
        raise _stray(text, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        if builder.pending is not error.token:
            builder.advance(None)
        raise builder.misplaced(error.token, text) from None
    return builder.top[0]


def end_of_token(text: str, start: int) -> int:
    match = _TOKEN.match(text, start)
    return match.end() if match else start


def _count_values(text: str) -> int:
    """Every value but the first follows one of these marks."""
    return sum(map(text.count, ",[{"))


class _Builder:
    def __init__(self) -> None:
        self.top: list[Node] = []
        self.pending: Token | None = None
        self._last: Token | None = None
        self._open = [Node(self.top, 0)]
        self._name: tuple[str, int] | None = None

    def advance(self, following: Token | None) -> None:
        token, self.pending = self.pending, following
        if token is None:
            return
        self._last, kind, start = token, token.type, token.start_pos or 0
        if kind == "_TEXT":
            text = _unescaped(token, start) if "\\" in token else token[1:-1]
            fields = self._open[-1].value
            if self._name is None and isinstance(fields, dict):
                if text in fields:
                    raise RepeatedField(start, f'"{text}" is given twice in one object', "keep one of the two")
                self._name = sys.intern(text), start
            else:
                self._add(Node(text, start))
        elif kind in _CLOSERS:
            self._open.pop()
        elif kind in ("_OPEN_OBJECT", "_OPEN_LIST"):
            if len(self._open) > MAX_DEPTH:
                message = f"this JSON is nested deeper than the limit of {MAX_DEPTH}"
                raise JsonTooLarge(start, message, "check that it is the right file")
            self._open.append(self._add(Node({} if token == "{" else [], start)))
        elif kind in ("_NUMBER", "_WORD"):
            self._add(Node(float(token) if kind == "_NUMBER" else _WORDS[token], start))

    def misplaced(self, token: Token, text: str) -> BadJson:
        last, inner, start = self._last, self._open[-1], token.start_pos or 0
        if last is None and token.type == "$END":
            return BadJson(0, "this file is empty", "write a JSON object in it, or remove it")
        if last is None:
            return BadJson(start, f"JSON can't start with {token}", "start the file with {")
        if len(self._open) == 1:
            return BadJson(start, "there is more here after the JSON has ended", "look for a stray } or ] above")
        opener, closer = "{}" if isinstance(inner.value, dict) else "[]"
        line = len(re.findall(r"\r\n?|\n", text[: inner.start])) + 1
        if token.type == "$END":
            message = f"the file ends before the {opener} on line {line} is closed"
            return BadJson(last.start_pos or 0, message, f"add the missing {closer}, or whatever has been cut off")
        if last == "," and token.type in (*_CLOSERS, "_COMMA"):
            return BadJson(last.start_pos or 0, "nothing follows this comma", "remove it")
        if last == ":" or (last in ",[" and opener == "[" and token != "}"):
            return BadJson(start, f"a value is missing before {token}", "add the value")
        if self._name is not None:
            return BadJson(start, f'a colon is missing after "{self._name[0]}"', 'write a field as "name": value')
        if token.type in _CLOSERS:
            message = f"this {token} doesn't match the {opener} on line {line}"
            return BadJson(start, message, f"close that with {closer} first")
        if last in ",{":
            return BadJson(start, "a field's name is missing here", 'write a field as "name": value')
        if token == ":":
            return BadJson(start, "this colon follows no field's name", "look for a missing { or comma before it")
        return BadJson(start, "a comma is missing before this", "put a comma after the value before it")

    def _add(self, node: Node) -> Node:
        holder = self._open[-1].value
        if isinstance(holder, list):
            holder.append(node)
        elif isinstance(holder, dict) and self._name:
            name, node.name_start = self._name
            holder[name], self._name = node, None
        return node


def _unescaped(token: str, start: int) -> str:
    try:
        return str(json.loads(token, strict=False))
    except json.JSONDecodeError as error:
        backslash = token.rfind("\\", 0, error.pos + 1)
        raise BadJson(start + backslash, "this backslash starts no escape", "write a backslash as \\\\") from None


def _stray(text: str, start: int) -> BadJson:
    letter = text[start]
    if letter == '"':
        return BadJson(start, "this text has no closing quote on its line", 'end it with "; write a line break as \\n')
    if letter in "'‘’“”„":
        return BadJson(start, f"JSON doesn't take {letter} as a quote", 'use straight double quotes: "')
    if letter in "/#":
        return BadJson(start, "JSON has no comments", "remove this one")
    if not letter.isprintable():
        return BadJson(start, f"there is an invisible character here, U+{ord(letter):04X}", "delete it")
    word = match[0] if (match := _BARE_WORD.match(text, start)) else letter
    return BadJson(start, f"{word} isn't JSON", "put text in double quotes; only true, false and null go without")
