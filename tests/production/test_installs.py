"""What has been committed, installed in the ways that users install it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.processes import PROJECT, summary_of
from tests.runs import contents_of

pytestmark = [pytest.mark.production, pytest.mark.lengthy]


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_a_wheel_and_a_git_install_each_run_outside_the_checkout(review_corpus, clean_contents, tmp_path):
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, command = tmp_path / "venv" / "bin" / "pip", tmp_path / "venv" / "bin" / "adjspark"
    call(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, PROJECT)
    for name, source in {"wheel": next(tmp_path.glob("*.whl")), "git": f"git+file://{PROJECT}"}.items():
        call(pip, "install", "--constraint", PROJECT / "constraints.txt", source)
        summary_of(command, "run", review_corpus, "-o", name, cwd=tmp_path)
        assert contents_of(tmp_path / name) == clean_contents
        call(pip, "uninstall", "--yes", "adjspark")
    shutil.rmtree(tmp_path / "venv")


def test_the_demo_runs_in_a_fresh_clone_with_no_java(tmp_path):
    programs, clone = tmp_path / "bin", tmp_path / "clone"
    programs.mkdir()
    for folder in ("/usr/bin", "/bin"):
        for name in set(os.listdir(folder)) - set(os.listdir(programs)) - {"java"}:
            (programs / name).symlink_to(f"{folder}/{name}")
    call("git", "clone", "--quiet", PROJECT, clone)
    environment = os.environ | {"PATH": str(programs), "JAVA_HOME": "", "PYTHON": sys.executable}
    assert "Read 2" in call(clone / "scripts" / "demo.sh", env=environment)
    assert (clone / ".java" / "lib" / "jvm" / "bin" / "java").exists()
    assert call("git", "status", "--porcelain", cwd=clone) == ""
    shutil.rmtree(clone)
