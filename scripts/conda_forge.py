"""Installs from conda-forge what PyPI lacks, with nothing but Python."""

import argparse
import asyncio
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

CHANNELS = ["conda-forge"]


async def install_programs(prefix: Path, specs: list[str]) -> None:
    records = await rattler.solve(CHANNELS, specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=sys.stderr.isatty())


async def install_spacy_model(name: str, version: str, site_packages: str) -> None:
    """Without the conda copies of spaCy and Python that it depends on."""
    spec = f"spacy-model-{name} {version}.*"
    found = await rattler.Gateway().query(CHANNELS, ["noarch"], [spec], recursive=False)
    newest = max((record for records in found for record in records), key=lambda record: record.version)
    with tempfile.TemporaryDirectory() as folder:
        await download_and_extract(rattler.Client(), newest.url, Path(folder), newest.sha256)
        shutil.copytree(Path(folder, "site-packages"), site_packages, dirs_exist_ok=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    programs = commands.add_parser("programs", help="install packages into a folder of their own")
    programs.add_argument("prefix", type=Path)
    programs.add_argument("specs", nargs="+")
    model = commands.add_parser("spacy-model", help="install a spaCy pipeline, such as en_core_web_sm")
    model.add_argument("name")
    model.add_argument("--version", default="3.8")
    model.add_argument("--into", default=sysconfig.get_path("purelib"), help="a site-packages folder")
    args = parser.parse_args()
    if args.command == "programs":
        asyncio.run(install_programs(args.prefix.absolute(), args.specs))
    else:
        asyncio.run(install_spacy_model(args.name, args.version, args.into))
