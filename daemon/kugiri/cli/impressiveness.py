"""`kugiri collect`, `words`, `mine` and `teach`: the impressiveness paper, on the user's own text."""

import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from kugiri.cli import drafts
from kugiri.cli.drafts import Encoding
from kugiri.cli.terminal import FAILED, coloured, complain, one_line, write
from kugiri.errors import KugiriError
from kugiri.papers.bounds import LEAST_RATIO, LEAST_USES

if TYPE_CHECKING:
    from kugiri.documents import Chunk, Reader
    from kugiri.impressiveness.teaching.labels import Store
    from kugiri.impressiveness.teaching.lesson import Answer
    from kugiri.impressiveness.teaching.mining import Found

_PATHS = Argument(
    readable=False, metavar="PATH...", help="Files or folders: text, Word or JSON Lines, gzipped or not."
)
Field = Annotated[str, Option(metavar="NAME", help="Where JSON Lines records keep their text.")]

_WORTH_WORKERS = 300_000  # bytes: less is read before the workers have started
_KEYS: "dict[str, Answer]" = {
    "y": "yes",
    "n": "no",
    "s": "skip",
    "u": "undo",
    "q": "quit",
    "": "quit",
    "\x04": "quit",
}


def collect(paths: Annotated[list[Path], _PATHS], encoding: Encoding = None, field: Field = "text") -> None:
    """Find sentences that writers quote with a cue phrase.

    「…」という言葉に感動した marks a positive candidate, and 「…」という文 a negative one.
    They are printed as JSON Lines, for `kugiri teach` to ask about, or to take with --labels.
    """
    from kugiri.impressiveness.teaching import labels
    from kugiri.papers import cues

    found = {True: 0, False: 0}
    with _reading(paths, encoding, field) as reader:
        for chunk in _with_progress(reader, shown=not sys.stdout.isatty()):
            for label in cues.candidates(chunk):
                found[label.impressive] += 1
                write(labels.exported([label]).decode())
        complain(f"Found {found[True]:,} positive and {found[False]:,} negative candidates.")


def words(
    own: Annotated[
        bool, Option("--own", help="Count in your labels, not in kugiri's training data.")
    ] = False,
    ratio: Annotated[
        float, Option(min=0, max=1, help="The least share of a word's uses that are positive.")
    ] = LEAST_RATIO,
    least: Annotated[int, Option(min=1, help="The fewest uses in positive sentences.")] = LEAST_USES,
) -> None:
    """List the words that are characteristic of impressive sentences."""
    from kugiri.impressiveness.teaching import labels
    from kugiri.papers import words as table

    if own:
        with labels.opened() as store:
            known = store.all()
        if not known:
            raise KugiriError("You have no labels yet. Make some with `kugiri teach`.")
        counts = table.counts((label.text, label.impressive) for label in known)
    else:
        counts = table.shipped_counts()
    found = table.characteristic(counts, ratio, least)
    write("ratio  positive  negative  word\n")
    write(
        "".join(f"{it.ratio:5.2f}  {it.positive:8}  {it.negative:8}  {one_line(it.word)}\n" for it in found)
    )
    complain(table.against_the_paper(found))


def mine(
    paths: Annotated[list[Path], _PATHS],
    top: Annotated[int, Option("--top", "-n", min=1, help="How many sentences to print.")] = 100,
    jobs: Annotated[int | None, Option("--jobs", "-j", min=1, help="Processes. [default: all cores]")] = None,
    json: Annotated[bool, Option("--json", help="Print JSON Lines.")] = False,
    encoding: Encoding = None,
    field: Field = "text",
) -> None:
    """Print the most impressive sentences of files or folders of any size, with their sources."""
    import msgspec

    from kugiri.impressiveness.teaching import mining

    with _reading(paths, encoding, field) as reader:
        # A frozen app has no Python to start workers with.
        alone = getattr(sys, "frozen", False) or 0 < reader.size() < _WORTH_WORKERS
        best, total = mining.mine(_with_progress(reader), top, 1 if alone else jobs or -1)
        for score, sentence in best:
            if json:
                write(msgspec.json.encode({"score": score, **sentence._asdict()}).decode() + "\n")
            else:
                write(one_line(f"{score:5.1f}  {sentence.text}  {sentence.source}:{sentence.line}") + "\n")
        complain(f"Read {total:,} Japanese sentences.")


