"""Plain text: all of it is prose, but for ruby's readings and a mail's headers, quotations and signature."""

import re

from kugiri.documents import ruby
from kugiri.documents.prose import Outline
from kugiri.text.spans import Span

_HEADER = "From|To|Cc|CC|Bcc|Reply-To|Subject|Date|Sent|X-[A-Za-z-]++|差出人|送信者|宛先|件名|送信日時"
_LINE_END = r"(?:\r\n?+|\n)"
_NOT_THE_WRITERS = re.compile(
    r"(?<![^\r\n])(?:"
    r"[ \t\u3000]{0,8}+[>＞](?![>＞][0-9０-９]|_?[<＜])[^\r\n]*"  # a quotation, unlike >>12 and >_<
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
_READ_OUT = re.compile(r"[(（](?<=[々一-鿿].)[ぁ-ゖー]{1,20}+[)）]")  # 東海林(しょうじ)


def outline(source: str) -> Outline:
    found = Outline()
    found.guarded += (Span(*match.span()) for match in _NOT_THE_WRITERS.finditer(source))
    found.unbroken += (Span(match.start() + 1, match.end() - 1) for match in _HEADING.finditer(source))
    found.closed += (Span(match.start() - 1, match.end()) for match in _READ_OUT.finditer(source))
    for whole, base in ruby.find(source, 0, len(source)):
        found.add_unit(whole, base)
    return found
