import re
import shutil
import subprocess
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kugiri
from kugiri import documents
from kugiri.text.widths import width

SHORT = "雨が降ったので今日の試合は中止になりました"
LONG = "まず最初に去年の数字を見てください。売上は、前の年より一割ほど増えましたが、利益は変わっていません。"
# Each holds Japanese outside its cues, which stand for ¶.
FILES = {
    "srt": "1\n00:00:01,000 --> 00:00:09,000 X1:10 X2:20\n¶\n\n\n2\n00:00:09,000 --> 00:00:19,500\n¶\n",
    "vtt": (
        f"WEBVTT - {SHORT}\n\nSTYLE\n::cue {{ color: red }}\n\nNOTE {SHORT}\n\n{SHORT}\n"
        "00:01.000 --> 00:09.000 line:90% align:start\n¶\n\n7\n00:09.000 --> 00:19.500\n¶"
    ),
    "youtube": (
        "WEBVTT\nKind: captions\n\n00:00:01.000 --> 00:00:09.000 align:start position:0%\n \n¶\n\n"
        "00:00:09.000 --> 00:00:09.010\n \n \n\n00:00:09.010 --> 00:00:19.500\n¶\n \n"
    ),
    "ass": (
        f"[Script Info]\nTitle: {SHORT}\nScriptType: v4.00+\n\n[Events]\n"
        "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
        f"Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,{SHORT}\n"
        f"Dialogue: 0,0:00:01.00,0:00:09.00,Default,{SHORT},0,0,0,,¶\n"
        "Dialogue: 0,0:00:09.00,0:00:19.50,Default,,0,0,0,,¶\n"
    ),
}
TIMING = "1\n00:00:00,000 --> 00:00:10,000\n"


def formatted(source, **options):
    return kugiri.format(source, kind="subtitles", **{"width": 13} | options)


def cue(text, **options):
    return formatted(TIMING + text, **options).removeprefix(TIMING)


def cues(text, **options):
    blocks = formatted(TIMING + text, split_cues=True, **options).split("\n\n")
    return [block.split("\n", 2)[2] for block in blocks]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("form", FILES)
def test_only_the_text_of_cues_changes(form, line_end):
    frame = FILES[form].replace("\n", line_end)
    source = frame.replace("¶", SHORT)
    assert documents.read(source.encode(), "-").kind == "subtitles"
    result = formatted(source)
    linefeed = r"\\N" if form == "ass" else line_end
    assert re.fullmatch(re.escape(frame).replace("¶", rf"[\w、]{{1,13}}{linefeed}[\w、]{{1,13}}"), result)
    assert formatted(result) == result


@pytest.mark.parametrize(
    "text",
    [
        "はい。そうです。分かりました。行きます。",
        "値段を\n上げるのではなく価値を上げるんです",
        "雨が降ったので\n今日の試合は\n中止です",
        "雨が降ったので試合は中止ですがみんな元気に帰りました",
    ],
    ids=["sentences", "a long second line", "three lines", "no room for a comma"],
)
def test_two_lines_hold_whatever_they_can(text):
    lines = cue(text).split("\n")
    assert len(lines) == 2
    assert max(map(len, lines)) <= 13
    assert "".join(lines).replace("、", "") == text.replace("\n", "")


@pytest.mark.parametrize(
    "text",
    [
        "雨が降っ\nたよ",
        "- 行くの？\n- 行くよ。",
        "This line is not in Japanese, and is long.",
        "。",
        "<i>\n雨だ\n</i>",
        "縦\n書\nき",
        "雨が降ったので<br>今日の試合は中止",
        r"{\p1}m 0 0 l 100 0 100 100 0 100 m 0 0 l 100 0{\p0}雨",
    ],
)
def test_what_needs_nothing_stays(text):
    assert cue(text) == text


