"""The sentences of a passage. The encoder finds those that end in nothing, an emoji or 笑."""

import re
from collections.abc import Sequence

from kugiri.syntax.encoder import Logits
from kugiri.syntax.tokens import Token, Word
from kugiri.text.kinsoku import CLOSING, OPENING, may_break
from kugiri.text.marks import COMMAS, has_comma
from kugiri.text.scripts import may_be_japanese
from kugiri.text.spans import Span, inside

_COMMA_AND_EMOJI = re.compile(f"[{COMMAS}][^\\w\\s{COMMAS}]+")
_BRACKETED = re.compile(f"[{re.escape(OPENING)}][^{re.escape(OPENING + CLOSING)}]*[{re.escape(CLOSING)}]")


def leans_left(word: Word) -> bool:
    return word.pos in ("助詞", "助動詞", "接尾辞")


def cling(left: Word, right: Word) -> bool:
    """Whether two words belong on one line: お|名前, 名前|は."""
    return left.pos == "接頭辞" or leans_left(right)


def is_thing(word: Word) -> bool:
    """A noun that needs a particle to go on, unlike 今日 or 三回."""
    return (word.pos == "名詞" or word.subpos == "名詞的") and word.usage not in (
        "副詞可能",
        "助数詞可能",
        "助数詞",
    )


def learned_ends(text: str, tokens: Sequence[Token], logits: Logits, runs: Sequence[Span]) -> list[int]:
    """The index of each sentence's last token."""
    # Not where a writer would rather run on with a comma, as after そうですね.
    ends = logits.over("end", logits.thresholds.end)
    likely = [at for at in ends if logits.at("end", at) > logits.at("post", at)]
    quoted = [Span(*match.span()) for match in _BRACKETED.finditer(text)] if likely else []
    found: list[int] = []
    for index in likely:
        end, start = tokens[index].end, tokens[index + 1].start
        before = reversed(tokens[found[-1] + 1 if found else 0 : index + 1])
        last = next((token for token in before if may_be_japanese(token.word.surface)), None)
        if (
            last is not None
            and not (last.word.subpos == "格助詞" and last.word.surface != "と")  # 家族で👪初めての旅行
            and may_break(text, end, start)
            and not (has_comma(text[end:start]) or _COMMA_AND_EMOJI.fullmatch(text, last.end, start))
            and not (inside(runs, start) or inside(quoted, start))
        ):
            found.append(index)
    return [*found, len(tokens) - 1]


def ends_line(text: str, tokens: Sequence[Token], logits: Logits, index: int) -> bool:
    """Whether the author's linefeed after a token closes a title, an item or a sentence with no full stop."""
    left, right = tokens[index : index + 2]
    between = text[left.end : right.start]
    if "\n" not in between or has_comma(between):
        return False
    before = tokens[max(index - 2, 0) : index]  # お知らせ is read as a verb
    prefixed = left.word.form.startswith("連用形") and any(token.word.pos == "接頭辞" for token in before)
    complete = prefixed or is_thing(left.word) or left.word.pos in ("補助記号", "記号")
    return logits.at("end", index) > logits.thresholds.line_end or (complete and not leans_left(right.word))
