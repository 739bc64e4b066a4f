"""What docs/architecture.md promises of the package as a whole. `lint-imports` holds the layers."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import tutor

PACKAGE = Path(tutor.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in PACKAGE.rglob("*.py")
}
MOST_MODULES = 12


def imported_by(tree):
    """Also inside functions, and for types alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield inner if (inner := f"{node.module}.{alias.name}") in MODULES else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported_by(tree)) & MODULES.keys() for name, tree in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def type_names(tree):
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (target.id for target in node.targets if isinstance(target, ast.Name))
        elif isinstance(node, ast.ImportFrom) and not node.module.startswith("tutor"):
            yield from (f"{node.module} {alias.asname or alias.name}" for alias in node.names)


def test_no_type_has_the_name_of_another_or_of_one_that_we_import():
    found = [name for tree in MODULES.values() for name in type_names(tree)]
    names = [name for name in found if " " not in name] + [
        name.split()[1] for name in set(found) if " " in name
    ]
    counts = Counter(name for name in names if name[0].isupper() and not name.isupper())
    assert len(counts) > 100
    assert [name for name, count in counts.items() if count > 1] == []


def test_each_folder_can_be_taken_in_at_a_glance():
    sizes = Counter(path.parent for path in PACKAGE.rglob("[!_]*.py"))
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}