def test_speakers_and_translations_keep_their_own_lines():
    assert cue(f"- はい\n- {SHORT}").startswith("- はい\n- 雨")
    assert cue(f"はい\n（山田）{SHORT}").startswith("はい\n（山田）")
    [both] = cues(f"{LONG}\nLook at last year's figures first.")
    assert both.endswith("。\nLook at last year's figures first.")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("<v 山田>はい", f"<v 鈴木>{SHORT}"),
        ("<font color=red>はい</font>", f"<font color=blue>{SHORT}</font>"),
        ("「はい」", f"「{SHORT}」"),
        ("&lrm;はい", f"&lrm;- {SHORT}"),
        ("はい", "因为下雨所以今天的比赛取消了我们下周再见"),
    ],
)
def test_two_voices_never_share_a_line(first, second):
    assert cue(f"{first}\n{second}").startswith(f"{first}\n")


def test_a_split_leaves_each_voice_with_its_words():
    parts = cues(f"<v 山田>はいそうです\n<v 鈴木>（鈴木）{LONG}")
    assert all(part.count("<v") == 1 for part in parts[1:])
    assert not any(part.endswith("（鈴木）") for part in parts)


@pytest.mark.parametrize("end", ["00,020", "00,600"])
def test_no_part_of_a_split_cue_lasts_no_time(end):
    result = formatted(TIMING.replace("10,000", end) + f"え？{LONG}", split_cues=True)
    assert all(start < end for start, end in re.findall(r"(\S+) --> (\S+)", result))


@pytest.mark.parametrize("header", ["Format:", "; a comment\nFormat:", "; no Format:"])
def test_the_commas_between_the_fields_of_ass_are_not_the_authors(header):
    source = FILES["ass"].replace("Format:", header).replace("¶", SHORT)
    assert ",,雨が降ったので、今日の" in formatted(source, width=30, style="speech")


@pytest.mark.parametrize(
    "tagged",
    [
        "<i>雨が降ったので</i><font color='#ff0000'>今日の試合は</font>中止になりました",
        r"{\an8}{\b1}雨が降ったので{\b0}今日の試合は中止になりました",
        "<v 山田 太郎>雨が降ったので今日の<ruby>試合<rt>しあい</rt></ruby>は中止になりました",
    ],
)
def test_tags_stay_and_take_no_room(tagged):
    result = cue(tagged)
    assert re.sub("[、\n]", "", result) == tagged
    assert re.sub(r"<rt>.*</rt>|<.*?>|\{.*?\}", "", result) == cue(SHORT)


def test_a_sentence_is_read_across_cues():
    source = f"{TIMING}私たちは昨日、駅前の\n\n2\n00:00:10,000 --> 00:00:12,000\n店に行きました。\n"
    assert len(kugiri.analyze(source, kind="subtitles").sentences) == 1
    assert len(kugiri.analyze(source.replace(":10,000 -", ":15,000 -"), kind="subtitles").sentences) == 2


def test_commas_and_full_stops_become_spaces():
    text = "はい、<i>そうです。</i>「３．５だ。」と、\n言った。"
    assert cue(text, spaces=True, width=20) == "はい <i>そうです</i>\u3000「３．５だ」と\n言った"


def test_a_split_cue_shares_its_time_by_morae():
    first, second = "承りました、必ず伺います。", "ジョッシュ・ショーのショーチュウショップです。"
    result = formatted(f"{TIMING}{first}{second}\n\n2\n00:00:10,000 --> 00:00:11,000\nはい", split_cues=True)
    numbers, starts, ends = zip(*re.findall(r"(\d)\n00:00:(\S+) --> 00:00:(\S+)", result), strict=True)
    assert (numbers, starts, ends[1:]) == (
        ("1", "2", "3"),
        ("00,000", ends[0], "10,000"),
        ("10,000", "11,000"),
    )
    assert f"{first}\n\n" in result
    assert ends[0] > "05,000", "the first has fewer characters, but more morae"


def test_each_part_of_a_split_cue_has_its_tags():
    parts = cues(rf"{{\an8}}<i>{LONG}</i>")
    assert len(parts) > 1
    assert all(part.startswith(r"{\an8}<i>") and part.endswith("</i>") for part in parts)
    assert len(cues(rf"{{\k50}}{LONG}")) == 1, "karaoke is timed from the cue's start"


