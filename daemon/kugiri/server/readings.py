"""What the page asks in order to time a speech and put furigana on its script."""

import msgspec

from kugiri.engine import Engine
from kugiri.furigana import Correction, Piece, read, with_echoes
from kugiri.protocol import MAX_CHARACTERS, Refusal
from kugiri.steps import Steps

_STEP = 2000  # characters, far more than a sentence has: it bounds MeCab's memory and the worker's turn


class ReadingsRequest(msgspec.Struct, forbid_unknown_fields=True):
    """Sentences come one by one, so that the page need send only those that have changed."""

    sentences: list[str]
    corrections: list[Correction] = []


class ReadingsReply(msgspec.Struct):
    sentences: list[list[Piece]]


def decode(data: bytes) -> ReadingsRequest:
    try:
        request = msgspec.json.decode(data, type=ReadingsRequest)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("invalid_request", str(error)) from None
    if sum(len(sentence) or 1 for sentence in request.sentences) > MAX_CHARACTERS:
        raise Refusal("too_large", f"The sentences are too long: the limit is {MAX_CHARACTERS:,} characters")
    return request


def steps(request: ReadingsRequest, engine: Engine) -> Steps[ReadingsReply]:
    """Each sentence as pieces that add up to it."""
    sentences = []
    for text in request.sentences:
        pieces: list[Piece] = []
        for start in range(0, len(text), _STEP):
            pieces += read(text[start : start + _STEP], engine.parser.tokenizer, request.corrections)
            yield
        sentences.append(pieces)
    return ReadingsReply(with_echoes(sentences))
