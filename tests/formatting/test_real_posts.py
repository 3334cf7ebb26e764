"""The seven formatting rules, on posts as people type them. The checkers share no code with the formatter."""

import unicodedata
from pathlib import Path

import pytest
import regex

from kugiri.options import Options
from kugiri.text.networks import length

TYPED = Path(__file__).with_name("posts.txt").read_text(encoding="utf-8").rstrip("\n").split("\n%%\n")[1:]
POSTS = TYPED + [unicodedata.normalize("NFD", post) for post in TYPED[::6]]

INSERTING = [
    Options.of("post"),
    Options.of("post", density="more"),
    Options.of("article"),
    *(Options.of("speech", width=width) for width in (8, 11, 14, 20)),
    *(Options.of("post", width=width) for width in (9, 16)),
]
REWRITING = [Options.of("post", rewrite=True), Options.of("speech", rewrite=True, width=13)]

KAOMOJI = [
    *(
        "(´・ω・`)ノシ",
        "(´・ω・`)",
        "＼(^o^)／",
        "m(_ _)m",
        "━━━━(ﾟ∀ﾟ)━━━━",
        "(╯°□°）╯︵ ┻━┻",
        "(-_-)zzz",
        "｡ﾟ(ﾟ´Д｀ﾟ)ﾟ｡",
    ),
    *("。・゜・(ノД`)・゜・。", "(๑•̀ㅂ•́)و✧", "_(:3」∠)_", "^^;", "(^^)", "(笑)", "（笑）"),
]
WHOLE = [
    regex.compile(pattern)
    for pattern in (
        r"\X",
        r"\d+(?:[,.:，]\d+)*|[\d一二三四五六七八九十百千万]+",
        r"[\p{Latin}\d]+(?:['.-][\p{Latin}\d]+)*\+*",
        r"[a-z_.]+@[a-z.]+|:[a-z_]+:",
        r"(?s)```.*?```|`[^`\n]+`|\*\*.+?\*\*|~~[^\n]+?~~|\$\[.+?\]|<small>.+?</small>|\[[^\]]+\]\(.+?\)",
        r"(?:(?<!C)[#＃]|(?<![a-z])@|https?://|(?<!@)example\.(?:com|jp))\S+",
        "|".join(map(regex.escape, KAOMOJI)),
    )
]
OPENING = "「『（(【［["
CLOSING = "」』）)】］]”"
NO_LINE_START = regex.compile(
    rf"[{regex.escape(CLOSING)}、，。．！？!?ぁぃぅぇぉっゃゅょァィゥェォッャュョｧ-ｰー…\s]"
)
EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}]")
CASUAL_END = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f]|[(（]笑[)）]|笑|(?<![a-z])[wｗ]+)$"
)


def columns(line):
    return sum(
        0.5 if unicodedata.east_asian_width(cluster[0]) in ("Na", "H", "N") and "\ufe0f" not in cluster else 1
        for cluster in regex.findall(r"\X", line)
    )


def bare(text):
    return regex.sub("[、，､\r\n]", "", text)


@pytest.fixture(scope="module")
def results(engine):
    return [
        (post, options, engine.analyze(post, options)) for post in POSTS for options in INSERTING + REWRITING
    ]


def insertions(results):
    """Each inserted text, with what the author typed before and after it."""
    for post, _, analysis in results:
        for edit in analysis.edits:
            if edit.text:
                yield post[: edit.start], edit.text, post[edit.end :]


def test_the_posts_are_formatted_at_all(results):
    texts = [text for _, text, _ in insertions(results)]
    assert min(texts.count("、"), texts.count("\n")) > len(POSTS)


def test_rule_1_only_marks_are_inserted(results):
    for post, options, analysis in results:
        text = post
        for edit in reversed(analysis.edits):
            assert options.rewrite or (edit.start == edit.end and regex.fullmatch("[、，､]?\n?", edit.text))
            text = text[: edit.start] + edit.text + text[edit.end :]
        assert text == analysis.formatted
        assert bare(text) == bare(post)


def test_rule_1_a_second_pass_changes_nothing(engine, results):
    passes = [
        (analysis.formatted, engine.analyze(analysis.formatted, options).formatted)
        for _, options, analysis in results
    ]
    assert [(first, second) for first, second in passes if first != second] == []


def test_rule_2_rewriting_joins_nothing_that_is_separate(results):
    separate = regex.compile(r"\n\n|\n[・■※>]|\n\d\.|[。！？]\n|二、三|りんご、みかん、ぶどう、もも、なし")
    joined = [
        (post, analysis.formatted)
        for post, _, analysis in results
        for kept in separate.finditer(post)
        for edit in analysis.edits
        if edit.start < kept.end() and edit.end > kept.start() and edit.end > edit.start
        if not set(post[edit.start : edit.end]) <= set(edit.text)
    ]
    assert joined == []


