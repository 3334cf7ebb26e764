import pytest

from kugiri.errors import KugiriError
from kugiri.models import weights


@pytest.fixture
def upper(tmp_path):
    (tmp_path / "lower.onnx").write_bytes(b"lower")
    weights.write(tmp_path / "upper.json", {"bias": 1.5}, fitted_on=("lower.onnx",))
    return tmp_path / "upper.json"


def test_weights_read_back(upper):
    assert weights.read(upper, dict[str, float]) == {"bias": 1.5}


def test_weights_fitted_on_another_model_are_refused(upper):
    upper.with_name("lower.onnx").write_bytes(b"retrained")
    with pytest.raises(KugiriError, match=r"lower\.onnx.*not the file that upper\.json was fitted on"):
        weights.read(upper, dict[str, float])


def test_another_format_is_refused(upper):
    upper.write_text(upper.read_text().replace('"format":1', '"format":2'))
    with pytest.raises(KugiriError, match="its format is 2"):
        weights.read(upper, dict[str, float])


def test_the_shipped_weights_are_small_and_hold_no_pickle():
    files = [path for path in weights.SHIPPED.rglob("*") if path.is_file() and ".py" not in path.suffix]
    assert {path.suffix for path in files} <= {".json", ".npz", ".onnx"}
    assert sum(path.stat().st_size for path in files) <= 30_000_000
