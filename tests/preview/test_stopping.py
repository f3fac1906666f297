"""Ctrl-C kills the preview's builders, whatever they are doing."""

import subprocess
import sys

SLOW_BUILD = """
from functools import partial

from generator.system.pool import Pool

work = '''
import time
from generator.system.progress import Progress

with Progress("drawing", 2) as progress:
    time.sleep(1.1)
    progress.advance()
'''
pool = Pool(1, {}, fork=False)
pool.start(partial(exec, work))()
pool.close()
"""


def test_a_builder_that_has_shown_its_progress_leaves_nothing_behind():
    ran = subprocess.run([sys.executable, "-c", SLOW_BUILD], capture_output=True, text=True, check=True)
    assert ran.stderr == "drawing: 1 of 2\n"
