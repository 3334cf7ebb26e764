from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri.impressiveness.scorer import Impression, Scorer
from kugiri.models.weights import SHIPPED

NOTICE = "明日の会議は十時から第二会議室で行います。"
SAYINGS = [
    "人生とは、自分を探す旅ではなく、自分をつくる旅だ。",
    "転んだ数だけ、人は優しくなれる。",
    "未来を信じる者だけが、今日を変えることができる。",
    "まちの誇りは、建物ではなく人の心に宿るのです。",
]


@pytest.fixture(scope="module")
def read(engine):
    scorer = Scorer.load(SHIPPED)
    return lambda text: (
        scorer.score(sentence) if (sentence := engine.parser.sentence(text)) else Impression(0, (), ())
    )


def highlighted(read, text):
    return [text[word.start : word.end] for word in read(text).highlights]


@pytest.mark.parametrize("saying", SAYINGS)
def test_a_saying_outscores_a_notice(read, saying):
    assert read(saying).score > read(NOTICE).score + 20


@pytest.mark.parametrize(
    "text",
    [
        "人生 幸福 愛 希望 友情",
        "愛と夢と人生と幸福と未来と勇気。",
        "人生の幸福の愛の青春の希望だ。",
        "幸福幸福幸福幸福幸福",
        "人生",
        "きのう人生について少し話しました。",
        "幸福に関する資料を配ります。",
    ],
)
def test_fine_words_alone_are_not_enough(read, text):
    assert read(text).score < min(read(saying).score for saying in SAYINGS) - 10


def test_a_better_wording_scores_higher(read):
    drafts = [
        "今回の件では失敗もありましたが、いろいろ勉強になったと思います。",
        "失敗から学ぶことは多いと思う。",
        "失敗は終わりではなく、学びの始まりだ。",
    ]
    assert all(read(worse).score + 5 < read(better).score for worse, better in pairwise(drafts))


def test_decoration_and_politeness_do_not_move_a_score(read):
    assert read("夢は、\n逃げません。🌸 #朝の言葉").score == read("夢は逃げない").score


def test_astral_characters_do_not_shift_a_highlight(read):
    assert highlighted(read, "😀🌸" + SAYINGS[0]) == highlighted(read, SAYINGS[0]) != []


def test_the_papers_characteristic_words_are_highlighted(read):
    assert "人生" in highlighted(read, SAYINGS[0])


@pytest.mark.parametrize("text", ["拡散希望です", "昨日やっと宿題をやった。", "今度の休みは写真をとった。"])
def test_an_ordinary_post_has_no_highlight(read, text):
    assert highlighted(read, text) == []


def test_a_highlight_is_a_whole_word_without_its_particle(read):
    text = "転んだ数だけ、人は優しくなれる。"
    assert set() < {*highlighted(read, text)} <= {"転んだ", "数", "人", "優しく", "優しくなれる"}


def test_a_notice_and_a_hashtag_have_no_highlights(read):
    assert highlighted(read, NOTICE + " #人生") == []


@pytest.mark.parametrize("saying", SAYINGS)
def test_deleting_a_highlight_lowers_the_score(read, saying):
    best = max(read(saying).highlights, key=lambda word: word.weight)
    assert read(saying[: best.start] + saying[best.end :]).score < read(saying).score


@pytest.mark.parametrize(
    ("good", "dull"),
    [
        ("定年の日、父は初めて寄り道をした。", "父は定年まで毎日まっすぐ帰宅していました。"),
        ("しかし命を救ったのは隣の戸をたたく手でした。", "堤防は水を止めます。"),
    ],
)
def test_a_concrete_line_beats_a_plain_one(read, good, dull):
    assert read(good).score > read(dull).score


def test_a_concrete_line_scores_high(read):
    assert read("定年の日、父は初めて寄り道をした。").score > 65


@pytest.mark.parametrize(
    "text",
    [
        "支払いは現金ではなくカードです。",
        "パスワードは他人に教えてはいけない。",
        "幸せは希望ではなく、運命の勇気だ。",
        "暇やったら天神行かん？",
    ],
)
def test_the_shape_of_a_saying_is_not_enough(read, text):
    assert read(text).score < 50


def test_a_sharp_sign_is_no_hashtag(read):
    assert read("C#は人生を変える言語だ。").score == read("Javaは人生を変える言語だ。").score


def test_a_sentence_of_no_words_scores_nothing(read):
    assert read("😀！ #人生") == Impression(0.0, (), ())


PIECES = [
    *"はがをにのとで、。\n #@😀\ud800ｗa1",
    *[
        "人生",
        "夢",
        "ある",
        "ない",
        "なく",
        "ます",
        "ません",
        "です",
        "でし",
        "た",
        "う",
        "だ",
        "走れ",
        "ば",
        "よう",
        "か",
    ],
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gets_a_score_and_spans_inside_it(read, text):
    impression = read(text)
    assert 0 <= impression.score <= 100
    assert all(0 <= it.start < it.end <= len(text) for it in (*impression.highlights, *impression.figures))
    assert all(first.end <= second.start for first, second in pairwise(impression.highlights))
