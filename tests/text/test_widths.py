import pytest

from kugiri.text.widths import fits, width


@pytest.mark.parametrize(
    ("text", "half_columns"),
    [("あ亜、", 6), ("ab1", 3), ("ｶﾞ", 2), ("か\u3099", 2), ("…", 2), ("😀", 2), ("❤\ufe0f", 2), ("\r\n", 0)],
)
def test_width(text, half_columns):
    assert width(text) == half_columns
    assert fits(text, half_columns)
    assert not fits(text + "a", half_columns)
