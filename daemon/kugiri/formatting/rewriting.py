"""Which of the author's marks `rewrite` keeps, whatever the models say."""

import re

from kugiri.syntax.encoder import END
from kugiri.syntax.sentences import END_AT_LINEFEED, ends_line, is_thing, leans_left
from kugiri.syntax.units import Sentence
from kugiri.text.kinsoku import ITEM
from kugiri.text.marks import COMMAS

_PLAIN_MARKS = re.compile(f"[{COMMAS}]?(?:\r?\n)?")
_ITEM_LINE = re.compile(rf"\s*(?:{ITEM})")
_SHORT_ITEM = re.compile(f"[{COMMAS}]([^{COMMAS}]{{1,4}})\\Z")
_NO_END = -4.0  # lines are joined only where the encoder's logit for a sentence's end is under this
_NOMINAL = ("名詞", "代名詞", "接尾辞", "接頭辞", "記号")


def keeps(text: str, sentence: Sentence, index: int) -> tuple[bool, bool]:
    """Whether the comma, and whether the linefeed, in the gap after a token must stay."""
    left, right = sentence.tokens[index : index + 2]
    end_logit = sentence.logits.item(index, END)
    if not _PLAIN_MARKS.fullmatch(text, left.end, right.start) or end_logit > END_AT_LINEFEED:
        return True, True  # えっと、、、 or an indent; or a sentence may end here
    in_item = _ITEM_LINE.match(text, text.rfind("\n", 0, left.end) + 1) is not None
    joins_ascii = left.word.surface[-1].isascii() and right.word.surface[0].isascii()
    if "\n" in text[left.end : right.start] and (
        in_item or joins_ascii or end_logit > _NO_END or ends_line(text, sentence.tokens, index, end_logit)
    ):
        return True, True
    # 二、三日 would read "23 days", and りんご、みかん as one word.
    merges = right.parted or joins_ascii or left.word.pos == "感動詞" or is_thing(left.word)
    merges = merges or (left.word.pos in _NOMINAL and right.word.pos in _NOMINAL)
    # Without its commas, a list of short words may not be read as nouns at all: ぶどう、もも、なし
    item = _SHORT_ITEM.search(text, max(left.end - 5, 0), left.end)
    listed = item is not None and all(
        leans_left(token.word) for token in sentence.tokens[: index + 1] if token.start >= item.start(1)
    )
    return merges or listed or leans_left(right.word), False
