"""The C kernel. It is optional: without a compiler its Python twin takes over."""

import sysconfig
import zlib
from pathlib import Path

from setuptools import Extension, setup

FILES = sorted(Path("rubik/kernel").glob("*.[ch]"))
# A checkout tells by this number whether a compiled kernel is of its own version.
CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in FILES))
LIMITED_API = not sysconfig.get_config_var("Py_GIL_DISABLED")  # free-threaded Python has none

setup(
    ext_modules=[
        Extension(
            "rubik.kernel._native",
            sources=[path.as_posix() for path in FILES if path.suffix == ".c"],
            depends=[path.as_posix() for path in FILES],
            define_macros=[
                ("CHECKSUM", f"{CHECKSUM}UL"),
                *([("Py_LIMITED_API", "0x030B0000")] if LIMITED_API else []),
            ],
            py_limited_api=LIMITED_API,
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if LIMITED_API else {},
)
