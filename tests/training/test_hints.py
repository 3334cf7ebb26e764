import gzip
import json

from kugiri.hints.topics import FILE, Associations
from kugiri.models import weights
from training import hints


def test_topics_are_tied_to_the_characteristic_words_seen_with_them(tmp_path):
    sayings = ["愛は勝利だ。", "愛と勝利と嫉妬。", "嫉妬の勝利。", "愛の嫉妬。"] * 5
    ordinary = ["結婚と愛と嫉妬。", "試合の勝利。", "工場の責任。"] * 10 + ["机と椅子と鉛筆。"] * 100
    texts = dict.fromkeys(hints.ORDINARY, ()) | {hints.SAYINGS: sayings, hints.ORDINARY[0]: ordinary}
    for name, rows in texts.items():
        path = tmp_path / f"{name}.jsonl.gz"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress("".join(json.dumps({"text": row}) + "\n" for row in rows).encode()))

    hints.train(tmp_path, tmp_path)

    learned = weights.read(tmp_path / FILE, Associations)
    assert list(learned["結婚"]) == ["愛"]  # 嫉妬 is characteristic, but not presentable
    assert list(learned["試合"]) == ["勝利"]
    assert "工場" not in learned  # 責任 is presentable, but in no saying