PIECES = [
    SHORT,
    "はい",
    "Wi-Fi",
    "2025年",
    *"、。？ \u3000「」😀\n",
    "\n- ",
    "<i>",
    "</i>",
    r"{\an8}",
    "&amp;",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map(
        lambda pieces: re.sub(r"\n\s*\n", "\n", "".join(pieces))
    ),
    st.fixed_dictionaries(dict.fromkeys(["split_cues", "spaces", "rewrite"], st.booleans())),
)
def test_no_word_is_lost_and_no_cue_is_broken(text, options):
    text = f"あ{text}ん"
    result = formatted(TIMING + text, **options)
    blocks = [block.split("\n", 2) for block in result.split("\n\n")]
    assert [block[0] for block in blocks] == [str(number + 1) for number in range(len(blocks))]
    assert all(line.strip() for block in blocks for line in block[2].split("\n"))
    assert formatted(result, **options) == result
    marks = re.compile(r"[、。\s]|</?i>|\{.*?\}" if options["split_cues"] else r"[、。\s]")
    assert marks.sub("", "".join(block[2] for block in blocks)) == marks.sub("", text)


@pytest.mark.parametrize("form", ["srt", "vtt", "ass"])
def test_ffmpeg_reads_subtitles_in_broadcast_shape(form, tmp_path):
    if not shutil.which("ffmpeg"):
        pytest.skip("ffmpeg is not installed")
    source = re.sub("STYLE\n.*\n\n", "", FILES[form]).replace("¶", LONG)
    (file := tmp_path / f"a.{form}").write_text(formatted(source, split_cues=True, spaces=True), "utf-8")
    command = ["ffmpeg", "-v", "error", "-i", file, "-c:s", "text", "-f", "srt", "-"]
    done = subprocess.run(command, check=True, capture_output=True, encoding="utf-8")
    blocks = [block.split("\n")[1:] for block in done.stdout.strip().split("\n\n")]
    times = [timing.split(" --> ") for timing, *_ in blocks]
    assert (times[0][0], times[-1][1], done.stderr) == ("00:00:01,000", "00:00:19,500", "")
    assert all(start < end == following for (start, end), (following, _) in pairwise(times))
    assert all(len(lines) <= 2 and max(map(width, lines)) <= 26 for _, *lines in blocks)
    assert (
        re.sub(r"\s", "", "".join("".join(lines) for _, *lines in blocks)) == re.sub("[、。]", "", LONG) * 2
    )


def test_a_cue_that_needs_many_lines_parts_no_word_to_save_one():
    result = cue(LONG, width=8)
    assert all(word in result for word in ("去年の", "ください", "増えました"))


def test_a_new_full_stop_counts_towards_the_width():
    text = "今日の試合は中止になりました"
    assert cue(text, stops=True, commas=False, width=15) == f"{text}。"
    assert "\n" in cue(text, stops=True, commas=False, width=14)


@pytest.mark.parametrize("dash", ["-", "- ", "－"])
def test_each_speakers_sentence_gets_its_stop(dash):
    following = f"\n\n2\n00:00:10,000 --> 00:00:12,000\n{dash}私も帰ります。"
    text = f"{dash}試合は中止になりました。\n{dash}それは残念でしたね。{following}"
    assert cue(text.replace("。", ""), stops=True, commas=False, width=20) == text


def test_a_second_speakers_dash_starts_the_line_of_its_words():
    assert cue("-本当ですか。 -はい、昨日の夜に聞きました。", width=15).split() == [
        "-本当ですか。",
        "-はい、昨日の夜に聞きました。",
    ]


def test_a_lines_last_mark_has_its_colour():
    text = '<font color="red"><i>試合は中止になりました。</i></font>'
    assert cue(text.replace("。", ""), stops=True) == text


def test_a_space_at_the_end_of_a_line_takes_no_room():
    first, second = "売上は一割ほど増えましたが", "利益はほとんど変わりません"
    assert cues(f"{first} {second}") == [cue(f"{first} {second}")] == [f"{first}\n{second}"]
