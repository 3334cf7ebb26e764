"""Figures of speech, found as patterns in a sentence's skeleton. Its letters are explained in terms.py.

These find a figure's form. Whether it is any good is left to the score.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kugiri.impressiveness.terms import Plain


@dataclass(frozen=True, slots=True)
class Figure:
    kind: str
    start: int
    end: int


_Found = tuple[int, int] | None  # a range of terms

# Every repeat is bounded, so that a search takes time linear in the sentence.
_NOUNS = "NPDFRd私君人者時物こ"
_NOUN = f"p?[{_NOUNS}][{_NOUNS}s]{{0,5}}"
_VERB = "[Vすあ成言思る]"
_START = "(?=[A-Zpd私君人時物何あ成言思])(?<![NPDFpsV])"  # where a phrase may begin
_CLAUSE = f"{_START}[^はがばどCMく]{{0,12}}"

_ANTITHESIS = re.compile(
    # 歩くのではない、走るのだ
    f"{_START}[^はばどC]{{1,12}}(?P<as>[んら])だは[くぬ][^ねか]{{1,24}}?(?P=as)(?=[だを]|$)"
    f"|{_CLAUSE}(?<![け様])だはく(?![成たも])て?[^はがだく]{{0,12}}[{_NOUNS}sJVAすあ成]"  # 長さではなく深さ
    f"|{_CLAUSE}[Nsこ物]だはぬ[^どらとんねかろ]{{1,12}}(?<=[Nsこ物])(?=だね?$)"  # 才能ではない、習慣だ
)
_SIMILE = re.compile(
    f"{_NOUN}の?(?:様[のにだ]|様$|如)|(?:{_NOUN}[をにが])?{_VERB}た?(?:様の物|が如|かの様)|{_NOUN}[にと]似"
)
_DEFINITION = re.compile("(?<=[NsVすこ物])と(?:言[ん物])?は.{0,30}[Nsこ物人者時](?=(?:の?んだ|だ)?ね?$)")
_EQUATION = re.compile("Nは(?:.{0,12}[のVAた])?Ns?(?=(?:のんだ|だ)?$)")
_MAXIM = re.compile(
    "[^PFDd私ねTR]{0,14}(?:(?<!言)ば(?![成A]ぬ?$)|(?<=[Vすあぬ成る])者[はにほけ])[^PFDd私たねTばR]{1,20}(?<![かいろ様思])"
)
_QUESTION = re.compile(
    f"何[^かも]{{0,16}}(?:{_VERB}ろ|[ぬれ]ろ|W|あろ)か?$|何.{{0,12}}と言ん[だか]$"  # 誰が笑えようか
    f"|(?:だはぬろ?|ぬろ|あろ|Aんろ?|{_VERB}物)か$"  # 幸せではないだろうか
)
_CALL = re.compile(f"(?:{_CLAUSE})?(?:[MW]ね?|Wだはぬか|{_VERB}な)$")
_NOUN_ENDING = re.compile("p?[N人者時物こ][Ns人者]{0,5}$")
_PHRASE = re.compile(
    f"(?P<n>[TB]?(?:Jの)?(?:[p{_NOUNS}s]の?)++(?![すだ]))|(?P<v>B?[{_NOUNS}sJ]*+[VAJすあ成言思MWだぬく][VAすあ成言思るMWだぬくたれいべa]*+)|."
)
_PARALLEL = re.compile(
    "((?:v?n[はがをにともでへらよほそけ]{1,2}){2,3}v|v?nに?[はも]v|n[がを]vば(?:n[がをはも])?v|vばv)[てがどj]?C?\\1"
    "|(n[をにが]v|n[をにはが]n[をに])て?\\2て?\\2"
    "|v?n[はも]n[をにへ]v?n[はも]n[をにへ]v?"
)

_NO_LIKENESS = frozenset(
    {"次", "以下", "以上", "上記", "下記", "前述", "後述", "図", "表", "何時", "毎日", "承知", "指摘"}
)
_LITERAL = frozenset(
    {"用語", "手続き", "制度", "仕組み", "略", "総称", "種", "現象", "指標", "病気", "別", "逆"}
)
_THEMES = frozenset(
    {
        "人生",
        "愛",
        "恋",
        "時間",
        "時",
        "言葉",
        "心",
        "命",
        "夢",
        "希望",
        "青春",
        "友情",
        "失敗",
        "努力",
        "笑顔",
        "涙",
    }
)
_COURTESIES = frozenset({"下さる", "いらっしゃる", "御免", "休む", "帰る", "致す", "御座る"})
_OPPOSITES = (
    ("勝つ 勝ち 勝利 勝者 成功", "負ける 負け 敗北 敗者 失敗"),
    ("強い 強み 最強 長所", "弱い 弱み 弱点 短所 欠点"),
    ("得る 貰う 増える 満たす 受け取る", "失う 捨てる 与える 手放す 減る"),
    ("近道 急ぐ 早い 速い 近い", "遠回り 回り道 回る 遅い ゆっくり 遠い"),
    ("始まり 始まる 始める 最初", "終わり 終わる 終える 最後"),
    ("生きる 生 生まれる", "死ぬ 死"),
    ("賢い 賢者 知る 知 知恵", "愚か 愚者 馬鹿 無知"),
    ("豊か 富む 金持ち 贅沢", "貧しい 貧乏 質素"),
    ("幸福 幸せ 喜び 楽 快楽", "不幸 悲しみ 苦 苦痛 苦しみ"),
    ("自由", "不自由 束縛 縛る 制約"),
    ("雄弁 語る", "沈黙 黙る"),
    ("光 明るい", "闇 暗い 暗闇"),
    ("簡単 易しい 単純", "難しい 困難 複雑"),
    ("安全 防御", "危険 攻撃"),
    ("真実 本当", "嘘"),
    ("勇気 勇者 勇敢", "臆病 恐れる"),
    ("希望", "絶望"),
    ("平凡", "非凡"),
    ("安い 只", "高い"),
    ("新しい", "古い"),
)
_POLES = {
    lemma: (axis, side)
    for axis, pair in enumerate(_OPPOSITES)
    for side in (0, 1)
    for lemma in pair[side].split()
}
_TIE = re.compile("[こん]?(?:[はがそほば]|らそ)|[s人者時物こ]{1,2}[はがそほ]|Nに")
_CONTRAST = re.compile(f"[どく]|(?:{_VERB}|[Aだたぬ])が|も")


def _search(pattern: re.Pattern[str], sentence: Plain) -> _Found:
    match = pattern.search(sentence.skeleton)
    return match.span() if match else None


def _antithesis(sentence: Plain) -> _Found:
    """AではなくB. AだけではなくB only adds."""
    return _search(_ANTITHESIS, sentence) if "だは" in sentence.skeleton else None


def _parallelism(sentence: Plain) -> _Found:
    """Neighbouring clauses of one build: 愚者は答えを集め、賢者は問いを育てる."""
    phrases = list(_PHRASE.finditer(sentence.skeleton))
    match = _PARALLEL.search("".join([phrase.lastgroup or phrase[0] for phrase in phrases]))
    return (phrases[match.start()].start(), phrases[match.end() - 1].end()) if match else None


def _repetition(sentence: Plain) -> _Found:
    """A word three times in a short stretch, or twice with the same particle."""
    letters, lemmas = sentence.skeleton, sentence.lemmas
    places: dict[str, list[int]] = {}
    for at, letter in enumerate(letters):
        if letter in "NVAJB人d":
            places.setdefault(lemmas[at], []).append(at)
    for found in places.values():
        if len(found) > 2 and found[2] - found[0] <= 14:
            return found[0], found[2] + 1
        if len(found) > 1 and found[1] - found[0] <= 8:
            after = letters[found[0] + 1]
            if after in "はがをもへてばそ" and letters.startswith(after, found[1] + 1):
                return found[0], found[1] + 2
    return None


def _simile(sentence: Plain) -> _Found:
    """川のように, 夢みたいだ, 旅に似ている, まるで宝石だ."""
    if not {"様", "如", "似"}.isdisjoint(sentence.skeleton):
        for match in _SIMILE.finditer(sentence.skeleton):
            if _NO_LIKENESS.isdisjoint(sentence.lemmas[match.start() : match.end()]):
                return match.span()
    if "丸で" in sentence.lemmas and sentence.skeleton.endswith(("Nだ", "N")):
        return sentence.lemmas.index("丸で"), len(sentence.terms)
    return None


def _metaphor(sentence: Plain) -> _Found:
    """AとはBだ, or AはBだ where A is one of the great themes."""
    found = _search(_DEFINITION, sentence)
    if not found and sentence.lemmas[0] in _THEMES and (match := _EQUATION.match(sentence.skeleton)):
        found = match.span()
    if not found or found[0] > 6 or sentence.lemmas[found[1] - 1] in _LITERAL:
        return None
    return (0, found[1]) if {"P", "F"}.isdisjoint(sentence.skeleton) else None


def _paradox(sentence: Plain) -> _Found:
    """One thing is, or leads to, its opposite: 負けるが勝ち, 弱いからこそ強くなれる."""
    letters = sentence.skeleton
    seen: dict[tuple[int, int], int] = {}
    for at, lemma in enumerate(sentence.lemmas):
        if pole := _POLES.get(lemma):
            first = seen.get((pole[0], 1 - pole[1]))
            if first is not None and at - first <= 9 and len(letters) - at <= 7:
                tied = _TIE.match(letters, first + 1) and not _CONTRAST.search(letters, first + 2, at)
                if tied and not {"ぬ", "た", "は"} & {*letters[at:]}:
                    return first, at + 1
            seen[pole] = at
    return None


def _maxim(sentence: Plain) -> _Found:
    """A condition and what always follows, with no names, dates or past: 心が変われば、道も変わる."""
    letters = sentence.skeleton
    if ("ば" in letters or "者" in letters) and "下さる" not in sentence.lemmas and _MAXIM.fullmatch(letters):
        return 0, len(letters)
    return None


def _question(sentence: Plain) -> _Found:
    """A question that wants no answer."""
    asks = sentence.skeleton[-1] in "かろWだ" and not sentence.skeleton.endswith("Wだはぬか")
    return (0, len(sentence.terms)) if asks and _search(_QUESTION, sentence) else None


def _call(sentence: Plain) -> _Found:
    """A command or a proposal. 送ってください and おやすみなさい are only manners."""
    if sentence.skeleton[-1] not in "MWねかな" or not _COURTESIES.isdisjoint(sentence.lemmas[-2:-1]):
        return None
    return None if "下さる" in sentence.lemmas[-2:] else _search(_CALL, sentence)


def _noun_ending(sentence: Plain) -> _Found:
    """体言止め. A bare noun phrase, such as a title, is not a sentence that stops on a noun."""
    letters = sentence.skeleton
    if letters[-1] not in "Ns人者時物こ" or sentence.lemmas[-1] in ("笑", "笑い", "草", "泣"):
        return None
    return None if {*"VAすはそあ成"}.isdisjoint(letters) else _search(_NOUN_ENDING, sentence)


_DETECTORS: dict[str, Callable[[Plain], _Found]] = {
    "antithesis": _antithesis,
    "parallelism": _parallelism,
    "repetition": _repetition,
    "simile": _simile,
    "metaphor": _metaphor,
    "paradox": _paradox,
    "maxim": _maxim,
    "question": _question,
    "call": _call,
    "noun_ending": _noun_ending,
}
KINDS: Sequence[str] = tuple(_DETECTORS)


def figures(sentence: Plain) -> tuple[Figure, ...]:
    """The first figure of each kind in a sentence that has terms."""
    return tuple(
        Figure(kind, sentence.terms[found[0]].start, sentence.terms[found[1] - 1].end)
        for kind, detect in _DETECTORS.items()
        if (found := detect(sentence))
    )
