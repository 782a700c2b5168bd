# Builds mines and then ships, courts the smallest neutral planet, and attacks with six ships.
import json, sys

def orders(game: dict) -> list[dict]:
    me, planets = game["you"], game["planets"]
    target = next(p for p in planets if p["capitalOf"] not in (None, me))
    idle = [p for p in planets if p["controller"] == me and not p["project"]]
    neutral = sorted((p for p in planets if p["status"] == "neutral"), key=lambda p: p["size"])
    ready = [f for f in game["fleets"] if f["faction"] == me and len(f["ships"]) >= 6]
    return (
        [{"type": "build", "planetId": p["id"], "item": "mine" if p["freeDeposits"] else "lancer"} for p in idle]
        + [{"type": "aid", "planetId": p["id"], "materials": 400} for p in neutral[:1]]
        + [{"type": "dispatch", "fleetId": f["id"], "planetId": target["id"]} for f in ready]
    )

for line in sys.stdin:
    print(json.dumps({"orders": orders(json.loads(line)["game"])}), flush=True)
