import pytest

from kugiri.impressiveness.rhetoric import KINDS, figures
from kugiri.impressiveness.terms import plain

FOUND = [
    ("antithesis", "大切なのは【長さではなく、深さ】だ。"),
    ("antithesis", "問われているのは【財源ではなく、私たちの覚悟】です。"),
    ("antithesis", "【楽しいから笑うのではない、笑うから楽しいの】だ。"),
    ("antithesis", "必要なのは【才能じゃなくて習慣】だ。"),
    ("parallelism", "【賢者は自分を疑い、愚者は他人を疑う】。"),
    ("parallelism", "【志は高く、腰は低く】。"),
    ("parallelism", "【朝は希望に起き、夜は感謝に眠る】。"),
    ("repetition", "【人民の、人民による、人民】のための政治だ。"),
    ("repetition", "【夢を見て、夢を】追う。"),
    ("repetition", "【ともに悩み、ともに汗をかき、とも】に笑おう。"),
    ("repetition", "【前へ、前へ】進む。"),
    ("simile", "時間は【川のように】流れる。"),
    ("simile", "毎日が【夢みたいだ】。"),
    ("simile", "人生は【旅に似】ている。"),
    ("simile", "月日は【矢のごとし】。"),
    ("simile", "夜景は【まるで宝石だ】。"),
    ("metaphor", "【後悔とは、遅れて届いた知恵】である。"),
    ("metaphor", "【人生は旅】です。"),
    ("paradox", "【負けるが勝ち】。"),
    ("paradox", "【急がば回れ】。"),
    ("paradox", "人は【弱いからこそ強く】なれる。"),
    ("paradox", "【遠回りこそが一番の近道】だ。"),
    ("maxim", "【心が変われば、道も変わる】。"),
    ("maxim", "【努力すれば、必ず道は開けます】。"),
    ("maxim", "【言葉を粗末にする者は、考えを粗末にする】。"),
    ("question", "【誰が彼を笑えようか】。"),
    ("question", "【それが幸せではないでしょうか】。"),
    ("question", "【これ以上の喜びがあるだろうか】。"),
    ("call", "【ともに未来をつくりましょう】。"),
    ("call", "【大志を抱け】。"),
    ("call", "【失敗を恐れるな】！"),
    ("noun_ending", "勇気とは、怖いままで進む【力】。"),
    ("noun_ending", "見上げれば満天の【星】✨"),
]


@pytest.mark.parametrize(("kind", "marked"), FOUND)
def test_a_figure_is_found_with_its_span(tokenize, kind, marked):
    text = marked.replace("【", "").replace("】", "")
    found = [(it.start, it.end) for it in figures(plain(tokenize(text))) if it.kind == kind]
    assert found == [(marked.index("【"), marked.index("】") - 1)]


def test_every_kind_has_a_case():
    assert {kind for kind, _ in FOUND} == set(KINDS)


@pytest.mark.parametrize(
    "text",
    [
        "明日の会議は十時から第二会議室で行います。",
        "大人だけではなく子どもも来た。",
        "これは簡単ではない問題だ。",
        "彼はもう学生ではなくなった。",
        "手順は次のように変わります。",
        "このように設定します。",
        "彼とは高校からの友達だ。",
        "自己破産とは、借金を免除してもらう手続きです。",
        "明日雨が降れば中止です。",
        "書類を出さなければならない。",
        "会場はどこですか。",
        "駅はどこでしょうか。",
        "いつか誰かが来るだろう。",
        "資料を送ってください。",
        "おやすみなさい。",
        "そろそろ帰ろうと思う。",
        "成功と失敗の数を数える。",
        "会議の資料",
    ],
)
def test_plain_talk_has_no_figure(tokenize, text):
    assert figures(plain(tokenize(text))) == ()
