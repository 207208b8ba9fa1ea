"""Rules for the project as a whole: its layers, its start-up and its documents."""

import ast
import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, SCRAMBLE, needs_native, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "notes").glob("*.md"))]
FORBIDDEN = {
    "rubik": ("rubik.solver", "rubik.cli", "click"),
    "solver": ("rubik.cli", "click"),
}


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_run_one_way_and_only_cli_talks(folder):
    for path in (ROOT / folder).rglob("*.py"):
        package = ["rubik"] * (folder != "rubik") + list(path.relative_to(ROOT).parent.parts)
        for node in ast.walk(ast.parse(path.read_text())):
            names = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                base += [node.module] if node.module else []
                names = [".".join([*base, alias.name]) for alias in node.names]
            elif isinstance(node, ast.Call):
                assert ast.unparse(node.func) not in ("print", "input", "exit", "sys.exit"), path
            assert not [name for name in names if name.startswith(FORBIDDEN[folder])], path


@needs_native
def test_the_main_job_imports_little():
    program = f"""
import sys, click
before = set(sys.modules)
from rubik.cli.app import rubik
rubik(["solve-cross", {SCRAMBLE!r}], standalone_mode=False)
print(*{{name.split(".")[0] for name in set(sys.modules) - before}}, file=sys.stderr)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    allowed = {"rubik", "click", "array", "copy", "dataclasses", "gc", "math", "locale"}
    allowed |= {"numbers", "zlib"}  # zlib only in a checkout
    assert {name.lstrip("_") for name in loaded.stderr.split()} <= allowed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_and_links_of_a_page(page):
    text = page.read_text()
    python = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(python, {}, page.name, None, None)
    assert doctest.DocTestRunner().run(examples).failed == 0

    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for example in re.split(r"^\$ rubik ", block, flags=re.MULTILINE)[1:]:
            command, _, expected = example.partition("\n")
            output = run(*shlex.split(command)).output
            assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output

    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / target).exists(), target


@needs_native
@pytest.mark.parametrize(("change", "name"), [("", "native"), ("/* newer */", "python")])
def test_a_checkout_borrows_only_a_kernel_of_its_own_version(tmp_path, change, name):
    for folder in ("rubik", "solver"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.so"))
    shutil.copy(ROOT / "setup.cfg", tmp_path)
    installed = tmp_path / "site" / "rubik" / "solver" / "engine" / "kernel"
    installed.mkdir(parents=True)
    shutil.copy(next((ROOT / "solver" / "engine" / "kernel").glob("*.so")), installed)
    with (tmp_path / "solver" / "engine" / "kernel" / "search.c").open("a") as source:
        source.write(change)
    program = "import sys; sys.path += ['site']\n"
        "from rubik.solver.engine import kernel; print(kernel.NAME)"
    said = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path, text=True)
    assert said.strip() == name
