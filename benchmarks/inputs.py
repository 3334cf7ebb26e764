"""Drafts cut from the corpora's test splits, without their commas."""

from collections.abc import Iterator
from pathlib import Path

from kugiri.text.marks import unmarked
from training.corpora import rows

POST = 130


class Inputs:
    """No text is handed out twice, so no cache has seen it."""

    def __init__(self, corpora: Path) -> None:
        def read(name: str) -> Iterator[str]:
            return (unmarked(row.text) for row in rows(corpora, name, "test"))

        blogs = ("".join(row.bunsetsu) for row in rows(corpora, "treebank/knbc", "test"))
        self._texts = {
            "blog": unmarked("".join(blogs)) + "".join(read("prose/article/blog")),
            "chat": "".join(read("prose/post/persona-chat")),
            "speech": "\n".join([*read("prose/speech/tokyo-assembly"), *read("prose/speech/diet")]),
        }
        self._used = dict.fromkeys(self._texts, 0)

    def take(self, kind: str, length: int) -> str:
        start = self._used[kind]
        self._used[kind] += length
        text = self._texts[kind][start : start + length]
        if len(text) < length:
            raise SystemExit(f"The corpora have too little {kind}.")
        return text

    def drafts(self, count: int) -> Iterator[str]:
        """Posts of which no two share a sentence, for filling the cache."""
        text = self._texts["speech"]
        for number in range(count):
            start = number * 997 % (len(text) - 60)
            yield text[start : start + 60].replace("。", f"{number}。") + str(number)
