from kugiri.documents.streams import Chunk
from kugiri.impressiveness.teaching import lesson
from kugiri.impressiveness.teaching.labels import opened

SAYING = "人生とは、自分をつくる旅である。"
TEXTS = [
    "資料を三部印刷した。",
    SAYING,
    "駅前に新しい店ができた。",
    "雨が降ってきました。",
    "会議は十時に始まります。",
]


def run(answers, questions):
    asked, replies = [], iter(answers.split())

    def ask(found, *_):
        asked.append(found.sentence.text)
        return next(replies)

    with opened() as store:
        rounds = list(lesson.rounds((Chunk("a", 1, text, False) for text in TEXTS), store, ask, questions))
        return asked, rounds, {label.text: label.impressive for label in store.all()}


def test_the_best_is_asked_first_and_undo_takes_an_answer_back():
    asked, rounds, known = run("undo no undo yes skip no undo quit", questions=5)
    assert asked[:4] == [SAYING, SAYING, asked[4], SAYING]
    assert (rounds, known) == ([(5, 1, 0)], {SAYING: True})


def test_rounds_take_new_batches_and_then_finish_the_last(monkeypatch):
    monkeypatch.setattr(lesson, "BATCH", 3)
    asked, rounds, _ = run("yes no skip", questions=1)
    assert rounds == [(3, 1, 0), (2, 0, 1), (1, 0, 0)]
    assert {*asked} == {SAYING, *TEXTS[3:]}


def test_a_labelled_sentence_is_not_asked_about_again():
    run("yes quit", questions=5)
    asked, _, _ = run("skip skip skip skip", questions=5)
    assert sorted(asked) == sorted({*TEXTS} - {SAYING})
