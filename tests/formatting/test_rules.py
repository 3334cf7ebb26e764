"""The formatting rules of docs/formatting.md, case by case."""

import re
import unicodedata

import pytest

from kugiri.options import Options
from kugiri.text.widths import width
from training import labelled
from training.gold import offsets

FIGURE_4 = (
    "姉の結婚式にまつわりまして、まずパンフレットの作成、それから、私は母親の看病、そして、"
    "会社に行っておりましたので、仕事の方をしたりとか、毎日大変な雑用とかをしておりました"
)
WEDDING = FIGURE_4.replace("、", "") + "。"
RAIN = "朝から雨が降っていたので家で本を読んでいたのですが午後には晴れたので散歩に出かけました。"
WIDTHS = range(8, 21)


@pytest.fixture
def formatted(engine):
    return lambda text, style="post", **chosen: engine.analyze(text, Options.of(style, **chosen)).formatted


def test_the_papers_example(formatted):
    result = formatted(WEDDING, "speech")
    assert len(offsets(result) & offsets(FIGURE_4)) >= 5
    assert max(map(len, result.split("\n"))) <= 20


def test_the_papers_method_places_commas_before_linefeeds(formatted):
    commas = formatted(WEDDING, "speech", linefeeds=False, method="paper")
    both = formatted(WEDDING, "speech", method="paper")
    assert commas.count("、") >= 3
    assert both.replace("\n", "") == commas
    assert max(map(len, both.split("\n"))) <= 20


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("この特典を受け取ることができるのは有料の会員のみとなっております", "会員のみ"),
        ("参加を申し込むことができるのは市内の学生のみとなっております", "学生のみ"),
        ("連休の最終日は子どもたちを連れて近くの公園までおでかけしました", "おでかけ"),
        ("週末は家族みんなで駅前の百貨店までおかいものに出ました", "おかいもの"),
        ("先日の会議でお伝えしたとおり来月から受付の時間が変わります", "とおり"),
        ("お手元の資料に記載したとおり今年度の予算は大きく減りました", "とおり"),
        ("昨日観た映画の題名ってたしか『星の降る街』？それとも別の作品だったかな", "街』？"),
        ("母は「もう寝なさい。明日は早いよ。」と言って電気を消した。", "よ。」"),
        ("先月から𠮷田さんの会社の部長と一緒に働いています。", "𠮷田"),
        ("お二人の末永いお幸せと両家のご繁栄をお祈りします。", "末永い"),
        ("貴船神社に参りついでに鞍馬山に登ってから京都へ帰った。", "鞍馬山"),
        ("駅前の小さな書店で偶然見つけたこの本がとても面白かった。", "この本"),
    ],
)
def test_words_stay_whole_at_every_width(formatted, text, word):
    for style in "post", "speech":
        for columns in WIDTHS:
            result = formatted(text, style, width=columns)
            assert word in result
            assert max(map(width, result.split("\n"))) <= 2 * columns


@pytest.mark.parametrize("columns", [2, 5, 8])
def test_a_word_wider_than_the_line_is_split(formatted, columns):
    result = formatted("インフラストラクチャマネジメントの専門家です", width=columns)
    assert max(map(len, result.split("\n"))) <= columns


@pytest.mark.parametrize(
    "line", ["「箱は濡らしませんでした」と笑いました。", "雨です。傘を持ってお出かけくださいませ。"]
)
@pytest.mark.parametrize("spaces", ["  ", "\u3000", "\t"])
def test_spaces_at_the_end_of_a_line_take_no_room(formatted, line, spaces):
    clean = formatted(f"{line}\n以上です。", "speech", commas=False)
    assert formatted(f"{line}{spaces}\n以上です。", "speech", commas=False) == clean.replace(
        "\n", spaces + "\n"
    )


def test_no_word_is_stranded_on_the_last_line(formatted):
    for columns in range(12, 21):
        result = formatted(
            "私たちは地域の皆さんと力を合わせて新しい町の未来を作る。", "speech", width=columns
        )
        assert len(result.split("\n")[-1]) > 3


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("私は、自衛隊のそういう装備の活用というのが本当に必要なのか疑問です。", "活用という"),
        ("そして、築地市場の事業者への対応についてのご質問がございました。", "対応について"),
        ("地域の皆さんに愛される図書館であり続けるためにも、ご協力をお願いします。", "続けるため"),
    ],
)
def test_no_line_starts_with_a_word_that_only_completes_the_one_before(formatted, text, whole):
    for columns in range(14, 21):
        assert whole in formatted(text, "speech", width=columns, commas=False)


