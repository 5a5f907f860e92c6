"""The page's own labels. The type checker finds one that is missing, and this finds one that nothing uses."""

import re

from bridge.paths import WEB


def test_every_label_is_used():
    sources = {file: file.read_text("utf-8") for file in WEB.rglob("*.mjs")}
    lists = {file: file for file in sources if file.name.endswith("labels.mjs")}
    lists[WEB / "labels/en.mjs"] = WEB / "app/language.mjs"
    unused = set()
    for file, imported_as in lists.items():
        used = {
            label
            for user, text in sources.items()
            for name, path in re.findall(r'import \{[^}]*?\b(?:t as )?(\w+) \} from "(.+)"', text)
            if (user.parent / path).resolve() == imported_as.resolve()
            for label in re.findall(rf"\b{name}\.(\w+)", text)
        }
        # A label may also be looked up by a name that its folder has in quotes.
        used |= {word for user in file.parent.glob("*.mjs") for word in re.findall(r'"(\w+)"', sources[user])}
        labels = set(re.findall(r"(?m)^  (\w+):", sources[file]))
        assert labels
        unused |= {f"{file.relative_to(WEB)}: {label}" for label in labels - used}
    assert not unused, sorted(unused)
