import re

import pytest

from kugiri.analysis import KINDS
from kugiri.hints.hint import Hint
from kugiri.hints.wording import message

FIGURES = "antithesis parallelism repetition simile metaphor paradox maxim question call noun_ending"
PATTERNS = ["antithesis", "parallelism", "call", "maxim"]
CASES = {
    "rhetoric": FIGURES.split(),
    "flat_close": PATTERNS,
    "flat_passage": PATTERNS,
    "long_sentence": ["", "no_clause"],
    "mixed_register": ["plain", "polite"],
    "padding": ["", "humble"],
}
HINTS = [
    Hint(0, 1, kind, case=case, words=("甲", "乙", "丙"), count=4)
    for kind in KINDS
    for case in CASES.get(kind, [""])
]


@pytest.mark.parametrize(("locale", "line"), [("ja", r"[^\n{}]{10,70}。"), ("en", r"[^\n{}]{10,140}\.")])
def test_every_case_has_a_line_of_its_own(locale, line):
    messages = {message(hint, locale) for hint in HINTS}
    assert len(messages) == len(HINTS)
    assert [text for text in messages if not re.fullmatch(line, text)] == []


def test_the_writers_words_stay_text():
    assert "「{0}{count}」" in message(Hint(0, 1, "long_sentence", words=("{0}{count}",), count=130), "ja")


def test_a_flat_close_with_no_known_topic_still_gets_a_pattern():
    hint = Hint(0, 1, "flat_close", case="call")
    assert message(hint, "ja") == "結びの印象が弱めです。「ともに〜しましょう」と呼びかけてみましょう。"
