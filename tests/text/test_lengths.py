import pytest
import yaml

from kugiri.text.links import links
from kugiri.text.networks import affordable, length, limit


@pytest.mark.parametrize(
    ("network", "text", "expected"),
    [
        ("x", "詳しくは example.com を見てください", 8 + 1 + 23 + 1 + 14),
        ("x", "詳しくはexample.com", 8 + 23),
        ("x", "a@example.com", 13),
        ("x", "Node.js", 7),
        ("x", "か\u3099👨‍👩‍👧\n", 5),
        ("x", "⭐\ufe0f✨\ufe0f", 6),
        ("bluesky", "か\u3099👨‍👩‍👧\r\n", 3),
        (
            "bluesky",
            "見て https://example.com/a/very/long/path/indeed",
            3 + len("example.com/a/very/long/..."),
        ),
        ("bluesky", "(https://example.com/) example.com/a/very/long/path", len("(example.com) ") + 28),
        ("bluesky", "https://example.com/雨 とhttp://a.jp", len("example.com/%E9%9B%A8 ") + 12),
        ("mastodon", "@alice@social.example.net さん", len("@alice さん")),
        ("mastodon", "と@a_b@example.net。info@example.net", len("と@a_b。info@example.net")),
        ("mastodon", "見て https://example.com/a/very/long/path/indeed と example.com", 3 + 23 + 3 + 11),
        ("misskey", "😀𠮷田", 5),
        ("threads", "あ😀❤️", 1 + 4 + 6),
    ],
)
def test_length(network, text, expected):
    assert length(text, network) == expected


def test_limits():
    assert [limit(name) for name in ("x", "bluesky", "mastodon", "misskey", "threads")] == [
        280,
        300,
        500,
        3000,
        500,
    ]


@pytest.mark.parametrize(
    ("network", "text", "insertions", "expected"),
    [
        ("x", "あ" * 138 + "a", ["、", "、", "\n", "\n"], [True, False, True, False]),
        ("x", "あ" * 139 + "a", ["\r\n", "\n"], [False, True]),
        ("x", "あ" * 140, ["\n"], [False]),
        ("x", "あ" * 141, ["、", "\n"], [True, True]),
        ("bluesky", "あ" * 299, ["、\r\n", "\r\n"], [False, True]),
        ("bluesky", "👨‍👩‍👧" * 166 + "あ" * 3, ["、\n", "、", "\n"], [False, True, False]),  # 2,997 bytes
        ("bluesky", "👨‍👩‍👧" * 167, ["、"], [True]),
    ],
)
def test_insertions_are_taken_in_order_while_they_fit(network, text, insertions, expected):
    assert affordable(text, insertions, network) == expected


def conformance(reference, name, *sections):
    tests = yaml.safe_load((reference / "conformance/twitter-text" / name).read_text(encoding="utf-8"))[
        "tests"
    ]
    return [(case["text"], case["expected"]) for section in sections for case in tests[section]]


def test_lengths_conform_to_twitter_text(reference):
    sections = "WeightedTweetsWithDiscountedEmojiCounterTest", "UnicodeDirectionalMarkerCounterTest"
    cases = conformance(reference, "validate.yml", *sections)
    assert [length(text, "x") for text, _ in cases] == [expected["weightedLength"] for _, expected in cases]


def test_links_conform_to_twitter_text(reference):
    sections = "urls", "tco_urls_with_params", "urls_with_indices", "urls_with_directional_markers"
    wrong = [
        text
        for text, expected in conformance(reference, "extract.yml", *sections)
        if [text[start:end] for start, end in links(text, bare=True)]
        != [url if isinstance(url, str) else url["url"] for url in expected]
    ]
    assert wrong == []
