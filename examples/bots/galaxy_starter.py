# Builds mines and courts small neutral planets. From cycle 500 it builds ships, and attacks with six.
# It does not count its materials, so the game refuses the orders that it cannot afford.
import json, sys

def orders(game: dict) -> list[dict]:
    me, planets = game["you"], game["planets"]
    target = next(p for p in planets if p["capitalOf"] not in (None, me))
    idle = [p for p in planets if p["controller"] == me and not p["project"]]
    yards = [p for p in idle if p["freeDeposits"] or (game["cycle"] >= 500 and p["buildings"]["factory"])]
    # Only a share of our aid counts in a system where we own no planet.
    neutral = sorted((p for p in planets if p["status"] == "neutral"), key=lambda p: p["size"] / p["aidPercent"][me])
    ready = [f for f in game["fleets"] if f["faction"] == me and len(f["ships"]) >= 6]
    return (
        [{"type": "build", "planetId": p["id"], "item": "mine" if p["freeDeposits"] else "lancer"} for p in yards]
        + [{"type": "aid", "planetId": p["id"], "materials": 400} for p in neutral[:3]]
        + [{"type": "dispatch", "fleetId": f["id"], "planetId": target["id"]} for f in ready]
    )

for line in sys.stdin:
    print(json.dumps({"orders": orders(json.loads(line)["game"])}), flush=True)
