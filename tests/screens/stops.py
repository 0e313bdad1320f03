"""What a tour yields, and the windows in which each stop is seen."""

from typing import NamedTuple


class Stop(NamedTuple):
    name: str
    next_action: str = ""  # the name of a button that must be in view
    scrolls_on_phones: bool = False  # Only a long list, or the lab, may.


class Device(NamedTuple):
    name: str
    sizes: tuple[tuple[int, int], ...]  # A tour is played at the first.
    options: dict

    @property
    def window(self):
        width, height = self.sizes[0]
        return self.options | {"viewport": {"width": width, "height": height}}


NARROWEST, SIDEWAYS = (320, 568), (664, 340)
PHONE = Device("phone", ((390, 664), NARROWEST, SIDEWAYS), {"has_touch": True, "is_mobile": True})
LAPTOP = Device("laptop", ((1280, 800),), {})


def own_words_of(tour):
    """A tour's `OWN_WORDS` are those that it types or opens, such as its players' names."""
    return getattr(tour, "OWN_WORDS", "").split()


def resize(page, size):
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("width => document.documentElement.clientWidth === width", arg=width)


def each_size(page, device):
    """Leaves the window at the device's first size."""
    for size in reversed(device.sizes):
        resize(page, size)
        yield size


def dialogs(player, *buttons):
    """Stops in the dialog that each of these buttons opens."""
    for button in buttons:
        player.press(button)
        yield Stop(f"dialog {button}")
        player.keys("Escape")
