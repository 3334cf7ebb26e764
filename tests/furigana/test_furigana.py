import pytest
from hypothesis import given
from hypothesis import strategies as st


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
    ("text", "names"),
    [
        ("東海林さんと山田花子さん", ["東海林", "花子"]),
        ("心愛ちゃんと陽翔くんが", ["心愛", "陽翔"]),
        ("髙梨さんは", ["髙梨"]),
        ("大阪府枚方市", ["枚方"]),
        ("皆さんもお客様も患者さんも、令和の東京へ行くんです", []),
    ],
)
def test_names_are_flagged(pieces, text, names):
    assert [piece.text for piece in pieces(text) if piece.check == "name"] == names


def test_a_word_with_no_reading_is_flagged_and_still_takes_time(pieces):
    [piece] = pieces("Kubernetes")
    assert (piece.reading, piece.check) == ("", "doubt")
    assert piece.morae >= 5


@given(st.text("0123４.,，/:-〜¥% 一十百万何数・日月分人つ本私方さんくｶﾞAz、。\n\r\0😀𠮷²①٣"))
def test_pieces_add_up_to_the_text(pieces, text):
    found = pieces(text)
    assert "".join(piece.text for piece in found) == text
    assert all(piece.text for piece in found)