def test_a_bullet_stays_with_its_item(formatted):
    text = "・りんごを買いに行きます ・明日は銀行に行って通帳を記帳します ●部屋を掃除します"
    for columns in WIDTHS:
        assert not re.search("[・●]\n", formatted(text, "speech", width=columns))


def test_a_short_post_stays_on_one_line(formatted):
    assert "\n" not in formatted("おはよう。今日は晴れたので散歩に行きます。")


def test_a_line_of_40_columns_breaks_only_where_nothing_marks_an_end(formatted):
    first, second = "今日は家族と海に出かけました", "また来年も行きたいと思います"
    for mark in "。", "😊", " ":
        assert formatted(first + mark + second, commas=False) == first + mark + second
    assert formatted(first + second, commas=False) == f"{first}\n{second}"


def test_a_long_post_breaks_between_sentences(formatted):
    sentences = [
        "今日は久しぶりに家族と出かけました。",
        "海がとてもきれいでした。",
        "また来年も行きたいと思います。",
    ]
    assert formatted("".join(sentences), commas=False).split("\n") == sentences


def test_a_long_sentence_of_a_post_breaks_at_clause_ends_only(formatted):
    lines = formatted(RAIN).split("\n")
    assert len(lines) == 2
    assert lines[0].endswith(("ので、", "ですが、"))


def test_a_draft_that_fits_its_width_gets_no_linefeed(formatted):
    text = "しかし雨が降ったので中止になりました。"
    assert formatted(text, "speech", width=len(text)) == text
    assert formatted(text, "speech", width=len(text) + 1).count("、") == 1


def test_an_article_gets_commas_and_no_linefeeds(formatted):
    result = formatted(RAIN * 2, "article")
    assert "、" in result
    assert "\n" not in result


@pytest.mark.parametrize("ending", ["", "😊", "笑", "w", "（笑）", "(^^)", "♪"])
def test_an_unpunctuated_end_gets_no_comma(formatted, ending):
    first = f"昨日は久しぶりに友達とご飯を食べに行きました{ending}"
    result = formatted(f"{first}とても楽しかったのでまた近いうちに行きたいと思っています")
    assert result.split("\n")[0].replace("、", "") == first
    assert not result.split("\n")[0].endswith("、")


def test_the_authors_comma_and_linefeed_are_followed(formatted):
    western = "本稿では，提案手法の概要を述べたうえで実験の結果について考察する．" + RAIN.replace("。", "．")
    result = formatted(f"{western}\r\n", "speech")
    assert result.count("，") > 1
    assert "、" not in result
    assert result.count("\n") == result.count("\r\n") > 1
    assert "考察する．\r\n" in result


@pytest.mark.parametrize(
    "text",
    [
        "This is English! It has three sentences, and is wider than twenty columns. Is it left alone?",
        "今天天气很好所以我们去公园散步然后在附近的餐厅吃了午饭。下午我们又去图书馆看了很多有意思的书。",
        "오늘은 날씨가 좋아서 친구와 함께 공원에 산책을 갔습니다! 정말 즐거운 하루였습니다.",
    ],
)
def test_other_languages_are_left_alone(formatted, text):
    assert formatted(text, "speech") == text


def test_decomposed_kana_get_the_same_marks(formatted):
    result = formatted(unicodedata.normalize("NFD", RAIN), "speech")
    assert unicodedata.normalize("NFC", result) == formatted(RAIN, "speech")


def test_a_punctuated_sentence_gains_only_what_is_clearly_missing(formatted):
    text = "今日は、天気が良いので公園へ行きます。"
    assert formatted(text, linefeeds=False) == text
    assert "ですが、" in formatted(f"さて、{RAIN}", "speech")


def test_no_comma_parts_a_cry(formatted):
    assert "お" * 9 in formatted("うおおおおおおおおお勝った", density="more")


def test_a_line_that_must_overflow_splits_no_word(formatted):
    assert "さっき@" in formatted("さっき@a_very_long_name_on_the_network さんに会いました", width=8)
    linked = "雨が強くなったので急いで家に帰りました。[天気](https://example.com/a/long/way/down/the/site)"
    assert "帰りました。" in formatted(linked, "speech", markdown=True)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("家で本を読んだ ー(´・ω・`)example.com パンフレットです、", 8),
        ("家で本を読んだ人生はですexample.com パンフレット」今日は#タグ 笑", 4),
        ("雨が降ったので今日はん\t\r今日はwww､", 1),
    ],
)
def test_words_beside_an_overflowing_line_are_settled_in_one_pass(formatted, text, columns):
    once = formatted(text, width=columns)
    assert formatted(once, width=columns) == once


