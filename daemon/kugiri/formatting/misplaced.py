"""Commas that stand where no writer would put one. Hints point them out, and `rewrite` takes them out."""

import math
import re
from typing import get_args

from kugiri.formatting.rewriting import in_kana_list
from kugiri.options import Style
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.sentences import is_thing
from kugiri.text.marks import COMMAS
from kugiri.text.spans import inside

_STYLES = get_args(Style)
_ONE_COMMA = re.compile(f"(?:[{COMMAS}]|､､)(?:\r?\n)?")  # ､､ is how `usual_marks` spells ", "
# Writers set off a quotation, a list or a silence on purpose: もう帰ろう、と言った; 米、酒、など.
_SET_OFF = re.compile(
    "[…‥―]|って|とい[うっいえわ]|と[かのは言思呼考聞書話答申。]|など|なんて|みたい|および|及び|または|又は|並びに|ならびに"
)
_NOUNS = ("名詞", "代名詞", "記号")
_IN_A_WORD = -6.0
_BETWEEN_NOUNS = 4.0


def plausibility(doc: Doc, sentence: Sentence, gap: int) -> float:
    """How readily a writer in any style would put the comma that follows a token. Infinite with none."""
    left, right = sentence.tokens[gap : gap + 2]
    if (
        not _ONE_COMMA.fullmatch(doc.text, left.end, right.start)
        or inside(doc.closed, left.end)
        or inside(doc.closed, right.start)
        or _SET_OFF.match(doc.text, right.start)
        or (right.word.surface == "と" and right.word.subpos == "格助詞" and not is_thing(left.word))
        or left.word.subpos == right.word.subpos == "数詞"  # 二、三日
        or in_kana_list(doc.text, left.end)
        or (left.word.surface[-1].isascii() and right.word.surface[0].isascii())
    ):
        return math.inf
    logits = sentence.logits
    logit = sum(logits.at(style, gap) for style in _STYLES) / len(_STYLES) + logits.at("bunsetsu", gap) / 2
    if is_thing(left.word) and right.word.pos in _NOUNS:
        return logit + _BETWEEN_NOUNS  # the encoder sees no commas, and takes some lists for compounds
    return logit + _IN_A_WORD * (right.parted and left.word.pos != "感動詞")


def is_misplaced(doc: Doc, sentence: Sentence, gap: int) -> bool:
    return plausibility(doc, sentence, gap) < sentence.logits.thresholds.misplaced
