"""The impressiveness paper's first step: a writer who quotes a sentence often says what they made of it."""

import re
from collections.abc import Iterator

from kugiri.documents.streams import Chunk
from kugiri.impressiveness.teaching.labels import Label
from kugiri.impressiveness.teaching.sentences import sentences

_SAYING = (
    "言葉|ことば|コトバ|一言|ひとこと|ひと言|一文|一節|文章|文"
    "|台詞|セリフ|せりふ|名言|格言|フレーズ|メッセージ|歌詞|教え"
)
_MOVED = (
    "感動|感銘|感激|励まされ|救われ|勇気[づ付]けられ|(?:勇気|元気)を(?:もら|貰)|支えられ|背中を押され|[ぐグ][っッ]と[き来]"
    "|[心胸](?:を打たれ|を動かされ|に残|に響|に刺さ|に[し染沁]み)|印象に残|座右の銘|忘れられ(?:ない|ません)"
)
_DENIED = "[ぁ-ん、]{0,6}?(?:な[いかく]|ません|ず)"  # 感動しなかった
_CUE = re.compile(
    "[、,，]?(?:と(?:いう|言う|云う)|っていう|って|との)(?:[^、。「」]{1,8}の)?(?:"
    f"(?P<moved>(?:{_SAYING})(?:[にがはでを][^。！？「」]{{0,12}}?)(?:{_MOVED})(?!{_DENIED}))"
    "|例?文(?![一-鿿]))"  # not 文化 or 文字
)
# What stands before the cue: a quotation in brackets, or else the sentence so far.
_QUOTED = re.compile(r"(?:「([^「」]+)」|『([^『』]+)』|“([^“”]+)”|\"([^\"]+)\"|([^。！？「」『』”\"]+))\Z")
_LONGEST = 200


def candidates(chunk: Chunk) -> Iterator[Label]:
    """「…」という言葉に感動した gives a positive candidate, and 「…」という文 a negative one."""
    for line, _ in sentences(chunk, lambda text: _CUE.search(text.replace("\n", ""))):
        for cue in _CUE.finditer(line.text):
            quoted = _QUOTED.search(line.text, max(cue.start() - _LONGEST, 0), cue.start())
            if quoted and 4 <= len(text := "".join(quoted.groups("")).strip()) < _LONGEST:
                yield Label(text, cue["moved"] is not None, f"{line.source}:{line.line}")
