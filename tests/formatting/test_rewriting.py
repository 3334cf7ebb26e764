"""What `rewrite` leaves of the author's text, and what it unwraps."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kugiri
from kugiri.analysis import Edit, apply
from kugiri.formatting.revision import Revision
from kugiri.text.widths import COLUMN, width

NAMES = [
    "たま",
    "みけ",
    "くろ",
    "しろ",
    "とら",
    "かに",
    "えび",
    "うに",
    "もも",
    "なし",
    "さくら",
    "はな",
    "あお",
    "ポチ",
    "白",
    "東京",
]
FRAMES = ["うちの猫は{}の五匹です。", "{}を買いました。", "好きなのは{}などです", "名前の候補：{}"]
WHOLE_LINES = [
    *(
        "詰んだ",
        "まじで眠い",
        "お知らせ",
        "新年のご挨拶",
        "来年度の予算について",
        "子どもたちのために",
        "健太君へ",
    ),
    *(
        "今日は楽しかった",
        "やっと終わった",
        "明日も早い",
        "もう無理",
        "それな",
        "ありがとう",
        "なんでやねん",
        "はじめに",
    ),
]
BODIES = [
    "今日のランチはカレーにしました。",
    "人の話を聞くのは難しい。",
    "皆さんにお願いがあります。",
    "時間がない",
]
STYLES = st.sampled_from(["post", "speech", "article"])
PARAGRAPHS = [
    "　川沿いの道を毎朝走るようになってから三年が過ぎた。"
    "最初は橋ひとつぶんで息が切れたが、いまでは海まで行ける。",
    "　途中にあるパン屋の主人とは、名前も知らないまま会釈だけを続けている。"
    "その距離がちょうどよいのだと思う。",
]


@given(st.lists(st.sampled_from(NAMES), min_size=3, max_size=6), st.sampled_from(FRAMES), STYLES)
def test_a_list_keeps_its_commas(names, frame, style):
    listed = "、".join(names)
    result = kugiri.format(frame.format(listed), style=style, rewrite=True, density="fewer", linefeeds=False)
    assert all(f"{left[-1]}、{right[0]}" in result for left, right in pairwise(names))


@pytest.mark.parametrize("line", WHOLE_LINES)
def test_a_title_or_a_sentence_is_not_joined_to_the_next(line):
    for body in BODIES:
        for style in "post", "speech", "article":
            result = kugiri.format(f"{line}\n{body}", style=style, rewrite=True)
            assert result.replace("、", "").startswith(line + "\n")


@pytest.mark.parametrize("columns", range(16, 25))
@pytest.mark.parametrize("linefeed", ["\n", "\r\n"])
def test_hard_wrapped_text_becomes_paragraphs(columns, linefeed):
    lines = [text[at : at + columns] for text in PARAGRAPHS for at in range(0, len(text), columns)]
    result = kugiri.format(linefeed.join(["朝の道", *lines]), style="article", rewrite=True, commas=False)
    assert result.split(linefeed) == ["朝の道", *PARAGRAPHS]


def unwrapped(text, columns):
    """Wrapped with no regard for words, and joined again."""
    lines = [""]
    for character in text:
        if width(lines[-1] + character) > columns * COLUMN:
            lines.append("")
        lines[-1] += character
    return kugiri.format("\n".join(lines), style="article", rewrite=True, commas=False)


@pytest.mark.parametrize("columns", range(16, 21))
def test_a_wrapped_transcript_is_joined_though_it_has_no_stops(columns):
    text = "".join(PARAGRAPHS).translate(dict.fromkeys(map(ord, "\u3000、。")))
    assert unwrapped(text, columns) == text


@pytest.mark.parametrize("columns", range(16, 20))
def test_a_wrapped_number_is_joined(columns):
    text = f"この町の図書館が去年貸した本は1,234,567冊だった。{PARAGRAPHS[0].lstrip()}"
    assert unwrapped(text, columns) == text


def test_latin_words_are_joined_only_where_their_space_is_left():
    text = f"朝いちばんに端末を開いて打つのはgit commitだ。{PARAGRAPHS[0].lstrip()}"
    assert unwrapped(text, 18) == text
    assert "git\ncommit" in unwrapped(text.replace("はgit ", "は git"), 18)


@pytest.mark.parametrize(
    "text",
    [
        "朝は早く起きて近所の公園を散歩します。\n昼は駅前の食堂で焼き魚定食を食べます。\n"
        "夜は家族と一緒に映画を見て過ごします。",
        "・朝は早く起きて近所の公園を散歩する\n"
        "・昼は駅前の食堂で焼き魚定食を食べる\n・夜は家族と映画を見て過ごす。",
        "遠くの山に雪が降り積もる静かな夜\n君の声だけが今も胸の奥で響いてる\n帰らない日々を数えて朝を待ってる",
    ],
)
def test_lines_that_only_happen_to_be_even_stay_apart(text):
    assert kugiri.format(text, style="article", rewrite=True, commas=False) == text


@given(st.text("あい、\n", max_size=12), st.data())
def test_edits_upon_edits_add_up(text, data):
    revision = Revision(text)
    for _ in range(3):
        places = sorted(data.draw(st.lists(st.integers(0, len(revision.text)), max_size=6)))
        pairs = zip(places[::2], places[1::2], strict=False)
        edits = [Edit(start, end, data.draw(st.text("。、", max_size=2))) for start, end in pairs]
        expected, revision = apply(revision.text, edits), revision.then(edits)
        assert revision.text == apply(text, revision.edits) == expected
