"""Links as X finds them, which is also how Mastodon finds those that have a scheme."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kugiri.text.spans import Span

ACCENTED = "À-ÖØ-öø-ɏɓɔɖɗəɛɣɨɯɲʉʋʻ\u0300-\u036fḀ-ỿ"

_LONGEST_URL = 4096
LONGEST_LABEL = 63

# Anything but ASCII punctuation and space may be part of a host, Japanese and its punctuation included.
_HOST_LETTER = (
    r"(?:(?!https?://)[^\s!#-/:-@\[-_{-~\ufeff\ufffe\uffff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069])"
)
_LABEL = rf"{_HOST_LETTER}(?:[_-]*+{_HOST_LETTER})*+"
_HOST = (
    rf"(?ai:(?<![a-z0-9@＠$#＃\ufeff\ufffe\uffff])(?!\A[^a-z0-9＠＃]))(https?://)?({_LABEL}(?:\.{_LABEL})*+)"
)
_PATH_END = rf"a-zA-Z0-9Ѐ-ӿ{ACCENTED}=_#/+\-"
_PATH_INNER = r"!*';:,.$%\[\]–~@|&"
_PATH_LETTER = f"[{_PATH_END}{_PATH_INNER}]"
_BRACKETED = rf"\((?:{_PATH_LETTER}++|{_PATH_LETTER}*+\({_PATH_LETTER}++\){_PATH_LETTER}*+)\)"
_QUERY = r"(?:\?[a-zA-Z0-9!?*'@();:&=+$/%#\[\]_.,~|-]*[a-zA-Z0-9_&=#/-])?"
_TAIL = rf"(?::[0-9]+)?(/(?:[{_PATH_INNER}]*+(?:[{_PATH_END}]|{_BRACKETED}))*+)?{_QUERY}"
_SHORTENED = rf"https?://t\.co/([a-zA-Z0-9]+){_QUERY}"
_ASCII_HOST = rf"[a-zA-Z0-9{ACCENTED}-]++(?:\.[a-zA-Z0-9{ACCENTED}-]++)*+\.?"

_ASCII_LABEL = re.compile(r"xn--[a-z0-9-]+|[a-z0-9]+", re.ASCII | re.IGNORECASE)
_HOST_GOES_ON = re.compile(r"[a-zA-Z0-9@+-]")
compiled = cache(re.compile)  # for patterns that most drafts never need, and start-up should not pay for


def top_level_end(text: str, start: int) -> int | None:
    """Where the top-level domain that begins at `start` ends, if one does. `.みんな` is one."""
    domains = _top_level_domains()
    if label := _ASCII_LABEL.match(text, start):
        name = label[0].lower()
        return label.end() if name in domains or name.startswith("xn--") else None
    longest = min(start + 12, len(text))
    return next((end for end in range(longest, start, -1) if text[start:end] in domains), None)


def links(text: str, *, bare: bool) -> Iterator[Span]:
    """The URLs of a text in order, and with `bare` the domains that have no scheme."""
    if ("." if bare else "://") not in text:
        return
    position = 0
    while host := compiled(_HOST).search(text, position):
        position = host.end()
        start, scheme = host.start(), host[1]
        end = _host_end(text, host.start(2), host.end())
        if end is None:
            continue
        tail = compiled(_TAIL).match(text, end)
        assert tail  # every part is optional
        end_of_url = tail.end()
        position = end_of_url + 1  # X wants a character before each link, and two links cannot share it
        if not _is_valid(text[host.start(2) : end], end_of_url - start + (0 if scheme else len("https://"))):
            continue
        if not scheme:
            if bare and not text.endswith(("-", "_", ".", "/"), 0, start):
                found = list(_ascii_hosts(text, start, end))
                if found and tail[1]:
                    found[-1] = Span(found[-1].start, end_of_url)
                yield from found
        elif shortened := compiled(_SHORTENED).match(text, start):
            if len(shortened[1]) <= 40:
                yield Span(*shortened.span())
        else:
            yield Span(start, end_of_url)


def _host_end(text: str, start: int, end: int) -> int | None:
    """The end of the longest host that begins at `start` and has its last dot before `end`."""
    dot = text.rfind(".", start, end)
    while dot > start:
        previous = text.rfind(".", start, dot)
        name = text[max(previous + 1, start) : dot]
        found = top_level_end(text, dot + 1)
        if found and "_" not in name and not _HOST_GOES_ON.match(text, found):
            return found
        dot = previous
    return None


def _ascii_hosts(text: str, start: int, end: int) -> Iterator[Span]:
    """Without a scheme only the Latin part is linked: example.com in 詳しくはexample.com."""
    for host in compiled(_ASCII_HOST).finditer(text, start, end):
        if found := _host_end(text, *host.span()):
            yield Span(host.start(), found)


def _is_valid(host: str, url_length: int) -> bool:
    labels = host.split(".")
    if max(map(len, labels)) > LONGEST_LABEL or (host.startswith("xn--") and not host.isascii()):
        return False
    lengths = [sum(_encoded_length(part) + 1 for part in re.split("[。．｡]", label)) - 1 for label in labels]
    growth = sum(lengths) - sum(map(len, labels))
    return max(lengths) <= LONGEST_LABEL and url_length + growth <= _LONGEST_URL


def _encoded_length(label: str) -> int:
    return len(label) if label.isascii() else len(b"xn--" + label.encode("punycode"))


@cache
def _top_level_domains() -> frozenset[str]:
    lines = Path(__file__).with_name("tlds.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())
