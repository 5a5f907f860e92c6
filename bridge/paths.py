"""Where Rollbridge's own files are, in a checkout or in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parent
WEB = PACKAGE / "web"
STARTER = PACKAGE / "starter"
MODULE = PACKAGE / "vtt_module" if (PACKAGE / "vtt_module").is_dir() else PACKAGE.parent / "vtt_module"
