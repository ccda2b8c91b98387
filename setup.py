"""What pyproject.toml cannot say: which modules are compiled, and where the card table lies."""

from pathlib import Path

from setuptools import Extension, find_packages, setup

# A compiled module is a typed .py with a .pxd beside it. bits.pxd is only included by the others.
COMPILED = [pxd.with_suffix(".py") for pxd in Path("service").rglob("*.pxd") if pxd.stem != "bits"]

setup(
    packages=[*find_packages("service"), "pinnacolo.web"],
    package_dir={"pinnacolo": "service/pinnacolo", "pinnacolo.web": "clients/web"},
    include_package_data=False,
    package_data={
        "": ["*.pxd", "*.pyi", "*.json", "*.po", "static/*", "py.typed"],
        "pinnacolo.web": ["public/**/*"],
    },
    exclude_package_data={"pinnacolo.web": ["*.json"]},
    ext_modules=[
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            extra_compile_args=["-O2", "-g0"],
        )
        for source in sorted(COMPILED)
    ],
)
