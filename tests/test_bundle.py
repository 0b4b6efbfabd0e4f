"""What goes into the Linux bundle, and with which terms."""

import shutil
import sys
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from tests.support import ROOT

libraries = SimpleNamespace(**run_path(str(ROOT / ".bundle" / "libraries.py")))
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is for the Linux bundle")


@pytest.fixture
def glib():
    """A library that Qt needs, so that it is installed wherever the tests run."""
    if not shutil.which("dpkg-query"):
        pytest.skip("terms are read from Debian's and Ubuntu's packages")
    return next(Path("/usr/lib").glob("*/libglib-2.0.so.0"))


def test_a_library_stays_only_if_something_that_stays_links_to_it():
    links = {
        "libpython3.11.so.1.0": [],
        "PySide6/Qt/plugins/platforms/libqxcb.so": ["libQt6XcbQpa.so.6"],
        "PySide6/Qt/lib/libQt6XcbQpa.so.6": ["libxcb-cursor.so.0", "libc.so.6"],
        "libxcb-cursor.so.0": [],
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so": ["libgtk-3.so.0"],
        "libgtk-3.so.0": ["libcairo.so.2", "libxcb-cursor.so.0"],
        "libcairo.so.2": [],
        "PySide6/Qt/plugins/platforms/libqeglfs.so": ["libQt6OpenGL.so.6"],
        "PySide6/Qt/lib/libQt6OpenGL.so.6": [],
    }
    files = [libraries.Collected(target, target, "BINARY") for target in links]
    for name in ("libQt6OpenGL.so.6", "libQt6XcbQpa.so.6"):
        files.append(libraries.Collected(name, f"PySide6/Qt/lib/{name}", "SYMLINK"))
    assert libraries.unneeded(files, links.get) == {
        "libgtk-3.so.0",
        "libcairo.so.2",
        "PySide6/Qt/plugins/platforms/libqeglfs.so",
        "PySide6/Qt/lib/libQt6OpenGL.so.6",
        "libQt6OpenGL.so.6",
    }


def test_the_terms_include_the_licence_that_the_notice_only_points_to(glib, tmp_path):
    package = libraries.package_of(glib)
    assert package.startswith("libglib2.0-0")
    (tmp_path / "doc" / package).mkdir(parents=True)
    (tmp_path / "doc" / package / "copyright").write_text("See /usr/share/common-licenses/LGPL-2.1.")
    (tmp_path / "common-licenses").mkdir()
    (tmp_path / "common-licenses" / "LGPL-2.1").write_text("The whole licence")
    assert libraries.terms_of(glib, tmp_path).endswith("LGPL-2.1.\n\nThe whole licence")


def test_a_library_whose_package_has_no_notice_stops_the_build(glib, tmp_path):
    with pytest.raises(SystemExit, match="copyright is missing"):
        libraries.terms_of(glib, tmp_path)


def test_a_library_from_no_package_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libstray\.so\.1 cannot be bundled without its terms"):
        libraries.terms_of(tmp_path / "libstray.so.1")
