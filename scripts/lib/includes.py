"""includes.py BUILD JOBS PATH...: compiles each source alone, to find includes that unity hides.

A PATH is a folder, a source, or a header, which stands for the source of its name.

Reading library headers is nearly all of the cost. So files that use the same large libraries share
a precompiled header, of only what each of them includes anyway: it can hide nothing.
"""

import collections
import functools
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LARGE = ("boost/asio", "boost/beast", "fmt/format", "gmock", "gtest", "nlohmann/json.hpp", "tl/")
WORTH_PRECOMPILING = 3
BUILD = Path(sys.argv[1])
ASKED = {Path(name).resolve().with_suffix("") for name in sys.argv[3:]}


@functools.cache
def libraries(path):
    """The library headers that a file of ours includes, itself or through our headers."""
    text = path.read_text(encoding="utf-8")
    found = set(re.findall(r"^#include <(.+)>", text, re.MULTILINE))
    for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        for header in (Path("src", name), Path("apps", name)):
            if header.exists():
                found |= libraries(header)
    return found


def flags(entry):
    words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std"))]


def compiles(entry, *arguments):
    compiler = shlex.split(entry["command"])[0]
    return subprocess.run([compiler, "-w", *arguments]).returncode == 0


def precompile(number, group):
    """Returns the flags that use the group's header."""
    if len(group) < WORTH_PRECOMPILING:
        return []
    shared = set.intersection(*(libraries(Path(entry["file"])) for entry in group))
    header, output = BUILD / f"shared-{number}.hpp", BUILD / f"shared-{number}.pch"
    header.write_text("".join(f"#include <{name}>\n" for name in sorted(shared)))
    common = [flag for flag in flags(group[0]) if all(flag in flags(entry) for entry in group)]
    if not compiles(group[0], *common, "-fpch-instantiate-templates", header, "-o", output):
        sys.exit(1)
    return ["-include-pch", output]


def main():
    groups = collections.defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve().with_suffix("")
        if ASKED.intersection([source, *source.parents]):
            used = " ".join(libraries(Path(entry["file"])))
            groups[tuple(name in used for name in LARGE)].append(entry)

    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        headers = list(pool.map(precompile, range(len(groups)), groups.values()))
        runs = [
            pool.submit(compiles, entry, *flags(entry), *header, "-fsyntax-only", entry["file"])
            for group, header in zip(groups.values(), headers)
            for entry in group
        ]
    passed = sum(run.result() for run in runs)
    print(f"{passed} passed, {len(runs) - passed} failed")
    sys.exit(passed < len(runs))


main()
