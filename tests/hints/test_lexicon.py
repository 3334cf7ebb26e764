"""The lexicons are data, so these tests are their compiler."""

import re

import pytest

from kugiri.analysis import KINDS
from kugiri.hints.conjugation import forms
from kugiri.hints.lexicon import lexicon, read

RULES = [rule for rules in lexicon().rules.values() for rule in rules]


def test_every_rule_has_a_kind_a_reason_in_each_locale_and_sound_conditions():
    for rule in RULES:
        assert rule.kind in KINDS
        assert rule.reason.ja.format("").endswith("。") and rule.reason.en.format("").endswith("."), rule
        assert not set("(){}|;→~ ") & set(rule.phrase + (rule.replacement or "")), rule
        assert set(rule.fields.get("for", "").split()) <= {"wedding", "funeral", "ceremony", "business"}
    for condition in {
        rule.fields.get(name, "") for rule in RULES for name in ("if", "unless", "subject", "quoted")
    }:
        re.compile(condition)


def test_a_fix_is_no_fault_of_the_same_kind():
    plain = {(rule.kind, rule.phrase) for rule in RULES if not {"if", "subject", "for"} & set(rule.fields)}
    assert [rule for rule in RULES if rule.mechanical and (rule.kind, rule.replacement) in plain] == []


def test_an_unknown_field_is_refused(tmp_path):
    (path := tmp_path / "cliche.txt").write_text("三つの袋 ; unles 給料\n", "utf-8")
    with pytest.raises(ValueError, match="unles 給料"):
        list(read(path))


def test_a_verb_in_a_fix_is_conjugated_as_the_dictionary_has_it(engine):
    """The class of a replacement's verb is told from its spelling, which a new rule could belie."""
    for phrase in {rule.replacement for rule in RULES if rule.mechanical and rule.replacement}:
        word = engine.parser.tokenizer.tokenize(phrase.replace("○", "話し") + "。")[-2].word
        if word.pos == "動詞" and word.surface == word.base and phrase.endswith("る"):
            assert forms(phrase).negative.endswith("ら") == word.conjugation.startswith("五段"), phrase
