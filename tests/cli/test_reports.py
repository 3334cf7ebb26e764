import json
import re

PADDED = "本日は司会を務めさせていただき、ご説明させていただき、ご案内させていただきたいと思います。"


def test_score_shows_what_the_json_holds(kugiri):
    text = "😀人生とは、\n夢を追い続ける旅である。\n\n会議は\x1b三時からです。"
    reply = json.loads(kugiri("score", "--json", input=text)[0])
    assert {"start": 2, "end": 4}.items() <= reply["highlights"][0].items()
    best, saying, notice = kugiri("score", input=text)[0].splitlines()
    assert best == f"{reply['score']:5.1f}  standard input"
    assert re.fullmatch(rf"{reply['score']:5.1f}    😀人生とは、夢を追い続ける旅である。  \[人生.*\]", saying)
    assert "会議は 三時からです。" in notice


def test_hints_give_their_place_and_can_be_muted(kugiri):
    kugiri.write("a.txt", f"挨拶\r\n\r\n{PADDED}")
    out, _ = kugiri("hints", "--style", "speech", "--locale", "en", "a.txt")
    column, quoted = re.search(
        r"^a\.txt:3:(\d+): advice: .*[a-z]{4}.* \[padding\]\n    (.*?)…?$", out, re.M
    ).groups()
    assert PADDED[int(column) - 1 :].startswith(quoted)
    assert "[padding]" not in kugiri("hints", "--style", "speech", "--mute", "padding", "a.txt")[0]
