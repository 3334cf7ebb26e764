"""Words that unidic-lite reads otherwise than a speaker would."""

from collections import defaultdict
from functools import cache

import regex

from kugiri.furigana.kana import hiragana
from kugiri.furigana.source import Said, Source
from kugiri.furigana.tables import rows
from kugiri.syntax.tokens import Token

_COMPOUND = r"[\p{Han}\p{Katakana}ー0-9A-Za-z]"


@cache
def _rules() -> dict[str, list[tuple[regex.Pattern[str], str]]]:
    """The table's rows, by the first character of their word."""
    rules = defaultdict(list)
    for word, kana, *context in rows("misreadings.txt"):
        before, _, after = "".join(context).partition("_")
        before, after = before.replace("~", "(?<!@)"), after.replace("~", "(?!@)")
        pattern = f"(?<={before}){word}(?={after})".replace("@", _COMPOUND)
        rules[word[0]].append((regex.compile(pattern), kana))
    return dict(rules)


def mended(source: Source, token: Token) -> Said | None:
    """The first row of the table that fits from this token's start to some token's end."""
    for pattern, kana in _rules().get(source.text[token.start], ()):
        if (match := pattern.match(source.text, token.start)) and match.end() in source.ending:
            if kana == "?":
                kana = hiragana("".join(each.word.reading for each in source.tokens(*match.span()))) + kana
            return Said.listed(match.end(), kana)
    return None
