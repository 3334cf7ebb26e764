"""How sentences end: the same way three times running, or in two registers."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import QUOTED, Line
from kugiri.text.marks import COMMA

Register = Literal["", "polite", "plain"]

_STOP = "。．.！!"
_LAST_WORDS = re.compile(f"(?s:.*)[^\\W{QUOTED}]")
_WINDOW = 18
_FORM = re.compile(
    "(?P<stem>と(?:思|考え|感じ|存じ)(?:い|っ)?(?:て(?:い|おり))?|せて(?:いただき|頂き)|[てで](?:い|おり|まいり|参り|いき|き)"
    "|で(?:ござい|あり)|ござい|必要があり|に?なり|となり|いたし|致し|の|ん|こと|もの|ところ|わけ|から|予定)?"
    "(?P<tail>ました|ます|ません|でした|です|でしょう|である|であった|だった|ている|ていた|と思う|と考える|だ|た)(?P<particle>[よね]*)$"
)
_INSISTENT = re.compile("[？?]|べき")  # questions and demands come in threes by design
_SIGN_OFF = "以上で"
_VOICED_TE = re.compile("^で(?=い|おり|まいり|参り|き)")  # 読んでいます ends as 見ています does
_POLITE = re.compile(
    "(?:[まで]す|[まで]した|ません|[まで]しょう|ください|下さい|ませ)(?:から|ので|けど|が)?[かよね]*$"
)
_ASSERTION = re.compile("(?:である|であった|であろう|だろう|ではない|ではなかった|ならない|[ただ])$")
_STATEMENT = re.compile(
    "(?:ている|でいる|がある|思う|考える|られる|ていない|できない|[いきしじちびみりえけせねべめれ]ない)$"
)
# A plain sentence that the next one takes up is a thought in quotation: 必ずやり遂げる。そう誓いました。
_TAKES_UP = re.compile(
    "(?:まさに|今も|私は|僕は)?(?:そう(?!して|すれ|すると)|そんな|こう(?!して)|こんな|[こそ]のよう|[こそ]れ(?:が|こそ)|と(?:[い言思]|の)"
    "|[こそ]の(?:一心|思い|想い|決意|信念|覚悟|言葉|気持ち|一念|こと|ため|考え|原則|理念|精神))"
)
_OPENING_OF_ANY_SENTENCE = re.compile(
    "(?:私|わたし|僕|弊社|当社|都|政府)[はがも]|[こそ]の.{1,4}は|そして|また|さらに|[こそ]の|それから"
)
_ORDINAL = re.compile("第[一二三四五1-5１-５]|[一二三四五1-5１-５]つ[目め]?[はに]")
_NUMBERED = "第"  # the opening of every numbered point
_PARTICLES = frozenset({"格助詞", "係助詞", "副助詞", "接続助詞"})
# Words that end a sentence for want of a better one; to repeat any other is a figure of speech.
_FILLERS_LISTED = """
為る 有る 居る 成る 行く 来る 行う 思う 考える 感ずる 存ずる 言う 致す 参る 御座る 頂く 出来る
進める 取り組む 努める 図る 求める 食べる 見る 買う 事 物 所 訳 予定 必要 重要 実施 対応 検討 推進
認識 確認 説明 報告 伺う 開催 状況 支援
"""
_FILLERS = frozenset(_FILLERS_LISTED.split())
_SHORT = 28  # characters in a sentence: short sentences bring their endings close together
_MEDIUM = 42
_LONG = 55
_FAR = 95


class Ending(NamedTuple):
    start: int
    end: int
    words: str  # as written: ました
    register: Register
    firm: bool  # not a greeting, a cry or a bare verb, which a draft in either register may have
    tail: str  # the last auxiliaries: ます
    form: str  # with the stock words before them: と思います
    length: int
    takes_up: bool
    echoes: tuple[str, ...]  # what sentences have in common, place for place, if they repeat by design


def _register(line: Line, words: str, last: int) -> tuple[Register, bool]:
    if _POLITE.search(words):
        return "polite", True
    word = line.tokens[last].word
    stopped = line.own.rstrip(QUOTED)[-1] in _STOP  # or it is a heading, or is still being typed
    if (
        not stopped
        or word.pos not in ("動詞", "形容詞", "助動詞")
        or word.form[:2] not in ("終止", "連体", "意志")
    ):
        return "", False
    if word.form.startswith("意志") and not words.endswith(("だろう", "であろう")):
        return "", False
    if line.own.endswith(("！", "!")) and word.lemma != "だ":
        return "plain", False  # おいしかった！
    whole = word.pos == "形容詞" or (word.pos == "動詞" and "は" in line.own)
    return "plain", whole or bool(_ASSERTION.search(words) or _STATEMENT.search(words))


def _echoes(line: Line, last: int, form: str) -> tuple[str, ...]:
    """The opening, the words before the first comma, the last content word and the run of particles."""
    own, tokens = line.own, line.tokens
    habitual = form.endswith("ました") or form.startswith("と")
    common = _OPENING_OF_ANY_SENTENCE.match(own)
    if _ORDINAL.match(own):
        opening = _NUMBERED
    elif common and (habitual or common[0][-1] not in "はがも" or own[0] in "こそ"):
        opening = own[: common.end() + 2]
    else:
        opening = own[: 2 if own[1:2] == "は" else 3]
    comma = COMMA.search(line.passage, line.sentence.start, line.sentence.end)
    hinge = line.passage[comma.start() - 2 : comma.start()] if comma else ""
    if not hinge.endswith(("とき", "時", "から", "ば", "も", "なら", "たら", "ず", "なく")):
        hinge = ""
    while last and tokens[last].word.pos not in ("名詞", "代名詞", "動詞", "形容詞", "形状詞"):
        last -= 1
    while last and tokens[last].word.subpos == "非自立可能" and tokens[last].word.lemma in _FILLERS:
        last -= 1
        while last and tokens[last].word.pos in ("助詞", "助動詞"):
            last -= 1
    keyword = "" if tokens[last].word.lemma in _FILLERS else tokens[last].word.lemma
    if "さんで" in own[-6:] or any(it.word.usage == "人名" for it in tokens[max(0, last - 1) : last + 2]):
        keyword = "人名"  # people are introduced in one set form
    frame = ""
    if len(own) <= _MEDIUM:
        particles = [token.word.surface for token in tokens if token.word.subpos in _PARTICLES]
        if (
            "も" in particles
            or len(particles) >= (4 if habitual else 3)
            or (particles == ["が"] and not habitual)
        ):
            frame = "".join(particles)
    return ("" if QUOTED in opening else opening), hinge, keyword, frame


def ending(line: Line) -> Ending | None:
    """None for a sentence that ends in a quotation, or has no words."""
    match = _LAST_WORDS.match(line.own)
    if not match:
        return None
    end = match.end()
    last = line.index(end - 1)
    if last + 1 < len(line.tokens) and line.tokens[last + 1].word.surface in '「『“"':
        return None
    words = line.own[max(0, end - _WINDOW) : end]
    register, firm = _register(line, words, last)
    found = _FORM.search(words) if register and not _INSISTENT.search(line.own, max(0, end - 5)) else None
    if line.own.startswith(_SIGN_OFF):
        found = None
    if found and found["tail"] == "だ" and line.tokens[last].word.lemma == "た":
        tail = form = "た"  # 読んだ
    elif found:
        tail = found["tail"] + found["particle"]
        form = _VOICED_TE.sub("て", found[0])
    else:
        tail = form = ""
    stop = line.tokens[last].end
    start = next(it.start for it in reversed(line.sentence.bunsetsu) if it.start < stop)
    if found:
        start = min(start, line.span(end - len(found[0]), end).start)
    return Ending(
        start,
        stop,
        line.quote(start, stop),
        register,
        firm,
        tail,
        form,
        len(line.own),
        _TAKES_UP.match(line.own) is not None,
        _echoes(line, last, form) if register else (),
    )


def _monotony(first: Ending, second: Ending, third: Ending) -> float:
    """The weight of three like endings as a fault, or 0."""
    length = (first.length + second.length + third.length) / 3
    longest = max(first.length, second.length, third.length)
    alike = first.form == second.form == third.form
    if alike and first.form != first.tail:
        close = length <= _FAR  # と思います is heard again from afar
    elif first.tail == "ます":  # the lightest ending; ています, 思います and します even sound different
        close = (
            length if alike else longest
        ) <= _SHORT and "ござい" not in first.form + second.form + third.form
    else:
        close = length <= _LONG if alike else longest <= _MEDIUM
    if not close:
        return 0.0
    if second.echoes[0] == _NUMBERED:
        return 0.0
    if any(a and a == b == c for a, b, c in zip(first.echoes, second.echoes, third.echoes, strict=True)):
        return 0.0
    return GLARING + (_MEDIUM - min(length, _LONG)) / 100


def repeated(endings: Sequence[Ending | None]) -> Iterator[tuple[int, Hint]]:
    """One hint for a run of like endings, on the third of them."""
    tail, run, told = "", 0, ""
    for index, third in enumerate(endings):
        if not third or not third.tail:
            tail = ""
            continue
        if third.tail != tail:
            tail, run, told = third.tail, 0, ""
        run += 1
        if run < 3 or told in (third.form, tail):
            continue
        first, second = endings[index - 2 : index]
        if first and second and (weight := _monotony(first, second, third)):
            told = third.form if first.form == second.form == third.form else tail
            words = told.replace("せて", "させて")
            yield index, Hint(third.start, third.end, "repeated_ending", weight=weight, words=(words,))


def _is_refrain(endings: Sequence[Ending | None], index: int, found: Ending) -> bool:
    """私には夢がある。…私には夢がある。 stands apart from a polite speech by design."""
    near = (*endings[max(0, index - 2) : index], *endings[index + 1 : index + 3])
    return any(it and it.register == "plain" and it.echoes[0] == found.echoes[0] != "" for it in near)


def mixed(endings: Sequence[Ending | None]) -> Iterator[tuple[int, Hint]]:
    """The sentences in the register that the draft uses less."""
    polite: list[tuple[int, Ending]] = []
    plain: list[tuple[int, Ending]] = []
    quoted = 0  # how many of the plain sentences just before may turn out to be a quotation
    for index, found in enumerate(endings):
        if found and found.takes_up and found.register != "plain" and quoted:
            del plain[-quoted:]
        if found and found.register == "plain":
            plain.append((index, found))
            quoted += 1
        elif found and found.register == "polite":
            polite.append((index, found))
            quoted = 0
    plain = [(index, found) for index, found in plain if found.firm]
    if polite and plain:
        for index, found in polite if len(plain) > len(polite) else plain:
            if not found.firm or (found.register == "plain" and _is_refrain(endings, index, found)):
                continue
            case, words = found.register, (found.words,)
            yield index, Hint(found.start, found.end, "mixed_register", weight=1.3, case=case, words=words)