@pytest.mark.parametrize("style", ["post", "speech", "article"])
def test_density_makes_a_clear_difference(formatted, style):
    text = "\n".join(post.text for post in labelled.written("key/dev.txt"))[:8000].replace("、", "")
    fewer, normal, more = (
        formatted(text, style, density=each, linefeeds=False).count("、")
        for each in ("fewer", "normal", "more")
    )
    assert fewer < 0.9 * normal and more > 1.1 * normal


def test_protected_words_are_never_split(formatted):
    title = "雨が降ったので帰ります"
    text = f"新作の{title}を来週から全国の劇場で公開します。"
    assert title not in formatted(text, "speech", width=12)
    assert title in formatted(text, "speech", width=12, protected_words=(title,))


@pytest.mark.parametrize(
    ("text", "rewritten"),
    [
        ("私は、本を、読むのが、好きです。", "私は本を読むのが好きです。"),
        ("私は駅前の\n書店で本を\n買いました。", "私は駅前の書店で本を買いました。"),
        ("二、三日で戻ります。", None),
        ("果物はりんご、みかん、ぶどう、もも、なしです。", None),
        ("あ、また雨だ。", None),
        ("えっと、、、何だっけ。", None),
        ("価格は１，０００円です。", None),
        ("最初の段落は\n\nここで切れる。", None),
        ("・牛乳を買って\n・本を返す", None),
        ("今日は楽しかったです\n明日も頑張ります", None),
        ("お知らせ\n来週は休みです。", None),
    ],
)
def test_rewrite(formatted, text, rewritten):
    assert formatted(text, rewrite=True, density="fewer") == (rewritten or text)


def test_rewrite_leaves_the_marks_that_it_is_not_asked_to_place(formatted):
    text = "私は、駅前の\n書店で、本を買いました。"
    assert formatted(text, rewrite=True, commas=False, linefeeds=False) == text


def test_a_networks_limit_keeps_the_most_useful_marks(engine):
    text = RAIN * 3 + "またねまたね"
    full = engine.analyze(text)
    trimmed = engine.analyze(text, Options(network="x"))
    assert trimmed.length.trimmed
    assert 279 <= trimmed.length.count <= 280
    assert 0 < len(trimmed.edits) < len(full.edits)
    assert engine.analyze(trimmed.formatted, Options(network="x")).edits == []


def test_a_draft_over_the_limit_is_formatted_in_full(engine):
    over = engine.analyze(RAIN * 4, Options(network="x"))
    assert over.formatted == engine.analyze(RAIN * 4).formatted
    assert not over.length.trimmed


@pytest.mark.parametrize("comma", ["､", ", ", ",", "，"])
def test_the_authors_usual_comma_is_followed(formatted, comma):
    text = f"はい{comma}そうです。ええ{comma}そうですね。では、また。"
    result = formatted(text + RAIN, "article")
    assert result == text + formatted(RAIN, "article").replace("、", comma)
    assert formatted(result, "article") == result


@pytest.mark.parametrize(("ends", "usual"), [("\r\r\r", "\r"), ("\n\r\n\n", "\n"), ("\r\n\n\r\n", "\r\n")])
def test_the_authors_usual_line_end_is_followed(engine, ends, usual):
    text = "".join(f"はい。{end}" for end in re.findall("\r\n|\r|\n", ends)) + RAIN
    assert {edit.text.strip("、") for edit in engine.analyze(text, Options("speech")).edits} - {""} == {usual}


@pytest.mark.parametrize(
    ("typed", "usual"), [("⼈⽣⼤⾃⽗⾔⻑⼾", "人生大自父言長戸"), ("\ufa19", "神"), (["葛\U000e0100"], "葛")]
)
def test_look_alikes_are_read_as_the_usual_kanji_and_kept_as_typed(engine, typed, usual):
    text = (
        "人生で大切なのは自分を信じることだと神戸の父は言ったが長く葛飾に住む私にはまだその意味がわからない。"
    )
    table = dict(zip(map(ord, usual), typed, strict=True))
    ours, theirs = engine.analyze(text.translate(table)), engine.analyze(text)
    assert (ours.formatted, ours.score) == (theirs.formatted.translate(table), theirs.score)
    assert "、" in ours.formatted


def test_a_keycap_is_no_hashtag(formatted):
    assert "、" in formatted(f"#️⃣{RAIN}")
