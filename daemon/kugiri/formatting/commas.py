"""kugiri's own choice of commas, read off the encoder."""

from collections.abc import Set

from kugiri.formatting.features import Features
from kugiri.formatting.misplaced import between_nouns
from kugiri.options import Density, Options

_REACH = 2.5  # a comma that falls short by more than this logit is not considered, even beside a linefeed
_NEED = 0.5  # `needed` has a low threshold, and at full weight would add to what an author has punctuated
_WRITERS_SAY = 1.5  # where writers often put a comma, that counts so many times against a doubt of `pause`
_ITEM = 1.5  # the `pause` that is enough between two nouns, once another pair is surely parted
_CAUTION: dict[Density, float] = {"fewer": 1.5, "normal": 0.0, "more": -1.5}  # added to what `pause` needs


def encoded_commas(features: Features, options: Options, kept: Set[int]) -> dict[int, float]:
    """A logit for each gap that might take a comma: above zero, it should."""
    style, logits, thresholds = options.style, features.logits, features.logits.thresholds
    found = {
        gap: logits.at(style, gap) - thresholds.commas[style]
        for gap in logits.over(style, thresholds.commas[style] - _REACH)
    }
    if style == "post":
        found = _in_a_post(features, found, thresholds.pause + _CAUTION[options.density])
    return {gap: logit for gap, logit in found.items() if logits.at("end", gap) < thresholds.sure_end}


def _in_a_post(features: Features, usual: dict[int, float], sure: float) -> dict[int, float]:
    """Adds the commas that a reader needs, and leaves out those that a writer might take back."""
    logits, thresholds = features.logits, features.logits.thresholds
    found = {
        gap: max(usual.get(gap, -_REACH), _NEED * (logits.at("needed", gap) - thresholds.needed))
        for gap in {*usual, *logits.over("needed", thresholds.needed - _REACH)}
    }
    safe = {
        gap for gap in found if logits.at("pause", gap) + _WRITERS_SAY * max(usual.get(gap, 0.0), 0.0) > sure
    }
    # A list that is half parted reads worse than one that is left alone.
    items = {gap for gap in found if logits.at("pause", gap) > _ITEM and between_nouns(features.tokens, gap)}
    return {gap: found[gap] for gap in (safe | items if safe & items else safe)}
