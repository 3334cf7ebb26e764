"""What Word draws from a description, as one line of text: EQ fields and equations."""

import re

from kugiri.documents.word.package import REMOVED, Element, local, value

_FIELD = re.compile(r"\s*(?:EQ\s+(?P<eq>.*)|MACROBUTTON\s+\S+\s(?P<prompt>.*))", re.IGNORECASE | re.DOTALL)
_UNSEEN = re.compile(
    r'\\\*\s*(?:"[^"]*+"|[^\s\\]++)\s*'  # the font and size of the reading
    r"|(?<=\()[○〇◯◎●□■△▲◇◆][,;]",  # 囲い文字: \o\ac(○,印)
)
# Furigana: \o\ad(\s\up 9(たかはし),髙橋). In 組み文字, \s\do follows, and both halves are text.
_READING = re.compile(r"\\s\\(?:up|do)\s*[-.\d]+\((?:\\.|[^\\()])*+\)[,;](?!\s*\\s\\)", re.IGNORECASE)
_FRACTION = re.compile(r"(\\f\([^(),;]*+)[,;]", re.IGNORECASE)
_SYNTAX = re.compile(r"\\([^A-Za-z])|\\[A-Za-z]+\s*[-.\d]*|[(),;]")

_LAYOUTS = {
    "f": "{num}/{den}",
    "sSup": "{e}^{sup}",
    "sSub": "{e}_{sub}",
    "sSubSup": "{e}_{sub}^{sup}",
    "rad": "{deg}√{e}",
}
_PART = re.compile(r"\{(\w+)\}")
_OPERATOR = re.compile(r"[-+−±×÷/ ]")


def field_text(instruction: str) -> str | None:
    """None for a field that shows its stored result."""
    if not (match := _FIELD.fullmatch(instruction)):
        return None
    if match["eq"] is None:
        return match["prompt"].strip()
    drawn = _FRACTION.sub(r"\1/", _READING.sub("", _UNSEEN.sub("", match["eq"])))
    return _SYNTAX.sub(lambda sign: sign[1] or "", drawn).strip()


def equation_text(element: Element) -> str:
    tag = local(element)
    if tag == "t":
        return element.text or ""
    if tag in REMOVED:
        return ""
    if tag in _LAYOUTS:
        parts = {local(child): _grouped(equation_text(child)) for child in element}
        return _PART.sub(lambda name: parts.get(name[1], ""), _LAYOUTS[tag])
    parts_in_order = [text for child in element if (text := equation_text(child))]
    if tag == "d":
        opening, closing = value(element, "dPr", "begChr"), value(element, "dPr", "endChr")
        between = (value(element, "dPr", "sepChr") or "|").join(parts_in_order)
        return f"{'(' if opening is None else opening}{between}{')' if closing is None else closing}"
    if tag == "acc":  # a combining sign, as in x̄
        return "".join(parts_in_order) + (value(element, "accPr", "chr") or "\u0302")
    if tag == "nary":
        return " ".join([value(element, "naryPr", "chr") or "∫", *parts_in_order])
    return (" " if tag in ("m", "mr", "eqArr", "func", "oMathPara") else "").join(parts_in_order)


def _grouped(text: str) -> str:
    return f"({text})" if _OPERATOR.search(text) and not text.startswith("(") else text
