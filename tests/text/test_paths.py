import ntpath
import os
from types import SimpleNamespace

from glossgen.text.paths import relative_name


def test_a_path_on_another_drive_is_given_whole(monkeypatch):
    monkeypatch.setattr("glossgen.text.paths.os", SimpleNamespace(path=ntpath, sep="\\", fspath=os.fspath))
    assert relative_name(r"D:\terms\a.yml", r"C:\site") == "D:/terms/a.yml"
    assert relative_name(r"C:\site\terms\a.yml", r"C:\site") == "terms/a.yml"