def test_rule_3_nothing_is_inserted_inside_a_whole(results):
    inner = {
        post: {
            at
            for pattern in WHOLE
            for whole in pattern.finditer(post)
            for at in range(whole.start() + 1, whole.end())
        }
        for post in POSTS
    }
    assert {
        (before, after)
        for before, _, after in insertions(results)
        if len(before) in inner.get(before + after, ())
    } == set()


def test_rule_3_a_quote_keeps_its_line(results):
    assert [
        before
        for before, text, _ in insertions(results)
        if "\n" in text and regex.search(r"(?m)^>.*\Z", before)
    ] == []


def test_rule_4_kinsoku(results):
    wrong = set()
    for before, text, after in insertions(results):
        if before[-1] in OPENING:
            wrong.add((before, text, after))
        if text.endswith("\n") and (NO_LINE_START.match(after) or EMOJI.match(after)):
            wrong.add((before, text, after))
        if text[0] != "\n" and (before[-1] in "、，､。．｡！？!?" or after[0] in CLOSING + "、，､。．｡！？!?"):
            wrong.add((before, text, after))
    assert wrong == set()


def test_rule_5_a_draft_that_fits_gets_no_linefeed(results):
    broken = [
        analysis.formatted
        for post, options, analysis in results
        if not options.rewrite and analysis.formatted.count("\n") > post.count("\n")
        if not options.linefeeds or columns(analysis.formatted.replace("\n", "")) <= (options.width or 20)
    ]
    assert broken == []


def test_rule_5_lines_of_plain_words_keep_to_the_width(results):
    plain = regex.compile(r"[\p{Han}\p{Hiragana}、。]+")
    wide = {
        (line, options.width)
        for post, options, analysis in results
        if options.width
        and regex.search(r"\p{Hiragana}", post)
        and not regex.search("[#＃@>~]|example|ああ", post)
        for line in analysis.formatted.split("\n")
        if plain.fullmatch(line) and columns(line) > options.width
    }
    assert wide == set()


def test_rule_5_a_post_is_no_poem(results):
    for post, options, analysis in results:
        if options == Options.of("post"):
            for edit in analysis.edits:
                for sentence in analysis.sentences:
                    if "\n" in edit.text and sentence.start < edit.start < sentence.end:
                        commas = sum(
                            sentence.start < e.start < sentence.end and e.text != "\n" for e in analysis.edits
                        )
                        assert columns(post[sentence.start : sentence.end]) + commas > 40, analysis.formatted


def test_no_comma_follows_a_space(results):
    """Protection counts on this: Bluesky sees a hashtag only straight after whitespace."""
    assert {
        before for before, text, _ in insertions(results) if text[0] != "\n" and before[-1].isspace()
    } == set()


def test_rule_5_a_casual_end_gets_no_comma(results):
    ends = {
        before for before, text, after in insertions(results) if text[0] != "\n" and CASUAL_END.search(before)
    }
    assert ends == set()


def test_rule_6_the_authors_marks_are_followed(engine):
    options = Options.of("speech", width=14)
    for post in TYPED:
        if "、" not in post and "､" not in post:
            formatted = engine.analyze(
                "はい，どうも．\r\n\r\n" + post.replace("\n", "\r\n"), options
            ).formatted
            assert not regex.search("、|(?<!\r)\n|\r(?!\n)", formatted)


def test_rule_6_other_languages_are_left_alone(results):
    foreign = [
        analysis.edits for post, _, analysis in results if post.startswith(("Good morning", "今天", "오늘"))
    ]
    assert foreign
    assert not any(foreign)


@pytest.mark.parametrize("room", [-1, 0, 1, 3])
def test_rule_7_insertions_keep_to_the_limit(engine, room):
    for post in TYPED[::3]:
        padding = 280 - room - length(post + "\n\n", "x")
        if padding < 0:
            continue
        draft = post + "\n\n" + "-" * padding
        free = engine.analyze(draft, Options.of("speech")).formatted
        options = Options.of("speech", network="x")
        analysis = engine.analyze(draft, options)
        fits = room < 0 or length(free, "x") <= 280
        assert analysis.length.trimmed != fits
        assert analysis.formatted == free if fits else length(analysis.formatted, "x") <= 280
        assert engine.analyze(analysis.formatted, options).edits == []
