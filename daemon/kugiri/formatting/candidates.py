"""The gaps that are worth asking the models about."""

from kugiri.formatting.features import Features
from kugiri.options import Style
from kugiri.syntax.clauses import MAJOR
from kugiri.syntax.encoder import LINEFEED, TARGETS
from kugiri.syntax.sentences import leans_left
from kugiri.text.scripts import script

_UNLIKELY = -2.5  # the encoder's logit under which no mark is considered
_ADVERBIAL_KANJI = "今昔中後際時為他上間年月日朝夜"  # 今、新しい…


def _is_one_word(features: Features, gap: int) -> bool:
    """Compounds that the dictionary lacks, and so cuts in two: 鞍馬|山, 末|永い."""
    left, right = features.tokens[gap].word, features.tokens[gap + 1].word
    if left.usage == "地名":
        return right.tag == "名詞-普通名詞" and len(right.surface) == 1 and right.usage == "一般"
    lone = left.tag == "名詞-普通名詞" and len(left.surface) == 1 and left.surface not in _ADVERBIAL_KANJI
    return lone and right.pos == "形容詞" and script(left.surface) == script(right.surface[0]) == "kanji"


def _likely(features: Features, target: int) -> list[int]:
    return [gap for gap, logit in enumerate(features.logits[:-1, target].tolist()) if logit > _UNLIKELY]


def comma_candidates(features: Features, style: Style, encoded: bool) -> list[int]:
    """With no encoder, the gaps between bunsetsu, as in the paper."""
    if not encoded:
        return features.last_tokens[:-1]
    return [gap for gap in _likely(features, TARGETS.index(style)) if not _is_one_word(features, gap)]


def linefeed_candidates(features: Features, encoded: bool) -> list[int]:
    found = set(features.last_tokens[:-1])
    if encoded:
        found.update(_likely(features, LINEFEED))
    tokens = features.tokens
    return sorted(
        gap
        for gap in found
        if not (
            tokens[gap].word.pos == "接頭辞"
            or leans_left(tokens[gap + 1].word)
            or _is_one_word(features, gap)
        )
    )


def clause_ends(features: Features) -> list[int]:
    """Those of a sentence's own clauses, and not of one that modifies a noun."""
    bunsetsu = features.bunsetsu
    return [
        last
        for last, each, head in zip(features.last_tokens, bunsetsu, features.heads, strict=True)
        if each.clause in MAJOR and bunsetsu[head].clause != "adnominal"
    ]
