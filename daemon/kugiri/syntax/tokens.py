"""Morphemes, found by MeCab as if the text had no commas and no linefeeds."""

import csv
import re
import shlex
import sys
import unicodedata
from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import MeCab
import unidic_lite
from msgspec import Struct

from kugiri.text.marks import MARKS
from kugiri.text.scripts import SELECTORS, usual_kanji
from kugiri.text.spans import Span

# Dropped: commas and linefeeds. Respelled: half-width kana, and a letter with a voicing mark or a selector.
_IRREGULAR = re.compile(f"([{MARKS}]+)|[ぁ-ヿｦ-ﾝ][\u3099\u309aﾞﾟ]|[｡-ﾝ]|\\w[{SELECTORS}]")
# MeCab stops at NUL, raises on a lone surrogate, and skips no blank but ASCII ones.
_BLANK = re.compile("[\\s\0-\x1f\x7f\ud800-\udfff\ufeff]")
_FIELDS = 18  # of UniDic's 26, up to the reading
WORDS_KEPT = 10_000  # in each cache of what is known of a word


class Word(Struct, frozen=True, eq=False, gc=False):
    """A UniDic entry. Fields that it lacks are empty; an unknown word is its own lemma."""

    surface: str  # 走っ
    pos: str  # 動詞
    subpos: str  # 一般
    usage: str  # the third level of the part of speech: 副詞可能, 人名, 助数詞可能
    conjugation: str  # 五段-ラ行
    form: str  # 連用形-促音便
    lemma: str  # 走る, whatever the spelling
    base: str  # 走る, in the author's spelling
    reading: str  # ハシッ, as furigana spell it
    pronunciation: str  # トーキョー where the reading is トウキョウ
    origin: str  # 和, 漢, 外, 混, 固, 記号
    tag: str  # 動詞-一般


class Token(Struct, frozen=True, gc=False):
    word: Word
    start: int
    end: int
    spaced: bool  # whitespace, other than a linefeed, stands before it
    parted: bool  # but for a mark of the author's before it, the words there would be other ones


def outside(tokens: tuple[Token, ...], spans: Sequence[Span]) -> tuple[Token, ...]:
    """The tokens that touch none of the spans."""
    if not spans:
        return tokens
    return tuple(token for token in tokens if not any(a < token.end and token.start < b for a, b in spans))


@lru_cache(maxsize=WORDS_KEPT)
def _word(line: str) -> Word:
    surface, _, features = line.partition("\t")
    fields = ["" if field == "*" else sys.intern(field) for field in next(csv.reader([features]))[:_FIELDS]]
    fields += [""] * (_FIELDS - len(fields))
    pos, subpos, usage, _, conjugation, form, _, lemma, _, pronunciation, base, _, origin = fields[:13]
    return Word(
        surface=surface,
        pos=pos,
        subpos=subpos,
        usage=usage,
        conjugation=conjugation,
        form=form,
        lemma=lemma.partition("-")[0] or surface,  # 私-代名詞, テスト-test
        base=base or surface,
        reading=fields[17],
        pronunciation=pronunciation,
        origin=origin,
        tag=sys.intern(f"{pos}-{subpos}"),
    )


def _bare(text: str) -> tuple[str, list[int], list[int]]:
    """The text that MeCab reads, and where each of its characters starts and ends in `text`."""
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match in _IRREGULAR.finditer(text):
        start, end = match.span()
        parts.append(text[done:start])
        starts += range(done, start)
        ends += range(done + 1, start + 1)
        if not match[1]:
            parts.append(unicodedata.normalize("NFKC", match[0])[0])
            starts.append(start)
            ends.append(end)
        done = end
    starts += range(done, len(text))
    ends += range(done + 1, len(text) + 1)
    return _BLANK.sub(" ", "".join(parts) + text[done:]), starts, ends


class Tokenizer:
    """Not thread-safe, and meant for a passage at a time: MeCab takes nearly 1 kB for each character."""

    def __init__(self) -> None:
        dictionary = Path(unidic_lite.DICDIR)
        entry = r"%m\t%H\n"
        arguments = ["-r", str(dictionary / "mecabrc"), "-d", str(dictionary), "-O", "", "-E", ""]
        self._tagger = MeCab.Tagger(shlex.join([*arguments, "-F", entry, "-U", entry]))  # it splits them so

    def tokenize(self, text: str, boundaries: Collection[int] = ()) -> list[Token]:
        """Tokens with offsets in `text`, none across a boundary. Marks and whitespace lie between them."""
        bare, starts, ends = _bare(usual_kanji(text))
        cuts = {bisect_left(starts, at) for at in boundaries}
        while True:
            tokens: list[Token] = []
            known_cuts = len(cuts)
            end = 0
            for word in self._words(bare, cuts):
                start = bare.index(word.surface, end)
                spaced = start > end
                end = start + len(word.surface)
                token = Token(word, starts[start], ends[end - 1], spaced, start in cuts)
                if token.end - token.start > end - start:
                    # A mark of the author's inside a word proves it wrong: あ、また is not あまた.
                    cuts.update(at for at in range(start + 1, end) if starts[at] > ends[at - 1])
                tokens.append(token)
            if len(cuts) == known_cuts:
                return tokens

    def entries(self, surface: str) -> list[Word]:
        """Every word that the dictionary spells so, the likeliest first."""
        lattice = MeCab.Lattice()
        lattice.set_sentence(surface := _BLANK.sub(" ", surface))
        self._tagger.parse(lattice)
        found = []
        node = lattice.begin_nodes(0)
        while node:
            if node.stat == MeCab.MECAB_NOR_NODE and node.length == lattice.size():
                found.append((node.wcost, f"{surface}\t{node.feature}"))
            node = node.bnext
        return [_word(line) for _, line in sorted(found)]

    def _words(self, bare: str, cuts: set[int]) -> list[Word]:
        # A space is a boundary constraint: no word spans it, and the connection cost carries across it.
        edges = [0, *sorted(cuts), len(bare)]
        spaced = " ".join(bare[start:end] for start, end in pairwise(edges))
        return [_word(line) for line in self._tagger.parse(spaced).split("\n") if line]
