"""Each module has `START`, an address, and `tour(player)`, which yields a `Stop` at each screen."""

import pkgutil
from importlib import import_module

TOURS = {
    module.name: import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}
