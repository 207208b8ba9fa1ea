"""The C kernel. It is optional: without a compiler its Python twin takes over."""

from setuptools import Extension, setup

setup(
    ext_modules=[
        Extension(
            "rubik.solver.kernel._native",
            sources=[f"solver/kernel/{name}.c" for name in ("module", "fill", "search")],
            depends=["solver/kernel/kernel.h"],
            py_limited_api=True,
            optional=True,
        )
    ]
)
