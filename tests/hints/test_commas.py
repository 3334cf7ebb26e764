"""Hints and `rewrite` agree on which commas are misplaced."""

import pytest

from kugiri.analysis import apply
from kugiri.options import Options
from training import misplaced

STYLES = ["post", "speech", "article"]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "marked", ["本日はありがとう|ございます。", "母|から手紙が届きました。", "駅で友達に会いまし|た。"]
)
@pytest.mark.parametrize("comma", ["、", "，", ", "])
def test_a_misplaced_comma_is_pointed_out_and_rewritten_away(engine, advice, style, marked, comma):
    text, right = marked.replace("|", comma), marked.replace("|", "")
    [hint] = advice(text, style)
    assert (hint.kind, apply(text, hint.edits)) == ("comma", right)
    joined = right[marked.index("|") - 1 : marked.index("|") + 1]
    assert joined in engine.format(text, Options.of(style, rewrite=True, linefeeds=False))


@pytest.mark.parametrize("style", STYLES)
def test_a_chopped_sentence_loses_some_commas_at_once(advice, style):
    text = "私は、今日、朝、早く、起きて、駅の、近くの、店で、パンを、買いました。"
    [hint] = advice(text, style)
    after = apply(text, hint.edits)
    assert after.replace("、", "") == text.replace("、", "")
    assert after.count("、") <= 5 and "駅の近くの店" in after


@pytest.mark.parametrize("style", STYLES)
def test_a_doubled_comma_is_pointed_out_and_rewritten_away(engine, advice, style):
    text, right = "今日は、、よく晴れました。", "今日は、よく晴れました。"
    [hint] = advice(text, style)
    assert apply(text, hint.edits) == right
    assert "、、" not in engine.format(text, Options.of(style, rewrite=True))


def test_one_fix_makes_every_comma_the_usual_one(advice):
    text = (
        "雨が降り，風が吹いた。\n\n夜が明け、空は晴れ，鳥が鳴いた。\n\n"
        "１，０００人が集まって，皆で歌い、朝まで踊った。"
    )
    [hint] = advice(text, "post")
    assert apply(text, hint.edits) == text.replace("、", "，")


@pytest.mark.parametrize("text", ["朝、ポットでお湯を沸かします。", "母は三回、電話をかけました。"])
def test_a_comma_after_a_time_or_a_count_stays(engine, advice, text):
    assert advice(text, "speech") == []
    assert text[: text.index("、") + 1] in engine.format(text, Options.of("speech", rewrite=True))


@pytest.mark.parametrize(
    "text", ["えっと、、、どうしよう", "行きたかったけど、、また今度", "たま、みけ、くろ、しろ、とらです"]
)
def test_a_post_may_trail_off_and_list(advice, text):
    assert advice(text, "post") == []


def test_the_shipped_threshold_is_the_fitted_one(engine, reference, monkeypatch):
    monkeypatch.setattr(misplaced, "_TEXTS", 150)
    fitted = misplaced.threshold(engine, reference / "corpora")
    assert fitted == pytest.approx(engine.parser.encoder.thresholds.misplaced, abs=4)
