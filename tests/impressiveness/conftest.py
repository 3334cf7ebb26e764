import pytest


@pytest.fixture(scope="session")
def tokenize(engine):
    return lambda text: engine.parser.sentence(text).prose
