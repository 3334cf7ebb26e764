import pytest

from kugiri.furigana import with_echoes


def flagged(pieces):
    return " ".join(piece.text for piece in pieces if piece.check)


@pytest.mark.parametrize(
    ("text", "said", "names"),
    [
        ("東海林さんと山田花子さん", "しょうじさんとやまだはなこさん", "東海林 花子"),
        ("原課長", "はらかちょう", "原"),
        ("営業部原課長", "えいぎょうぶはらかちょう", "原"),
        ("西部長", "にしぶちょう", "西"),
        ("南様", "みなみさま", "南"),
        ("三次市", "みよしし", "三次"),
        ("三次市民", "みよししみん", "三次"),
        ("三次市長", "みよししちょう", "三次"),
        ("十日町市", "とおかまちし", "十日町"),
        ("国立市の国立大学", "くにたちしのこくりつだいがく", "国立"),
        ("一ノ瀬君", "いちのせくん", "一ノ瀬"),
        ("髙橋一郎様", "たかはしいちろうさま", "一郎"),
        ("𠮷田家", "よしだけ", ""),
        ("葛\U000e0100飾区", "かつしかく", "葛\U000e0100飾"),
        ("大阪府枚方市", "おおさかふひらかたし", "枚方"),
    ],
)
def test_the_word_before_a_title_is_a_name(pieces, aloud, text, said, names):
    assert (aloud(text), flagged(pieces(text))) == (said, names)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("颯くんと翔くんは", "颯 翔"),
        ("心愛ちゃんと陽翔くんが", "心愛 陽翔"),
        ("佐藤陽翔と申します", "陽翔"),
        ("新婦の美桜は", "美桜"),
        ("長女の七海は", "七海"),
        ("市立八海中学校", "八海"),
        ("東支店長", "東"),
        ("団長の一色です", "一色"),
        ("息子の光は", "光"),
        ("胡摩田議員と纐纈教授", "胡摩田 纐纈"),
        ("経理部長の薬袋から", "薬袋"),
        ("東川町と白川村", "東川町 白川村"),
    ],
)
def test_a_name_that_the_dictionary_lacks_is_flagged_whole(pieces, text, names):
    assert flagged(pieces(text)) == names


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("薬袋からご説明します", "薬袋"),
        ("主役は山家です。山家に習いました", "山家 山家"),
        ("第三分団の纐纈を", "纐纈"),
        ("次男は「歩」です", "歩"),
        ("あの日、海が捕手でした", "海"),
        ("俺と蓮と樹の三人", "蓮 樹"),
        ("鵜住居の中学生", "鵜住居"),
        ("担当は月見里です", "月見里"),
        ("神通川では", "神通川"),
    ],
)
def test_a_word_that_may_be_a_name_with_no_title_is_flagged_whole(pieces, text, doubts):
    assert flagged(pieces(text)) == doubts


@pytest.mark.parametrize(
    "text",
    [
        "皆さんもお客様も患者さんも保護者様も、令和の東京へ行くんです",
        "校長先生と副社長と本部長と事務局長と卒業生代表",
        "政治家と専門家と国家と我が家",
        "姉妹都市と市町村と新市場と港町",
        "同様に、お孫さんと大家さんの様子",
        "鈴木さんと山本部長",
        "春は、広い海が見えます。建物と場所は、目標の達成と浄財が頼りです",
        "娘の夢は、孫の成長を小中学校で見ることです",
    ],
)
def test_what_is_no_name_or_a_certain_one_is_not_flagged(pieces, text):
    assert flagged(pieces(text)) == ""


def test_a_name_is_flagged_in_the_other_sentences(pieces):
    sentences = with_echoes([pieces("光さんです。"), pieces("光は笑った。"), pieces("光る星。")])
    assert [flagged(each) for each in sentences] == ["光", "光", ""]
