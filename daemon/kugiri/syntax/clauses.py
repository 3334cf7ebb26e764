"""Clause boundaries and their types, read off the end of each bunsetsu."""

from collections.abc import Sequence

from kugiri.syntax.tokens import Word

_PREDICATES = ("動詞", "形容詞", "助動詞")
_BY_CONJUNCTIVE_PARTICLE = {
    "て": "te",
    "から": "reason",
    "が": "contrast",
    "けれど": "contrast",
    "とも": "contrast",
    "ば": "conditional",
    "と": "conditional",
    "ながら": "temporal",
    "つつ": "temporal",
    "し": "parallel",
}
# What follows the predicate, where no conjunctive particle tells the type.
_BY_TAIL = {
    **dict.fromkeys(("と", "とは", "とも", "って", "などと", "なんて"), "quotative"),
    **dict.fromkeys(("ので", "んで", "ため", "せいで", "おかげで"), "reason"),
    **dict.fromkeys(("のに", "ものの", "ても", "でも", "ながらも", "けれども", "けども"), "contrast"),
    **dict.fromkeys(("たり", "だり", "とか", "たりとか", "など"), "parallel"),
    **dict.fromkeys(
        ("てから", "でから", "まで", "とき", "ときに", "時に", "後", "際に", "うちに"), "temporal"
    ),
    **dict.fromkeys(("ために", "ためには", "ように", "よう"), "purpose"),
    **dict.fromkeys(("か", "のか", "かを", "のかを", "かが", "かも"), "question"),
    **dict.fromkeys(("のが", "のを", "のも", "ことが", "ことを", "ことに", "ことも"), "complement"),
}
# Where a clause that could stand as a sentence ends.
MAJOR = frozenset(("te", "continuative", "reason", "contrast", "conditional", "parallel", "temporal"))
# Verbs that make one particle with the particle before them: という, について
COMPOUND_PARTICLES = {
    "と": ("言う",),
    "に": ("つく", "就く", "因る", "於く", "対する", "関する", "取る", "渡る"),
}


def clause_type(words: Sequence[Word], *, final: bool) -> str:
    """The type of the clause boundary after a bunsetsu of these words, symbols apart, or "" with none."""
    last = words[-1]
    if final:
        return "final"
    if last.pos in ("接続詞", "感動詞"):
        return "discourse"
    if last.surface == "は" and last.pos == "助詞":
        return "topic"
    tail = ""
    for word in reversed(words):
        # The で of ので and the に of ように are auxiliaries, but no predicates.
        if word.pos in _PREDICATES and not (word.surface in ("で", "に") and len(words) > 2 and not tail):
            break
        tail = word.surface + tail
    else:
        return ""
    if tail in _BY_TAIL:
        return _BY_TAIL[tail]
    if last.subpos == "接続助詞":
        return _BY_CONJUNCTIVE_PARTICLE.get(last.lemma, "continuative")
    if tail:
        return ""
    if last.form.startswith("仮定形"):
        return "conditional"
    if last.form.startswith("連用形"):
        adverbial = last.pos == "形容詞" and len(words) == 1 and last.lemma != "無い"  # 早く, 静かに
        return "" if adverbial or last.surface == "に" else "continuative"
    return "adnominal"
