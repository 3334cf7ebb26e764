"""Names, whose reading no dictionary can promise: 東海林 is しょうじ or とうかいりん.

MeCab often misses them, so the word before a title is taken for one, whatever MeCab made of it.
"""

from collections.abc import Iterator
from itertools import pairwise

import regex

from kugiri.furigana.kana import hiragana
from kugiri.furigana.quantities import MISTAKEN_COUNT
from kugiri.furigana.source import Check, Said, Source
from kugiri.furigana.tables import rows
from kugiri.syntax.tokens import Token, Word

_PERSON, _PLACE = "人名", "地名"
_LONGEST = 7  # kanji in a full name
_HAN = regex.compile(r"\p{Han}")
_WRITTEN = regex.compile(r"\p{Han}(?:[\p{Han}ヶケノ]*\p{Han})?|[ヶケノ]")
_TITLE = regex.compile(
    """(?<=\\p{Han})[ ]?(?:
      (?P<honorific>さん|さま|様|くん|君|ちゃん|氏|殿|先生|先輩|選手|と申し|ご?夫妻)
    | (?P<post>(?:副|前|元|名誉)?(?:(?<!支)[社部課係会所局室店校園院館団隊組議次学総市町村区]長|[理幹]事長?
        |委員長|工場長|支店長|教頭|教諭|准?教授|博士|監督|主将|主任|専務|常務|顧問|代表|取締役
        |知事|大臣|総理|首相|議員|[県市町区]議|医師|師匠|師範|住職|宮司|コーチ|キャプテン|マネージャー))
    | (?P<family>ご?両家|家)
    | (?P<place>[市町村区郡駅]|地区|[小中]学校|高校|高等学校|神社)(?=(?P<office>[長民役立内議政制営前])?)
    )""",
    regex.VERBOSE,
)
_TITLES = {"様": "さま", "君": "くん", "殿": "どの", "氏": "し", "家": "け", "市": "し", "区": "く"}
# Where a name with no title stands: 娘の幸は.
INTRODUCED = regex.compile(
    "(?<=(?:新郎|新婦|娘|息子|[長次三][男女]|[妻夫兄姉弟妹孫甥姪]|友人|親友)[の、,・ ]?)"
)
_AFTER_ROLE = regex.compile(
    "(?<=(?:[長役員将任事師友輩表務督父母婿嫁]|担当|司会|同期|同僚|上司|部下|総代|助手|主|者|士|生|新人|秘書)[の、])"
)
_BARE = regex.compile(r"\p{Han}{1,3}(?=(?P<speaking>から|がご)|[はがともをにへの、,]|(?P<copula>で[すご])|$)")
_BELONGINGS = frozenset(
    "手顔声目名姿心夢話頃方命力体背足胸口頭耳肩家中前後上下間際分数件座席任職道為事人物側死"
) | {"長男", "次男", "上司"}
_OF_A_FIELD = regex.compile("[部課係局室会所院館団隊組員]長|大臣|代表|理事|主任|顧問|家")  # 政治部長, 政治家
_EXPLAINING = regex.compile("くん(?:だ|で[すし]|じゃ|や|す|か(?!ら)|ちゃ)")  # 行くんです
# Kanji that stand before a title, or before a name, and are none: 皆様, 副社長, 各市, 故山田氏.
_NO_NAME = frozenset(
    "皆奥神王客孫嫁婿娘父母兄姉弟妹妻夫坊嬢姫殿仏若赤爺婆隣逆貴諸各同多異模仕有左何御"
    "副前元新現総全両当他本支故今旧兼長主者員屋係役第約私僕君様氏県府都道郡市町村区部課社会年月日時代小立"
)
_NO_PERSON = ("日本", "大家", "年中", "先方")
_NO_PLACE = regex.compile(
    "宿場|港|城下|温泉|門前|田舎|選手|漁師|政令|中核|指定|選挙|行政|特別|被災|最寄|無人|終着|始発|各|区市|区市町|市町|周辺|近隣|対象|重点"
)
# After a name, these have two readings or more: 町 is まち or ちょう, 山 is やま, さん or ざん.
_UNSURE = frozenset("町村山岳島川橋寺谷沢台浜原野坂池堂宮口平岬崎森林田屋丸家塚窯焼織通峡滝垣郷宿家組城浦江")
_NAME_ENDS = frozenset("田山川野原沢澤谷島崎井本木岡橋藤口子美太郎也香奈菜")
_FAMILIAR = frozenset(word for row in rows("familiar.txt") for word in row)


def is_proper(word: Word) -> bool:
    return word.subpos == "固有名詞"


