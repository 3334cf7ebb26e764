"""Usage: python fuzz/drafts.py TARGET [libFuzzer's arguments]. README.md describes the targets."""

import random
import sys
from itertools import accumulate, pairwise
from typing import get_args

import atheris
import regex
from markdown_it import MarkdownIt

with atheris.instrument_imports(include=["kugiri"]):
    from kugiri.analysis import Edit, apply
    from kugiri.documents.kinds import prose
    from kugiri.engine import Engine
    from kugiri.options import Network, Options, Style
    from kugiri.protocol import Reply
    from kugiri.text.atoms import atoms
    from kugiri.text.links import links
    from kugiri.text.marks import unmarked
    from kugiri.text.networks import length
    from kugiri.text.passages import CAP, passages
    from kugiri.text.protected import protect
    from kugiri.text.spans import inside, merged

PIECES = [
    *("今日は", "雨が降ったので", "家で本を読んだ", "しかし", "と言った", "人生は", "です", "笑", "www"),
    *"あんっーアｶﾞ猫𠮷a1１、，､。．！？…「」『』()（）・😀🏽🇯",
    *" \u3000\t\n\r\0\u200d\u202e\ufe0f\u0301\u3099\ufeff",
    *"#＃@$:.*_~`<>[]\\/|-+=&!?'^",
    *("\r\n", "\n\n", "**", "~~", "```", "$[x2 ", "<b>", "</b>", "](/a)", "[a]: ", "<!--", "-->", "    "),
    *("\n> ", "\n- ", "\n1. ", "\n# ", "\n---\n", "\n|-|-|\n"),
    *("https://", "example.com", ".jp", ".みんな", " 検索", "(´・ω・`)", "二十", "1,000"),
    "長い文を句読点なしで書き続けると" * 6,
]
RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def draft(data):
    """Most bytes stand for a piece that the parsers care about; a high one and the next for any character."""
    found = []
    values = iter(data)
    for value in values:
        if value < 240:
            found.append(PIECES[value % len(PIECES)])
        else:
            found.append(chr((value - 240) * 0x2000 + next(values, 0) * 32 + next(values, 0) % 32))
    return regex.sub(r"\p{Surrogate}", "", "".join(found))  # JSON decoding refuses them before the engine


def within_clusters(text):
    return {at for cluster in regex.finditer(r"\X", text) for at in range(cluster.start() + 1, cluster.end())}


def assert_ordered(spans, low, high):
    edges = [low, *(edge for span in spans for edge in (span.start, span.end)), high]
    assert all(left <= right for left, right in pairwise(edges))


def check_protection(text, _chance):
    protection, whole = protect(text), atoms(text)
    for spans in (protection.runs, protection.unbroken, whole):
        assert spans == merged(spans)
        assert_ordered(spans, -1, len(text) + 1)
    assert all(inside(whole, at) for at in within_clusters(text))
    for link in (found := list(links(text, bare=True))):
        assert all(inside(protection.runs, at) for at in range(link.start + 1, link.end))
    assert_ordered(found, 0, len(text))
    assert all((length(text, network) > 0) == bool(text) for network in get_args(Network))


def markdown_tokens(text):
    tokens = (child for token in RENDERER.parse(text) for child in token.children or [token])
    return [(t.type, t.attrs, t.content) for t in tokens if t.type not in ("text", "softbreak", "inline")]


def check_markdown(text, chance):
    found = prose(text, "markdown")
    seen, (runs, unbroken, _) = found.text, found.protection
    edits = [
        found.edit(Edit(at, at, "、" if inside(unbroken, at) else chance.choice("、\n")))
        for at in range(1, len(seen))
        if not inside(runs, at) and seen[at - 1] not in "\r\n" and not seen[at].isspace()
        if chance.random() < 0.5
    ]
    assert markdown_tokens(apply(text, edits)) == markdown_tokens(text)


def check_passages(text, _chance):
    found = passages(text)
    assert "".join(passage.text for passage in found) == text
    assert [passage.start for passage in found] == [0, *accumulate(len(p.text) for p in found)][: len(found)]
    assert all(len(unmarked(passage.text)) <= CAP for passage in found)
    assert not within_clusters(text) & {each.start + len(each.text) for each in found if each.whole}


ENGINE = Engine()


def check_engine(text, chance):
    options = Options.of(
        chance.choice(get_args(Style)),
        width=chance.choice([None, 1, 8, 20]),
        rewrite=chance.random() < 0.2,
        network=chance.choice([None, *get_args(Network)]),
        markdown=chance.random() < 0.2,
    )
    analysis = ENGINE.analyze(text, options)
    assert apply(text, analysis.edits) == analysis.formatted, options
    assert unmarked(analysis.formatted) == unmarked(text), options
    assert_ordered(analysis.edits, 0, len(text))
    assert_ordered(analysis.sentences, 0, len(text))
    if not options.rewrite:
        assert all(edit.start == edit.end for edit in analysis.edits), options
        assert not within_clusters(text) & {edit.start for edit in analysis.edits}, options
        assert ENGINE.analyze(analysis.formatted, options).edits == [], options


def check_offsets(text, _chance):
    units = [0, *accumulate(len(character.encode("utf-16-le")) // 2 for character in text)]
    plain, converted = ENGINE.analyze(text), Reply.of(ENGINE.analyze(text), text)
    for field in ("edits", "sentences", "highlights", "hints", "more_hints"):
        expected = [(units[span.start], units[span.end]) for span in getattr(plain, field)]
        assert [(span.start, span.end) for span in getattr(converted, field)] == expected


TARGETS = {
    "protection": check_protection,
    "markdown": check_markdown,
    "passages": check_passages,
    "engine": check_engine,
    "offsets": check_offsets,
}


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    check = TARGETS[sys.argv.pop(1)]

    def run(data):
        text = draft(data)
        try:
            check(text, random.Random(data))
        except Exception:
            print(f"The draft: {text!r}")
            raise

    atheris.Setup([sys.argv[0], "-max_len=128", "-len_control=10", *sys.argv[1:]], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
