"""Latin letters, which the dictionary seldom has a reading for."""

import re

_NAMES = """
    えー びー しー でぃー いー えふ じー えいち あい じぇー けー える えむ
    えぬ おー ぴー きゅー あーる えす てぃー ゆー ぶい だぶりゅー えっくす わい ぜっと
"""
_INITIALS = re.compile("([A-Z]{1,5})(s?)")


def spelled(word: str) -> str:
    """NHK and SDGs letter by letter; nothing for a word that is not initials."""
    match = _INITIALS.fullmatch(word)
    if not match:
        return ""
    names = _NAMES.split()
    return "".join(names[ord(letter) - ord("A")] for letter in match[1]) + ("ず" if match[2] else "")
