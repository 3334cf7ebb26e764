import pytest

import kugiri

LONG = "納期については来月中旬までにお願いしたいのですが可能であればもう少し早めていただけると助かります。"


@pytest.mark.parametrize("kind", ["text", "markdown"])
@pytest.mark.parametrize(
    ("ruby", "base"),
    [
        ("窮屈《きゅうくつ》", "窮屈"),
        ("｜秋桜の畑《こすもすのはたけ》", "秋桜の畑"),
        ("|自由《フリーダム》", "自由"),
        ("{五十嵐|い|がら|し}", "五十嵐"),
        ("[[rb:窮屈 > きゅうくつ]]", "窮屈"),
        ("｜秋桜の畑（こすもすのはたけ）", "秋桜の畑"),
        ("《《窮屈》》", "窮屈"),
        ("窮屈［＃「窮屈」に傍点］", "窮屈"),
    ],
)
def test_ruby_is_one_unit_and_reads_as_its_base(ruby, base, kind):
    frame = "人生は{}だと思っていたが旅に出てみると世界は広かった。"
    with_ruby, without = (kugiri.analyze(frame.format(it), kind=kind) for it in (ruby, base))
    assert with_ruby.formatted == without.formatted.replace(base, ruby)
    assert with_ruby.score == without.score
    assert ruby in kugiri.format(frame.format(ruby), kind=kind, width=3)


def test_spans_take_in_the_ruby_at_their_edges():
    text = "｜秋桜《こすもす》が咲いた。\n\n{五十嵐|いがらし}さんの笑顔《えがお》"
    assert [text[it.start : it.end] for it in kugiri.analyze(text).sentences] == text.split("\n\n")


def test_a_heading_or_a_comment_stays_on_its_line():
    assert "\n" not in kugiri.format(f"# {LONG}{LONG}")


def test_a_network_counts_the_readings_too():
    assert kugiri.analyze("窮屈《きゅうくつ》だ", network="x").length.count == 20


@pytest.mark.parametrize(
    "part",
    [
        f"> {LONG}\n>> {LONG}\n",
        f"＞{LONG}\n",
        f"Subject: {LONG}\n {LONG}\n",
        f"件名：{LONG}\n",
        f"-----Original Message-----\n\n{LONG}\n",
        f"X-Note: {LONG}\n",
        f"________________\n差出人: 佐々木\n送信日時: 今日\n\n{LONG}\n",
        "2025年1月6日(月) 10:00 株式会社あおぞら商事の営業部の佐々木 <a@example.com>:\n",
        f"━━━━━━━━━━\n{LONG[:-1]}\nTEL 03-0000-0000\n━━━━━━━━━━\n",
        f"-- \n佐々木 誠\n{LONG[:-1]}\n",
    ],
)
@pytest.mark.parametrize("rewrite", [False, True])
def test_only_the_body_of_a_mail_is_edited(part, rewrite):
    body = kugiri.format(LONG, style="speech", rewrite=rewrite)
    assert body != LONG
    assert kugiri.format(f"{LONG}\n{part}", style="speech", rewrite=rewrite) == f"{body}\n{part}"


@pytest.mark.parametrize("opening", [">>12 ", "--\n"])
def test_what_only_looks_like_a_part_of_a_mail_is_prose(opening):
    assert "、" in kugiri.format(opening + LONG, style="speech")
