import re

from hypothesis import given
from hypothesis import strategies as st

from kugiri.analysis import Edit, apply
from kugiri.cli.diffs import unified


def patched(text, diff):
    """Applies a diff strictly: its line numbers, counts and context must all be right."""
    lines = text.splitlines(keepends=True)
    for header in reversed(list(re.finditer(r"@@ -(\d+),(\d+) \+(\d+),(\d+) @@\n([^@]*)", diff))):
        body = header[5].replace("\n\\ No newline at end of file\n", "\f").splitlines(keepends=True)
        old, new = ([line[1:].rstrip("\f") for line in body if line[0] != sign] for sign in "+-")
        first = int(header[1]) - 1
        assert (len(old), len(new)) == (int(header[2]), int(header[4]))
        assert lines[first : first + len(old)] == old
        lines[first : first + len(old)] = new
    return "".join(lines)


@given(st.text("あい\n\n", min_size=1, max_size=80), st.data())
def test_the_diff_gives_the_edited_text(text, data):
    text = f"あ{text}い" + data.draw(st.sampled_from(["", "\n"]))
    starts = sorted(data.draw(st.sets(st.integers(0, len(text) - 1), max_size=6)))
    edits = [
        Edit(at, at + data.draw(st.integers(0, 1)), data.draw(st.text("、\n", max_size=2))) for at in starts
    ]
    assert patched(text, "".join(unified("a", text, edits))) == apply(text, edits)


def test_distant_changes_are_separate_hunks():
    text = "".join(f"{number}\n" for number in range(10))
    assert "".join(unified("a.txt", text, [Edit(1, 1, "\nあ"), Edit(19, 19, "、")])) == (
        "--- a.txt\n+++ a.txt\n"
        "@@ -1,4 +1,5 @@\n-0\n+0\n+あ\n 1\n 2\n 3\n"
        "@@ -7,4 +8,4 @@\n 6\n 7\n 8\n-9\n+9、\n"
    )
