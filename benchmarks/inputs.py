"""Drafts cut from the corpora's test splits, without their commas."""

from collections.abc import Iterator
from pathlib import Path

import docx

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

    def speeches(self, count: int, length: int) -> list[str]:
        return [self.take("speech", length) for _ in range(count)]

    def drafts(self, count: int) -> Iterator[str]:
        """Posts of which no two share a sentence, for filling the cache."""
        text = self._texts["speech"]
        for number in range(count):
            start = number * 997 % (len(text) - 60)
            yield text[start : start + 60].replace("。", f"{number}。") + str(number)


def documents(text: str, folder: Path) -> list[Path]:
    """The text as a file of each kind."""
    lines = text.splitlines()
    cues = [line[at : at + 30] for line in lines for at in range(0, len(line), 30)]
    sources = {
        "a.txt": text,
        "a.md": "\n\n".join(f"{line[:4]}**{line[4:8]}**{line[8:]}" for line in lines),
        "a.srt": "".join(f"{n}\n00:00:01,000 --> 00:00:01,000\n{cue}\n\n" for n, cue in enumerate(cues, 1)),
    }
    for name, source in sources.items():
        (folder / name).write_text(source, "utf-8")
    word = docx.Document()
    for line in lines:
        word.add_paragraph(line)
    word.save(str(folder / "a.docx"))
    return [folder / name for name in (*sources, "a.docx")]
