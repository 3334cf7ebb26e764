"""From a request to its reply: what every front end shares."""

import logging
from collections.abc import Generator, Hashable
from typing import Self

from kugiri import protocol, utf16
from kugiri.engine import Analysis, Engine, finish
from kugiri.errors import KugiriError
from kugiri.hints import wording
from kugiri.impressiveness.teaching import personal
from kugiri.options import Options
from kugiri.protocol import Choices, Locale, Reply, Request
from kugiri.settings import Settings


class Service:
    """Belongs to one thread, like its engine."""

    def __init__(self, engine: Engine, defaults: Choices, stamp: Hashable) -> None:
        self.engine = engine
        self._defaults = defaults.made()
        self._stamp = stamp

    @classmethod
    def load(cls, settings: Settings) -> Self:
        stamp = personal.stamp()  # first, so that a lesson during the load is not missed
        return cls(Engine.load(personal.current_scorer()), settings.options, stamp)

    def steps(self, request: Request) -> Generator[None, None, Reply]:
        """The API's reply, pausing every few milliseconds of work."""
        self.refresh()
        reply = yield from self._analysis(request.text, request.options)
        reply.id = request.id
        utf16.convert(reply, request.text)
        return reply

    def analyze(self, text: str, choices: Choices) -> Reply:
        """A reply for use within Python: the text may have any length, and offsets count code points."""
        return finish(self._analysis(text, choices))

    def refresh(self) -> None:
        """Takes up what the writer has taught the scorer since the last request."""
        stamp = personal.stamp()
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                self.engine.use(personal.current_scorer())
            except (KugiriError, OSError) as error:
                logging.getLogger("kugiri").warning("The scorer stays as it was. %s", error)

    def _analysis(self, text: str, choices: Choices) -> Generator[None, None, Reply]:
        chosen = self._defaults | choices.made()
        locale = chosen.pop("locale", "ja")
        analysis = yield from self.engine.steps(text, Options.of(**chosen))
        yield
        return _reply(analysis, locale)


def _reply(analysis: Analysis, locale: Locale) -> Reply:
    length = analysis.length
    return Reply(
        id=None,
        formatted=analysis.formatted,
        edits=[protocol.Edit(edit.start, edit.end, edit.text) for edit in analysis.edits],
        score=analysis.score,
        sentences=[
            protocol.Sentence(
                sentence.start,
                sentence.end,
                sentence.score,
                [protocol.Figure(figure.start, figure.end, figure.kind) for figure in sentence.figures],
            )
            for sentence in analysis.sentences
        ],
        highlights=[protocol.Highlight(word.start, word.end, word.weight) for word in analysis.highlights],
        hints=[
            protocol.Hint(hint.start, hint.end, hint.kind, hint.level, wording.message(hint, locale))
            for hint in analysis.hints
        ],
        length=None if length is None else protocol.Length(length.count, length.limit, length.trimmed),
    )
