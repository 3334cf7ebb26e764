import pytest

import kugiri
from kugiri.formatting.stops import _is_japanese
from kugiri.text.passages import passages


def stopped(text, **options):
    return kugiri.format(text, **{"style": "article", "commas": False, "stops": True} | options)


@pytest.mark.parametrize(
    "text",
    [
        "皆さんおはようございます。今日は予算の話をします。なぜ増えたと思いますか？まず数字を見てください。",
        "今日は雨でした。\n明日は晴れるそうです。",
        "資料は配りました。 次の議題に移ります。",
        "楽しい一日でした。 #休日",
        "新年のご挨拶\n皆さまのご健康をお祈りします。",
        "今日はとても楽しかったです😊また行きたいです。",
        "電車で寝過ごしてしまった笑",
        "持ち物は次のとおりです。\n・水筒を持ってきます\n・帽子をかぶります",
        "母は「もう寝なさい」と言いました。",
        "来週の会議で決める予定の",
        "This is English and it stays as it is",
    ],
)
def test_stops_go_where_a_writer_would_put_them(text):
    assert stopped(text.replace("。", "").replace("？", "")) == text
    assert stopped(text) == text


def test_a_final_stop_does_not_hide_the_ends_before_it():
    text = "皆さんおはようございます。今日は予算の話をします。まず数字を見てください。"
    assert stopped(text.replace("。", "") + "。") == text


def test_a_wrapped_item_gets_none_and_rewriting_settles():
    options = {"stops": True, "rewrite": True, "width": 12}
    once = kugiri.format("・毎朝6時に起きて30分だけでも走る\n・積んである本を月に3冊は読む", **options)
    assert "。" not in once
    assert kugiri.format(once, **options) == once


@pytest.mark.parametrize("entity", ["example.com", "https://example.com/", "#44", "@name"])
def test_one_link_does_not_hold_the_rest_of_a_long_line(entity):
    result = stopped(entity + "を見てください" + "今日は予算の話をしますまず数字を見てください" * 40)
    assert result.startswith(entity + "を見てください今日")
    assert result.count("。") > 40


def test_no_stop_goes_in_unless_asked():
    assert "。" not in kugiri.format("今日は雨でした明日は晴れるそうです")


def test_the_authors_own_stop_is_followed():
    assert (
        stopped("本稿では，手法を述べる．次に結果を示します")
        == "本稿では，手法を述べる．次に結果を示します．"
    )


def test_a_stop_comes_before_the_linefeed_in_one_edit():
    text = "本日はお集まりいただきありがとうございます私は営業部で働いている者です"
    edits = kugiri.analyze(text, style="speech", stops=True).edits
    assert all(edit.start == edit.end for edit in edits)
    assert [edit.text for edit in edits if edit.start == text.index("私")] == ["。\n"]


def test_stops_keep_to_a_networks_limit():
    analysis = kugiri.analyze("今日は雨でした" * 20, network="x", stops=True)
    assert (analysis.edits, analysis.length.trimmed, analysis.parts) == ([], True, [])


def test_a_circled_number_takes_no_comma_in_any_pass():
    text = "①今日は晴れたので散歩に行きました②ありがとうございますまた来ます"
    once = kugiri.format(text, stops=True)
    assert "①今日" in kugiri.format(once, stops=True)


@pytest.mark.parametrize(
    "text",
    [
        "明日は雨が降るかも。\n傘を持って行きましょう。",
        "もっと早く始めればよかったんだよな……。まあ明日からまた頑張ります。",
        "今日は本当に疲れた…\n明日は休みます。",
        "採決の結果を申し上げます。\n我们下周再见",
    ],
)
def test_what_may_stand_before_a_stop(text):
    assert stopped(text.replace("。", "")) == text


def test_a_sentence_of_kanji_alone_is_japanese_beside_kana():
    assert _is_japanese("了解では始めます", 0, 2)
    assert not _is_japanese("了解\nでは始めます", 0, 2)


def test_no_stop_goes_where_a_long_text_was_only_cut_for_reading():
    things = "町", "店", "家", "村", "宿", "駅", "寺", "山"
    text = "".join(f"わたしがむかしよくあそんだ{thing}はもうどこにもない" for thing in things * 4)
    cuts = {passage.end for passage in passages(text) if passage.text.endswith("あそんだ")}
    edits = kugiri.analyze(text, style="article", commas=False, stops=True).edits
    assert cuts
    assert not cuts & {edit.start for edit in edits}
