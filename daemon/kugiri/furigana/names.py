"""Names, whose reading no dictionary can promise: 東海林 is しょうじ or とうかいりん."""

import regex

from kugiri.furigana.kana import hiragana
from kugiri.furigana.quantities import MISTAKEN_COUNT
from kugiri.furigana.source import Said, Source
from kugiri.syntax.tokens import Token

_HAN = regex.compile(r"\p{Han}")
_ADDRESSED = regex.compile(r"(?<!\p{Han})\p{Han}{1,6}?(?=さん|さま|様|くん|君|ちゃん|氏|殿)")
_FAMILIAR = regex.compile(
    """日本|米国|英国|中国|韓国|台湾|北朝鮮|欧州|明治|大正|昭和|平成|令和|江戸|富士
    |北海道|東北|関東|関西|近畿|四国|九州|青森|岩手|宮城|秋田|山形|福島|茨城|栃木|群馬|埼玉|千葉|東京|神奈川
    |新潟|富山|石川|福井|山梨|長野|岐阜|静岡|愛知|三重|滋賀|京都|大阪|兵庫|奈良|和歌山|鳥取|島根|岡山|広島
    |山口|徳島|香川|愛媛|高知|福岡|佐賀|長崎|熊本|大分|宮崎|鹿児島|沖縄|札幌|仙台|横浜|名古屋""",
    regex.VERBOSE,
)


def name(source: Source, token: Token) -> Said | None:
    """The name in kanji that starts with this token, unless everyone knows how to read it."""
    word = token.word
    if match := _ADDRESSED.match(source.text, token.start):
        parts = [source.starting[at].word for at in range(*match.span()) if at in source.starting]
        # A name that the dictionary lacks falls apart into single kanji: 心愛ちゃん.
        fell_apart = len(parts) == len(match[0]) > 1 and parts[0].surface != "御"
        known = all(part.reading for part in parts)
        if (fell_apart or not known) and match.end() in source.ending:
            return Said(match.end(), "".join(hiragana(part.reading) for part in parts) if known else "")
    if (
        word.subpos == "固有名詞"
        and _HAN.search(word.surface)
        and (match or not MISTAKEN_COUNT.fullmatch(word.surface))
    ):
        familiar = word.usage != "人名" and _FAMILIAR.fullmatch(word.surface)
        return None if familiar else Said(token.end, hiragana(word.reading))
    return None
