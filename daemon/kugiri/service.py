"""From a request to its reply: what every front end shares."""

import logging
from collections.abc import Generator, Hashable
from typing import Self

from kugiri import protocol, utf16, wording
from kugiri.engine import Analysis, Engine
from kugiri.errors import KugiriError
from kugiri.options import Options
from kugiri.protocol import MAX_CHARACTERS, Choices, Locale, Refusal, Reply, Request
from kugiri.settings import Settings
from kugiri.teaching import personal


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

    def answer(self, request: Request) -> Reply:
        self._admit(request)
        return _addressed(self.analyze(request.text, request.options), request)

    def steps(self, request: Request) -> Generator[None, None, Reply]:
        """`answer`, pausing after each passage that takes work."""
        self._admit(request)
        options, locale = self._resolved(request.options)
        return _addressed(_reply((yield from self.engine.steps(request.text, options)), locale), request)

    def analyze(self, text: str, choices: Choices) -> Reply:
        """A reply for use within Python: the text may have any length, and offsets count code points."""
        options, locale = self._resolved(choices)
        return _reply(self.engine.analyze(text, options), locale)

    def refresh(self) -> None:
        """Takes up what the writer has taught the scorer since the last request."""
        stamp = personal.stamp()
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                self.engine.use(personal.current_scorer())
            except KugiriError as error:
                logging.getLogger("kugiri").warning("%s The scorer stays as it was.", error)

    def _admit(self, request: Request) -> None:
        if (length := len(request.text)) > MAX_CHARACTERS:
            message = (
                f"The text is too long: it has {length:,} characters, and the limit is {MAX_CHARACTERS:,}"
            )
            raise Refusal("too_large", message, request.id)
        self.refresh()

    def _resolved(self, choices: Choices) -> tuple[Options, Locale]:
        chosen = self._defaults | choices.made()
        locale = chosen.pop("locale", "ja")
        return Options.of(**chosen), locale


def _addressed(reply: Reply, request: Request) -> Reply:
    reply.id = request.id
    utf16.convert(reply, request.text)
    return reply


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
