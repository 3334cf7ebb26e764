import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kugiri.analysis import apply
from kugiri.engine import Engine
from kugiri.options import Options
from kugiri.text.cache import Cache
from kugiri.text.marks import unmarked

PIECES = [
    *[
        "今日は",
        "雨が降っていたので",
        "友達と",
        "駅前の喫茶店で",
        "話をしました",
        "しかし",
        "人生とは",
        "旅である",
    ],
    *["東京都", "パンフレット", "1,000円", "Python", "ｶﾞｯｺｳ", "か\u3099", "と思います", "楽しかった", "って"],
    *["。", "。", "！", "？", "、", "「", "」", "（", "）", "…", "ー", "笑", "www", "😊", "👨‍👩‍👧", "(^^)"],
    *[
        "\n",
        "\n\n",
        "\r\n",
        " ",
        "\u3000",
        "・",
        "> ",
        "\n>>12 ",
        "それは違うと思うけど言いたいことはわからなくもないので",
        "#タグ",
        "@name",
        "https://example.com/a",
        "`a`",
        "\0",
    ],
]
drafts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
options = st.builds(
    Options,
    style=st.sampled_from(["post", "speech", "article"]),
    commas=st.sampled_from([True, True, False]),
    linefeeds=st.sampled_from([True, True, False]),
    width=st.none() | st.integers(8, 24),
    network=st.sampled_from([None, "x", "bluesky"]),
)


@settings(max_examples=300)
@given(drafts, options)
def test_only_marks_are_added_and_only_once(engine, text, options):
    analysis = engine.analyze(text, options)
    assert apply(text, analysis.edits) == analysis.formatted
    assert all(edit.start == edit.end and not unmarked(edit.text) for edit in analysis.edits)
    assert engine.analyze(analysis.formatted, options).edits == []


@settings(max_examples=300)
@given(drafts, options)
def test_rewrite_touches_only_marks_and_only_once(engine, text, options):
    options = replace(options, rewrite=True)
    analysis = engine.analyze(text, options)
    assert apply(text, analysis.edits) == analysis.formatted
    assert unmarked(analysis.formatted) == unmarked(text)
    assert analysis.formatted.count("\n\n") >= text.count("\n\n")
    assert engine.analyze(analysis.formatted, options).edits == []


@pytest.fixture(scope="module")
def forgetful():
    return Engine()


@given(drafts, drafts, options)
def test_a_cached_answer_equals_a_fresh_one(engine, forgetful, text, typed, options):
    engine.analyze(text, Options.of("speech"))
    engine.analyze(text, options)
    forgetful._cache = Cache(1000)
    assert engine.analyze(text + typed, options) == forgetful.analyze(text + typed, options)


def test_a_keystroke_costs_one_passage(engine):
    speech = "".join(f"第{number}の課題について皆さんと一緒に考えたいと思います。" for number in range(50))
    first, again = (len(list(engine.steps(speech))) for _ in range(2))
    assert first > again + 50
    typed = speech.replace("第25の", "第25の大きな")
    assert len(list(engine.steps(typed))) == again + 4  # to parse, lay out, score and review it


def test_the_cache_forgets_what_was_used_longest_ago():
    cache = Cache(10)
    cache.put("a", 1, 4)
    cache.put("b", 2, 4)
    cache.get("a")
    cache.put("c", 3, 4)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "あ\0い\x01\u202eう\u200fえ\ud800お",
        "今日は晴れ" * 4000,
        "あ" * 20_000,
        "あ" + " " * 70_000 + "い",
        "あ" + "\n" * 70_000 + "い",
        "あ" + "、" * 70_000 + "い",
        "あ" + "。" * 70_000 + "い",
        "「あ" * 3000 + "」" * 3000,
        "か" + "\u3099" * 20_000,
        "あ。" + "😀" * 20_000,
    ],
    ids=range(11),
)
def test_hostile_text_loses_nothing(engine, text):
    analysis = engine.analyze(text, Options.of("speech"))
    assert apply(text, analysis.edits) == analysis.formatted
    assert all(edit.start == edit.end for edit in analysis.edits)


def test_a_draft_with_no_sentence_scores_zero(engine):
    analysis = engine.analyze(" \n😀 https://example.com")
    assert (analysis.score, analysis.sentences) == (0, [])
