"""PyScript, Pyodide and CodeMirror: fetched once, checked against pinned hashes, and cached."""

import hashlib
import http.client
import shutil
import subprocess
import tarfile
import tempfile
import time
import tomllib
import urllib.request
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from nobrakes import console
from nobrakes.files import write_whole
from nobrakes.site import Files

CDN = "https://cdn.jsdelivr.net/npm"
PINS = Path(__file__).with_name("runtime.toml")
NPM_SECONDS = 180
CDN_SECONDS = 30


class _FetchError(Exception):
    pass


@dataclass(frozen=True)
class Package:
    name: str
    package: str
    version: str
    files: dict[str, str]  # path in the package: SHA-256

    @property
    def spec(self) -> str:
        return f"{self.package}@{self.version}"

    @property
    def folder(self) -> str:
        """Its place in the site. The version keeps browsers' caches from mixing two."""
        return f"runtime/{self.name}-{self.version}"

    def site_path(self, file: str) -> str:
        return f"{self.folder}/{PurePosixPath(file).name}"

    def wrong_files(self, files: Files) -> list[str]:
        digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        return [name for name, pinned in self.files.items() if digests.get(name) != pinned]


def pinned_packages() -> dict[str, Package]:
    pins = tomllib.loads(PINS.read_text(encoding="utf-8"))
    return {name: Package(name, **pin) for name, pin in pins.items()}


def obtain(package: Package, cache: Path, cdn: str = CDN) -> Files:
    """The package's files by their paths in the site, from the cache if it holds them intact."""
    paths = {name: cache / package.site_path(name) for name in package.files}
    files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    if package.wrong_files(files):
        files = _download(package, cdn)
        for name, path in paths.items():
            write_whole(path, files[name])
    return {package.site_path(name): files[name] for name in package.files}


def _download(package: Package, cdn: str) -> Files:
    failures = []
    for source, fetch in (("npm", _from_npm), ("the CDN", lambda p: _from_cdn(p, cdn))):
        try:
            files = fetch(package)
        except (_FetchError, OSError, http.client.HTTPException, tarfile.TarError) as error:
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
    files = {}
    for number, name in enumerate(package.files, 1):
        data = bytearray()
        with urllib.request.urlopen(f"{cdn}/{package.spec}/{name}", timeout=CDN_SECONDS) as reply:
            while block := reply.read(1 << 16):
                data += block
                console.progress(f"  {number} of {len(package.files)}: {len(data) / 1e6:.1f} MB")
        files[name] = bytes(data)
    return files
