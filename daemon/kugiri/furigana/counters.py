"""Counters, and what they and their numbers do to each other: いっぽん, にほん, さんぼん."""

from dataclasses import dataclass, field

from kugiri.furigana.numbers import CLIPPED, change_ending, clip

_PLOSIVE = str.maketrans("はひふへほ", "ぱぴぷぺぽ")


@dataclass(frozen=True, slots=True)
class Counter:
    kana: str
    voiced: str = ""  # after さん, なん, せん and まん, but not よん: さんぼん
    endings: dict[str, str] = field(default_factory=dict)  # of the number: 14時 is じゅうよじ
    whole: dict[str, str] = field(default_factory=dict)  # of the number alone: ひとり, but にじゅういちにん
    clips: bool = True

    def after(self, number: str) -> str:
        """How a number, given as it is said, sounds with this counter."""
        if number in self.whole:
            return self.whole[number]
        said = change_ending(number, self.endings)
        if self.voiced and said.endswith("ん"):
            return said + (self.kana if said.endswith("よん") else self.voiced)
        if not self.clips:
            return said + self.kana
        said = clip(said, self.kana[0])
        plosive = said.endswith(("っ", "ん"))
        return said + (self.kana[0].translate(_PLOSIVE) + self.kana[1:] if plosive else self.kana)


def native(kana: str) -> Counter:
    """A counter of Japanese origin takes the old words for one and two: ひとくみ, ふたくみ."""
    tens = {"じゅう": "じゅっ"} if kana[0] in "かきくけこさしすせそたちつてと" else {}
    return Counter(kana, endings=tens, whole={"いち": "ひと" + kana, "に": "ふた" + kana}, clips=False)


def loan(kana: str) -> Counter:
    """A borrowed unit clips fewer numbers than a Chinese one: いちきろ, but ろっきろ and じゅっきろ."""
    if kana.startswith(("せんち", "せっと", "とん", "ぺーじ")):
        return Counter(kana)
    if kana[0] in "かきくけこぱぴぷぺぽ":
        return Counter(kana, endings={end: CLIPPED[end] for end in ("ろく", "じゅう", "ゃく")}, clips=False)
    return Counter(
        kana, endings={"じゅう": "じゅっ"} if kana[0] in "さしすせそたちつてと" else {}, clips=False
    )


def _days(suffix: str) -> Counter:
    old = {
        "に": "ふつか",
        "さん": "みっか",
        "よん": "よっか",
        "ご": "いつか",
        "ろく": "むいか",
        "なな": "なのか",
        "はち": "ようか",
        "きゅう": "ここのか",
        "じゅう": "とおか",
        "じゅうよん": "じゅうよっか",
        "にじゅう": "はつか",
        "にじゅうよん": "にじゅうよっか",
    }
    whole = {number: said + suffix for number, said in old.items()}
    return Counter("にち" + suffix, endings={"なな": "しち", "きゅう": "く"}, whole=whole)


def _words(table: str) -> list[tuple[str, str]]:
    return [(word, kana) for entry in table.split() for word, _, kana in [entry.partition(":")]]


