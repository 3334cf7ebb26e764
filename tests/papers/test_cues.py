import pytest

from kugiri.documents.streams import Chunk
from kugiri.papers.cues import candidates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("先生の「毎日が未来」という言葉に感動した。", [("毎日が未来", True)]),
        ("『道は続く』っていうセリフにとても励まされました", [("道は続く", True)]),
        ("「道は続く。歩け。」という母の一言が、今も心に残っている。", [("道は続く。歩け。", True)]),
        ("「道は続く」という文に胸を打たれた。", [("道は続く", True)]),
        ("雨だった。毎日が未来という言葉に感銘を受けた。", [("毎日が未来", True)]),
        ("「道は続く」という言葉に\n感動した。", [("道は続く", True)]),
        (
            "「彼は走る」という文と「雨が降る」という例文を比べる。",
            [("彼は走る", False), ("雨が降る", False)],
        ),
        ("「毎日が未来」という言葉には感動しなかった。", []),
        ("「毎日が未来」という言葉を辞書で引いた。", []),
        ("「もったいない」という文化がある。", []),
    ],
)
def test_cue_phrases(text, expected):
    found = candidates(Chunk("a.txt", 1, text, False))
    assert [(label.text, label.impressive) for label in found] == expected
