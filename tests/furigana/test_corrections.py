from kugiri.furigana import Correction


def own(pieces):
    return [(piece.text, piece.reading, piece.morae) for piece in pieces if piece.check == "own"]


def test_a_correction_replaces_the_reading_and_its_morae_everywhere(pieces):
    found = pieces("東海林さん、東海林さん", Correction("東海林", "とうかいりん"))
    assert own(found) == [("東海林", "とうかいりん", 6)] * 2


def test_it_may_span_pieces_but_never_cuts_one(pieces):
    found = pieces("東京の山田花子", Correction("東", "あずま"), Correction("山田花子", "やまだかこ"))
    assert own(found) == [("山田花子", "やまだかこ", 5)]
    assert "".join(piece.text for piece in found) == "東京の山田花子"


def test_one_for_a_place_outranks_one_for_everywhere_and_ignores_commas(pieces):
    corrections = [
        Correction("明日", "あした"),
        Correction("明日", "みょうにち", before="では", after="また"),
    ]
    assert [reading for _, reading, _ in own(pieces("では、明日、また明日", *corrections))] == [
        "みょうにち",
        "あした",
    ]
