"""What is said about table files and draws."""

WORDING: dict[str, tuple[str, str]] = {}
