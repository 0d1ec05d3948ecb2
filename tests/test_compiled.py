import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import adjspark

KERNEL = """
from adjspark.compiled import kernel
from adjspark.constants import FACTOR

@kernel
def scaled(number):
    return number * FACTOR
"""
# Root may write anywhere, so a read-only installation is imitated by refusing to make files in it.
CALL = """
import os, sys
def refuse(event, args):
    is_writing = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if is_writing and str(args[0]).startswith(tuple(sys.argv[1:])):
        raise PermissionError(args[0])
sys.addaudithook(refuse)
from adjspark.sample import scaled
print(scaled(7), "loaded" if scaled.stats.cache_hits else "compiled")
"""


@pytest.fixture
def call(tmp_path):
    package = tmp_path / "site" / "adjspark"
    package.mkdir(parents=True)
    for name in ("__init__.py", "compiled.py", "source_code.py"):
        shutil.copy(Path(adjspark.__file__).with_name(name), package)
    (package / "sample.py").write_text(KERNEL)
    (package / "constants.py").write_text("FACTOR = 2")

    def call(site="site", read_only=()):
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "home"), "NUMBA_CACHE_DIR": ""}
        command = [sys.executable, "-B", "-c", CALL, *(tmp_path / name for name in read_only)]
        return subprocess.check_output(command, cwd=tmp_path / site, env=environment, text=True).strip()

    return call


def test_a_warmed_installation_serves_when_moved_and_read_only_but_never_stale_code(call, tmp_path):
    assert call() == "14 compiled"
    shutil.copytree(tmp_path / "site", tmp_path / "unpacked", copy_function=shutil.copyfile)
    assert call("unpacked", read_only=["unpacked", "home"]) == "14 loaded"
    (tmp_path / "site" / "adjspark" / "constants.py").write_text("FACTOR = 3")
    assert call() == "21 compiled"


def test_a_cold_read_only_installation_uses_the_users_cache_or_none(call):
    assert call(read_only=["site", "home"]) == "14 compiled"
    assert call(read_only=["site"]) == "14 compiled"
    assert call(read_only=["site"]) == "14 loaded"


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", ["empty", "cut", "zeroed"])
def test_a_damaged_cache_file_is_compiled_again_and_replaced(call, tmp_path, ending, damage):
    call()
    (file,) = tmp_path.glob(f"site/adjspark/__pycache__/*.{ending}")
    content = file.read_bytes()
    start = len(content) // 20
    zeroed = content[:start] + bytes(start) + content[2 * start :]
    file.write_bytes({"empty": b"", "cut": content[:start], "zeroed": zeroed}[damage])
    assert call() == "14 compiled"
    assert call() == "14 loaded"
