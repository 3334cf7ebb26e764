"""The word lists that lie beside the code."""

from importlib.resources import files


def rows(name: str) -> list[list[str]]:
    """Each row's fields. A row that starts with # is a comment."""
    lines = files(__package__).joinpath(name).read_text("utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
