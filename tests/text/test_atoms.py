import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from kugiri.text.atoms import atoms

CLUSTERS = ["👨‍👩‍👧", "🇯🇵", "👍🏽", "1️⃣", "か\u3099", "ｶﾞ", "葛\U000e0100", "\r\n"]
NUMBERS = [
    "1,000",
    "3.14",
    "12:30",
    "二十三",
    "3万5000",
    "１，０００",
    "¥1,980",
    "-5℃",
    "3〜5",
    "2024/1/2",
    "50%",
]
WORDS = [
    "don't",
    "e-mail",
    "C++",
    "Ｗｉ－Ｆｉ",
    "café",
    "Node.js",
    "~/.config/app",
    "C:\\Users\\me",
    "R&D",
    "iPhone15",
    "привет",
]
KAOMOJI = [
    *(
        "(^^)",
        "＼(^o^)／",
        "m(_ _)m",
        "(´・ω・`)ノシ",
        "ヽ(´▽`)ﾉ",
        "(๑•̀ㅂ•́)و✧",
        "((((；ﾟДﾟ))))",
        "Σ(ﾟДﾟ)",
        "(ToT)",
    ),
    *(
        "(╯°□°）╯︵ ┻━┻",
        "｡ﾟ(ﾟ´Д｀ﾟ)ﾟ｡",
        "(つд⊂)ｴｰﾝ",
        "( ˘ω˘ )",
        "(^^)人(^^)",
        "o(^▽^)o",
        "(ノω・、)",
        "(笑)",
        "^^;",
    ),
    *(
        ">_<",
        "ʕ•ᴥ•ʔ",
        "_(:3」∠)_",
        "ε=ε=┌(;・∀・)┘",
        "(*ﾉωﾉ)",
        "٩( 'ω' )و",
        "(-_-)zzz",
        "(^_^)v",
        "（＾ω＾）",
    ),
]


@pytest.mark.parametrize("atom", CLUSTERS + NUMBERS + WORDS + KAOMOJI)
def test_an_atom_is_whole_and_takes_no_prose(atom):
    assert atoms(f"これは{atom}です") == [(3, 3 + len(atom))]


@pytest.mark.parametrize(
    "text", ["今日はいい天気ですね。", "二、三日", "彼(私の兄です)は来た", "「はい」「いいえ」", ""]
)
def test_prose_has_no_atoms(text):
    assert atoms(text) == []


@pytest.mark.parametrize("following", ["ついに", "ノートを", "へんだ", "world"])
def test_the_next_word_is_no_arm(following):
    assert atoms(f"(^^){following}")[0] == (0, 4)


@given(st.text(st.one_of(st.characters(), st.sampled_from("あｶﾞ\r\n\u200d\u3099😀"))))
def test_no_grapheme_cluster_can_be_split(text):
    closed = {place for start, end in atoms(text) for place in range(start + 1, end)}
    for cluster in regex.finditer(r"\X", text):
        assert closed >= set(range(cluster.start() + 1, cluster.end()))
