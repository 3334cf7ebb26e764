"""です・ます and だ・である in one draft."""

from collections.abc import Iterator, Sequence

from kugiri.hints.endings import Ending
from kugiri.hints.hint import Hint, Message, Placed

_MESSAGES = {
    "plain": Message(
        "です・ます調の中で、「{}」がだ・である調になっています。です・ます調にそろえてみましょう。",
        "「{}」 is in the plain style (だ・である) in a polite draft. Try です・ます here too.",
    ),
    "polite": Message(
        "だ・である調の中で、「{}」がです・ます調になっています。だ・である調にそろえてみましょう。",
        "「{}」 is in the polite style (です・ます) in a plain draft. Try だ・である here too.",
    ),
}
_WEIGHT = 1.3


def _is_refrain(endings: Sequence[Ending | None], index: int, found: Ending) -> bool:
    """私には夢がある。…私には夢がある。 stands apart from a polite speech by design."""
    near = (*endings[max(0, index - 2) : index], *endings[index + 1 : index + 3])
    return any(it and it.register == "plain" and it.echoes[0] == found.echoes[0] != "" for it in near)


def mixed_registers(endings: Sequence[Ending | None]) -> Iterator[Placed]:
    """The sentences in the register that the draft uses less."""
    polite: list[tuple[int, Ending]] = []
    plain: list[tuple[int, Ending]] = []
    quoted = 0  # how many of the plain sentences just before may turn out to be a quotation
    for index, found in enumerate(endings):
        if found and found.takes_up and found.register != "plain" and quoted:
            del plain[-quoted:]
            quoted = 0
        if found and found.register == "plain":
            plain.append((index, found))
            quoted += 1
        elif found and found.register == "polite":
            polite.append((index, found))
            quoted = 0
    plain = [(index, found) for index, found in plain if found.firm]
    if polite and plain:
        for index, found in polite if len(plain) > len(polite) else plain:
            if not found.firm or (found.register == "plain" and _is_refrain(endings, index, found)):
                continue
            message = _MESSAGES[found.register].format(found.words)
            yield index, Hint(found.start, found.end, "mixed_register", message, _WEIGHT, found.switch)
