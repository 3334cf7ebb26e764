"""Precision by round of bootstrapping. `python -m training.scorer.rounds` prints its plot as SVG."""

from collections import defaultdict
from collections.abc import Mapping

from training.scorer.examples import judgments

_PAPER = {0: 0.06, 1: 0.26, 2: 0.29, 5: 0.31, 10: 0.40}


def precisions() -> list[float]:
    """The share of yes among the sentences asked about in each round."""
    answers = defaultdict(list)
    for judgment in judgments().values():
        if judgment.round is not None:
            answers[judgment.round].append(bool(judgment.impressive))
    return [sum(found) / len(found) for _, found in sorted(answers.items())]


def _x(number: int) -> int:
    return 60 + 54 * number


def _y(precision: float) -> int:
    return round(260 - 300 * precision)


def _text(x: int, y: int, text: str, anchor: str = "middle", colour: str = "#333") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def _series(points: Mapping[int, float], colour: str, name: str, legend_y: int) -> list[str]:
    path = " ".join(f"{_x(number)},{_y(precision)}" for number, precision in points.items())
    return [
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>',
        *(f'<circle cx="{_x(at)}" cy="{_y(value)}" r="4" fill="{colour}"/>' for at, value in points.items()),
        _text(_x(10), legend_y, name, "end", colour),
    ]


def plot() -> str:
    parts = [
        '<rect width="640" height="310" fill="white"/>',
        _text(330, 300, "Round"),
        _text(20, 24, "Precision", "start"),
    ]
    for precision in 0.0, 0.2, 0.4, 0.6:
        parts.append(f'<path d="M{_x(0)} {_y(precision)}H{_x(10)}" stroke="#ddd"/>')
        parts.append(_text(48, _y(precision) + 4, f"{precision:.1f}", "end"))
    parts += [_text(_x(number), 280, str(number)) for number in range(11)]
    parts += _series(
        dict(enumerate(precisions())), "#1f5fa8", "kugiri: the best 50 of 10,000 corpus sentences", 36
    )
    parts += _series(_PAPER, "#a8551f", "The paper: its SVM on web pages, with its own judge", 56)
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 310" style="font: 13px sans-serif">'
    return "\n".join([head, *parts, "</svg>"])


if __name__ == "__main__":
    print(plot())
