"""Marks in posts as people type them. A row that fails is mended in the training data, never by a rule."""

import pytest

import kugiri
from training import posts
from training.labelled import Signed


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "ガチャ回したら★5が出たので今日はもう何もしなくていい気がしてきたし明日も★5が出る気しかしない",
            "も★5が",
        ),
        (
            "(*´ω｀).｡oO(明日は休みだから昼まで寝てそれから映画でも見に行こうかなと考えている金曜の夜)",
            ".｡oO(明日",
        ),
        ("新刊すごく良かったです泣きました続き待ってます", "泣きました\n続き"),
        ("はいそうですただ私の場合はたまたまうまくいっただけなので参考になりません", "そうです\nただ"),
        ("歯医者の予約すっぽかしたの今思い出した電話するの気まずすぎるどうしよ", "思い出した\n電話"),
        ("推しが尊すぎて息できない今日のライブ本当に最高でした一生ついていきます", "息できない\n今日"),
        (
            "待って無理しんどい😭😭推しが尊すぎて息できない今日のライブ本当に最高でした一生ついていきます💜",
            "息できない\n今日",
        ),
        (
            "上司に「これ急ぎじゃないんだけど」って言われた仕事が急ぎじゃなかったこと一度もない",
            "言われた仕事",
        ),
        ("本日のランチは鶏の唐揚げ定食850円サバの味噌煮定食900円です！", "850円、サバの味噌煮定食900円"),
        ("アリーナ最前当たったんだけど！？え夢？？手震えてる", "アリーナ最前当たった"),
        ("ツナ缶1個ごま油大さじ1鶏ガラスープの素小さじ1塩こしょう少々を入れて混ぜるだけ", "素小さじ1、塩"),
        ("①@sakura_cafe をフォロー\n②この投稿をリポスト", "②この投稿"),
        ("めっちゃくちゃ今さらだけどあのドラマ全部見た", "めっちゃくちゃ今さら"),
        (
            "店員さんに袋いりますか？と聞かれたのに聞こえなくて三回も聞き返してしまって本当に申し訳なかった",
            "？と聞",
        ),
        (
            "やっと終わった！と大きく伸びをしたところに課長が新しい仕事を山ほど抱えてやってきたので泣いた",
            "！と大きく",
        ),
    ],
)
def test_marks_in_posts(text, wanted):
    assert wanted in kugiri.format(text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("市民の皆様あけましておめでとうございます。", "皆様、\nあけましておめでとう"),
        (
            "そのとき健太君は大雪で電車が止まっているにもかかわらず部品の箱を抱えて歩きました。",
            "健太君は、\n大雪で",
        ),
    ],
)
def test_breaks_in_speeches(text, wanted):
    assert wanted in kugiri.format(text, style="speech")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("今回の旅はいきあたりばったりで進めることにしました。", "いきあたりばったり"),
        ("練習なしのぶっつけほんばんで舞台に立ちました。", "ぶっつけほんばん"),
        ("来年から始めたいというふうに考えております。", "というふうに"),
    ],
)
def test_a_word_in_kana_stays_whole_wherever_it_fits(text, word):
    for columns in range(len(word) + 2, 21):
        assert word in kugiri.format(text, style="speech", width=columns)


def test_no_break_is_forced_on_a_long_sentence_with_no_joint():
    text = "駅前の小さな本屋で見つけて何度も読み返している古い詩集の最後のページにある短い詩が好きです"
    assert "\n" not in kugiri.format(text)


def test_marks_are_judged_against_the_key():
    post = Signed("雨だけど行く楽しみ すごく", {4: "†", 6: "§", 9: "§"})
    assert [*posts.judged(post, "雨だけど、行く\n楽しみ \nすごく")] == [
        (4, "given"),
        (6, "given"),
        (9, "right"),
    ]
    assert [*posts.judged(post, "雨、だけど行く、楽しみ すごく")] == [
        (1, "wrong"),
        (4, "missed"),
        (6, "wrong"),
        (6, "missed"),
    ]


def test_few_posts_get_a_wrong_mark(reference, engine):
    shares = posts.shares(
        engine.format, [it for part in posts.key(reference / "corpora", "dev").values() for it in part]
    )
    assert shares.wrong < 8 and shares.given > 75


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("ライブの日程は3月5日大阪3月12日名古屋3月19日東京です", "3月5日大阪、3月12日名古屋、3月19日東京"),
        ("スーパーで卵牛乳食パンバナナ買ってきてあと洗剤も", "卵、牛乳、食パン、バナナ"),
        ("会場は9:30開場10:00開演12:30終演予定です", "9:30開場、10:00開演、12:30終演"),
        ("おでんの具は大根たまごこんにゃくちくわぶが好き異論は認める", "大根、たまご、こんにゃく、ちくわぶ"),
    ],
)
def test_a_list_is_parted_at_every_item(text, wanted):
    assert wanted in kugiri.format(text)


@pytest.mark.parametrize(
    "text",
    [
        "やった！勝った！優勝だ！ https://example.com/a/very/long/path/to/the/article/2025/03/12/index.html",
        "え？まじ？ほんとに？ #阪神タイガース #プロ野球 #甲子園 #阪神ファンと繋がりたい #とらほー",
        "@tanaka_taro_1234 @suzuki_hanako_5678 @yamada_jiro_9012 @sato_9 了解！行く！楽しみ！",
    ],
)
def test_links_and_tags_do_not_make_a_line_long(text):
    assert kugiri.format(text) == text


@pytest.mark.parametrize("linefeed", ["\n", "\r\n"])
def test_no_break_follows_a_comma_where_the_author_breaks_without_one(linefeed):
    long = "ランチはパスタにしようと思ってたけど行列がすごかったから隣のそば屋に入ったら大当たりだった"
    assert f"けど、{linefeed}行列" in kugiri.format(
        f"昨日は雨だったけど、{linefeed}出かけた。{linefeed}{long}"
    )
    assert "けど、行列" in kugiri.format(f"昨日は雨だったけど{linefeed}出かけた。{linefeed}{long}")
