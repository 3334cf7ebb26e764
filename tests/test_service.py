import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.engine import finish
from kugiri.errors import KugiriError
from kugiri.impressiveness.scorer import Impression
from kugiri.impressiveness.teaching import personal
from kugiri.protocol import Choices, Request
from kugiri.service import Service
from kugiri.settings import Settings

DRAFT = "人生は一度きりだから後悔しないように毎日を大切に生きていきたいと私はいつも思っています。"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield Service.load(Settings(options=Choices(style="speech", network="x")))


def spans(reply):
    figures = [figure for sentence in reply.sentences for figure in sentence.figures]
    return [*reply.edits, *reply.sentences, *figures, *reply.highlights, *reply.hints]


def test_offsets_count_utf16(service):
    reply = finish(service.steps(Request("😀𠮷田の人生")))
    assert (6, 8) in [(word.start, word.end) for word in reply.highlights]


@given(
    st.lists(
        st.sampled_from(["😀", "𠮷", "👨‍👩‍👧", "\n", DRAFT, "夢は逃げない。", "人生は旅のようなものだ。"]),
        max_size=6,
    )
)
def test_every_offset_is_converted(service, pieces):
    text = "".join(pieces)
    expected = service.analyze(text, Choices())
    for span in spans(expected):
        span.start, span.end = (len(text[:at].encode("utf-16-le")) // 2 for at in (span.start, span.end))
    assert finish(service.steps(Request(text))) == expected


def test_an_option_comes_from_the_request_then_the_settings_then_the_style(service):
    def answer(options):
        return finish(
            service.steps(msgspec.json.decode(f'{{"text": "{DRAFT}", "options": {options}}}', type=Request))
        )

    assert answer("{}").length.limit == 280
    assert answer('{"network": null}').length is None
    assert max(map(len, answer("{}").formatted.split("\n"))) <= 20
    assert answer("{}") == answer('{"width": 20}') != answer('{"width": null}')
    assert "\n" not in answer('{"style": "article"}').formatted


def test_a_new_personal_scorer_is_taken_up_once_and_a_damaged_one_is_only_logged(monkeypatch, caplog):
    class Taught:
        def score(self, tokens):
            return Impression(12.5, (), ())

    def damaged():
        raise KugiriError("The labels are damaged.")

    service = Service.load(Settings())
    assert finish(service.steps(Request(DRAFT))).score != 12.5
    monkeypatch.setattr(personal, "stamp", lambda: "taught")
    monkeypatch.setattr(personal, "current_scorer", Taught)
    assert finish(service.steps(Request(DRAFT))).score == 12.5
    monkeypatch.setattr(personal, "stamp", lambda: "damaged")
    monkeypatch.setattr(personal, "current_scorer", damaged)
    assert [finish(service.steps(Request(DRAFT))).score for _ in range(2)] == [12.5, 12.5]
    assert caplog.text.count("The labels are damaged.") == 1
