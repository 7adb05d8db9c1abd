"""Makes each family importable, as `sumsmith.kakuro`. Their stubs are made from the registry too."""

import sys

from ._families import families

_BY_NAME = {module.__name__.removeprefix("sumsmith."): module for module in families.values()}

sys.modules.update({module.__name__: module for module in families.values()})
globals().update(_BY_NAME)
__all__ = list(_BY_NAME)
