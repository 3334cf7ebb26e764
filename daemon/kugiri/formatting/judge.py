"""The learned scores: the maximum-entropy models, as the search asks them about one sentence."""

from dataclasses import dataclass

from kugiri.formatting.features import Features
from kugiri.options import Style
from kugiri.syntax.maxent import MaxEnt
from kugiri.text.widths import COLUMN

FILE = "formatter.json"
POST_WIDTH = 40 * COLUMN  # with no width given, what is no wider than this is left on one line
_SHORTEST_POST_LINE = 14 * COLUMN


@dataclass(frozen=True, slots=True)
class FormatterWeights:
    commas: dict[Style, MaxEnt]
    linefeeds: MaxEnt


class SentenceJudge:
    """`limit` is the width that lines must keep to, if any, and `wraps` whether they may break at all."""

    def __init__(
        self, features: Features, models: FormatterWeights, style: Style, limit: int | None, wraps: bool
    ) -> None:
        self._features, self._limit, self._wraps = features, limit, wraps
        self._commas, self._linefeeds = models.commas[style], models.linefeeds
        self._comma_logits: dict[tuple[int, int | None], float] = {}
        self._linefeed_logits: dict[tuple[int, ...], float] = {}
        # Without a hard limit a comma takes no room, lest one be added just to fill out a short line.
        self.comma_width = COLUMN if limit else 0

    def comma(self, gap: int, previous: int) -> float:
        known, features = self._comma_logits, self._features
        if (gap, previous) not in known:
            if (gap, None) not in known:
                known[gap, None] = self._commas.logit(features.comma(gap), features.comma_values(gap))
            known[gap, previous] = known[gap, None] + self._commas.logit(features.since_comma(gap, previous))
        return known[gap, previous]

    def linefeed(self, gap: int, previous: int, filled: int, comma: bool) -> float:
        known, features = self._linefeed_logits, self._features
        key = gap, previous, filled, comma
        if key not in known:
            if (gap,) not in known:
                known[(gap,)] = self._linefeeds.logit(features.linefeed(gap), features.linefeed_values(gap))
            on_line = features.on_line(gap, previous, filled, self._limit or POST_WIDTH, comma)
            known[key] = known[(gap,)] + self._linefeeds.logit(on_line)
        return known[key]

    def line(self, filled: int, ended: bool) -> float:
        if not self._wraps:
            return 0.0
        if self._limit:
            # More than any break costs, and more for one long line than for two.
            return 45.0 + 60.0 * (filled - self._limit) / self._limit if filled > self._limit else 0.0
        too_short = max(_SHORTEST_POST_LINE - filled, 0) if ended else 0  # a post is no poem
        return 0.7 * too_short + 0.2 * max(filled - POST_WIDTH, 0)
