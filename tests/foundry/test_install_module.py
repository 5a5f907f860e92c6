import json
import re
import shutil
import sys
import zipfile
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from click.testing import CliRunner

from bridge import __version__
from bridge.cli import rollbridge
from bridge.paths import MODULE

USUAL = {
    "win32": "AppData/Local/FoundryVTT",
    "darwin": "Library/Application Support/FoundryVTT",
    "linux": ".local/share/FoundryVTT",
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in ("LOCALAPPDATA", "XDG_DATA_HOME", "FOUNDRY_VTT_DATA_PATH"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def run(*args):
    return CliRunner().invoke(rollbridge, ["install-module", *map(str, args)], catch_exceptions=False)


def user_data(folder):
    (folder / "Data").mkdir(parents=True)
    (folder / "Config").mkdir()
    return folder


def installed(data):
    return (data / "modules/rollbridge/scripts/main.mjs").is_file()


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize(("platform", "usual"), [*USUAL.items(), ("linux", "FoundryVTT")])
def test_the_usual_folder_is_found(home, monkeypatch, platform, usual):
    monkeypatch.setattr(sys, "platform", platform)
    user_data(home / usual)
    assert str(home / usual) in run().stdout
    assert installed(home / usual / "Data")


@pytest.mark.parametrize(
    ("platform", "variable", "below"),
    [
        ("win32", "LOCALAPPDATA", "FoundryVTT"),
        ("linux", "XDG_DATA_HOME", "FoundryVTT"),
        ("darwin", "FOUNDRY_VTT_DATA_PATH", ""),
    ],
)
def test_the_environment_can_move_it(home, monkeypatch, platform, variable, below):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv(variable, str(home / "elsewhere"))
    folder = user_data(home / "elsewhere" / below)
    run()
    assert installed(folder / "Data")


@pytest.mark.parametrize("options", ["moved", "{", "[]", '{"dataPath": null}'])
def test_foundrys_options_can_move_it(home, monkeypatch, options):
    monkeypatch.setattr(sys, "platform", "darwin")
    usual, moved = user_data(home / USUAL["darwin"]), user_data(home / "Мои игры")
    text = json.dumps({"dataPath": str(moved)}, ensure_ascii=False) if options == "moved" else options
    (usual / "Config/options.json").write_text(text, "utf-8-sig")
    run()
    assert (installed(moved / "Data"), installed(usual / "Data")) == (options == "moved", options != "moved")


def test_no_foundry_here(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    result = run()
    assert result.exit_code == 1
    assert "User Data Path" in result.stderr
    assert "--zip" in result.stderr
    assert not any(home.iterdir())


def test_the_path_that_foundry_shows_will_do(home):
    run(user_data(home / "FoundryVTT"))
    assert installed(home / "FoundryVTT/Data")


def test_an_update_leaves_no_old_file(home):
    run(home)
    fresh = files(home)
    (home / "modules/rollbridge/scripts/old.mjs").touch()
    assert run(home).exit_code == 0
    assert files(home) == fresh
    assert [path.name for path in (home / "modules").iterdir()] == ["rollbridge"]


def test_a_failed_update_leaves_the_old_module(home, monkeypatch):
    def disk_full(*args):
        raise OSError("No space left on device")

    run(home)
    before = files(home)
    monkeypatch.setattr(shutil, "copyfile", disk_full)
    assert "No space left" in run(home).stderr
    assert files(home) == before


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["."], "holds something else"),
        (["notes.txt"], "There is no folder"),
        (["Fuondry/Data"], "There is no folder"),
        (["~no-such-user/Data"], "can't be written"),
        (["--zip", "notes.txt"], "Choose another name"),
        (["--zip", "missing/module.zip"], "can't be written"),
        ([".", "--zip", "module.zip"], "not both"),
    ],
)
def test_bad_input_overwrites_nothing(home, monkeypatch, args, message):
    monkeypatch.chdir(home)
    (home / "modules/rollbridge").mkdir(parents=True)
    for name in ("notes.txt", "modules/rollbridge/notes.txt"):
        (home / name).write_text("mine", "utf-8")
    before = files(home)
    result = run(*args)
    assert result.exit_code == 1
    assert message in result.stderr
    assert files(home) == before
    assert sorted(path.name for path in home.iterdir()) == ["modules", "notes.txt"]


def test_a_folder_unlike_foundrys_gets_a_warning(home):
    assert "may not be Foundry's" in run(home).stderr
    (home / "worlds").mkdir()
    assert run(home).stderr == ""


def test_the_zip_holds_the_installed_module(home):
    run(home)
    assert [run("--zip", home / "module.zip").exit_code for _ in range(2)] == [0, 0]
    with zipfile.ZipFile(home / "module.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files(home / "modules")


def test_the_module_has_the_services_version():
    assert json.loads((MODULE / "module.json").read_text("utf-8"))["version"] == __version__


def test_both_languages_have_the_same_phrases_and_blanks():
    def blanks(lang):
        phrases = json.loads((MODULE / f"lang/{lang}.json").read_text("utf-8"))
        return {key: set(re.findall(r"{\w+}", text)) for key, text in phrases.items()}

    assert blanks("en") == blanks("ru")
    # Foundry turns dotted keys into nested ones, so a phrase can't also be a group.
    assert not {key.rpartition(".")[0] for key in blanks("en")} & blanks("en").keys()


def test_no_script_imports_itself_by_way_of_others():
    imports = {
        path.resolve(): {(path.parent / name).resolve() for name in re.findall(r'from "(.*mjs)";', text)}
        for path in MODULE.rglob("*.mjs")
        if (text := path.read_text("utf-8"))
    }
    assert list(TopologicalSorter(imports).static_order())[-1].name == "main.mjs"
