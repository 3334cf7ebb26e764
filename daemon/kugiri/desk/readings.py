"""What the page asks in order to time a speech and put furigana on its script."""

from collections.abc import Generator
from dataclasses import replace

import msgspec

from kugiri.engine import Engine
from kugiri.protocol import MAX_CHARACTERS, Refusal
from kugiri.reading.corrections import Correction, corrected
from kugiri.reading.furigana import Piece, read


class Request(msgspec.Struct, forbid_unknown_fields=True):
    """Sentences come one by one, so that the page need send only those that have changed."""

    sentences: list[str]
    corrections: list[Correction] = []


class Reply(msgspec.Struct):
    sentences: list[list[Piece]]


def decode(data: bytes) -> Request:
    try:
        request = msgspec.json.decode(data, type=Request)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("invalid_request", str(error)) from None
    if sum(len(sentence) or 1 for sentence in request.sentences) > MAX_CHARACTERS:
        raise Refusal("too_large", f"The sentences are too long: the limit is {MAX_CHARACTERS:,} characters")
    return request


def steps(request: Request, engine: Engine) -> Generator[None, None, Reply]:
    """Each sentence as pieces that add up to it."""
    reply = Reply([])
    for text in request.sentences:
        tokens = [
            replace(token, start=offset + token.start, end=offset + token.end)
            for offset, _, sentences in engine.parse(text)
            for sentence in sentences
            for token in sentence.tokens
        ]
        reply.sentences.append(corrected(read(text, tokens), request.corrections))
        yield
    return reply
