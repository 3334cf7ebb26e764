"""Commas that stand where no writer would put one. Hints point them out, and `rewrite` takes them out."""

import math
import re
from collections.abc import Sequence
from typing import get_args

from kugiri.formatting.rewriting import in_short_list
from kugiri.options import Style
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.sentences import is_thing
from kugiri.syntax.tokens import Token
from kugiri.text.marks import COMMA, COMMAS
from kugiri.text.scripts import script
from kugiri.text.spans import inside

_STYLES = get_args(Style)
_ONE_COMMA = re.compile(f"(?:[{COMMAS}]|､､)(?:\r?\n)?")  # ､､ is how `usual_marks` spells ", "
_TWO_COMMAS = re.compile("[、，]{2}")
# Writers set off a quotation, a list or a silence on purpose: もう帰ろう、と言った; 米、酒、など.
_SET_OFF = re.compile(
    "[…‥―]|って|とい[うっいえわ]|と[かのは言思呼考聞書話答申。]|など|なんて|みたい"
    "|および|及び|または|又は|並びに|ならびに|あるいは|そして|もしくは"
)
_KANA_ITEM = re.compile(f"(?![でにとのか][はも、]|から|など)[ぁ-ん]{{2,3}}[{COMMAS}]")
_NOUNS = ("名詞", "代名詞", "記号")
_TITLES = ("長", "さん", "君", "様", "先生", "大臣", "知事")
_PEOPLE = (*"私父母兄姉弟妹夫妻娘", "息子", "長男", "長女", "次男", "次女", "新郎", "新婦", "友人", "故人")
_ITEM = re.compile("[一-鿿々ァ-ヺー]+")
_ITEM_BEFORE = re.compile(f"(?P<list>{_ITEM.pattern}[{COMMAS}や])?(?P<item>{_ITEM.pattern})$")
_LIST_REACH = 8  # characters either side, in which a list has two more commas
# Added to the encoder's logits.
_IN_A_WORD = -8.0
_BETWEEN_NOUNS = 4.0  # the encoder sees no commas, and takes some lists for compounds


def _parts_items(text: str, left: Token, right: Token) -> bool:
    """Two nouns that would make a false compound: 国会や内閣、裁判所; 科学的、法的; 父、正雄."""
    before, after = _ITEM_BEFORE.search(text, max(0, left.end - 12), left.end), _ITEM.match(text, right.start)
    if not before or not after:
        return False
    one, other = before["item"], after[0]
    if right.parted or right.word.pos not in _NOUNS:
        return one == "私"  # MeCab joins 私、田中
    alike = min(len(one), len(other)) > 1 and (one[0] == other[0] or one[-1] == other[-1])
    names = right.word.subpos == "固有名詞" and one.endswith(_PEOPLE)
    return bool(before["list"]) or alike or names


def _is_meant(text: str, left: Token, right: Token) -> bool:
    if left.word.subpos == right.word.subpos == "数詞":
        return True  # 二、三日
    if _parts_items(text, left, right):
        return True
    if left.word.surface[-1].isascii() and right.word.surface[0].isascii():
        return True
    if is_thing(left.word) and left.word.surface.endswith(_TITLES) and right.word.pos in _NOUNS:
        return True  # 課長、箱は無事です
    if left.word.subpos == "係助詞" and right.word.lemma == "です":
        return True  # 一人も、です
    near = COMMA.findall(text, max(0, left.end - _LIST_REACH), left.end + _LIST_REACH)
    if len(near) > 2 and in_short_list(text, left.end):
        return True
    if is_thing(left.word) and _KANA_ITEM.match(text, right.start):
        return True  # 米、もも、肉
    quotes = right.word.surface == "と" and right.word.subpos == "格助詞" and not is_thing(left.word)
    return not right.parted and (quotes or _SET_OFF.match(text, right.start) is not None)


def plausibility(doc: Doc, sentence: Sentence, gap: int) -> float:
    """How readily a writer in any style would put the comma that follows a token. Infinite with none."""
    left, right = sentence.tokens[gap : gap + 2]
    if (
        not _ONE_COMMA.fullmatch(doc.text, left.end, right.start)
        or inside(doc.closed, left.end)
        or inside(doc.closed, right.start)
        or _is_meant(doc.text, left, right)
    ):
        return math.inf
    logits = sentence.logits
    logit = sum(logits.at(style, gap) for style in _STYLES) / len(_STYLES) + logits.at("bunsetsu", gap) / 2
    # MeCab would join あ、また and any two runs of katakana too.
    loans = script(left.word.surface[-1]) == script(right.word.surface[0]) == "katakana"
    in_a_word = right.parted and not loans and left.word.pos != "感動詞"
    return logit + _IN_A_WORD * in_a_word + _BETWEEN_NOUNS * between_nouns(sentence.tokens, gap)


def between_nouns(tokens: Sequence[Token], gap: int) -> bool:
    """Without its comma, 消費者、市場 or 朝、ポット is another word."""
    left, right = (token.word for token in tokens[gap : gap + 2])
    return (left.pos == "名詞" or left.subpos == "名詞的") and right.pos in _NOUNS


def is_misplaced(doc: Doc, sentence: Sentence, gap: int) -> bool:
    return plausibility(doc, sentence, gap) < sentence.logits.thresholds.misplaced


def is_doubled(doc: Doc, sentence: Sentence, gap: int, style: Style) -> bool:
    """Three commas are an ellipsis, and in a post so are two, unless a phrase is left hanging on them."""
    left, right = sentence.tokens[gap : gap + 2]
    return (
        _TWO_COMMAS.fullmatch(doc.text, left.end, right.start) is not None
        and right.word.pos != "補助記号"
        and (style != "post" or left.word.subpos in ("格助詞", "係助詞"))
        and not inside(doc.closed, left.end + 1)
    )
