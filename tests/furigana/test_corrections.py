import pytest

from kugiri.furigana import Correction

# As the desk stores a name, and as it stored every correction before they had a scope.
SCOPES = pytest.mark.parametrize("scope", ["name", ""])


def own(pieces):
    return [(piece.text, piece.reading) for piece in pieces if piece.check == "own"]


def test_a_correction_replaces_the_reading_and_its_morae_everywhere(pieces):
    found = pieces("東海林さん、東海林さん", Correction("東海林", "とうかいりん"))
    assert [piece.morae for piece in found if piece.check == "own"] == [6, 6]


def test_one_for_a_place_outranks_one_for_everywhere_and_ignores_commas(pieces):
    corrections = Correction("明日", "あした"), Correction("明日", "みょうにち", before="では", after="また")
    assert own(pieces("では、明日、また明日", *corrections)) == [("明日", "みょうにち"), ("明日", "あした")]


def test_a_place_may_reach_into_the_sentences_around_it(pieces):
    correction = Correction("明日", "みょうにち", before="とう！", after="ね？さて")
    assert own(pieces("明日ね？", correction)) == [("明日", "みょうにち")]
    assert own(pieces("明日ね", correction)) == own(pieces("また明日ね？", correction)) == []


@SCOPES
@pytest.mark.parametrize(
    ("name", "kana", "text"),
    [
        ("優", "ゆう", "優しく、優れた、優勝した女優"),
        ("優", "まさる", "優しい優子さんと優翔くん"),
        ("光", "ひかる", "光る星と太陽光、観光の光栄"),
        ("光", "ひかる", "希望の光が差す"),
        ("光", "ひかり", "光る太陽光"),
        ("幸", "さち", "お幸せに。幸い、幸子さんのご多幸と幸福を"),
        ("心", "ここ", "心から心を込めて"),
        ("国立", "くにたち", "国立大学と国立の病院"),
        ("西", "いり", "西田さんと大西さんは関西の西へ"),
        ("山田", "やまた", "小山田さん"),
        ("東", "あずま", "東京の東口"),
    ],
)
def test_a_name_leaves_other_words_alone(aloud, name, kana, text, scope):
    assert aloud(text, Correction(name, kana, scope=scope)) == aloud(text)


@SCOPES
@pytest.mark.parametrize(
    ("name", "kana", "text", "said"),
    [
        ("幸", "さち", "幸さん、お幸せに", "さちさん、おしあわせに"),
        ("幸", "さち", "新婦の幸は", "しんぷのさちは"),
        ("幸", "さち", "幸、おめでとう", "さち、おめでとう"),
        ("光", "ひかる", "山田光君", "やまだひかるくん"),
        ("優", "まさる", "森優さん", "もりまさるさん"),
        ("国立", "くにたち", "国立市の国立大学", "くにたちしのこくりつだいがく"),
        ("髙橋", "たかばし", "髙橋一郎様", "たかばしいちろうさま"),
        ("𠮷田", "よしだ", "𠮷田家", "よしだけ"),
        ("西", "さい", "西部長", "さいぶちょう"),
        ("南", "なん", "南様", "なんさま"),
        ("颯", "はやて", "颯くんが", "はやてくんが"),
        ("陽翔", "はると", "陽翔は山田陽翔と書く", "はるとはやまだはるととかく"),
        ("東川", "うのかわ", "東川町", "うのかわまち"),
        ("山田花子", "やまだかこ", "山田花子さん", "やまだかこさん"),
        ("葛城", "かずらき", "葛\U000e0100城さん", "かずらきさん"),
    ],
)
def test_a_name_is_used_however_mecab_cut_it(pieces, aloud, name, kana, text, said, scope):
    correction = Correction(name, kana, scope=scope)
    assert aloud(text, correction) == said
    assert kana in [reading for _, reading in own(pieces(text, correction))]


def test_a_word_that_may_be_the_name_is_flagged(pieces):
    assert pieces("光が笑った", Correction("光", "ひかる", scope="name"))[0].check == "doubt"


def test_a_name_holds_where_it_was_taught(aloud):
    correction = Correction("光", "ひかる", before="", after="が笑った", scope="name")
    assert aloud("光が笑った", correction) == "ひかるがわらった"


@pytest.mark.parametrize("scope", ["word", ""])
@pytest.mark.parametrize(
    ("word", "kana", "text", "said"),
    [
        ("家", "うち", "家の専門家", "うちのせんもんか"),
        ("辛", "から", "辛い、辛かった", "からい、からかった"),
        ("話", "はなし", "話を話す", "はなしをはなす"),
        ("市場", "いちば", "市場へ", "いちばへ"),
        ("本気", "マジ", "本気で", "マジで"),
        ("私", "わたくし", "私は私たちの", "わたくしはわたくしたちの"),
        ("1日", "いっぴ", "4月1日と21日", "しがついっぴとにじゅういちにち"),
        ("生成AI", "せいせいあい", "生成AIを", "せいせいあいを"),
    ],
)
def test_a_word_holds_wherever_it_is_that_word(aloud, word, kana, text, said, scope):
    assert aloud(text, Correction(word, kana, scope=scope)) == said