def titled(source: Source) -> dict[int, Said]:
    """The names that a title follows, and those titles that have another reading, by their start."""
    found: dict[int, Said] = {}
    limit = len(source.text)
    # From the right, since a name may hold a title: 十日町市.
    for title in reversed(list(_TITLE.finditer(source.text, overlapped=True))):
        end = title.start()
        if title.end() > limit or (start := _start(source, title)) == end:
            continue
        word = title[0].strip()
        kind = _kind(title)
        if word[0] in "市町村区" and _entry(source, start, end, _PLACE):  # 三次市長
            kind = _PLACE
        if (
            word in ("町", "村")
            and title.end() in source.ending
            and source.cuts.isdisjoint(range(start + 1, title.end()))
        ):
            kana = _reading(source, start, end, kind)
            found[start] = Said(title.end(), kana and kana + _reading(source, end, title.end(), ""), "name")
        else:
            found |= _parts(source, start, end, kind)
            if word in _TITLES and title.end() in source.ending:
                found[title.end() - 1] = Said(title.end(), _TITLES[word])
        limit = start
    return found


def untitled(source: Source, token: Token) -> Said | None:
    """The name in kanji that starts with this token."""
    word = token.word
    if _is_given_name(source, token):
        end = token.end
        while end - token.start < 3 and (following := source.starting.get(end)) and _is_loose(following):
            end = following.end
        return Said(end, _reading(source, token.start, end, _PERSON), "name")
    if not is_proper(word) or not _HAN.search(word.surface) or MISTAKEN_COUNT.fullmatch(word.surface):
        return None
    suffix = source.starting.get(token.end)
    halved = suffix and len(word.surface) == 1 and word.surface not in _FAMILIAR and _is_loose(suffix)
    if suffix and (halved or suffix.word.surface in _UNSURE):
        return Said(suffix.end, _reading(source, token.start, suffix.end, ""), "name")
    return _said(source, token.start, token.end, "")


def introduced(source: Source, token: Token) -> Said | None:
    """A name that MeCab misses after a relation or a role: 長女の七海は, 団長の一色です."""
    kin = INTRODUCED.match(source.text, token.start)
    match = (kin or _AFTER_ROLE.match(source.text, token.start)) and _BARE.match(source.text, token.start)
    if not match or match.end() not in source.ending or match[0] in _NO_NAME | _BELONGINGS | _FAMILIAR:
        return None
    tokens = list(source.tokens(*match.span()))
    entries = source.tokenizer.entries(match[0])
    names = {entry.reading for entry in entries if entry.usage == _PERSON}
    apart = len(tokens) > 1 and (names or (not entries and all(map(_is_loose, tokens))))
    if apart or (names and (match["copula"] or is_proper(token.word))):
        return Said(match.end(), _reading(source, *match.span(), _PERSON), "name")
    # Only the sense tells: 妻の愛は, 部長の薬袋から.
    if match["copula"] or match["speaking"] or len(match[0]) == 1 or names - {token.word.reading}:
        check: Check = "name" if kin and names else "doubt"
        return Said(match.end(), _reading(source, *match.span(), ""), check)
    return None


def _is_given_name(source: Source, token: Token) -> bool:
    before = source.ending.get(token.start)
    if not before or before.word.usage != _PERSON or not _WRITTEN.fullmatch(token.word.surface):
        return False
    if _TITLE.match(source.text, token.start) or token.word.pos == "接尾辞":
        return False
    return _is_loose(token) or bool(_entry(source, token.start, token.end, _PERSON))


def _start(source: Source, title: regex.Match[str]) -> int:
    """Where the name before a title starts. If there is none, that is where the title does."""
    text, end = source.text, title.start()
    first = end
    while first > max(0, end - _LONGEST) and _WRITTEN.fullmatch(text[first - 1]):
        first -= 1
    starts = [at for at in range(first, end) if at in source.starting]
    if not starts or text[starts[0] - 1 : starts[0]] in ("お", "ご") or _is_no_title(source, title):
        return end
    kind = _kind(title)
    if source.text[starts[0] : end] in _NO_PERSON:
        return end
    known = [at for at in starts if _is_known(source, at, title)]
    last = source.starting[starts[-1]]
    whole = (source.is_edge(end) or title[0].endswith("学校")) and title.end() in source.ending
    if known and (whole or end - known[0] > 1 or title["post"] or title["honorific"]):
        start = known[0]
    elif (whole or title[0] == "くん") and _may_be_unknown(source, last, title):
        start = last.start
    else:
        return end
    if end - start == 1 and text[start] in _NAME_ENDS and start > starts[0]:  # 胡摩田, but not 営業部原
        start = start if any(map(is_proper, source.tokenizer.entries(text[start])[:1])) else starts[-2]
    while (before := source.ending.get(start)) and before.start >= first and _joins(source, before, kind):
        start = before.start
    return start


def _kind(title: regex.Match[str]) -> str:
    return _PLACE if title["place"] else _PERSON


