"""The bridge to the page. It keeps no state that matters: each request brings its maze along,
so a cancelled request or a restarted worker loses nothing."""

from mazeway.web.job import Job

__all__ = ["Job"]
