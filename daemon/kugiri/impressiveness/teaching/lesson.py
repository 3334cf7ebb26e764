"""The paper's bootstrapping: classify new sentences, ask about the best, retrain, and repeat."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from kugiri.documents.streams import Chunk
from kugiri.impressiveness.teaching import personal
from kugiri.impressiveness.teaching.labels import Label, Store
from kugiri.impressiveness.teaching.mining import Found, best, scored
from kugiri.impressiveness.teaching.sentences import Parsed, quotable

Answer = Literal["yes", "no", "skip", "undo", "quit"]
Ask = Callable[[Found, int, int], Answer]  # a sentence, its number in the round, and the round's length

BATCH = 10_000


class Round(NamedTuple):
    classified: int
    yes: int
    no: int


def rounds(chunks: Iterable[Chunk], store: Store, ask: Ask, questions: int) -> Iterator[Round]:
    """Yields after each retraining. Once the chunks run out, their last batch is ranked anew each round."""
    stream = (sentence for chunk in chunks for sentence in quotable(chunk))
    scorer = personal.refit(store)  # takes up the answers of a lesson that was killed
    seen = {label.text for label in store.all()}
    batch: list[Parsed] = []
    going = True
    while going:
        fresh = (sentence for sentence in stream if sentence[0].text not in seen)
        batch = list(islice(fresh, BATCH)) or [sentence for sentence in batch if sentence[0].text not in seen]
        if not batch:
            return
        asked = best(scored(batch, scorer), questions)
        answers = _interview(asked, store, ask)
        going = len(answers) == len(asked)
        seen.update(found.sentence.text for found in asked)
        scorer = personal.refit(store)
        yield Round(len(batch), answers.count("yes"), answers.count("no"))


def _interview(asked: list[Found], store: Store, ask: Ask) -> list[Answer]:
    answers: list[Answer] = []
    while len(answers) < len(asked):
        found = asked[len(answers)]
        answer = ask(found, len(answers) + 1, len(asked))
        if answer == "quit":
            break
        if answer != "undo":
            if answer != "skip":
                text, source, line = found.sentence
                store.add([Label(text, answer == "yes", f"{source}:{line}")])
            answers.append(answer)
        elif answers:
            answers.pop()
            store.remove([asked[len(answers)].sentence.text])
    return answers
