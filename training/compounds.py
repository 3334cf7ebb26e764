"""Writes the furigana's tables of compounds and affixes, from the common nouns of SudachiDict.

    python -m training.compounds /usr/share/edict/edict

EDICT, as Debian packages it, is a second opinion: it only decides between Sudachi's reading and UniDic's.
"""

import sys
from collections import Counter, defaultdict
from importlib.metadata import version
from pathlib import Path
from textwrap import fill

import regex
from sudachipy import Dictionary

from kugiri import furigana
from kugiri.furigana import compounds, doubts
from kugiri.furigana.kana import hiragana
from kugiri.furigana.quantities import quantity
from kugiri.furigana.source import Source
from kugiri.syntax.tokens import Tokenizer

FOLDER = Path(furigana.__file__).parent
_WORD = regex.compile(rf"\p{{Han}}[\p{{Han}}ぁ-んヶ]{{1,{compounds.LONGEST - 1}}}")
_KANJI = regex.compile(r"\p{Han}")
# An affix is steady if it is read rightly in this share of the compounds, and there are this many.
_STEADY, _ENOUGH = 0.9, 4
# MeCab's reading of a compound depends on its neighbours: 卒業生代表.
_FRAMES = ("{}", "その{}を", "{}代表")
_UNVOICED = str.maketrans("づぢ", "ずじ")  # the two dictionaries spell these differently


def main(edict: Path) -> None:
    tokenizer = Tokenizer()
    compounds.table().clear()
    doubts.steady().clear()
    dictionary = Dictionary()
    nouns = {
        word: readings
        for word, readings in _nouns(dictionary).items()
        if _is_compound(Source(word, tokenizer))
    }
    doubts.steady().update(_steady(nouns, tokenizer))
    _write(
        "affixes.txt",
        "Affixes that keep this reading",
        fill(" ".join(sorted(doubts.steady())), 70, break_on_hyphens=False),
    )
    attested = _attested(edict)
    rows = [
        f"{word} {kana}"
        for word, readings in sorted(nouns.items())
        if (kana := _needed(word, readings, attested[word], tokenizer))
    ]
    _write("compounds.txt", "Compounds, and their readings; ? marks one of several", "\n".join(rows))


def _nouns(dictionary: Dictionary) -> dict[str, list[str]]:
    """Each common noun's readings, with the one that Sudachi would choose first."""
    nouns: dict[str, set[str]] = defaultdict(set)
    places: dict[str, set[str]] = defaultdict(set)
    for entry in dictionary.entries():
        _, kind, detail, *_ = entry.part_of_speech()
        if (kind == "普通名詞" or detail == "地名") and _WORD.fullmatch(entry.surface()):
            (places if detail == "地名" else nouns)[entry.surface()].add(hiragana(entry.reading_form()))
    # 上町 is more often one of the places that are spelled so.
    nouns = {word: found for word, found in nouns.items() if places[word] <= found}
    sudachi = dictionary.tokenizer()
    chosen = {
        word: hiragana("".join(each.reading_form() for each in sudachi.tokenize(word))) for word in nouns
    }
    return {
        word: sorted(found, key=lambda kana: (kana != chosen[word], kana)) for word, found in nouns.items()
    }


def _attested(edict: Path) -> dict[str, set[str]]:
    readings = defaultdict(set)
    for word, kana in regex.findall(r"(?m)^(\S+) \[(\S+)\]", edict.read_text("euc_jis_2004", "replace")):
        readings[word].add(hiragana(kana).translate(_UNVOICED))
    return readings


def _is_compound(source: Source) -> bool:
    """Not a word that UniDic has, nor a quantity, nor a phrase that a noun is spelled like."""
    tokens = list(source.starting.values())
    counted = quantity(source, tokens[0])
    if tokens[-1].word.subpos == "数詞" or (counted and counted.end == len(source.text)):
        return False
    if len(_KANJI.findall(source.text)) < 2 or any(token.word.pos in ("助詞", "助動詞") for token in tokens):
        return False
    return len(tokens) > 1 or not tokens[0].word.reading


def _steady(nouns: dict[str, list[str]], tokenizer: Tokenizer) -> set[str]:
    seen: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for word, readings in nouns.items():
        source = Source(word, tokenizer)
        tokens = list(source.starting.values())
        for token, fits in ((tokens[0], str.startswith), (tokens[-1], str.endswith)):
            if affix := doubts.as_affix(source, token):
                seen[affix] += 1
                right[affix] += any(fits(kana, hiragana(token.word.reading)) for kana in readings)
    return {affix for affix, count in seen.items() if count >= _ENOUGH and right[affix] >= _STEADY * count}


def _needed(word: str, readings: list[str], attested: set[str], tokenizer: Tokenizer) -> str:
    """The row's reading, if the word would be misread or flagged without one."""
    ours = [_read(word, frame, tokenizer) for frame in _FRAMES]
    candidates = [*readings, ours[0][0]]
    good = [kana for kana in candidates if kana.translate(_UNVOICED) in attested] or readings
    right = {kana.translate(_UNVOICED) for kana in good}
    if all(kana.translate(_UNVOICED) in right and not flagged for kana, flagged in ours):
        return ""
    if ours[0][0].translate(_UNVOICED) in right:
        return ours[0][0]
    return good[0] + "?" * (len(right) > 1)


def _read(word: str, frame: str, tokenizer: Tokenizer) -> tuple[str, bool]:
    """A word's reading in a frame, and whether it is flagged."""
    at, inside = -frame.index("{"), []
    for piece in furigana.read(frame.format(word), tokenizer):
        inside += [piece] * (0 <= at < len(word))
        at += len(piece.text)
    return "".join(piece.reading or hiragana(piece.text) for piece in inside), any(p.check for p in inside)


def _write(name: str, subject: str, body: str) -> None:
    header = (
        f"# {subject}. Written by `python -m training.compounds`.\n"
        f"# Derived from SudachiDict {version('sudachidict-core')}, Copyright Works Applications Co., Ltd.,"
        " under the Apache License 2.0.\n"
    )
    (FOLDER / name).write_text(header + body + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
