"""The two optional parts: the C kernel, which has a Python twin, and the files from npm."""

import runpy
import sysconfig
import zlib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

FILES = sorted(Path("rubik/kernel").glob("*.[ch]"))
# A checkout tells by this number whether a compiled kernel is of its own version.
CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in FILES))
LIMITED_API = not sysconfig.get_config_var("Py_GIL_DISABLED")  # free-threaded Python has none


class BuildWithCubing(build_py):
    def run(self) -> None:
        super().run()
        cubing = runpy.run_path("build_cubing.py")
        built = Path(self.build_lib, "rubik/cli/web/static/cubing")
        if not cubing["copy_cubing"](cubing["FOLDER"] if self.editable_mode else built):
            self.warn("npm is missing or failed, so the page has scrambles for the 3x3x3 alone")


setup(
    cmdclass={"build_py": BuildWithCubing},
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