_YO = {"よん": "よ"}
_THINGS = {
    "いち": "ひとつ",
    "に": "ふたつ",
    "さん": "みっつ",
    "よん": "よっつ",
    "ご": "いつつ",
    "ろく": "むっつ",
    "なな": "ななつ",
    "はち": "やっつ",
    "きゅう": "ここのつ",
}
# A counter that is not listed is found by its part of speech, and read as the dictionary has it.
_CHINESE = """
    分:ふん 分間:ふんかん 泊:はく 歩:ほ 発:はつ 品:ぴん 編:へん 篇:へん 敗:はい 班:はん 拍:はく 波:は 派:は
    片:へん 回:かい 個:こ 件:けん 校:こう 曲:きょく 期:き 巻:かん 課:か 区:く 県:けん 局:きょく 級:きゅう
    球:きゅう 基:き 機:き 戸:こ 冊:さつ 社:しゃ 週:しゅう 週間:しゅうかん 周:しゅう 周年:しゅうねん
    勝:しょう 章:しょう 色:しょく 食:しょく 種:しゅ 種類:しゅるい 床:しょう 世:せい 世紀:せいき 世帯:せたい
    世代:せだい 席:せき 隻:せき 戦:せん 選:せん 層:そう 通:つう 点:てん 店:てん 頭:とう 等:とう 棟:とう
    着:ちゃく 丁:ちょう 丁目:ちょうめ 滴:てき 体:たい 市:し 町:ちょう 村:そん 都:と 名:めい 代:だい 台:だい
    度:ど 枚:まい 倍:ばい 番:ばん 号:ごう 秒:びょう 位:い 行:ぎょう 話:わ 羽:わ 割:わり 条:じょう 合:ごう
    大:だい 問:もん 両:りょう 輪:りん 部:ぶ 面:めん 項:こう
    試合:しあい 作品:さくひん 種目:しゅもく 店舗:てんぽ 地区:ちく
    科目:かもく 教科:きょうか 品目:ひんもく 項目:こうもく 対:たい
"""
_NATIVE = """
    組:くみ 箱:はこ 皿:さら 袋:ふくろ 粒:つぶ 晩:ばん 口:くち 桁:けた 通り:とおり 切れ:きれ 束:たば 株:かぶ
    坪:つぼ 柱:はしら 筋:すじ 回り:まわり 握り:にぎり 言:こと 部屋:へや 房:ふさ 駅:えき 枠:わく
"""
_SYMBOLS = """
    %:ぱーせんと ℃:ど °:ど km:きろめーとる m:めーとる cm:せんちめーとる mm:みりめーとる kg:きろぐらむ
    g:ぐらむ mg:みりぐらむ t:とん L:りっとる ml:みりりっとる mL:みりりっとる ha:へくたーる kW:きろわっと
    kcal:きろかろりー ㎞:きろめーとる ㎝:せんちめーとる ㎜:みりめーとる ㎏:きろぐらむ ㎡:へいほうめーとる
    GB:ぎがばいと MB:めがばいと
"""

COUNTERS: dict[str, Counter] = {
    **{word: Counter(kana) for word, kana in _words(_CHINESE)},
    **{word: native(kana) for word, kana in _words(_NATIVE)},
    **{word: loan(kana) for word, kana in _words(_SYMBOLS)},
    **{
        ka + word: Counter("か" + kana)
        for ka in "かカヵケヶ箇"
        for word, kana in _words("月:げつ 所:しょ 国:こく 年:ねん 条:じょう 国語:こくご")
    },
    **{word: Counter("さい", whole={"にじゅう": "はたち"}) for word in "歳才"},
    **{
        word: Counter(kana, clips=False)
        for word, kana in _words("平米:へいべい 平方:へいほう 方向:ほうこう 方面:ほうめん")
    },
    "つ": Counter("つ", whole=_THINGS),
    "人": Counter("にん", endings=_YO | {"なな": "しち"}, whole={"いち": "ひとり", "に": "ふたり"}),
    "人前": Counter("にんまえ", endings=_YO),
    "年": Counter("ねん", endings=_YO),
    "年間": Counter("ねんかん", endings=_YO),
    "年度": Counter("ねんど", endings=_YO),
    "年代": Counter("ねんだい", endings=_YO),
    "年生": Counter("ねんせい", endings=_YO),
    "月": Counter("がつ", endings={"よん": "し", "なな": "しち", "きゅう": "く"}),
    "日": _days(""),
    "日間": _days("かん"),
    "時": Counter("じ", endings=_YO | {"なな": "しち", "きゅう": "く", "ぜろ": "れい"}),
    "時間": Counter("じかん", endings=_YO | {"きゅう": "く"}),
    "円": Counter("えん", endings=_YO),
    "次": Counter("じ", endings=_YO),
    "畳": Counter("じょう", endings=_YO),
    "字": Counter("じ", endings=_YO),
    "本": Counter("ほん", voiced="ぼん"),
    "杯": Counter("はい", voiced="ばい"),
    "匹": Counter("ひき", voiced="びき"),
    "票": Counter("ひょう", voiced="びょう"),
    "俵": Counter("ひょう", voiced="びょう"),
    "遍": Counter("へん", voiced="べん"),
    "階": Counter("かい", voiced="がい"),
    "軒": Counter("けん", voiced="げん"),
    "段": Counter("だん", endings=_YO),
    "足": Counter("そく", voiced="ぞく"),
}
