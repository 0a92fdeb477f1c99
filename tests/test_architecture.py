import ast
from pathlib import Path

import tfradannot

PACKAGE = Path(tfradannot.__file__).parent
ORDER = [
    *("errors", "records", "files", "batches", "runtime", "knowledge", "metrics", "ops", "text", "layers", "models"),
    *("formats", "pipeline", "corpora", "training", "evaluation", "figures", "experiments", "commands"),
]


def test_imports_point_one_way():
    backward = []
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_ours = isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tfradannot.")
            if is_ours and ORDER.index(node.module.split(".")[1]) > ORDER.index(part):
                backward.append(f"{path.relative_to(PACKAGE)} imports {node.module}")
    assert not backward
