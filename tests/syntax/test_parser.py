import pytest


def sentences(engine, text):
    return [
        doc.text[sentence.start : sentence.end] for _, doc in engine.parse(text) for sentence in doc.sentences
    ]


def test_bunsetsu_and_heads(engine):
    text = "太郎は赤い本を花子に渡した。"
    sentence = engine.parser.sentence(text)
    assert [text[each.start : each.end] for each in sentence.bunsetsu] == [
        "太郎は",
        "赤い",
        "本を",
        "花子に",
        "渡した。",
    ]
    assert sentence.heads == (4, 2, 4, 4, -1)


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("私は|走る。", "topic"),
        ("降ったので|帰る。", "reason"),
        ("忙しいので|帰る。", "reason"),
        ("降ったけど|歩く。", "contrast"),
        ("降ったのに|歩く。", "contrast"),
        ("降れば|帰る。", "conditional"),
        ("降ったら|帰る。", "conditional"),
        ("食べて|学校へ向かう。", "te"),
        ("読んで|学校へ向かう。", "te"),
        ("歩きながら|話す。", "temporal"),
        ("書いた|手紙を送る。", "adnominal"),
        ("帰ると|彼は言った。", "conditional quotative"),
        ("しかし|雨だ。", "discourse"),
        ("本を|読む。", ""),
    ],
)
def test_clause_types(engine, text, clause):
    sentence = engine.parser.sentence(text.replace("|", ""))
    first = sentence.bunsetsu[0]
    assert first.end == text.index("|")
    assert first.clause in clause.split(" ")
    assert sentence.bunsetsu[-1].clause == "final"


@pytest.mark.parametrize(
    "cut",
    [
        "今日はとても楽しかったです😊|また行きたいです",
        "電車で寝過ごしてしまった笑|明日は気をつけます",
        "本日はお集まりいただきありがとうございます|私は営業部の者です",
        "新年のご挨拶\n|皆さまのご健康をお祈りします。",
        "今日は雨だったので\n家にいました。",
        "雨が降ってきた(´・ω・`)|天気予報は晴れだったのに",
        "家族で👪初めての旅行に行きました",
        "十年かけて、😊私たちは一本のねじを軽くしました。",
        "1️⃣まず材料を切ります",
        "庭の桜🌸がきれいに咲きました。",
    ],
)
def test_sentence_ends(engine, cut):
    assert sentences(engine, cut.replace("|", "")) == [part.strip() for part in cut.split("|")]


def test_the_analysis_ignores_commas_and_linefeeds(engine):
    def shape(text):
        sentence = engine.parser.sentence(text)
        return [len(each.tokens) for each in sentence.bunsetsu], sentence.heads

    assert shape("雨が降ったので、\n私は、傘を買った。") == shape("雨が降ったので私は傘を買った。")
