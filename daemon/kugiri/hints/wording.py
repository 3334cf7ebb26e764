"""Hints in words: one line each, saying what is the matter and what to try."""

from typing import Literal

from kugiri.hints.hint import Hint

Locale = Literal["ja", "en"]

# By kind, or by kind and case. {0}, {1} and {2} are the hint's words.
_MESSAGES: dict[str, dict[Locale, str]] = {
    "quotable": {
        "ja": "心に残りそうな一文です。前後に間を置くと、いっそう引き立ちます。",
        "en": "A quotable line. Give it room, with a pause before and after.",
    },
    "rhetoric antithesis": {
        "ja": "対比が効いていて、言いたいことが際立っています。",
        "en": "Antithesis: the contrast makes your point stand out.",
    },
    "rhetoric parallelism": {
        "ja": "同じ形を並べた対句が、心地よいリズムを生んでいます。",
        "en": "Parallelism: the matching phrases give it rhythm.",
    },
    "rhetoric repetition": {
        "ja": "言葉の繰り返しが、印象を強めています。",
        "en": "Repetition: the returning word drives it home.",
    },
    "rhetoric simile": {
        "ja": "たとえ（直喩）のおかげで、情景が目に浮かびます。",
        "en": "A simile: it gives people something to picture.",
    },
    "rhetoric metaphor": {
        "ja": "「AはBだ」と一言で言い切る見立て（隠喩）が、印象に残ります。",
        "en": "A metaphor: it says much in one image.",
    },
    "rhetoric paradox": {
        "ja": "意外な逆説が、はっと考えさせます。",
        "en": "A paradox: it makes people stop and think.",
    },
    "rhetoric maxim": {
        "ja": "格言のような言い切りで、覚えやすい形です。",
        "en": "A maxim: its shape is easy to remember.",
    },
    "rhetoric question": {
        "ja": "問いかけが、相手を話に引き込みます。",
        "en": "A rhetorical question: it draws people in.",
    },
    "rhetoric call": {
        "ja": "呼びかけが、相手の背中を押します。",
        "en": "A call to action: it gives people something to do.",
    },
    "rhetoric noun_ending": {
        "ja": "体言止めが、余韻を残しています。",
        "en": "Ending on a noun lets the line linger.",
    },
    "long_sentence": {
        "ja": "一息で読むには長い文です（{count}字）。「{0}」のところで文を分けてみましょう。",
        "en": "Too long for one breath ({count} characters). Try ending a sentence at 「{0}」.",
    },
    "long_sentence no_clause": {
        "ja": "一息で読むには長い文です（{count}字）。結論を先に言い、説明は次の文に回してみましょう。",
        "en": "Too long for one breath ({count} characters). Try moving details to a new sentence.",
    },
    "distant_subject": {
        "ja": "主語「{0}」と述語「{1}」が{count}字離れています。近づけるか、文を分けてみましょう。",
        "en": "The subject 「{0}」 is {count} characters from its predicate 「{1}」. Try moving it closer.",
    },
    "repeated_ending": {
        "ja": "文末の「{0}」が3回続いています。二つの文をつなぐか、一つを別の結び方に変えてみましょう。",
        "en": "Three sentences running end in 「{0}」. Try joining two, or ending one another way.",
    },
    "mixed_register plain": {
        "ja": "です・ます調の中で、「{0}」がだ・である調になっています。です・ます調にそろえてみましょう。",
        "en": "「{0}」 is in the plain style (だ・である) in a polite draft. Try です・ます here too.",
    },
    "mixed_register polite": {
        "ja": "だ・である調の中で、「{0}」がです・ます調になっています。だ・である調にそろえてみましょう。",
        "en": "「{0}」 is in the polite style (です・ます) in a plain draft. Try だ・である here too.",
    },
    "no_chain": {
        "ja": "「の」が{count}回続いています。一つを省くか、「〜にある」などに言い換えてみましょう。",
        "en": "A chain of {count} の. Try dropping one, or turning one into a verb such as 〜にある.",
    },
    "padding": {
        "ja": "{words}が重なって、回りくどくなっています。省いて言い切ってみましょう。",
        "en": "Padding piles up here: {words}. Try saying it outright.",
    },
    "padding humble": {
        "ja": "「させていただく」が{count}回続いています。「します」「いたします」に言い換えてみましょう。",
        "en": "させていただく comes {count} times in close succession. Try します or いたします.",
    },
    "homophone": {
        "ja": "「{0}」は、耳で聞くと「{1}」と紛らわしい言葉です。「{2}」と言い添えてみましょう。",
        "en": "A listener may hear 「{0}」 as 「{1}」. Try adding 「{2}」 after it.",
    },
    "flat_close": {
        "ja": "結びの印象が弱めです。{idea}{pattern}みましょう。",
        "en": "The close falls flat. Try {pattern}{idea}.",
    },
    "flat_passage": {
        "ja": "肝心なところですが、印象が弱めです。{idea}{pattern}みましょう。",
        "en": "This key passage falls flat. Try {pattern}{idea}.",
    },
}
_IDEA: dict[Locale, str] = {"ja": "{}などの言葉を使い、", "en": ", with a word such as {}"}
_PATTERNS: dict[str, dict[Locale, str]] = {
    "antithesis": {"ja": "「AではなくBです」と対比させて", "en": "a contrast (AではなくBです)"},
    "parallelism": {
        "ja": "「Aを、Bを、そしてCを」と三つ重ねて",
        "en": "a list of three (Aを、Bを、そしてCを)",
    },
    "call": {"ja": "「ともに〜しましょう」と呼びかけて", "en": "a call to action (ともに〜しましょう)"},
    "maxim": {"ja": "「AこそがBです」と短く言い切って", "en": "a short maxim (AこそがBです)"},
}


def message(hint: Hint, locale: Locale) -> str:
    template = _MESSAGES.get(f"{hint.kind} {hint.case}") or _MESSAGES[hint.kind]
    words = "".join(f"「{word}」" for word in hint.words)
    return template[locale].format(
        *hint.words,
        count=hint.count,
        words=words,
        idea=_IDEA[locale].format(words) if words else "",
        pattern=_PATTERNS[hint.case][locale] if hint.case in _PATTERNS else "",
    )
