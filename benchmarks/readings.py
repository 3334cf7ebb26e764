"""Counts the words that are read wrongly and not flagged, beside pyopenjtalk.

    pip install "pyopenjtalk-plus[onnxruntime]"
    python benchmarks/readings.py [SPEECHES]

It fails unless they are under 1 in 300, and fewer than the peer's, which flags nothing.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pyopenjtalk
import regex

from kugiri.furigana import read, with_echoes
from kugiri.furigana.kana import hiragana
from kugiri.syntax.tokens import Tokenizer

MUST = 1 / 300
_KEYED = regex.compile(
    r"([\p{Han}0-9A-Za-z][\p{Han}0-9A-Za-zヶノ,.%]*(?:・[\p{Han}%]+|(?<=[0-9])[・、〜])?)\((.+?)\)"
)
_VOWELS = {
    kana: row[0]
    for row in (
        "あかがさざただなはばぱまやらわゃ",
        "いきぎしじちにひびぴみり",
        "うくぐすずつぬふぶぷむゆるゅ",
        "えけげせぜてでねへべぺめれぇ",
        "おこごそぞとどのほぼぽもよろょ",
    )
    for kana in row
}
# The peer spells as one speaks: こんにちわ, とおきょお, せんせえ.
_SPOKEN = {"は": "[はわ]", "へ": "[へえ]", "う": "[うお]", "い": "[いえ]"}
_ALIKE = {"ぢ": "じ", "づ": "ず", "を": "お", "にっぽん": "にほん", "わたくし": "わたし", "じっ": "じゅっ"}


class Word(NamedTuple):
    start: int
    written: str
    readings: list[str]  # none for the kana between words


def main(path: Path) -> int:
    tokenizer = Tokenizer()
    lines = [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]
    total = wrong = peers = flagged = listed = 0
    missed = []
    for line in lines:
        keyed = [list(_words(sentence)) for sentence in regex.findall("[^。]+。?", line)]
        texts = ["".join(word.written for word in words) for words in keyed]
        sentences = with_echoes([read(text, tokenizer) for text in texts])
        listed += len({piece.text for pieces in sentences for piece in pieces if piece.check})
        for words, text, pieces in zip(keyed, texts, sentences, strict=True):
            checks = [piece.check for piece in pieces for _ in piece.text]
            marked = [word for word in words if any(checks[word.start :][: len(word.written)])]
            ours = _misread(words, "".join(piece.reading or piece.text for piece in pieces))
            total += sum(bool(word.readings) for word in words)
            wrong += len(ours)
            flagged += sum(bool(word.readings) for word in marked)
            missed += [word for word in ours if word not in marked]
            peers += len(_misread(words, pyopenjtalk.g2p(text, kana=True)))
    print(f"{len(lines)} speeches, {total} words")
    print(f"kugiri: {wrong} wrong, {len(missed)} of them not flagged:", *(word.written for word in missed))
    print(f"        {flagged} flagged, {listed / len(lines):.1f} to check in a speech")
    print(f"pyopenjtalk: {peers} wrong")
    return 0 if len(missed) < min(MUST * total, peers) else 1


def _words(sentence: str) -> Iterator[Word]:
    start = 0
    parts = _KEYED.split(sentence)
    for kana, written, readings in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
        yield Word(start, kana, [])
        yield Word(start + len(kana), written, readings.split("/") if readings else [])
        start += len(kana + written)


def _sounds(text: str) -> str:
    sounds = regex.sub("[^ぁ-ゖー]", "", hiragana(text))
    sounds = regex.sub(r"\L<alike>", lambda match: _ALIKE[match[0]], sounds, alike=list(_ALIKE))
    return regex.sub("(?<=(.))ー", lambda match: _VOWELS.get(match[1], ""), sounds)


def _misread(words: list[Word], said: str) -> list[Word]:
    """The fewest words that must be wrong for a sentence to be said so. Kana between words seldom are."""
    said = _sounds(said)
    best: dict[int, tuple[int, list[Word]]] = {0: (0, [])}
    for word in words:
        right = [
            "".join(_SPOKEN.get(kana, kana) for kana in _sounds(each))
            for each in word.readings or [word.written]
        ]
        reached: dict[int, tuple[int, list[Word]]] = {}
        for at, (cost, wrong) in best.items():
            worse = (cost + 2, [*wrong, word]) if word.readings else (cost + 3, wrong)
            steps = dict.fromkeys(range(at, len(said) + 1), worse)
            steps |= {
                match.end(): (cost, wrong) for each in right if (match := regex.match(each, said, pos=at))
            }
            for end, step in steps.items():
                reached[end] = min(reached.get(end, step), step, key=lambda each: each[0])
        best = reached
    return best[len(said)][1]


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).with_name("speeches.txt"))))
