"""Finds the list of cells in a language model's free text. The text is only ever searched."""

from __future__ import annotations

import re

from . import _arguments
from ._arguments import Cell
from ._errors import error

_NUMBER = r"(-?\d{1,9})(?!\d)"
_CELL = re.compile(
    rf"[(\[] ?(?:r(?:ow)?[ :=]*)?{_NUMBER} ?, ?(?:c(?:ol|olumn)?[ :=]*)?{_NUMBER} ?[)\]]"
    rf"|\br(?:ow)? ?{_NUMBER},? ?c(?:ol|olumn)? ?{_NUMBER}",
    re.IGNORECASE,
)
# What may stand between two cells of one list: commas, "and", and the bullets or numbers of lines.
_BETWEEN = re.compile(r"(?:[\s,;*`•-]|\band\b|\d{1,4}[.)])*", re.IGNORECASE)
_EMPTY_LIST = re.compile(r"\[ ?\]")
_NOTHING = re.compile(r"\W*(?:none|no (?:cells?|mines?|safe cells?))\b", re.IGNORECASE)
_MARKER = re.compile(r"<answer>|\\boxed|\banswer[* ]{0,4}(?:is\b|:)|答案[是为:]", re.IGNORECASE)
_FULL_WIDTH = str.maketrans("\uff08\uff09\uff0c\uff1a\u3001", "(),:,")
_LATEX = re.compile(r"\\(?:left|right|quad|[,; ])|\$")


def _lists_in(text: str) -> list[tuple[int, int, list[Cell]]]:
    """Give each run of cells, and each empty list, with where it begins and ends."""
    lists: list[tuple[int, int, list[Cell]]] = []
    for match in _CELL.finditer(text):
        row, col = (int(number) for number in match.groups() if number is not None)
        start = match.start()
        cells: list[Cell] = []
        if lists and _BETWEEN.fullmatch(text, lists[-1][1], start):
            start, _, cells = lists.pop()
        cells.append((row, col))
        lists.append((start, match.end(), cells))
    return sorted(lists + [(*match.span(), []) for match in _EMPTY_LIST.finditer(text)])


def _check_closed(text: str, start: int, end: int) -> None:
    """Refuse a list that has more than cells in it, as a part of it is not what was meant."""
    before, after = text[:start].rstrip(), text[end:].lstrip(", ")
    is_opened, is_closed = before.endswith("["), after.startswith("]")
    if is_opened != is_closed:
        near = after[:20] if is_opened else before[-20:]
        raise error("answer-with-broken-list", text=_arguments.shown(near))


def cells_in(answer: str) -> list[Cell]:
    """Give the list after the last "Answer:" or its like, or else the last list of the text."""
    text = _LATEX.sub("", answer.translate(_FULL_WIDTH)).rpartition("</think>")[2]
    *reasoning, text = _MARKER.split(" ".join(text.split()))
    text = text.partition("</answer>")[0]
    if reasoning and _NOTHING.match(text):
        return []
    lists = _lists_in(text)
    # A list that follows a marker at once is the answer, whatever remarks come after it.
    if reasoning and lists and not re.search(r"[^\W\d]", text[: lists[0][0]]):
        lists = lists[:1]
    if not reasoning:
        lists = lists[-1:]
    if not lists:
        if _NOTHING.match(text):
            return []
        raise error("answer-without-cells")
    for start, end, _ in lists:
        _check_closed(text, start, end)
    if (count := len({frozenset(cells) for _, _, cells in lists})) > 1:
        raise error("answer-with-several-lists", lists=count)
    return list(dict.fromkeys(lists[0][2]))
