"""Rules for the project as a whole: its layers, its start-up and its documents."""

import ast
import doctest
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest
from helpers import EXPORTS, ROOT, SCRAMBLE, needs_native, run

from rubik import Cube
from rubik.solver import analyze, last_layer_case

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "notes").glob("*.md"))]
# Nothing in a folder may need a later one, whatever files of the top level lie between them.
FOLDERS = [
    *("kernel", "geometry", "drawing", "reading", "scanning", "files", "games"),
    *(f"solver.{name}" for name in ("engine", "hands", "cases", "cross", "methods")),
    *(f"solver.coach.{name}" for name in ("history", "breakdown", "review", "analysis")),
    *(f"solver.coach.{name}" for name in ("drills", "practice")),
    "solver.reports",
    *(f"cli.{name}" for name in ("actions", "words", "documents", "web", "terminal", "commands")),
]
STANDARD_LIBRARY = ("_replace", "_asdict", "_fields", "_make", "_exit")
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    .removeprefix("rubik.")
    .removesuffix("__init__")
    .rstrip("."): path
    for folder in ("rubik", "solver", "cli")
    for path in (ROOT / folder).rglob("*.py")
}


@cache
def tree(module):
    return ast.parse(SOURCES[module].read_text())


def imports(module):
    """The modules, the project's without `rubik.`, and the names that a module imports anywhere."""
    package = ["rubik", *module.split(".")][: None if SOURCES[module].stem == "__init__" else -1]
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            base = ".".join(filter(None, [*base, node.module])).removeprefix("rubik").lstrip(".")
            for alias in node.names:
                whole = f"{base}.{alias.name}".lstrip(".")
                yield (whole, "") if whole in SOURCES else (base, alias.name)


def test_imports_run_one_way_and_have_no_cycle():
    graph = {module: {one for one, _ in imports(module) if one in SOURCES} for module in SOURCES}
    latest = {}  # the last folder that each module needs
    for module in TopologicalSorter(graph).static_order():
        own = [at for at, name in enumerate(FOLDERS) if f"{module}.".startswith(f"{name}.")]
        latest[module] = max([*own, *map(latest.get, graph[module])], default=0)
        assert own in ([], [latest[module]]), module
        later = (
            () if module.startswith("cli") else ("cli", "cli" if "solver" in module else "solver")
        )
        assert not [one for one in graph[module] if one.startswith(later)], module


@pytest.mark.parametrize(
    ("users", "used"),
    [
        # The model plays its turns there, and the command names it in --version.
        ("kernel|geometry.stickers|solver.engine|cli.app", "kernel"),
        ("cli.(terminal|commands|app)", "click"),
        ("cli.web.(server|guards)", "flask"),
    ],
)
def test_who_may_use_what(users, used):
    found = [
        module for module in SOURCES if any(one.startswith(used) for one, _ in imports(module))
    ]
    assert found
    assert [module for module in found if not re.match(users, module)] == []


@pytest.mark.parametrize("module", SOURCES)
def test_privates_stay_home_and_only_cli_talks(module):
    def is_private(name):
        return name.startswith("_") and not name.endswith("__") and name not in STANDARD_LIBRARY

    nodes = list(ast.walk(tree(module)))
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    own = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    own |= {getattr(node, "name", None) or getattr(node, "id", None) for node in nodes}
    assert list(filter(is_private, [*used - own, *(name for _, name in imports(module))])) == []
    calls = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
    assert module.startswith("cli") or not calls & {"print", "input", "exit", "sys.exit"}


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
    allowed |= {"zlib"}  # only in a checkout
    assert {name.lstrip("_") for name in loaded.stderr.split()} <= allowed


def test_the_timers_first_answer_loads_no_solver_or_coach():
    program = """import sys
from rubik.cli.web import worker
assert '"figures"' in worker.answer("session", "{}")
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert not re.findall(r"\S*(?:\.drills|\.analysis|cases\.catalog|\.spreadsheets)\S*", loaded)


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


def run_program(heading):
    """Run the ten lines under a heading of python.md, and give the names that they leave."""
    section = (ROOT / "notes" / "python.md").read_text().split(f"### {heading}")[1]
    program, names = re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], {}
    assert len(program.splitlines()) <= 10
    exec(program, names)
    return names


@needs_native
def test_the_ten_line_trainer(monkeypatch, capsys):
    asked = []

    def answer(prompt):
        """Right but for the last, which is given up."""
        asked.append(Cube.from_scramble(prompt.splitlines()[0]))
        return last_layer_case(asked[-1]) if len(asked) < 5 else ""

    monkeypatch.setattr("builtins.input", answer)
    run_program("A trainer")
    *right, missed = capsys.readouterr().out.splitlines()
    assert right == ["Right."] * 4
    algorithm = missed.partition(": ")[2]
    tries = (asked[-1].copy().apply(f"z2 {auf} {algorithm}") for auf in ("", "U", "U2", "U'"))
    assert "skip" in map(last_layer_case, tries)


@pytest.mark.filterwarnings("ignore:left out")
def test_the_ten_line_study(monkeypatch):
    monkeypatch.chdir(EXPORTS)
    found = run_program("A notebook study")["by_cross"]
    times = [one for one in analyze("cstimer.txt").sessions[0].times if one.count]
    assert found["count"].to_dict() == {one.length: one.count for one in times}
    assert found["mean"].tolist() == pytest.approx([one.mean for one in times])


@needs_native
@pytest.mark.parametrize(("change", "name"), [("", "native"), ("/* newer */", "python")])
def test_a_checkout_borrows_only_a_kernel_of_its_own_version(tmp_path, change, name):
    for folder in ("rubik", "solver"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.so"))
    shutil.copy(ROOT / "setup.cfg", tmp_path)
    installed = tmp_path / "site" / "rubik" / "kernel"
    installed.mkdir(parents=True)
    shutil.copy(next((ROOT / "rubik" / "kernel").glob("*.so")), installed)
    with (tmp_path / "rubik" / "kernel" / "search.c").open("a") as source:
        source.write(change)
    program = """import sys; sys.path += ["site"]
from rubik import kernel; print(kernel.NAME)"""
    said = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path, text=True)
    assert said.strip() == name
