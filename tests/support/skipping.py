import os

import pytest


def skip_outside_ci(reason):
    """For a missing program. CI installs them all, so there it is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"CI may not skip this: {reason}", pytrace=False)
    pytest.skip(reason)
