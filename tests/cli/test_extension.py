import json
from pathlib import Path
from zipfile import ZipFile

from kugiri import __version__


def test_the_first_line_is_the_folder_to_load(kugiri):
    out, _ = kugiri("extension")
    manifest = json.loads((Path(out.splitlines()[0]) / "manifest.json").read_text("utf-8"))
    assert manifest["version"] == __version__
    assert "Load unpacked" in out


def test_each_store_gets_only_its_own_manifest_keys(kugiri):
    out, _ = kugiri("extension", "--zip", "--output", "配布 用")
    chrome, firefox = (ZipFile(kugiri.folder / line) for line in out.splitlines())
    with chrome, firefox:
        for_chrome, for_firefox = (json.loads(each.read("manifest.json")) for each in (chrome, firefox))
        assert chrome.namelist() == firefox.namelist()
        assert {*for_chrome["icons"].values(), "content/loader.js"} <= set(chrome.namelist())
    assert set(for_chrome["background"]) == {"service_worker", "type"}
    assert set(for_firefox["background"]) == {"scripts", "type"}
    assert set(for_firefox) - set(for_chrome) == {"browser_specific_settings"}
