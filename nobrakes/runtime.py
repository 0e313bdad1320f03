"""Other people's packages, such as Pyodide: fetched once, checked against their hashes, cached."""

import hashlib
import http.client
import io
import shutil
import subprocess
import tarfile
import tempfile
import time
import tomllib
import urllib.request
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from nobrakes import console
from nobrakes.files import write_whole

CDN = "https://cdn.jsdelivr.net/npm"
PINS = Path(__file__).with_name("runtime.toml")
NPM_SECONDS = 180
CDN_SECONDS = 30

Files: TypeAlias = dict[str, bytes]  # by path, with forward slashes


class _FetchError(Exception):
    pass


@dataclass(frozen=True)
class Package:
    name: str
    package: str
    version: str
    files: dict[str, str]  # path in the package: SHA-256
    release: str = ""  # the address of a zip of the same files, if they are too large for the CDN
    is_executable: bool = False

    @property
    def spec(self) -> str:
        return f"{self.package}@{self.version}"

    @property
    def folder(self) -> str:
        """The package's folder in the site. The version keeps browsers' caches from mixing two."""
        return f"runtime/{self.name}-{self.version}"

    def site_path(self, file: str) -> str:
        return f"{self.folder}/{PurePosixPath(file).name}"

    def wrong_files(self, files: Files) -> list[str]:
        digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        return [name for name, pinned in self.files.items() if digests.get(name) != pinned]


def pinned_packages(path: Path = PINS) -> dict[str, Package]:
    pins = tomllib.loads(path.read_text(encoding="utf-8"))
    return {name: Package(name, **pin) for name, pin in pins.items()}


def obtain(package: Package, cache: Path, cdn: str = CDN) -> Files:
    """The package's files by their paths in the site, from the cache if it holds them intact."""
    paths = {name: cache / package.site_path(name) for name in package.files}
    files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    if package.wrong_files(files):
        files = _download(package, cdn)
        for name, path in paths.items():
            write_whole(path, files[name], is_executable=package.is_executable)
    return {package.site_path(name): files[name] for name in package.files}


def _download(package: Package, cdn: str) -> Files:
    failures = []
    sources: dict[str, Callable[[Package], Files]] = {"npm": _from_npm}
    if package.release:
        sources["its makers' release"] = _from_release
    else:
        sources["the CDN"] = lambda each: _from_cdn(each, cdn)
    for source, fetch in sources.items():
        try:
            files = fetch(package)
        except (
            _FetchError,
            OSError,
            http.client.HTTPException,
            tarfile.TarError,
            zipfile.BadZipFile,
        ) as error:
            failures.append(f"{source}: {error}")
            continue
        if not (wrong := package.wrong_files(files)):
            return files
        failures.append(f"{source}: {wrong[0]} does not match its pinned hash")
    raise console.SetupError(
        f"could not download {package.spec} ({'; '.join(failures)}). "
        "The first run needs the internet: check the connection and try again."
    )


def _from_npm(package: Package) -> Files:
    npm = shutil.which("npm")
    if npm is None:
        raise _FetchError("not installed")
    console.tell(f"Downloading {package.spec} with npm")
    command = [npm, "pack", package.spec, "--ignore-scripts", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as folder:
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet) as run:
            _wait_for(run)
        archive = next(Path(folder).glob("*.tgz"), None)
        if archive is None:
            raise _FetchError(f"it ended with status {run.returncode}")
        with tarfile.open(archive) as tar:
            members = ((member.name.removeprefix("package/"), member) for member in tar)
            wanted = ((name, tar.extractfile(m)) for name, m in members if name in package.files)
            return {name: file.read() for name, file in wanted if file}


def _wait_for(run: "subprocess.Popen[bytes]") -> None:
    started = time.monotonic()
    while run.poll() is None:
        waited = time.monotonic() - started
        if waited > NPM_SECONDS:
            run.kill()
            raise _FetchError(f"no answer in {NPM_SECONDS} seconds")
        console.progress(f"  {waited:.0f} s")
        time.sleep(0.1)


def _from_cdn(package: Package, cdn: str) -> Files:
    console.tell(f"Downloading {package.spec} from {cdn}")
    return {name: _fetched(f"{cdn}/{package.spec}/{name}") for name in package.files}


def _from_release(package: Package) -> Files:
    console.tell(f"Downloading {package.release}")
    with zipfile.ZipFile(io.BytesIO(_fetched(package.release))) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name in package.files}


def _fetched(address: str) -> bytes:
    data = bytearray()
    with urllib.request.urlopen(address, timeout=CDN_SECONDS) as reply:
        while block := reply.read(1 << 16):
            data += block
            console.progress(f"  {address.rpartition('/')[2]}: {len(data) / 1e6:.1f} MB")
    return bytes(data)
