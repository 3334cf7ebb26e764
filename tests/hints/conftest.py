from pathlib import Path

import pytest

from kugiri.options import Options


def pytest_generate_tests(metafunc):
    """A test that takes `faulty`, `sound` or `fixes` runs once for each line of the file of that name."""
    for name in {"faulty", "sound", "fixes"}.intersection(metafunc.fixturenames):
        text = Path(__file__).with_name(f"{name}.txt").read_text("utf-8")
        metafunc.parametrize(name, [line for line in text.splitlines() if line and not line.startswith("#")])


@pytest.fixture
def advice(engine):
    """The advice on a draft, as a speech unless told otherwise."""

    def advise(text, style="speech", **chosen):
        hints = engine.analyze(text, Options.of(style, commas=False, linefeeds=False, **chosen)).hints
        return [hint for hint in hints if hint.level == "advice"]

    return advise
