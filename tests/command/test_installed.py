"""The command as pip installs it, run far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support import MAZE_ROUTE, ROOT

pytestmark = pytest.mark.delivery


def run(*command, **options):
    done = subprocess.run(command, check=True, capture_output=True, text=True, **options)
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a git repository of its own."""
    folder = tmp_path / "repository"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    identity = ["-c", "user.name=Tests", "-c", "user.email=tests@example.invalid"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]):
        run("git", *arguments, cwd=folder)
    return folder


def install(requirement, home):
    """Returns the project's files as they were installed."""
    pip = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-compile"]
    run(*pip, "-t", home, requirement)
    paths = (path for path in home.rglob("*") if path.is_file() and ".dist-info" not in str(path))
    return {path.relative_to(home): path.read_bytes() for path in paths}


def test_a_wheel_and_git_install_one_command_that_plays_builds_and_serves(repository, tmp_path):
    home = tmp_path / "installed"
    from_git = install(f"git+{repository.as_uri()}", tmp_path / "from git")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=repository)
    assert install(next(repository.glob("dist/*.whl")), home) == from_git
    shutil.rmtree(repository)
    packages = {path.parent.name for path in home.glob("*/__init__.py")}
    assert packages == {"engine", "nobrakes"}
    assert {path.parent.name for path in home.glob("*/py.typed")} == packages

    command = home / "bin/nobrakes"
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(home)}}
    version = next(home.glob("nobrakes-*.dist-info")).stem.removeprefix("nobrakes-")
    assert run(command, "--version", **elsewhere) == f"nobrakes {version}\n"
    assert "Solved in 46 moves" in run(command, "maze", input=MAZE_ROUTE, **elsewhere)
    assert "finished" in run(command, "mouse", "#/maze", "--builtin", "depth-first", **elsewhere)
    run(command, "build", **elsewhere)
    assert (tmp_path / "dist/nobrakes.html").stat().st_size < 12_000_000
    assert "Mozilla Public License" in (tmp_path / "dist/third-party-notices.txt").read_text()

    serve = [command, "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert page.read() == (tmp_path / "dist/index.html").read_bytes()
        finally:
            server.terminate()
