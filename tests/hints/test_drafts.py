"""Whole drafts through the engine. A reported mistake becomes a line of one of the .txt files."""

import pytest

from kugiri.analysis import apply
from kugiri.options import Options


def unbracketed(marked):
    return marked.replace("【", "").replace("】", "")


def fixed(text, hints):
    return apply(text, sorted((edit for hint in hints for edit in hint.edits), key=lambda edit: edit.start))


def test_a_fault_gets_its_hint_on_its_words(advice, faulty):
    kind, marked = faulty.split(" ", 1)
    text = unbracketed(marked)
    start, end = marked.index("【"), marked.index("】") - 1
    sentence_start, sentence_end = text.rfind("。", 0, start) + 1, text.index("。", end - 1) + 1
    hints = [hint for hint in advice(text) if hint.kind == kind]
    assert any(sentence_start <= hint.start <= start and end <= hint.end <= sentence_end for hint in hints)
    assert kind not in {hint.kind for hint in advice(text, muted_hints=(kind,))}


def test_formatting_a_draft_keeps_its_hint(engine, advice, faulty):
    kind, text = unbracketed(faulty).split(" ", 1)
    formatted = engine.format(text, Options.of("speech", commas=False))
    assert kind in {hint.kind for hint in advice(formatted.replace("\n", "\r\n"))}


def test_a_post_hears_only_of_clutter(advice, faulty):
    kind, text = unbracketed(faulty).split(" ", 1)
    assert {hint.kind for hint in advice(text, "post")} == {kind} & {"no_chain", "padding"}


def test_a_fix_mends_its_fault(advice, fixes):
    kind, occasion, text, *after = fixes.split(" ")
    chosen = {} if occasion == "-" else {"occasion": occasion}
    hints = advice(text, **chosen)
    assert {hint.kind for hint in hints} == {kind}
    assert [fixed(text, hints)] == (after or [text])
    assert not after or advice(after[0], **chosen) == []


def test_a_post_is_not_coached(advice, fixes):
    kind, _, text, *_ = fixes.split(" ")
    assert {hint.kind for hint in advice(text, "post")} == {kind} & {"comma", "padding"}


def test_a_sound_draft_gets_no_advice(advice, sound):
    occasion, text = sound.split(" ", 1) if sound[0].islower() else (None, sound)
    assert advice(text, occasion=occasion) == []


def test_a_fix_keeps_the_lines_and_the_kanji_around_it(advice):
    text = "😀髙橋社長が\r\nご覧に\r\nなられました。"
    assert fixed(text, advice(text)) == "😀髙橋社長が\r\nご覧に\r\nなりました。"


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("お店の名前は一番最初です。", {"protected_words": ("一番最初",)}),
        ("#一番最初 を付けてください。", {}),
        ("例です。\n\n```\n一番最初に食べれる。\n```\n", {"markdown": True}),
        ("手紙にはこうあります。\n\n> 一番最初に食べれます。\n", {"markdown": True}),
    ],
)
def test_what_is_protected_or_quoted_is_not_corrected(advice, text, chosen):
    assert advice(text, **chosen) == []


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("**昨日**は何でも食べれました。", "**昨日**は何でも食べられました。"),
        ("これは**一番**最初の例です。", "これは**一番**最初の例です。"),
    ],
)
def test_a_fix_never_disturbs_markup(advice, text, after):
    hints = advice(text, markdown=True)
    assert hints and fixed(text, hints) == after


def test_a_footnote_may_be_plain_in_a_polite_article(advice):
    text = (
        "設定を変えます[^1]。次に再起動します。これで完了です。\n\n[^1]: 既定では無効である。変更は任意だ。\n"
    )
    assert advice(text, "article", markdown=True) == []


@pytest.mark.parametrize(
    ("clause", "close", "ending"),
    [
        ("続けてきましたが、", "見直します。", "続けてきました。しかし、"),
        ("続けてきたのですが、", "見直します。", "続けてきたのです。"),
        ("続けてきたので、", "見直します。", "続けてきました。そのため、"),
        ("続けてきたので、", "見直す。", "続けてきた。そのため、"),
        ("続けておりまして、", "見直します。", "続けております。"),
        ("続け、", "見直しました。", "続けました。そして、"),
        ("続け、", "見直します。", "続け、"),  # its tense would be a guess
    ],
)
def test_a_cut_makes_two_whole_sentences(advice, clause, close, ending):
    first = "山あいの小さな町に住む大勢の子どもたちのために、"
    first += "地元の農家と学校が手を取り合う新しい給食づくりの試みを十年にわたって"
    second = "町の外から移り住んだ若い家族にも喜ばれる献立と、"
    second += "畑から教室まで野菜を毎朝届ける昔ながらの仕組みを、この春から全面的に"
    text = first + clause + second + close
    hints = [hint for hint in advice(text) if hint.kind == "long_sentence"]
    assert len(hints) == 1
    assert fixed(text, hints) == first + ending + second + close


def test_headings_and_list_items_have_no_register(advice):
    text = (
        "未来をつくる\n\n三つの約束をします。\n\n・無駄を省く。\n\n・情報は公開する。\n\nともに進みましょう。"
    )
    assert advice(text) == []


def test_a_reader_is_not_warned_of_homophones(advice):
    assert advice("兄は私立の高校に通い、妹は市立の高校に通っています。", "article") == []


def test_a_long_sentence_is_cut_at_a_clause_end_near_its_middle(advice):
    text = (
        "皆様に支えられて今年で創業三十年を迎えることができた当社は、地域のお客様に寄り添いながら事業を広げて"
        "まいりましたが、今後は海外にも目を向け、若い社員の力を生かして新しい市場を切り開き、次の三十年に向けた"
        "土台をつくっていきたいと考えております。"
    )
    [hint] = advice(text, muted_hints=("distant_subject",))
    assert f"{len(text)}字" in hint.message
    assert "まいりましたが」" in hint.message


def test_a_long_quotation_is_not_the_speakers_to_cut(advice):
    assert advice("先生は「" + "今日も学び、明日も学び、" * 12 + "そして生きよ」と言いました。") == []
