"""Writes the course as a static site. Start at build.py.

web/ is what runs in a learner's browser, and node/ is what runs under Node.js during a build.
"""

from pathlib import Path

SITE_SOURCE = Path(__file__).parent
