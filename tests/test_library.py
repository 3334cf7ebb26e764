"""The library, as docs/library.md shows it."""

import doctest
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kugiri
from kugiri.options import Keywords

DRAFT = "人生は一度きりだから後悔しないように毎日を大切に生きていきたいと私はいつも思っています。"


def test_the_examples_are_true():
    page = Path(__file__).parents[1] / "docs/library.md"
    for result in doctest.testmod(kugiri), doctest.testfile(str(page), False, encoding="utf-8"):
        assert result.attempted and not result.failed


def test_the_three_functions_agree():
    analysis = kugiri.analyze("😀" + DRAFT, style="speech", protected_words=["大切に生きて"])
    assert analysis.formatted == kugiri.format("😀" + DRAFT, style="speech", protected_words=["大切に生きて"])
    assert analysis.score == kugiri.score("😀" + DRAFT) > 0
    assert analysis.sentences[0].end == 1 + len(DRAFT)


def test_hints_are_worded():
    text = "私の母の友人の息子の会社の社長が来ました。"
    assert "「の」" in kugiri.analyze(text).hints[0].message
    assert "chain" in kugiri.analyze(text, locale="en").hints[0].message


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"style": "poem"}, "post, speech, article"),
        ({"network": "y"}, "x, bluesky"),
        ({"width": 0}, "`width`"),
        ({"widht": 20}, "`widht`"),
        ({"protected_words": "東京駅"}, "`protected_words`"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(kugiri.KugiriError, match=cause) as caught:
        kugiri.format(DRAFT, **options)
    assert caught.value.code == "invalid_request"


def test_options_take_their_styles_defaults():
    assert (kugiri.Options("speech").width, kugiri.Options("speech", width=None).width) == (20, None)
    assert (kugiri.Options().linefeeds, kugiri.Options("article").linefeeds) == (True, False)
    assert tuple(Keywords.__annotations__) == kugiri.Options.__struct_fields__


def test_threads_may_share_it():
    texts = [f"第{number}に" + DRAFT for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(kugiri.format, texts)] == [*map(kugiri.format, texts)]


def test_formatting_loads_no_front_end_and_no_scorer_and_reads_no_settings():
    program = f"""
import sys, kugiri
assert "numpy" not in sys.modules
sys.addaudithook(lambda event, arguments: event == "open" and print(arguments[0]))
kugiri.format({DRAFT!r})
print(*sys.modules)
"""
    used = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "encoder.json" in used
    for unwanted in "aiohttp", "typer", "sklearn", "torch", "sqlite3", "platformdirs", "scorer.json":
        assert unwanted not in used
