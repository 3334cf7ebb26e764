import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.text.marks import unmarked
from kugiri.text.passages import CAP, passages


def texts(text):
    return [passage.text for passage in passages(text)]


@pytest.mark.parametrize(
    "cut",
    [
        "晴れた。|出かけよう！|どこへ？",
        "母は「もう寝なさい。明日は早いよ。」と言って電気を消した。",
        "「もう寝なさい。」|母は電気を消した。",
        "「閉じない括弧。|次の文。",
        "題名は『星の降る街』？|それとも別の作品だったかな",
        "考察する．|次に３．５節で述べる．",
        "１．はじめに",
        "モーニング娘。の曲を聴いた。",
        "本当？と聞いた。",
        "えっ！って思った。",
        "楽しかった！😊✨|また行こう。",
        "楽しかった！笑|また行こう。",
        "楽しかった。|笑顔になった。",
        "ありがとう！m(_ _)m|またね。",
        "終わった。 |次だ。",
        "一行目\n二行目",
        "一行目\n\n|　二行目",
        "一行目\r\n二行目。\r\n|三行目",
        "買うもの\n|・りんご\n|・みかん",
        "Yahoo! JAPANで調べた。",
        "https://example.com/a?b=1!c を見て。|次へ。",
        "`a。b` と書く。",
    ],
)
def test_cuts(cut):
    assert texts(cut.replace("|", "")) == cut.split("|")


@given(st.text("あア亜a1。！？．「」（）、\n\r 😊笑・#"))
def test_passages_tile_the_text(text):
    found = passages(text)
    assert "".join(passage.text for passage in found) == text
    assert all(text.startswith(passage.text, passage.start) for passage in found)


def unpunctuated():
    chance = random.Random(0)
    words = ["今日は", "公園で", "友達と", "写真を", "撮って", "家に", "帰りました", "天気が", "良くて"]
    return "".join(chance.choices(words, k=1500))


@pytest.mark.parametrize("text", [unpunctuated(), "あ" * 5000, " " * 5000, "「" * 5000])
def test_no_passage_passes_the_cap(text):
    assert max(map(len, texts(text))) <= CAP


def test_cuts_under_the_cap_ignore_commas_and_linefeeds():
    text = unpunctuated()
    marked = text.replace("撮って", "撮って、\n")
    assert [unmarked(passage) for passage in texts(marked)] == texts(text)


def test_an_edit_moves_only_the_cuts_near_it():
    text = unpunctuated()
    assert len(set(texts("昨日も" + text)) - set(texts(text))) <= 3
