"""Where tests keep their databases."""

import shutil
from pathlib import Path

_MEMORY = Path("/dev/shm")
# A flush to disk costs more than most commits, and only a crash of the machine could show it.
FOR_DATABASES = _MEMORY if _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 2**31 else None
