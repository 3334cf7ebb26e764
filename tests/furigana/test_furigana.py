import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.furigana import Correction
from kugiri.furigana.kana import count_morae


@pytest.mark.parametrize(
    ("text", "ruby"),
    [
        ("走った", [("走", "はし")]),
        ("取り組み", [("取", "と"), ("組", "く")]),
        ("申し上げます", [("申", "もう"), ("上", "あ")]),
        ("ありがとうスピーチ！", []),
        ("3つ", [("3", "みっ")]),
        ("3か月", [("3", "さん"), ("月", "げつ")]),
        ("10キロ", [("10", "じゅっ")]),
    ],
)
def test_furigana_stand_over_what_is_not_kana(pieces, text, ruby):
    assert [(piece.text, piece.reading) for piece in pieces(text) if piece.reading is not None] == ruby


@pytest.mark.parametrize(
    ("text", "morae"),
    [("東京", 4), ("学校へ行った。", 8), ("コーヒー", 4), ("ｷｬｯﾁ", 3), ("「、。」😀", 0), ("100人", 4)],
)
def test_morae(pieces, text, morae):
    assert sum(piece.morae for piece in pieces(text)) == morae


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{五十嵐|いがらし}様", "いがらしさま"),
        ("｜秋桜《こすもす》の", "こすもすの"),
        ("窮屈《きゅうくつ》だ", "きゅうくつだ"),
        ("{東|あずま}家と走《は》った", "あずまけとはった"),
        ("[[rb:東海林 > とうかいりん]]の{薔薇|ば|ら}", "とうかいりんのばら"),
        ("《《本当》》に［＃改ページ］", "ほんとうに"),
        ("東{京|けい}と{3|み}日", "ひがしけいとみか"),
    ],
)
def test_the_authors_ruby_is_said_once(pieces, aloud, text, said):
    assert aloud(text) == said
    assert sum(piece.morae for piece in pieces(text)) == count_morae(said)


def test_ruby_outranks_a_correction(aloud):
    assert aloud("{五十嵐|いからし}と五十嵐", Correction("五十嵐", "いがらし")) == "いからしといがらし"


@pytest.mark.parametrize("text", ["その角を", "右の方へ", "四五人"])
def test_a_guess_is_flagged(pieces, text):
    assert "doubt" in [piece.check for piece in pieces(text)]


def test_a_word_with_no_reading_is_flagged_and_still_takes_time(pieces):
    [piece] = pieces("Kubernetes")
    assert (piece.reading, piece.check) == ("", "doubt")
    assert piece.morae >= 5


LETTERS = (
    "0123４.,，/:-〜¥% 一十百万何数・点々日月分人つ本私方西部長市さんくｶﾞAz、。\n\r\0😀𠮷²①٣{|}《》\U000e0100"
)


@given(st.text(LETTERS), st.text(LETTERS, max_size=2), st.sampled_from(["", "word", "name"]))
def test_pieces_add_up_to_the_text(pieces, text, taught, scope):
    found = pieces(text + taught + text, Correction(taught, "よみ", scope=scope))
    assert "".join(piece.text for piece in found) == text + taught + text
    assert all(piece.text for piece in found)
    assert all(set(piece.text) & set("{|}《") for piece in found if piece.check == "markup")
