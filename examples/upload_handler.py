"""A ranking site's upload handler. It returns all that openms stores, and what moderators need.

python examples/upload_handler.py game.avf
"""

import json
import sys
from pathlib import Path
from typing import Any

import sweepkit

LARGEST_UPLOAD = 5 << 20
LEVELS = {3: "b", 4: "i", 5: "e"}
STATES = {"valid": "official", "invalid": "frozen", "undecided": "review"}
NO_FLAG_MODE = 12
RANKED_CUSTOM_SIZES = {(8, 8, 40), (16, 16, 100), (16, 30, 150), (24, 30, 200)}

AS_THEY_ARE = [
    *("format", "player", "end_time", "left", "right", "chord", "lce", "rce", "dce", "path"),
    *("flags", "openings", "islands", *(f"cell{hint}" for hint in range(9))),
]
OTHERS = [
    *("rows", "cols", "mines", "level", "mode", "race_id", "time_s", "stored_bbbv"),
    *("validity", "validity_reason", "suspicion", "board_id", "game_id"),
]


def handle_upload(content: bytes) -> dict[str, Any]:
    """Give the row to store, or raise a ValueError for the uploader. sweepkit's Error is one."""
    if len(content) > LARGEST_UPLOAD:
        raise ValueError("the file is over 5 MiB")
    replay = sweepkit.Replay(content)
    (game,) = sweepkit.stats(replay, AS_THEY_ARE + OTHERS)
    if game["time_s"] is None:
        raise ValueError(replay.note)

    size = (game["rows"], game["cols"], game["mines"])
    mode = NO_FLAG_MODE if game["mode"] == 0 and game["flags"] == 0 else game["mode"]
    ranks_luck = game["level"] in LEVELS or (
        size in RANKED_CUSTOM_SIZES and mode in (0, 10, NO_FLAG_MODE)
    )
    return {name: game[name] for name in AS_THEY_ARE} | {
        "level": LEVELS.get(game["level"], "c{}_{}_{}".format(*size)),
        "mode": f"{mode:02}",
        "race_ids": game["race_id"].split(",") if game["race_id"] else [],
        "time_ms": round(game["time_s"] * 1000),
        "bbbv": game["stored_bbbv"],
        "pluck": replay.pluck if ranks_luck else None,
        "state": STATES[game["validity"]],
        "reason": game["validity_reason"],
        # A game with an entry is never `valid`, so it waits for a moderator, who is shown these.
        "suspicion": game["suspicion"],
        # With an index on each, a site finds a game or a board that it has seen before.
        "game_id": game["game_id"],
        "board_id": game["board_id"],
    }


if __name__ == "__main__":
    print(json.dumps(handle_upload(Path(sys.argv[1]).read_bytes()), ensure_ascii=False))
