"""How soon input past each limit is refused: python benchmarks/refusals.py"""

import sys
import tempfile
from pathlib import Path

from measure import PUNCHBOARD, ROOT, measure

sys.path.insert(0, str(ROOT / "tests"))

from safety.oversized import OVERSIZED

if __name__ == "__main__":
    print("| Limit | Seconds | Memory, MB |\n|---|---|---|")
    for limit, (make, _) in OVERSIZED.items():
        with tempfile.TemporaryDirectory() as folder:
            cost = measure([PUNCHBOARD, "check", make(Path(folder))], status=1)
        print(f"| {limit} | {cost.seconds:.2f} | {cost.megabytes:.0f} |")
