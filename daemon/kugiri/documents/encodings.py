"""From bytes to text and back, with every byte outside an edit as it was."""

import codecs
import math
import re
from collections.abc import Sequence

from kugiri.analysis import Edit, apply
from kugiri.errors import KugiriError

# The stricter come first: UTF-8 and EUC-JP are often valid cp932 too, and seldom the reverse.
_USUAL = ["utf_16", "utf_8", "euc_jp", "cp932"]
_JIS = ["iso2022_jp", "iso2022_jp_ext"]
_JIS_ESCAPE = re.compile(rb"\x1b(?:\$[@B(]|\(I)")
# What is called Shift_JIS is Windows' form of it, which has ① and 髙. Browsers read these names alike.
_SHIFT_JIS = re.compile(r"(?i)(?:x-|cs)?(?:s|shift)[-_]?jis|(?:cs)?windows[-_]?31j")
_KANA = re.compile("[ぁ-ヺ]")
_HALF_WIDTH = re.compile("[｡-ﾟ]")


def detected(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    known = _JIS if data.isascii() and _JIS_ESCAPE.search(data) else _USUAL
    # The library's own ranking takes kaomoji for noise: it would read あ♪ in UTF-8 as cp932.
    matches = from_bytes(data, cp_isolation=known, threshold=math.inf, preemptive_behaviour=False)
    fitting = [match for match in matches if match.encoding in known]
    match = min(fitting, key=lambda match: known.index(match.encoding), default=None)
    if match is None or "\0" in str(match) or (match.encoding == "cp932" and _is_garbled(str(match))):
        raise KugiriError(
            f"{name} is a binary file, or its encoding is none of UTF-8, Shift_JIS, standard EUC-JP, "
            "standard ISO-2022-JP and UTF-16 with a BOM.",
            code="unknown_encoding",
        )
    return match.encoding


def named(encoding: str) -> str:
    return "cp932" if _SHIFT_JIS.fullmatch(encoding) else encoding


def in_doubt(text: str, encoding: str) -> bool:
    """Whether a detected encoding may be wrong: ﾊﾝｶｸ in Shift_JIS is valid EUC-JP, but has few kana then."""
    wide = len(text) - len(text.encode("ascii", "ignore"))
    return encoding in ("euc_jp", "cp932") and 10 * _count(_KANA, text) < wide


def decoded(data: bytes, encoding: str) -> str:
    text = data.decode(encoding)
    text.encode()  # raises on a lone surrogate, which UTF-7 can spell
    return text.removeprefix("\ufeff")


def edited(data: bytes, encoding: str, edits: Sequence[Edit]) -> bytes:
    """Raises UnicodeError where the encoding cannot hold the result, or would change other bytes."""
    text = decoded(data, encoding)
    wanted = apply(text, edits)
    result = (
        wanted.encode(encoding) if text.encode(encoding) == data else _spliced(data, text, encoding, edits)
    )
    if decoded(result, encoding) != wanted:
        raise UnicodeError
    return result


def _is_garbled(text: str) -> bool:
    """Nearly any bytes are valid cp932. EUC-JP that holds ①, or damaged UTF-8, comes out as ､ｳ､ﾎ or 縺ｮ."""
    return _count(_HALF_WIDTH, text) > _count(_KANA, text)


def _count(pattern: re.Pattern[str], text: str) -> int:
    return pattern.subn("", text)[1]


def _spliced(data: bytes, text: str, encoding: str, edits: Sequence[Edit]) -> bytes:
    """Edits bytes that their text would not give back: a BOM, or 髙, which has two codes in cp932."""
    if codecs.lookup(encoding).name == "utf-16":
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    mark = len("".encode(encoding))  # utf-8-sig would put a BOM before every piece

    def encoded(piece: str) -> bytes:
        return piece.encode(encoding)[mark:]

    at = len(data) - len(encoded(text))
    parts = [data[:at]]
    done = 0
    for edit in edits:
        kept = len(encoded(text[done : edit.start]))
        parts += (data[at : at + kept], encoded(edit.text))
        at += kept + len(encoded(text[edit.start : edit.end]))
        done = edit.end
    return b"".join(parts) + data[at:]
