import pytest

from kugiri.options import Options


@pytest.fixture
def advice(engine):
    """The advice on a draft, as a speech unless told otherwise."""

    def advise(text, style="speech", **chosen):
        return [
            hint for hint in engine.analyze(text, Options.of(style, **chosen)).hints if hint.level == "advice"
        ]

    return advise
