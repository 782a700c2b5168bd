import os
from pathlib import Path

MAIN = Path(__file__).parents[3] / "dist" / "src" / "main.js"

os.environ["STARMAZE_COMMAND"] = f'node "{MAIN}"'
