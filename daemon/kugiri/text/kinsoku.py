"""Kinsoku: the characters that may not begin or end a line, and those that no comma may touch."""

import re
import unicodedata

from kugiri.text.scripts import SELECTORS

OPENING = "「『（(［[｛{〈《【〔〖〘｢“‘〝«＜"
CLOSING = "」』）)］]｝}〉》】〕〗〙｣”’〟»＞"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ" + "ㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
_CLINGING = frozenset(_SMALL_KANA + "ーｰ々〻ゝゞヽヾﾞﾟ")

# How posts laugh and cry at the end of a sentence: 楽しかった笑, まじかwww, 寝坊した（泣）
_LAUGH = (
    r"[wｗ]+(?![A-Za-zＡ-Ｚａ-ｚ])|[(（](?:[笑泣汗涙怒爆照]|苦笑|爆笑)[)）]"
    r"|(?:[苦爆]?笑)+(?![いうえおっわ顔み止声福]|ん[だで])|[泣汗草](?![ぁ-ゖ一-鿿])|orz"
)
LAUGH = re.compile(_LAUGH)
_LAUGHED = re.compile(
    r"(?:(?<![A-Za-zＡ-Ｚａ-ｚ])[wｗ]+|(?<![微談冷失])笑|[笑泣汗涙怒爆照][)）]|(?<=[ぁ-ゖ])[草泣汗]|orz)\Z"
)
# What opens an item of a list or a heading: ・, - , 1., ①, (2), ■
_BULLETS = "[・･●○◎■□◆◇▼▽▲△★☆※①-⑳]"
ITEM = _BULLETS + r"|[-*+#]+[ \u3000]|[(（]?[0-9０-９]{1,2}[.．)）](?![0-9０-９])"
_ITEM = re.compile(ITEM)
_BULLET = re.compile(rf"(?<!\S){_BULLETS}")  # unlike the ・ between two names
_LONGEST_ITEM = 300
# A face in brackets, with or without an arm: (^^), m(_ _)m
_FACE_OPENS = re.compile(r"[a-zｍｏΣヘノへく]?[(（](?![0-9A-Za-z０-９Ａ-Ｚａ-ｚぁ-ゖァ-ヺ一-鿿]{2})")
_OPENING_SIGN = re.compile(r"[#＃@＠$¥￥`]|\*\*\w|~~\w[^~\r\n]{0,99}~~|<[a-z]")
_SELECTOR = re.compile(f"[{SELECTORS}]")
_CRY = re.compile(r"([ぁ-おァ-オ])\1\1")  # うおおおお


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LN" or _SELECTOR.match(character) is not None


def is_item(text: str, at: int) -> bool:
    """Whether the line that holds an offset is an item of a list, or a heading."""
    line = text[max(at - _LONGEST_ITEM, 0) : at].rpartition("\n")
    return bool(line[1] or at <= _LONGEST_ITEM) and _ITEM.match(line[2].lstrip()) is not None


def trails(text: str, at: int) -> bool:
    """Whether what stands at `at` belongs with the text before it: punctuation, an emoji, a laugh, a face."""
    character = text[at]
    if character in _CLINGING or LAUGH.match(text, at) or _FACE_OPENS.match(text, at):
        return True
    return not (_is_letter(character) or character in OPENING or _OPENING_SIGN.match(text, at))


def may_break(text: str, end: int, start: int) -> bool:
    """Whether a linefeed may part the text that ends at `end` from the text that starts at `start`."""
    if text[end - 1] in OPENING or _BULLET.match(text, end - 1):
        return False
    # A line that began like an item of a list would be read as one.
    return not trails(text, start) and not _ITEM.match(text, start)


def may_take_comma(text: str, end: int, start: int) -> bool:
    """Whether a comma may follow the text that ends at `end`, before the text that starts at `start`."""
    last = text[end - 1]
    wordy = _is_letter(last) or last in CLOSING or last in "%％℃\u3099\u309a"
    if not wordy or "①" <= last <= "⑳" or trails(text, start) or _LAUGHED.search(text, max(end - 4, 0), end):
        return False
    return not _CRY.search(text, max(end - 2, 0), end + 2)
