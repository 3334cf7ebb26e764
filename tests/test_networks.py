"""Generated posts before and after formatting, as the networks' own parsers see them."""

import json
import random
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from kugiri.analysis import Edit, apply
from kugiri.options import Network, Options, Style
from kugiri.text.atoms import atoms
from kugiri.text.networks import length, limit
from kugiri.text.protected import protect

JUDGES = Path(__file__).with_name("network_judges.js")

PROSE = """
今日は 詳しくは そして でも ちなみに 昨日から雨が降っていたので 駅前の新しいパン屋に寄ってみたら
思ったより混んでいて びっくりした。 みんなも見てね！ を見てください さんに教えてもらったんだけど で検索すると
が気になっていて 週末は家でゆっくり本を読もうと思います。 どう思う？ それな笑 まじで無理www という話を聞いたが
「明日は早いから先に寝るね」と言われた りんご、みかん、ぶどう 準備が整い次第、お知らせします。 の続きです
""".split()  # noqa: SIM905
ENTITIES = [
    *(
        "#タグ",
        "＃今日の一枚",
        "#猫のいる暮らし",
        "#1",
        "#Python3",
        "#朝活、始めました",
        "#a(b)",
        "#",
        "C#",
        "&#x",
    ),
    *("@kugiri", "＠kugiri", "@a_b@social.example.net", "@name.bsky.social", "RT@kugiri:", "@渋谷", "@"),
    *(
        "https://example.com",
        "https://example.com/a_(b)?q=1&r=2#top",
        "http://t.co/abc123",
        "https://日本語.jp/頁",
    ),
    *("example.com", "www.example.co.jp/news/1.html", "(example.org)", "Node.js", "1.ポイント", "README.md"),
    *("（https://example.com/x）", "(https://example.com/y)", "info@example.com", "$AAPL", "$brk.b", "$100"),
    *(
        ":blobcat:",
        ":igyo::igyo:",
        "12:30:45",
        "`let 値 = 1`",
        "`",
        "**ここが大事なのでよく読んで**",
        "**",
        "*so good*",
    ),
    *(
        "~~前に言ったことは忘れて~~",
        "~~",
        "__two words__",
        "_two words_",
        "$[x2 大きな声で $[spin 回りながら]言う]",
    ),
    *(
        "<small>小さな声で言うけれど本当は眠い</small>",
        "<plain>**そのまま #見せる**</plain>",
        "\\(x と y の和\\)",
    ),
    *(
        "[公式のお知らせはこちらから](https://example.com/n)",
        "?[静かに開くリンク](https://example.com)",
        "[速報]",
    ),
    *(
        "<https://example.com/日本語の頁を見ると>",
        "<center>真ん中に置きたいので囲んでみた</center>",
        "\\[a と b\\]",
    ),
    *(
        "\n> ",
        "\n>",
        "> ",
        ">>1",
        " 検索",
        " 検索\n",
        " [search]\n",
        "\n```\n値を入れてから 実行すると\n```\n",
        "```",
    ),
]
DECORATIONS = [
    *(
        "😀",
        "👨‍👩‍👧",
        "🇯🇵",
        "👍🏽",
        "❤️",
        "1️⃣",
        "#️⃣",
        "©",
        "(´・ω・`)",
        "(*^_^*)",
        "m(_ _)m",
        "(>_<)",
        "…",
        "...",
    ),
    *("ｶﾞﾝﾊﾞﾙ", "か\u3099んは\u3099る", "𠮷野家", "1,000円", "3.14", "iPhone 15", "I don't know."),
]
GAPS = ["", "", "", "", "", " ", " ", "　", "\n", "\n\n", "、"]


def generated_posts(count, seed):
    chance = random.Random(seed)
    for _ in range(count):
        kinds = chance.choices([PROSE, ENTITIES, DECORATIONS], [6, 3, 1], k=chance.randint(2, 13))
        post = "".join(chance.choice(kind) + chance.choice(GAPS) for kind in kinds)
        yield post.replace("\n", "\r\n") if chance.random() < 0.1 else post


@pytest.fixture(scope="module")
def judge():
    if not shutil.which("node") or not (JUDGES.parents[1] / "node_modules/mfm-js").is_dir():
        pytest.skip("the networks' parsers are absent: run `npm ci`")

    def verdicts(posts):
        done = subprocess.run(
            ["node", JUDGES], input=json.dumps(posts).encode(), stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout)

    return verdicts


def harmed(judge, pairs):
    verdicts = judge([text for pair in pairs for text in pair])
    return [
        (*pair, network)
        for pair, before, after in zip(pairs, verdicts[::2], verdicts[1::2], strict=True)
        for network, entities in before["entities"].items()
        if after["entities"][network] != entities
    ]


def crowded(text, chance):
    """The text with marks at many of the open places, whatever a model would choose."""
    protection = protect(text)
    closed = {place for start, end in protection.runs + atoms(text) for place in range(start + 1, end)}
    unbroken = {place for start, end in protection.unbroken for place in range(start + 1, end)}
    edits = []
    for place in range(1, len(text)):
        marks = [] if text[place - 1].isspace() else ["、"]
        if place not in unbroken and not text[place].isspace() and text[place - 1] not in "\r\n":
            marks.append("\n")
        if marks and place not in closed and chance.random() < 0.4:
            edits.append(Edit(place, place, chance.choice(marks)))
    return apply(text, edits)


def test_no_open_place_harms_an_entity(judge):
    chance = random.Random(1)
    assert harmed(judge, [(post, crowded(post, chance)) for post in generated_posts(1500, seed=1)]) == []


def test_the_judges_notice_harm(judge):
    pairs = [
        ("今日は#タグ", "今日は、#タグ"),
        ("https://a.jp あ", "https://a.jp、 あ"),
        ("> あい", "> あ\nい"),
    ]
    assert [network for *_, network in harmed(judge, pairs)] == ["x", "bluesky", "misskey"]


def test_lengths_agree_with_the_networks(judge):
    posts = list(generated_posts(1000, seed=2))
    wrong = [
        (post, network, count)
        for post, verdict in zip(posts, judge(posts), strict=True)
        for network, count in verdict["lengths"].items()
        if length(post, network) != count
    ]
    assert wrong == []


def test_formatting_keeps_entities_and_limits(engine, judge):
    chance = random.Random(3)
    pairs = []
    for post in generated_posts(2000, seed=3):
        network = chance.choice(get_args(Network))
        width = chance.choice([{}, {"width": chance.randint(8, 20)}])
        options = Options.of(
            chance.choice(get_args(Style)), rewrite=chance.random() < 0.3, network=network, **width
        )
        analysis = engine.analyze(post, options)
        count = length(analysis.formatted, network)
        assert (analysis.length.count, analysis.length.limit) == (count, limit(network))
        assert count <= limit(network) or length(post, network) > limit(network)
        pairs.append((post, analysis.formatted))
    changed = [(post, formatted) for post, formatted in pairs if post != formatted]
    assert len(changed) > len(pairs) / 3
    assert harmed(judge, changed) == []
