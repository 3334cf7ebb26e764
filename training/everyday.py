"""Writes the furigana's table of everyday words: those that prose uses often, and that would be doubted.

python -m training.everyday CORPORA
"""

import sys
from collections import Counter
from pathlib import Path
from textwrap import fill

import regex

from kugiri import furigana
from kugiri.furigana import homographs
from kugiri.furigana.source import Source
from kugiri.syntax.tokens import Tokenizer
from training.corpora import rows

_WORD = regex.compile(homographs.ALONE.pattern + "(?=[はがもとをにのへでか、。」])")
_OFTEN = 25  # times, in some 50 million characters
_HEADER = "# Words that are too common to be doubted. Written by `python -m training.everyday`.\n"


def main(corpora: Path) -> None:
    counts: Counter[str] = Counter()
    for path in corpora.glob("prose/*/*.jsonl.gz"):
        name = str(path.relative_to(corpora)).removesuffix(".jsonl.gz")
        counts.update(_WORD.findall("\n".join(row.text for row in rows(corpora, name))))
    tokenizer = Tokenizer()
    homographs.everyday().clear()
    often = (word for word, count in counts.items() if count >= _OFTEN and len(word) > 1)
    words = sorted(word for word in often if _is_doubted(Source(f"{word}は", tokenizer)))
    table = Path(furigana.__file__).with_name("everyday.txt")
    table.write_text(_HEADER + fill(" ".join(words), 70) + "\n", "utf-8")


def _is_doubted(source: Source) -> bool:
    token = source.starting[0]
    return token.word.subpos != "固有名詞" and homographs.has_a_rival(source, token)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
