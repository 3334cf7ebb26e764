"""Praise and flatness at chosen scores, so that no retraining moves them."""

import pytest

from kugiri.analysis import Figure
from kugiri.hints.review import advise, review
from kugiri.impressiveness.scorer import Impression
from kugiri.options import Options


@pytest.fixture
def hints(engine):
    def of(*scored, style="speech", figures=()):
        """From (sentence, score) pairs; each hint comes with the text under it."""
        text = "".join(sentence for sentence, _ in scored)
        options = Options.of(style)
        impressions = (Impression(score, (), figures, quotable=score >= 85) for _, score in scored)
        passages = [
            (offset, review(doc, [next(impressions) for _ in doc.sentences], options))
            for offset, doc in engine.parse(text)
        ]
        return [(hint, text[hint.start : hint.end]) for hint in advise(passages, options).hints]

    return of


@pytest.mark.parametrize("style", ["post", "speech", "article"])
def test_only_the_best_line_of_a_short_draft_is_praised(hints, style):
    found = hints(("人は何度でも立ち上がれます。", 90), ("夢は逃げていきません。", 97), style=style)
    assert [(hint.kind, hint.level, words) for hint, words in found] == [
        ("quotable", "praise", "夢は逃げていきません。")
    ]


def test_the_figures_of_a_quotable_line_are_named(hints):
    figures = (Figure(3, 11, "antithesis"),)
    _, (hint, words) = hints(("人生は競争ではなく旅路です。", 90), figures=figures)
    assert (hint.kind, hint.message[:2], words) == ("rhetoric", "対比", "競争ではなく旅路")
    assert hints(("会議は月曜ではなく火曜です。", 10), figures=figures) == []


def test_a_greeting_is_not_praised(hints):
    assert hints(("お二人の末永い幸せをお祈りします。", 99)) == []


def test_a_flat_close_is_sent_back_to_the_drafts_best_line(hints):
    close = "これからも続けていきたいと思います。"
    (hint, words), _ = hints(("今日は店の話をします。", 30), ("夢は逃げていきません。", 97), (close, 10))
    assert (hint.kind, words) == ("flat_close", close)
    assert "「夢は逃げていきません」" in hint.message


def test_a_cliche_is_not_praised(hints):
    assert [hint.kind for hint, _ in hints(("努力は人を裏切りません。", 99))] == ["cliche"]


@pytest.mark.parametrize(
    ("close", "score"),
    [
        ("これからも続けていきたいと思います。", 65),
        ("ともに歩き出しましょう。", 5),
        ("これからも続けていきたいと", 5),
    ],
)
def test_a_close_that_scores_or_calls_or_is_unfinished_is_left_alone(hints, close, score):
    assert hints(("今日は研究について語ります。", 30), ("研究は難しいものです。", 30), (close, score)) == []


@pytest.mark.parametrize(("following", "kinds"), [(10, ["flat_passage"]), (95, ["quotable"])])
def test_a_key_passage_is_flat_unless_the_point_follows(hints, following, kinds):
    found = hints(
        ("私が一番お伝えしたいのは、店の運営についてです。", 10),
        ("店は人がつくります。", following),
        ("ともに進みましょう。", 30),
    )
    assert [hint.kind for hint, _ in found] == kinds


def test_someone_elses_words_are_not_praised(hints):
    assert hints(("「夢は逃げていかない、逃げるのは自分だ」と聞いた。", 99)) == []


def test_the_best_line_of_an_ordinary_speech_is_praised(engine):
    best = "人は勝った日ではなく、負けた夜に強くなります。"
    text = f"ご結婚おめでとうございます。太郎さんとは大学で出会いました。{best}どうぞ末永くお幸せに。"
    quotable, rhetoric = engine.analyze(text, Options.of("speech")).hints
    assert (quotable.kind, text[quotable.start : quotable.end]) == ("quotable", best)
    assert (rhetoric.kind, rhetoric.message[:2]) == ("rhetoric", "対比")
