"""Sayings and ordinary sentences from the corpora, split so that nothing held out is trained on."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from training.corpora import Row, Split, rows, sentences
from training.labelled import fingerprint

# Whole collections are set aside. A saying that is in several goes to the first split that names one.
HELD_OUT: dict[Split, set[str]] = {
    "test": {"meigen_finder", "tsunera_bot", "mimesis_ja", "takahashi_backend"},
    "dev": {"quote_dog", "motivation_app", "muu_line_bot", "kinoko_wise_saying", "mayukorin_line_bot"},
}
CASUAL = (
    "bouzuya", "fukui-survey", "toyama-survey", "haskell-jp-chat", "ojisan", "ezoe", "matsubara", "kaityo256",
    "perl-advent", "quasi-reviews", "pankona", "aggre", "chitoku", "hakobera", "nsfisis", "sasakulab",
    "xecua", "yukiyalien",
)  # fmt: skip
ORDINARY = {
    "blog": "prose/article/blog",
    "forum": "prose/post/forum",
    "aozora topic": "impressive/ordinary-aozora",
    "aozora": "impressive/ordinary-aozora",
    "tatoeba topic": "impressive/ordinary-tatoeba",
    "tatoeba": "impressive/ordinary-tatoeba",
    "knbc": "treebank/knbc",
    "gsd": "treebank/gsd",
    "persona-chat": "prose/post/persona-chat",
    "party-chat": "prose/post/party-chat",
    "film-chat": "prose/post/film-chat",
    "wikinews": "prose/article/wikinews",
    "jsquad": "prose/article/jsquad",
    "aozora-postwar": "prose/article/aozora-postwar",
    "aozora-translations": "prose/article/aozora-translations",
    "diet": "prose/speech/diet",
    "tokyo-assembly": "prose/speech/tokyo-assembly",
    "rust-book": "linefeeds/rust-book",
    **{name: f"prose/casual/{name}" for name in CASUAL},
}
WEB = ("blog", "knbc", "gsd")  # the nearest that the corpora have to the paper's web pages
POSTS = ("forum", "bouzuya", "fukui-survey", "haskell-jp-chat")  # and to real posts
SPEECHES = ("diet", "tokyo-assembly")


def quotations(corpora: Path, split: Split) -> list[Row]:
    def split_of(row: Row) -> Split:
        return next((name for name, held in HELD_OUT.items() if held & {*row.collections}), "train")

    return [row for row in rows(corpora, "impressive/quotations") if split_of(row) == split]


def documents(corpora: Path, source: str, split: Split) -> Iterator[tuple[str, str]]:
    """Each sentence of a source, after the name of its document."""
    for row in rows(corpora, ORDINARY[source], split):
        if row.topic == source.endswith(" topic"):
            for sentence in sentences(row.text or "".join(row.bunsetsu or row.lines)):
                yield str(row.doc), sentence


def ordinary(corpora: Path, source: str, split: Split) -> list[str]:
    """A source's different sentences, in a shuffled order that never changes."""
    result = list(dict.fromkeys(sentence for _, sentence in documents(corpora, source, split)))
    random.Random(0).shuffle(result)
    return result


def measured(corpora: Path, source: str, split: Split) -> list[str]:
    """The ordinary sentences that sayings are measured against."""
    return [text for text in ordinary(corpora, source, split) if 10 <= len(text) <= 90][:1500]


def length_bin(sentence: str) -> int:
    return min(len(sentence) // 10, 12)


def matched(pool: Iterable[str], model: Sequence[str], count: int) -> list[str]:
    """At most `count` sentences of the pool, with lengths spread like the model's as far as it allows."""
    room = {size: n * count / len(model) for size, n in Counter(map(length_bin, model)).items()}
    result = []
    for sentence in pool:
        if room.get(size := length_bin(sentence), 0) >= 1:
            room[size] -= 1
            result.append(sentence)
    return result


class Seen:
    """Finds near-duplicates: texts that share half of the shorter one's runs of four letters."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._holders: dict[str, list[int]] = defaultdict(list)
        self._sizes: list[int] = []
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        runs = _runs(text)
        for run in runs:
            self._holders[run].append(len(self._sizes))
        self._sizes.append(len(runs))

    def __contains__(self, text: str) -> bool:
        runs = _runs(text)
        shared = Counter(index for run in runs for index in self._holders.get(run, ()))
        return any(2 * count >= min(len(runs), self._sizes[index]) for index, count in shared.items())


def _runs(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, text))
    return {letters[at : at + 4] for at in range(max(1, len(letters) - 3))}


def held_out_sayings(corpora: Path, split: Split) -> list[str]:
    """Single sentences of 10 to 90 characters, each once."""
    seen = Seen()
    result = []
    for row in quotations(corpora, split):
        if 10 <= len(row.text) <= 90 and len(sentences(row.text)) == 1 and row.text not in seen:
            seen.add(row.text)
            result.append(row.text)
    return result


def memorable(corpora: Path, split: Split) -> list[str]:
    """People's advertising lines, senryu and openings: half for dev and half for test."""
    found = (row.text for row in rows(corpora, "impressive/memorable"))
    return [text for text in found if ("dev", "test")[int(fingerprint(text), 16) % 2] == split]


def held_out(corpora: Path) -> Seen:
    """The sayings and lines that training must not meet."""
    sayings = [row.text for split in HELD_OUT for row in quotations(corpora, split)]
    return Seen([*sayings, *memorable(corpora, "dev"), *memorable(corpora, "test")])
