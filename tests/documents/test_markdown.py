import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from kugiri.analysis import Edit, apply
from kugiri.documents.markdown import structure

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def open_places(text):
    """The places open to a comma, and those open to a linefeed."""
    protection = structure(text)
    runs, unbroken = (
        {place for start, end in spans for place in range(start + 1, end)}
        for spans in (protection.runs, protection.unbroken)
    )
    commas = set(range(len(text) + 1)) - runs
    return commas, commas - unbroken


def rendered(text):
    """Each token, with its content unless it is prose."""
    found = []
    for block in RENDERER.parse(text):
        for token in block.children if block.type == "inline" else [block]:
            if token.type not in ("text", "softbreak"):
                found.append((token.type, token.tag, token.attrs, token.content, token.info, token.hidden))
    return found


@pytest.mark.parametrize(
    "text",
    [
        "# 見出しはそのまま\n",
        "見出しはそのまま\n---\n",
        "```\nコードはそのまま\n```\n",
        "    字下げのコード\n",
        "| 表の頭 | 次の列 |\n|---|---|\n| 中身は | そのまま |\n",
        "<div>\nここもそのまま\n</div>\n",
        "---\ntitle: 前書きはそのまま\n\nkey: 値です\n---\n",
        "\ufeff+++\r\ntitle = '前書きです'\r\n+++\r\n",
        "[名前]: https://example.com '題名です'\n",
        "`コードだけ` [リンクだけ](/a)",
        "![絵の説明](/b.png)",
        "[" * 300,
        "",
    ],
)
def test_what_is_not_prose_is_closed(text):
    assert open_places(text) == (set(), set())


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("今日は晴れ", True),
        ("# 題\r\n\r\n今日は晴れ\r\n", True),
        ("- 今日は晴れ", False),
        ("````今日は晴れ```", False),
        ("> 1. あ\n>    今日は晴れ", False),
    ],
)
def test_prose_is_open(text, breaks):
    commas, linefeeds = open_places(text)
    place = text.index("晴")
    assert (place in commas, place in linefeeds) == (True, breaks)


def test_only_a_soft_break_may_be_deleted():
    for text, deletable in [
        ("あ\nい", True),
        ("あ  \nい", False),
        ("あ\\\nい", False),
        ("あ\n\nい", False),
        ("あ\n- い", False),
    ]:
        place = text.index("\n")
        assert ({place, place + 1} <= open_places(text)[0]) == deletable


PIECES = [
    *(
        "今日は",
        "晴れ",
        "「引用」",
        "。",
        "word",
        "12",
        " ",
        "  ",
        "\t",
        "\u3000",
        "\n",
        "\n",
        "\n\n",
        "\r\n",
        "\0",
    ),
    *(
        "*",
        "**",
        "_",
        "~~",
        "`",
        "```",
        "# ",
        "> ",
        "- ",
        "+",
        "1. ",
        "2)",
        "---",
        "=",
        "|",
        "\\",
        "&amp;",
        "!",
    ),
    *(
        "[",
        "]",
        "](/a)",
        "[名]",
        "[名]: /b",
        "(",
        ")",
        "<b>",
        "</b>",
        "<div>",
        "<!--",
        "-->",
        "<https://a.jp>",
        "'",
    ),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join), st.randoms(use_true_random=False))
def test_insertions_keep_the_structure(text, chance):
    commas, linefeeds = open_places(text)
    edits = [
        Edit(place, place, chance.choice("、\n") if place in linefeeds else "、")
        for place in sorted(commas)
        if not re.search(r"[\r\n]|.\s", text[place - 1 : place + 1]) and chance.random() < 0.7
    ]
    assert rendered(apply(text, edits)) == rendered(text)
