import pytest

from kugiri.impressiveness.terms import plain


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("人生は旅だ", "人生は旅です"),
        ("人生は旅だ", "人生は旅である"),
        ("人生は旅だ", "人生は旅であります"),
        ("人生は旅だ", "人生は旅でございます"),
        ("無駄な日はない", "無駄な日はございません"),
        ("星が見ている", "星が見ております"),
        *(
            ("靴ひもを結ぶ", "靴ひもを結ぶ" + tail)
            for tail in ("www", "orz", "笑", "（笑）", "。(T_T)", "m(_ _)m")
        ),
        *(
            ("人生は旅だ", "人生は旅だ" + tail)
            for tail in ("(^o^)", "(´；ω；`)", "(ノД`)", "ヽ(・∀・)ノ", "草")
        ),
        ("道は続く", "道は続きます"),
        ("道が見えた", "道が見えました"),
        ("それは愛ではない", "それは愛ではありません"),
        ("それは愛ではない", "それは愛じゃないです"),
        ("誰も行かなかった", "誰も行きませんでした"),
        ("意味がない", "意味がありません"),
        ("意味がある", "意味があります"),
        ("ともに歩こう", "ともに歩きましょう"),
        ("空は美しかった", "空は美しかったです"),
        ("それが愛なのだ", "それが愛なんです"),
        ("いつか勝つだろう", "いつか勝つでしょう"),
        ("星が見ている", "星が見ています"),
        ("人生は旅だ", "「人生は、\n旅だ。」"),
        ("人生は旅だ", "人生は旅だ！✨👨‍👩‍👧 ❤️"),
        ("人生は旅だ", "人生は旅だ #今日の名言 ＃幸福"),
        ("人生は旅だ", "@tanaka_1 人生は旅だ https://example.com/愛?a=1"),
        ("人生は旅だ", "#名言\n人生は旅だ"),
    ],
)
def test_politeness_and_decoration_leave_no_trace(tokenize, usual, other):
    first, second = (plain(tokenize(text)) for text in (usual, other))
    assert [term.lexeme for term in first] == [term.lexeme for term in second]


def test_names_numbers_and_latin_words_are_only_their_class(tokenize):
    first, second = (plain(tokenize(text)) for text in ("京都で3冊のC#の本", "大阪で五冊のJavaの本"))
    assert [term.lexeme for term in first] == [term.lexeme for term in second]


@pytest.mark.parametrize("text", ["答えはYes", "最後に残るのは汗", "道ばたの草"])
def test_a_last_word_that_only_looks_like_decoration_is_read(tokenize, text):
    assert plain(tokenize(text))[-1].end == len(text)
