"""Rows of the benchmark's table."""


def percentile(samples, share):
    return sorted(samples)[min(int(len(samples) * share), len(samples) - 1)]


def duration(seconds):
    if seconds < 0.001:
        return f"{seconds * 1e6:.{1 if seconds < 1e-4 else 0}f} µs"
    return f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"


def row(what, ours, beside="", ratio="", target="", met=None):
    verdict = "" if met is None else "yes" if met else "**no**"
    print(f"| {what} | {ours} | {beside} | {ratio} | {target} | {verdict} |", flush=True)


def within(what, ours, theirs, beside, most):
    ratio = ours / theirs
    row(
        what,
        duration(ours),
        f"{duration(theirs)} ({beside})",
        f"{ratio:.2f}",
        f"at most {most}",
        ratio <= most,
    )
