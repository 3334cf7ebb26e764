import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.steps import finish
from kugiri.text.atoms import atoms
from kugiri.text.protected import occurrences, protect
from kugiri.text.spans import merged


def closed(spans):
    return {place for start, end in spans for place in range(start + 1, end)}


def shown(text, words=()):
    """The text with | where anything may be inserted, and ¦ where a comma may but no linefeed."""
    protection = protect(text, finish(occurrences(text, words)))
    runs, unbroken = closed(protection.runs), closed(protection.unbroken)
    return text[:1] + "".join(
        ("" if place in runs else "¦" if place in unbroken else "|") + text[place]
        for place in range(1, len(text))
    )


@pytest.mark.parametrize(
    "expected",
    [
        "今|日|は#タグです。ね |次",
        "見|て| |#タグ |と",
        "見|て|\n#タグ\n|次",
        "見|て| |\n|#タグ",
        "あ|の|C|#|で|書|く",
        "や|あ@kugiriさん |元|気",
        "ね|え＠kugiriさん",
        "今|@|渋|谷",
        "宛|先|は|support@example.co.jp|ま|で",
        "ねRT@kugiriさん",
        "詳|細|はhttps://example.com/日本語を見て |ね",
        "ま|ず| |詳しくはexample.comを見て |ね",
        "詳|し|く|は| |example.com |を|見|て",
        "1.ポイントは三つ",
        "1|.|最|初|は",
        "株|は$AAPLが|高|い",
        "す|ご|い:blobcat:で|す",
        "次|に|`値 = 1`|を",
        "こ|こ|が|**大事な点**|で|す",
        "前|の|~~話は違う~~|よ",
        "あ|$[x2 大$[spin 回]転]|だ|]|よ",
        "あ|<small>小声で\n言う</small>|ね",
        "あ|<b>|開|い|た|ま|ま",
        "あ|[公式の頁](/news)|へ",
        "あ|[|速|報|]|だ",
        "前|\n```\n値を 入れる\n```\n|後",
        "前|\n> 引¦用¦だ\n|後",
        "あ|い>| |う",
        "前|\n猫の 名前 検索\n|後",
        "猫|を| 検索す|る",
        "や|っ|た|~~|嬉|し|い",
        "や|っ|た|~~¦嬉¦し¦い¦ ¦#a",
        "a|.\nc|o|m",
    ],
)
def test_open_places(expected):
    assert shown(expected.replace("|", "").replace("¦", "")) == expected


def test_ordinary_prose_is_left_open():
    text = (
        "皆さん、こんにちは。\n2024年の売上は3.5%増え、Node.jsやAI (人工知能) の利用も10:30から進みました。"
    )
    assert protect(text).runs == protect(text).unbroken == []


def test_a_domain_holds_only_the_words_that_x_could_take_for_its_host():
    assert max(set(range(200)) - closed(protect("あ" * 200 + "example.com").runs)) == 136
    assert protect("a." * 50 + "com").runs == [(-1, 104)]


def test_the_writers_words_are_whole_wherever_they_stand():
    assert shown("君の名は君の名は", ("君の名は", "")) == "君の名は|君の名は"
    assert shown("すももももだ", ("もも",)) == "す|もももも|だ"
    assert shown("あか\u3099くや", ("がく",)) == "あ|か\u3099く|や"


PIECES = [
    "あ",
    "今日は",
    " ",
    "\n",
    "#タグ",
    "@a",
    "a.jp",
    "https://a.jp",
    ":a:",
    "**",
    "`",
    "~~",
    "> ",
    " 検索",
    "$A",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.data())
def test_an_insertion_leaves_the_other_places_as_they_were(text, data):
    before = protect(text)
    assert (before.runs, before.unbroken) == (merged(before.runs), merged(before.unbroken))
    places = [
        place
        for place in range(1, len(text))
        if place not in closed(before.runs) and not text[place - 1].isascii() and not text[place].isspace()
    ]
    if places:
        place = data.draw(st.sampled_from(places))
        mark = "、" if place in closed(before.unbroken) else data.draw(st.sampled_from("、\n"))
        after = protect(text[:place] + mark + text[place:])
        assert closed(after.runs) == {other + (other > place) for other in closed(before.runs)}


HOSTILE = [
    *"#@$:*~`_<>[(\\ \u0301🇯",
    "a.",
    "a.jp",
    "あ.",
    "$[",
    "](",
    "<b>",
    "#`",
    "https://",
    "a.jp/(",
    " 検索",
    "~~\n",
    "(^)",
]


@pytest.mark.parametrize("piece", HOSTILE)
def test_a_long_row_of_signs_is_finished_with(piece):
    text = "あ" + piece * (30_000 // len(piece))
    protection = protect(text)
    for spans in (protection.runs, protection.unbroken, atoms(text)):
        assert spans == merged(spans)
        assert all(-1 <= start < end <= len(text) + 1 for start, end in spans)