def teach(
    paths: Annotated[list[Path] | None, _PATHS] = None,
    questions: Annotated[int, Option(min=1, help="How many sentences to ask about in a round.")] = 20,
    labels: Annotated[
        Path | None,
        Option(metavar="FILE", help="Take labels from JSON Lines, or from rows of a sentence and yes or no."),
    ] = None,
    export: Annotated[bool, Option("--export", help="Print your labels as JSON Lines.")] = False,
    reset: Annotated[bool, Option("--reset", help="Go back to the shipped scorer.")] = False,
    encoding: Encoding = None,
    field: Field = "text",
) -> None:
    """Teach the scorer your taste.

    Each round classifies 10,000 new sentences of the files, asks about the best, and retrains.
    Every answer is saved at once, and a running daemon takes up the result.
    """
    from kugiri.impressiveness.teaching import personal
    from kugiri.impressiveness.teaching.labels import exported, opened, parsed

    if not (paths or labels or export or reset):
        raise KugiriError(
            "Name files or folders to find sentences in, or give --labels, --export or --reset."
        )
    document = labels and drafts.read(labels, encoding)
    taken = parsed(document.text, document.name) if document else []
    with opened() as store:
        if export:
            write(exported(store.all()).decode())
        if reset:
            backup = personal.reset(store)
            complain("The scorer is the shipped one." + (f" Your labels moved to {backup}" if backup else ""))
        if taken:
            store.add(taken)
            personal.refit(store)
            complain(f"Retrained. Labels taken: {len(taken):,}. Labels in all: {len(store.all()):,}.")
        if paths:
            with _reading(paths, encoding, field) as reader:
                _lesson(reader, store, questions)


def _lesson(reader: "Reader", store: "Store", questions: int) -> None:
    from kugiri.impressiveness.teaching.lesson import rounds

    write("Is it impressive?  y: yes  n: no  s: skip  u: undo  q: quit\nClassifying...\n")
    number = 0
    for number, (classified, yes, no) in enumerate(rounds(reader.chunks(), store, _ask, questions), 1):
        precision = f", precision {yes / (yes + no):.2f}" if yes + no else ""
        write(f"\nRound {number}: {classified:,} classified, {yes} yes, {no} no{precision}. Retrained.\n")
    write(f"{'' if number else 'Found no new Japanese sentence. '}You have {len(store.all()):,} labels.\n")


def _ask(found: "Found", number: int, count: int) -> "Answer":
    text, source, line = found.sentence
    try:
        with _keyboard() as read:
            write(f"\n{number}/{count}  score {found.score:.0f}  {one_line(source)}:{line}\n")
            write(f"{coloured(one_line(text), 'yellow')}\n[y/n/s/u/q] ")
            while (key := unicodedata.normalize("NFKC", read()).lower()) not in _KEYS:  # an IME sends ｙ
                pass
    except (KeyboardInterrupt, EOFError):
        key = "q"
    write(f"{_KEYS[key]}\n")
    return _KEYS[key]


@contextmanager
def _keyboard() -> Iterator[Callable[[], str]]:
    """Reads single keys. On a terminal, those pressed before the question appeared are dropped."""
    if not sys.stdin.isatty():
        yield lambda: sys.stdin.read(1)
    elif sys.platform == "win32":
        yield typer.getchar
    else:
        import termios
        import tty

        # Not typer.getchar, which would also drop a key pressed just after the question.
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        try:
            yield lambda: os.read(sys.stdin.fileno(), 32).decode(errors="replace")[:1]
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


@contextmanager
def _reading(paths: list[Path], encoding: str | None, field: str) -> Iterator["Reader"]:
    """Names what cannot be read as it comes, and fails only once the rest is done."""
    from kugiri.documents import Reader

    failed = False

    def tell(message: str) -> None:
        nonlocal failed
        failed = True
        complain(one_line(message))

    yield Reader(paths, tell, encoding, field, complain)
    if failed:
        raise typer.Exit(FAILED)


def _with_progress(reader: "Reader", shown: bool = True) -> Iterator["Chunk"]:
    from rich.console import Console
    from rich.progress import Progress

    hidden = not (shown and sys.stderr.isatty())
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task("Reading", total=reader.size() or None)
        yield from reader.chunks(lambda size: bar.advance(task, size))
