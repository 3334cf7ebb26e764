"""kugiri's own choice of commas, read off the encoder."""

from collections.abc import Set

from kugiri.formatting.features import Features
from kugiri.options import Style

_REACH = 2.5  # a comma that falls short by more than this logit is not considered, even beside a linefeed


def encoded_commas(features: Features, style: Style, kept: Set[int]) -> dict[int, float]:
    """A logit for each gap that might take a comma: above zero, it should."""
    logits = features.logits
    threshold = logits.thresholds.commas[style]
    return {gap: logits.at(style, gap) - threshold for gap in logits.over(style, threshold - _REACH)}
