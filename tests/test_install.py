"""What an installer is asked for on each kind of computer."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
UBUNTU = "#45-Ubuntu SMP PREEMPT_DYNAMIC"
MACOS_12, MACOS_13, MACOS_14 = (f"Darwin Kernel Version {n}.6.0" for n in (21, 22, 23))


@pytest.mark.parametrize(
    ("computer", "has_wheel"),
    [
        (("linux", "x86_64", UBUNTU, "3.11"), True),
        (("linux", "aarch64", UBUNTU, "3.14"), True),
        (("linux", "x86_64", UBUNTU, "3.15"), False),
        (("win32", "AMD64", "10.0.22631", "3.14"), True),
        (("darwin", "arm64", MACOS_14, "3.14"), True),
        (("darwin", "x86_64", MACOS_13, "3.12"), True),
        (("darwin", "x86_64", MACOS_14, "3.14"), False),
        (("darwin", "arm64", MACOS_13, "3.14"), False),
        (("darwin", "arm64", MACOS_12, "3.12"), False),
    ],
)
def test_onnxruntime_is_required_only_where_it_has_a_wheel(computer, has_wheel):
    names = ("sys_platform", "platform_machine", "platform_version", "python_version")
    environment = dict(zip(names, computer, strict=True))
    required = [
        each.name
        for each in map(Requirement, PROJECT["dependencies"])
        if not each.marker or each.marker.evaluate(environment)
    ]
    assert required.count("onnxruntime") == has_wheel
