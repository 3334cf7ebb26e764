"""Plain text is all prose, but for ruby, timestamps, and a mail's headers, quotations and signature."""

import re

from kugiri.documents import ruby
from kugiri.documents.prose import Markup, Outline
from kugiri.text.spans import Span

_HEADER = "From|To|Cc|CC|Bcc|Reply-To|Subject|Date|Sent|X-[A-Za-z-]++|差出人|送信者|宛先|件名|送信日時"
_LINE_END = r"(?:\r\n?+|\n)"
_NOT_THE_WRITERS = re.compile(
    r"[\r\n]("  # a pattern that starts with a character is searched for many times faster
    r"[ \t\u3000]{0,8}+[>＞](?![>＞][0-9０-９]|_?[<＜])[^\r\n]*"  # a quotation, unlike >>12 and >_<
    rf"|[ \t]{{0,8}}+(?:[|｜] |(?!{ruby.AFTER_A_BAR})[|｜│](?![^(（\s]{{0,8}}[)）]))[^\r\n]*"  # and |ω・)
    r"|\[[a-z]{2,6}:[^\]\r\n]*+\](?![^\r\n])"  # a header of LRC: [ti:題名]
    rf"|(?:From|差出人)[:：][^\r\n]*+{_LINE_END}(?:Sent|送信日時)[:：](?s:.*)"  # how Outlook quotes
    r"|[^\r\n]*+(?:(?<=>:)|(?<=wrote:)|(?<=のメール:)|(?<=書きました:))"  # who wrote a quotation, and when
    rf"|(?:{_HEADER})[:：][^\r\n]*+(?:{_LINE_END}[ \t][^\r\n]*+)*+"
    r"|-{2,9} ?(?i:original message|forwarded message|元のメッセージ|転送メッセージ) ?--(?s:.*)"
    # A signature. Where sentences follow the dashes, they only divide a draft.
    rf"|(?:-- ?|[-=*_─━＝＊]{{8,}}+(?=(?s:.{{0,400}}?)(?:〒|(?i:tel)\b|@)))"
    rf"(?:{_LINE_END}[^\r\n。]{{0,60}}+){{1,12}}+\s*+\Z"
    r")"
)
_HEADING = re.compile(r"#(?<![^\r\n]#)#{0,5}+ [^\r\n]*+")  # or a comment, as in a commit message
# A line of LRC, [00:12.34], or of Whisper, [00:00.000 --> 00:04.000].
_TIMED_LINE = re.compile(r"(\[(?<![^\r\n]\[)[0-9]++[:.][0-9](?:[-0-9:.,s >]|\]\[)*+\][ \t]*+)[^\r\n]*+")
_READ_OUT = re.compile(r"[(（](?<=[々一-鿿].)[ぁ-ゖー]{1,20}+[)）]")  # 東海林(しょうじ)


def outline(source: str) -> Outline:
    found = Outline()
    found.guarded += (
        Span(match.start(), match.end() - 1) for match in _NOT_THE_WRITERS.finditer("\n" + source)
    )
    found.unbroken += (Span(match.start() + 1, match.end() - 1) for match in _HEADING.finditer(source))
    found.closed += (Span(match.start() - 1, match.end()) for match in _READ_OUT.finditer(source))
    for line in _TIMED_LINE.finditer(source):
        found.markup.append(Markup(*line.span(1), opens=True))
        found.unbroken.append(Span(*line.span()))
    for whole, base in ruby.find(source):
        found.add_unit(whole, base)
    return found
