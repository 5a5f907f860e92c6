"""Rollbridge's speed beside its yardsticks, in one run: ``python3 tests/run.py --benchmark [PART …]``."""
