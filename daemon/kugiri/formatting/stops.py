"""Full stops, for the sentences that end in no mark."""

import math
import re
from collections.abc import Iterator

from kugiri.analysis import Edit
from kugiri.formatting.habits import Habits
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.sentences import is_thing
from kugiri.syntax.tokens import Word
from kugiri.text.kinsoku import is_item, may_take_comma
from kugiri.text.marks import has_comma, has_linefeed
from kugiri.text.passages import Passage
from kugiri.text.scripts import is_japanese, may_be_japanese
from kugiri.text.spans import inside

_PLAINLY_ENDS = re.compile(r"(?:[まで](?:す|した)|ません|ださい)\Z|[ねよ]\Z|[すたん]か\Z")


def full_stops(draft: str, passage: Passage, doc: Doc, habits: Habits, dialogue: bool) -> Iterator[Edit]:
    """Those of one passage, with offsets in the draft. In `dialogue`, a dash opens no item of a list."""
    for sentence in doc.sentences:
        last = _last_word(sentence)
        end = sentence.tokens[last].end
        before = doc.text[:end].removesuffix("……")  # prose puts a stop after it, while a post ends in one …
        after = draft[passage.start + end : passage.start + end + 32]
        following = after.lstrip()
        ends_line = end < sentence.end or not following or has_linefeed(after.removesuffix(following))
        thresholds = sentence.logits.thresholds
        if (
            sentence.logits.at("end", last)
            > (thresholds.line_end if ends_line and following else thresholds.end)
            and _is_japanese(doc.text, sentence.start, end)
            and not (inside(doc.closed, end) or has_comma(following[:1]) or before[-1] in "」』】")
            # A stop goes where a comma could, and so after no emoji and no 笑.
            and may_take_comma(before + ("あ" if ends_line else following), len(before), len(before))
            and not (ends_line and _is_unfinished(before, sentence.tokens[last].word))
            # To the encoder, a passage that was cut at the cap seems to end there: 違和感を覚える|箇所
            and (passage.whole or end < len(doc.text) or _PLAINLY_ENDS.search(before[-3:]))
            # An item may have been wrapped, so that only its first line has the bullet.
            and not any(_is_listed(draft, passage.start + at, dialogue) for at in (sentence.start + 2, end))
            and not _is_title(sentence, last, ends_line)
        ):
            at = passage.start + end
            yield Edit(
                at, at, habits.question_mark if _is_mostly(sentence, last, "question") else habits.stop
            )


def _last_word(sentence: Sentence) -> int:
    """The token that a stop would follow: hashtags and links at the end stay after it."""
    return sentence.tokens.index(sentence.prose[-1]) if sentence.prose else len(sentence.tokens) - 1


def _is_japanese(text: str, start: int, end: int) -> bool:
    """Kanji alone, as in 了解, are Japanese if their line has kana."""
    words, rest = text[start:end], text[end:].partition("\n")[0]
    return may_be_japanese(words) and is_japanese(text[:start].rpartition("\n")[2] + words + rest)


def _is_unfinished(text: str, last: Word) -> bool:
    return last.subpos in ("格助詞", "係助詞") and not text.endswith("かも")


def _is_listed(draft: str, at: int, dialogue: bool) -> bool:
    return is_item(draft, at) and not (dialogue and draft[draft.rfind("\n", 0, at) + 1] == "-")


def _is_title(sentence: Sentence, last: int, ends_line: bool) -> bool:
    return (ends_line and is_thing(sentence.tokens[last].word)) or _is_mostly(sentence, last, "title")


def _is_mostly(sentence: Sentence, last: int, kind: str) -> bool:
    """Whether, if a sentence ends here at all, it is more likely than not one of this kind."""
    logits = sentence.logits
    return 2 * (1 + math.exp(-logits.at("end", last))) > 1 + math.exp(-logits.at(kind, last))
