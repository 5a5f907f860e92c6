"""What a seat gets while something happens."""

import json

NUMBERS = {"faces", "total", "target", "margin", "outcome", "sides", "rows", "injury", "checks"}


async def heard(seat):
    """Every frame that the seat has got since it was last asked, or since it sent something itself."""
    start = len(seat.frames)
    await seat.catch_up()
    return seat.frames[start:-1]


async def forget_all(*seats):
    for seat in seats:
        await seat.catch_up()


async def heard_entries(seat):
    return [frame for frame in await heard(seat) if frame["type"] == "entry"]


async def only_entry(seat):
    (entry,) = await heard_entries(seat)
    return entry


def numbers(entry):
    return {field: entry[field] for field in NUMBERS & entry.keys()}


def words(frames):
    """All their text, without the ids and times that could hold anything by chance."""
    return json.dumps(_without_ids(frames), ensure_ascii=False)


def _without_ids(value):
    if isinstance(value, dict):
        return {key: _without_ids(each) for key, each in value.items() if key not in ("id", "time", "line")}
    return [_without_ids(each) for each in value] if isinstance(value, list) else value


def assert_receipt(entry, label):
    assert (entry["visibility"], entry.get("label"), numbers(entry)) == ("blind", label, {})
    assert (entry["card"]["dice"], entry["card"]["tone"]) == ([], "plain")
    assert not any(letter.isdigit() for letter in words(entry))