def _is_known(source: Source, start: int, title: regex.Match[str]) -> bool:
    """Whether the dictionary has the name. 政治 is one before さん, but not before 家 or 部長."""
    word = source.text[start : title.start()]
    entries = source.tokenizer.entries(word)
    excluded = word in _NO_NAME and not (word in "神王奥" and title[0] not in ("様", "さま", "さん"))
    if excluded or not any(entry.usage == _kind(title) for entry in entries):
        return False
    if title["post"] and start in source.ending and source.starting[start].word.pos == "接尾辞":
        return False  # 卒業生代表
    return not _OF_A_FIELD.search(title[0]) or len(word) == 1 or is_proper(entries[0])


def _is_no_title(source: Source, title: regex.Match[str]) -> bool:
    """Whether it only looks like one: the 様 of 様子, the くん of 行くんです, the 市 of 都市."""
    start, end = title.span()
    if title["place"]:
        last = source.ending.get(end)
        return last.start < start and is_proper(last.word) if last else not title["office"]
    if title[0] == "と申し":
        return False
    return end not in source.ending or bool(
        not source.is_edge(start) and _EXPLAINING.match(source.text, start)
    )


def _may_be_unknown(source: Source, token: Token, title: regex.Match[str]) -> bool:
    """Whether a word that the dictionary has as no name is one here."""
    word = source.text[token.start : title.start()]
    before = source.ending.get(token.start)
    childs = title[0] in ("くん", "ちゃん")
    if len(word) > 1:
        if title["place"]:
            return title[0] in "市町村郡" and not _NO_PLACE.fullmatch(word)
        surnamed = title["honorific"] and before and before.word.usage == _PERSON
        return bool(childs or surnamed or is_proper(token.word) or not token.word.reading)
    if before and _HAN.match(before.word.surface[-1]):
        stray = word not in _NO_NAME and word in _NAME_ENDS and not title["place"] and not title["family"]
        return (childs or stray or _joins(source, before, _PERSON)) and not (
            title["post"] and word in _NO_NAME
        )
    return word not in _NO_NAME and token.word.subpos != "数詞" and not title["family"]


def _joins(source: Source, token: Token, kind: str) -> bool:
    """Whether a token before a name is more of that name."""
    if is_proper(token.word):
        return token.word.usage == kind == _PERSON or len(token.word.surface) == 1
    before = source.ending.get(token.start)
    suffixed = before and len(before.word.surface) > 1 and before.word.subpos in ("普通名詞", "数詞")
    return _is_loose(token) and not suffixed


def _is_loose(token: Token) -> bool:
    """A name that the dictionary lacks falls apart into single kanji: 心愛."""
    word = token.word
    loose = len(word.surface) == 1 or not word.reading
    return loose and word.surface not in _NO_NAME and bool(_WRITTEN.fullmatch(word.surface))


def _parts(source: Source, start: int, end: int, kind: str) -> Iterator[tuple[int, Said]]:
    """A surname and a given name are checked and taught apart."""
    cuts = sorted(at for at in source.cuts if start < at < end) or _surname_end(source, start, end, kind)
    for first, last in pairwise([start, *cuts, end]):
        yield first, _said(source, first, last, kind)


def _said(source: Source, start: int, end: int, kind: str) -> Said:
    name = source.text[start:end]
    usual = next(filter(is_proper, source.tokenizer.entries(name)), None) if name in _FAMILIAR else None
    if usual:
        return Said(end, hiragana(usual.reading))
    return Said(end, _reading(source, start, end, kind), "name")


def _surname_end(source: Source, start: int, end: int, kind: str) -> list[int]:
    def evidence(at: int) -> int:
        known = [to - since for since, to in ((start, at), (at, end)) if _entry(source, since, to, kind)]
        return sum(length for length in known if length > 1) + 2 * (source.text[start:at] in _FAMILIAR)

    if kind == _PLACE or end - start == 1 or _entry(source, start, end, kind):
        return []
    if any(letter in "ヶケノ" for letter in source.text[start:end]) and end - start <= 3:
        return []
    best = max(range(start + 1, end), key=lambda at: (evidence(at), source.is_edge(at)))
    return [best] if evidence(best) else []


def _reading(source: Source, start: int, end: int, kind: str) -> str:
    """As the dictionary has the name, or else its words. Nothing, if one of them is unknown."""
    tokens = list(source.tokens(start, end))
    if len(tokens) == 1 and (tokens[0].start, tokens[0].end) == (start, end) and is_proper(tokens[0].word):
        return hiragana(tokens[0].word.reading)
    if kind and (entry := _entry(source, start, end, kind)):
        return hiragana(entry.reading)
    readings = [token.word.reading for token in source.tokenizer.tokenize(source.text[start:end])]
    if source.is_edge(start) and source.is_edge(end):
        readings = [token.word.reading for token in tokens]
    return hiragana("".join(readings)) if all(readings) else ""


def _entry(source: Source, start: int, end: int, kind: str) -> Word | None:
    return next(
        (word for word in source.tokenizer.entries(source.text[start:end]) if word.usage == kind), None
    )
