"""Figures are learned, so these hold floors over many sentences, and no one sentence must pass."""

from kugiri.impressiveness.network import FIGURES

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
PLAIN = [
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
]


def figures(engine, text):
    return [figure for sentence in engine.analyze(text).sentences for figure in sentence.figures]


def test_most_figures_are_found_where_they_are(engine):
    kinds = []
    for kind, marked in FOUND:
        start, end = marked.index("【"), marked.index("】") - 1
        for it in figures(engine, marked.replace("【", "").replace("】", "")):
            shared = min(end, it.end) - max(start, it.start)
            if it.kind == kind and 2 * shared >= max(end - start, it.end - it.start):
                kinds.append(kind)
    assert len(kinds) >= 0.5 * len(FOUND)
    assert len({*kinds}) >= len(FIGURES) - 2


def test_plain_talk_seldom_has_a_figure(engine):
    assert len([text for text in PLAIN if figures(engine, text)]) <= 2
