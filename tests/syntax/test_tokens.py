import unicodedata

import pytest

from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(scope="module")
def tokenize():
    return Tokenizer().tokenize


def surfaces(tokens):
    return [token.word.surface for token in tokens]


def test_marks_do_not_change_the_words(tokenize):
    assert surfaces(tokenize("今日は、\r\n晴れた")) == surfaces(tokenize("今日は晴れた"))


def test_no_word_spans_a_mark(tokenize):
    assert surfaces(tokenize("あまたある")) == ["あまた", "ある"]
    assert [(token.word.surface, token.parted) for token in tokenize("あ、またある")][:2] == [
        ("あ", False),
        ("また", True),
    ]


@pytest.mark.parametrize("text", ["ｶﾞｯｺｳへ行く", unicodedata.normalize("NFD", "ガッコウへ行く")])
def test_irregular_kana_are_read_as_usual_ones(tokenize, text):
    first, particle, _ = tokenize(text)
    assert first.word.lemma == "学校"
    assert (first.start, first.end) == (0, 5)
    assert text[particle.start : particle.end] == "へ"


@pytest.mark.parametrize("blank", ["\0", " ", "\u3000", "\t", "\ud800", "\ufeff"])
def test_blanks_lie_between_tokens(tokenize, blank):
    tokens = tokenize(f"人生{blank}幸福")
    assert [(token.start, token.end, token.spaced) for token in tokens] == [(0, 2, False), (3, 5, True)]


def test_no_word_spans_a_boundary(tokenize):
    assert surfaces(tokenize("あの、西部長", [4])) == ["あの", "西", "部長"]


def test_the_dictionary_gives_every_word_of_a_spelling():
    entries = Tokenizer().entries
    assert {word.reading for word in entries("国立")} == {"コクリツ", "クニタチ"}
    assert entries("国立大学病院") == entries("") == entries("\0") == []
