import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.errors import KugiriError
from kugiri.impressiveness.teaching import personal
from kugiri.protocol import Reply, Request
from kugiri.server.worker import Worker

DRAFT = "人生は一度きりだから後悔しないように毎日を大切に生きていきたいと私はいつも思っています。"
PIECES = ["😀", "𠮷", "👨‍👩‍👧", "\n", DRAFT, "夢は逃げない。", "人生は旅のようなものだ。"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_every_offset_is_converted_to_utf16(engine, text):
    def offsets(analysis):
        return [at for span in (*analysis.edits, *analysis.findings()) for at in (span.start, span.end)]

    expected = [len(text[:at].encode("utf-16-le")) // 2 for at in offsets(engine.analyze(text))]
    assert offsets(Reply.of(engine.analyze(text), text)) == expected


async def test_an_option_comes_from_the_request_then_the_settings_then_the_style():
    worker = Worker({"style": "speech", "network": "x"})

    async def answer(**options):
        return await worker.answer(Request(DRAFT, options))

    assert (await answer()).length.limit == 280
    assert (await answer(network=None)).length is None
    assert max(map(len, (await answer()).formatted.split("\n"))) <= 20
    assert await answer() == await answer(width=20) != await answer(width=None)
    assert "\n" not in (await answer(style="article")).formatted
    worker.stop()


@pytest.fixture
def following():
    return personal.PersonalScorer()


def test_a_new_personal_scorer_is_taken_up_once_and_a_damaged_one_is_only_logged(
    following, monkeypatch, caplog
):
    def damaged():
        raise KugiriError("The labels are damaged.")

    assert following() is following()
    monkeypatch.setattr(personal, "_stamp", lambda _: "taught")
    monkeypatch.setattr(personal, "current_scorer", lambda: "the taught scorer")
    assert following() == "the taught scorer"
    monkeypatch.setattr(personal, "_stamp", lambda _: "damaged")
    monkeypatch.setattr(personal, "current_scorer", damaged)
    assert following() == following() == "the taught scorer"
    assert caplog.text.count("The labels are damaged.") == 1
