"""Words that pile up inside a sentence: chains of の, and padding."""

import re
from collections.abc import Iterator, Sequence

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import Line
from kugiri.text.spans import Span

_NOUNS = frozenset({"名詞", "代名詞", "接頭辞", "接尾辞"})
# Heard as one word with their の, these do not lengthen a chain: 多くの人, 地域の皆様, 未来のため.
_LIGHT_BEFORE = frozenset(
    {
        "多く",
        "沢山",
        "全て",
        "本当",
        "所",
        "初めて",
        "一つ",
        "つ",
        "一定",
        "これ等",
        "其れ其れ",
        "他",
        "為",
        "等",
        "分",
    }
)
_LIGHT_AFTER = frozenset(
    {"為", "内", "中", "方", "方々", "皆", "皆様", "皆さん", "事", "物", "上", "下", "元", "通り", "時", "一"}
)
_SHORT_LINK = 4.5  # characters: between longer nouns, three の do not drum

_HUMBLE = re.compile("[さかがたなばまらわ]せて(?:いただ|頂)[かきくけこい]")
# By the name that a message gives them. The first three count double.
_PADDING = {
    "させていただく": _HUMBLE.pattern,
    "というふうに": "と(?:いう|いった)(?:ふう|風)に",
    "という形で": "と(?:いう|いった)(?:形|かたち)[でにと]",
    "〜たいと思う": "たいと(?=思|考え|存じ)",
    "ところでございます": "ところで(?:ござい|あり)ま",
    "わけでございます": "わけで(?:ござい|あり)ま",
    "次第でございます": "次第で(?:ござい|あり)ま",
    "ということ": "(?:と|[こそ]う)いうこと",
    "ことができる": "ことが(?:でき|出来|可能)",
    "というもの": "というもの",
    "のほう": "のほう(?![がはも])|の方(?=[をに][おご])",
    "基本的に": "基本的に",
    "ある意味": "ある意味",
    "一応": "一応",
}
_HEAVY = 3
_PHRASES = [(name, re.compile(pattern)) for name, pattern in _PADDING.items()]
_ANY_PADDING = re.compile("|".join(_PADDING.values()))
_PILE = 4
_PILE_LENGTH = 45  # characters: the same phrases spread over a long sentence go unnoticed


def no_chain(line: Line) -> Hint | None:
    """The longest run of nouns joined by の, if it has three links or more."""
    if line.own.count("の") < 3:
        return None
    tokens = line.tokens
    best = None
    first = links = heavy = 0
    for index in range(len(tokens) + 1):
        if index < len(tokens):
            word = tokens[index].word
            if word.pos in _NOUNS:
                if index == first or not line.has_comma(tokens[index - 1].end, tokens[index].start):
                    continue
            elif word.surface == "の" and word.subpos == "格助詞" and first < index < len(tokens) - 1:
                after = tokens[index + 1].word
                if after.pos in _NOUNS and not line.has_comma(tokens[index].end, tokens[index + 1].start):
                    if after.subpos == tokens[index - 1].word.subpos == "数詞":
                        continue  # 図３の２ is one name
                    links += 1
                    heavy += (
                        tokens[index - 1].word.lemma not in _LIGHT_BEFORE and after.lemma not in _LIGHT_AFTER
                    )
                    continue
        if heavy >= 3 or (links >= 4 and heavy >= 2):
            start, end = tokens[first].start, tokens[index - 1].end
            drums = (end - start - links) / (links + 1) <= _SHORT_LINK
            if (drums or heavy > 3) and line.is_own(tokens[first]) and (not best or links > best.count):
                best = Hint(start, end, "no_chain", weight=GLARING + (links - 4) * 0.3, count=links)
        first = index if index < len(tokens) and tokens[index].word.pos in _NOUNS else index + 1
        links = heavy = 0
    return best


def padding(line: Line) -> Hint | None:
    """Phrases that add length and no meaning, once they pile up."""
    matches = list(_ANY_PADDING.finditer(line.own))
    if len(matches) < 2:
        return None
    ranks = [
        next(rank for rank, (_, it) in enumerate(_PHRASES) if it.match(line.own, match.start()))
        for match in matches
    ]
    humble = [match for match, rank in zip(matches, ranks, strict=True) if rank == 0]
    if len(humble) > 1 and humble[-1].end() - humble[0].start() <= _PILE_LENGTH * len(humble):
        span = line.span(humble[0].start(), humble[-1].end())
        return Hint(
            *span, "padding", weight=GLARING + (len(humble) - 2) * 0.2, case="humble", count=len(humble)
        )
    for first, match in enumerate(matches):
        near = [it for it in matches[first : first + 2 * _PILE] if it.end() - match.start() <= _PILE_LENGTH]
        pile = ranks[first : first + len(near)]
        amount = sum(2 if rank < _HEAVY else 1 for rank in pile)
        # Two phrases make a pile only if they are the same, or stand side by side.
        if amount >= _PILE and (len(pile) > 2 or pile[0] == pile[1] or near[1].start() - match.end() < _PILE):
            names = tuple(dict.fromkeys(_PHRASES[rank][0] for rank in pile))
            span = line.span(match.start(), near[-1].end())
            return Hint(*span, "padding", weight=GLARING + (amount - _PILE - 1) * 0.15, words=names[:3])
    return None


def humble(line: Line) -> Span | None:
    """A short sentence's first させていただく, to be counted with those of its neighbours."""
    match = _HUMBLE.search(line.own) if len(line.own) <= 2 * _PILE_LENGTH else None
    return line.span(*match.span()) if match else None


def humility(sentences: Sequence[Span | None]) -> Iterator[tuple[int, Hint]]:
    """させていただく in two sentences running, or in three with at most one between each."""
    runs: list[list[tuple[int, Span]]] = []
    for index, span in enumerate(sentences):
        if span:
            if not runs or index - runs[-1][-1][0] > 2:
                runs.append([])
            runs[-1].append((index, span))
    for run in runs:
        if len(run) > 2 or (len(run) == 2 and run[1][0] - run[0][0] == 1):
            index, span = run[:3][-1]
            weight = GLARING + (min(len(run), 5) - 3) * 0.15
            yield index, Hint(*span, "padding", weight=weight, case="humble", count=len(run))
