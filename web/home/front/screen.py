"""Home."""

from web.home.section.screen import SectionScreen

open_screen = SectionScreen
