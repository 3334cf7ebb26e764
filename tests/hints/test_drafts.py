"""Whole drafts through the engine: a reported mistake becomes a line of faulty.txt or sound.txt."""

from pathlib import Path

import pytest

from kugiri.options import Options


def lines(name):
    text = Path(__file__).with_name(name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def unbracketed(marked):
    return marked.replace("【", "").replace("】", "")


FAULTY = [line.split(" ", 1) for line in lines("faulty.txt")]


@pytest.mark.parametrize(("kind", "marked"), FAULTY)
def test_a_fault_gets_its_hint_on_its_words(advice, kind, marked):
    text = unbracketed(marked)
    start, end = marked.index("【"), marked.index("】") - 1
    sentence_start, sentence_end = text.rfind("。", 0, start) + 1, text.index("。", end - 1) + 1
    hints = advice(text)
    assert {hint.kind for hint in hints} == {kind}
    assert any(sentence_start <= hint.start <= start and end <= hint.end <= sentence_end for hint in hints)


@pytest.mark.parametrize(("kind", "marked"), FAULTY)
def test_a_muted_kind_is_silent(advice, kind, marked):
    assert kind not in {hint.kind for hint in advice(unbracketed(marked), muted_hints=(kind,))}


@pytest.mark.parametrize(("kind", "marked"), FAULTY)
def test_formatting_a_draft_keeps_its_hint(engine, advice, kind, marked):
    formatted = engine.analyze(unbracketed(marked), Options.of("speech", commas=False)).formatted
    assert {hint.kind for hint in advice(formatted.replace("\n", "\r\n"))} == {kind}


@pytest.mark.parametrize(("kind", "marked"), FAULTY)
def test_a_post_hears_only_of_clutter(advice, kind, marked):
    assert {hint.kind for hint in advice(unbracketed(marked), "post")} == {kind} & {"no_chain", "padding"}


@pytest.mark.parametrize("text", lines("sound.txt"))
def test_a_sound_draft_gets_no_advice(advice, text):
    assert advice(text) == []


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
    assert hint.count == len(text)
    assert hint.words[0].endswith("まいりましたが")


def test_a_long_quotation_is_not_the_speakers_to_cut(advice):
    assert advice("先生は「" + "今日も学び、明日も学び、" * 12 + "そして生きよ」と言いました。") == []
