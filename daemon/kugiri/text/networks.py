"""How each network counts the length of a post."""

import re
import string
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote

import regex

from kugiri.options import Network
from kugiri.text.atoms import GRAPHEME
from kugiri.text.links import links

_URL_LENGTH = 23

_PICTOGRAPH = r"\p{Extended_Pictographic}\ufe0f?\p{Emoji_Modifier}?"
_EMOJI = regex.compile(
    r"[#*0-9]\ufe0f?\u20e3|\p{Regional_Indicator}{1,2}"
    rf"|(?![©®](?!\ufe0f)){_PICTOGRAPH}[\U000e0020-\U000e007f]*(?:\u200d{_PICTOGRAPH})*"
)
# Phone keyboards put U+FE0F after ✨ and the like. X counts it apart, except after these older symbols.
_NEEDLESS_SELECTOR = regex.compile(
    r"\ufe0f(?<=(?![⌚⌛◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛔⛪⛲⛳⛵⛺⛽❗⬛⬜⭐⭕🀄🈚🈯])\p{Emoji_Presentation}.)"
)
_PILED_MARKS = regex.compile(r"(\p{M}{64})")  # normalising takes time quadratic in a run of them
_LIGHT_ON_X = re.compile("[\0-\u10ff\u2000-\u200d\u2010-\u201f\u2032-\u2037]+")
# On Bluesky a link runs to the next space, and so does a dotted word, which hides any link in its way.
_LINK_ON_BLUESKY = re.compile(r"(?<![^\s(])(?:https?://|[A-Za-z][A-Za-z0-9]*+\.[A-Za-z0-9])\S*")
_URL_PARTS = re.compile(r"https?://(?:[^/?#]*@)?([^/?#:…‥]{1,80}+)(?::|(:[0-9]+))?(?:/(?![^?#]))?([/?#].*)?")
_NO_HOST = re.compile(r"[#%/:<>?@\[\]^|]")
_KEPT_IN_URL = string.punctuation.translate(dict.fromkeys(b'"<>`'))
_REMOTE_MENTION = re.compile(r"((?<![/\w])@\w+)@[A-Za-z0-9.-]+[A-Za-z0-9]", re.ASCII)


def limit(network: Network) -> int:
    return _LIMITS[network][0].most


def length(text: str, network: Network) -> int:
    """The count that the network shows, to be compared with `limit`."""
    return _LIMITS[network][0].measure(text)


def measure(text: str, network: Network) -> tuple[int, bool]:
    """The `length`, and whether the text is within all of the network's limits."""
    found = counts(text, network)
    return found[0], allows(found, network)


def counts(text: str, network: Network) -> list[int]:
    """One for each of the network's limits."""
    return [count(text) for count, _ in _LIMITS[network]]


def allows(counts: Sequence[int], network: Network) -> bool:
    return all(count <= most for count, (_, most) in zip(counts, _LIMITS[network], strict=True))


def affordable(text: str, insertions: Sequence[str], network: Network) -> list[bool]:
    """Which insertions fit, when each is taken in turn if it can be. All do in a draft already too long."""
    limits = _LIMITS[network]
    room = [most - count(text) for count, most in limits]
    if min(room) < 0:
        return [True] * len(insertions)
    costs = {insertion: [count(insertion) for count, _ in limits] for insertion in set(insertions)}
    fits = []
    for insertion in insertions:
        left = [free - cost for free, cost in zip(room, costs[insertion], strict=True)]
        fits.append(min(left) >= 0)
        if fits[-1]:
            room = left
    return fits


def _with_links_shortened(text: str, count: Callable[[str], int], *, bare: bool) -> int:
    total = done = 0
    for start, end in links(text, bare=bare):
        total += count(text[done:start]) + _URL_LENGTH
        done = end
    return total + count(text[done:])


def _weight(text: str) -> int:
    selectors = len(_NEEDLESS_SELECTOR.findall(text))
    text, emoji = _EMOJI.subn("", text)
    return 2 * (emoji + selectors) + len(text) + len(_LIGHT_ON_X.sub("", text))


def _graphemes(text: str) -> int:
    return len(GRAPHEME.findall(text))


def _bytes(text: str) -> int:
    return len(text.encode("utf-8", "surrogatepass"))


def _on_x(text: str) -> int:
    composed = "".join(unicodedata.normalize("NFC", piece) for piece in _PILED_MARKS.split(text))
    return _with_links_shortened(composed, _weight, bare=True)


def _as_posted_on_bluesky(text: str) -> str:
    return _LINK_ON_BLUESKY.sub(_short_link, text) if "://" in text else text


def _short_link(match: re.Match[str]) -> str:
    """Its host and path as a browser writes them, with a path of over 15 characters cut to 13 and `...`."""
    link = match[0][:-1] if match[0][-1] in ".,;:!?" else match[0]
    link = link[:-1] if link.endswith(")") and "(" not in link else link
    parts = _URL_PARTS.fullmatch(link.replace("\\", "/"))
    if not parts or _NO_HOST.search(name := unicodedata.normalize("NFKC", parts[1]).lower()):
        return match[0]
    labels = (x if x.isascii() else "xn--" + x.encode("punycode").decode() for x in re.split("[.。]", name))
    host = ".".join(labels) + (parts[2] or "")
    path = quote((parts[3] or "").removesuffix("#").removesuffix("?"), _KEPT_IN_URL, errors="surrogatepass")
    return host + (path if len(path) <= 15 else path[:13] + "...") + match[0][len(link) :]


def _on_bluesky(text: str) -> int:
    return _graphemes(_as_posted_on_bluesky(text))


def _bytes_on_bluesky(text: str) -> int:
    return _bytes(_as_posted_on_bluesky(text))


def _on_mastodon(text: str) -> int:
    return _with_links_shortened(
        text, lambda prose: _graphemes(_REMOTE_MENTION.sub(r"\1", prose)), bare=False
    )


def _on_misskey(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _on_threads(text: str) -> int:
    return len(text) + sum(_bytes(emoji) - len(emoji) for emoji in _EMOJI.findall(text))


class _Limit(NamedTuple):
    measure: Callable[[str], int]
    most: int


_LIMITS: dict[Network, tuple[_Limit, ...]] = {
    "x": (_Limit(_on_x, 280),),
    "bluesky": (_Limit(_on_bluesky, 300), _Limit(_bytes_on_bluesky, 3000)),
    "mastodon": (_Limit(_on_mastodon, 500),),
    "misskey": (_Limit(_on_misskey, 3000),),
    "threads": (_Limit(_on_threads, 500),),
}
