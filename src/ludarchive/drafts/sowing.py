"""Terms of a sowing game that are worked out from several findings."""

from .findings import Findings


def work_out(found: Findings) -> None:
    if "own-holes" in found:
        if "sow" not in found:
            found["sow"] = found["own-holes"].meaning("following-holes")
        found["sow"] = found.take("sow", "own-holes")
    _row_lengths(found)
    _stores(found)
    if "counters-by-row" in found and "holes" in found and "counters" not in found:
        rows = found.number("counters-by-row")
        holes = found.take("holes", "counters-by-row")
        found["holes"] = holes.meaning(
            *({"holes": each, "counters": rows * int(each)} for each in holes.values)
        )
    if "feed" in found and "ends-on-turn" in getattr(found.get("empty-row"), "values", ()):
        found["empty-row"] = found["empty-row"].meaning("ends-on-turn")  # or it could not be fed
    _last_capture(found)
    _odd_counters(found)


def _row_lengths(found: Findings) -> None:
    if "first-size" in found and "holes" not in found:
        sizes = found.only("first-size"), found.only("second-size")
        found["holes"] = found.take("first-size", "second-size").meaning(*sizes)
    holes = found.number("holes")
    if holes and found.number("outer-holes") == holes // 2 and "direction" in found:
        found["direction"] = found.take("direction", "outer-holes")
    if 0 < holes < found.number("longest-row"):
        lengths = holes, found.number("longest-row")
        found["holes"] = found.take("holes", "longest-row").meaning(*lengths)


def _stores(found: Findings) -> None:
    """One sentence may say whose a store is, and another that it is sown."""
    if "store-side" in found and "stores" not in found and "sown-stores" in found:
        found["stores"] = found.take("store-side", "sown-stores")


def _last_capture(found: Findings) -> None:
    """Whoever captures from the last two holefuls takes both: that is, once one is left."""
    holeful = found.number("capture-count")
    if holeful and found.number("swept-from") == 2 * holeful:
        found["last-counters"] = found.take("swept-from").meaning(holeful)


def _odd_counters(found: Findings) -> None:
    """More than half a holeful may win a hole."""
    holeful = found.number("counters")
    if found.only("rounds") == "win-holes" and found.number("enough-over") == holeful // 2 + 1:
        found["part-holeful"] = found.take("enough-over").meaning("wins")
