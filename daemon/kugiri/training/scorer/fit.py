"""Fits the scorer."""

from itertools import islice
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from kugiri import weights
from kugiri.impressiveness.features import features
from kugiri.impressiveness.rhetoric import figures
from kugiri.impressiveness.terms import skeleton, terms
from kugiri.syntax.tokens import Tokenizer
from kugiri.training.corpora import rows, sentences

_ORDINARY = (
    "impressive/ordinary-tatoeba", "impressive/ordinary-aozora", "prose/article/blog", "prose/post/forum",
    "prose/speech/tokyo-assembly", "prose/post/party-chat", "prose/article/wikinews",
)  # fmt: skip


def train(corpora: Path, work: Path, models: Path) -> None:
    tokenizer = Tokenizer()
    labelled = [(row.text, True) for row in rows(corpora, "impressive/quotations")]
    for name in _ORDINARY:
        labelled += [
            (text, False) for row in islice(rows(corpora, name), 2500) for text in sentences(row.text)
        ]
    examples, labels = [], []
    for text, label in labelled:
        if sentence := terms(tokenizer.tokenize(text)):
            shape = skeleton(sentence)
            names = features(sentence, shape, figures(sentence, shape))
            examples.append(dict.fromkeys(names, len(names) ** -0.5))
            labels.append(label)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=10, class_weight="balanced").fit(vectorizer.fit_transform(examples), labels)
    fitted = zip(vectorizer.feature_names_, model.coef_[0].round(2).tolist(), strict=True)
    kept = {name: weight for name, weight in fitted if abs(weight) > 0.2}
    weights.write(models / "scorer.json", {"": float(model.intercept_[0]), **kept})
