from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kugiri
from kugiri.analysis import apply
from kugiri.options import Network
from kugiri.text import networks

SENTENCE = "朝から雨が降っていたので家で本を読んでいたのですが午後には晴れたので散歩に出かけました。"
PIECES = [
    SENTENCE,
    SENTENCE[:-1],
    "\n",
    "\n\n",
    " ",
    "👨‍👩‍👧",
    "あ" * 90,
    " #タグ ",
    " https://example.com/a ",
    "Hello world. " * 9,
]


def posts(text, **options):
    return [text[part.start : part.end] for part in kugiri.analyze(text, **options).parts]


def test_a_draft_that_fits_has_no_parts():
    assert posts(SENTENCE, network="x") == posts(SENTENCE * 9) == []


def test_the_fewest_posts_are_cut_between_sentences_and_best_between_paragraphs():
    assert posts(SENTENCE * 6, network="x", commas=False) == [SENTENCE * 3] * 2
    short = "今日は家で本を読みました。"
    assert posts(f"{short * 3}\n\n{short * 9}", network="x") == [short * 3, short * 9]


def test_one_long_sentence_is_cut_at_a_clause_end():
    text = "朝から雨が降っていたので家で本を読んでいたのですが" * 7 + "散歩に出かけました。"
    first, _ = posts(text, network="x")
    assert first.endswith(("ので", "ですが"))


@pytest.mark.parametrize("network", get_args(Network))
@settings(max_examples=15)
@given(st.lists(st.sampled_from(PIECES), min_size=12, max_size=30).map("".join), st.booleans())
def test_parts_hold_the_whole_draft_and_each_fits(network, text, stops):
    analysis = kugiri.analyze(text, network=network, stops=stops)
    if networks.measure(text, network)[1]:
        assert analysis.parts == []
        return
    assert "".join("".join(text[part.start : part.end] for part in analysis.parts).split()) == "".join(
        text.split()
    )
    for part in analysis.parts:
        inner = [edit for edit in analysis.edits if part.start < edit.start < part.end]
        post = apply(text[: part.end], inner)[part.start :]
        assert networks.measure(post, network)[1]
        assert not post.startswith("\u200d") and post.count("https") == post.count("example.com/a")


@pytest.mark.parametrize("network", ["x", "bluesky", "mastodon"])
@pytest.mark.parametrize("size", [20, 70])
def test_a_long_link_stays_whole_and_counts_as_the_network_counts_it(network, size):
    line = f"{SENTENCE} https://ja.wikipedia.org/wiki/{'%E9%9B%A8' * size}\n"
    in_a_post = networks.limit(network) // networks.length(line, network)
    found = posts(line * in_a_post * 2, network=network, commas=False, linefeeds=False)
    assert found == [(line * in_a_post).strip()] * 2


@pytest.mark.parametrize(
    ("opening", "sentence"),
    [("https://example.com/a", "今日は雨でしたが明日は晴れます。"), ("", "It rained all day, so we read. ")],
)
def test_what_has_no_bunsetsu_is_still_cut_between_sentences(opening, sentence):
    found = posts(opening + sentence * 20, network="x")
    assert len(found) > 1
    assert all(post.endswith(sentence.strip()) for post in found)


def test_a_link_that_bluesky_does_not_shorten_counts_in_full():
    text = f"見てください。https://example.com/{'a' * 60} {SENTENCE * 8}"
    assert all(networks.measure(post, "bluesky")[1] for post in posts(text, network="bluesky", commas=False))
