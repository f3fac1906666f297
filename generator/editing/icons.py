"""Finds where a project keeps its own icons."""

from generator.editing.draft import Draft
from generator.editing.yaml_file import Item
from generator.project.options.manifest import FILE, Manifest

_HOME = "icons"


def folder_of_icons(manifest: Manifest, draft: Draft) -> str:
    """Gives the project's own folder of icons, and names one in project.yaml if it has none."""
    folders = [source for source in manifest.icons if isinstance(source, str) and not source.lower().endswith(".json")]
    for name in reversed(folders):
        path = (draft.folder.root / name).resolve()
        if path.is_relative_to(draft.folder.root):
            return draft.folder.label(path)
    file = draft.yaml(FILE)
    if not manifest.icons:
        file.set(("icons",), _HOME)
    elif file.node(("icons",)).kind == "list":
        file.insert(("icons",), len(manifest.icons), Item(_HOME))
    else:
        file.set(("icons",), [file.node(("icons",)).written(), _HOME])
    return _HOME
