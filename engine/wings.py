"""The product's three wings. Each has a folder of its name in `engine` and in `web`.

The build makes a zip of each pair of folders, and the page fetches it when it is first wanted.
"""

from types import MappingProxyType

RICOCHET, MAZE, LAB = WINGS = "ricochet", "maze", "lab"
# These two span the wings, and are fetched in the same way. Home has addresses as a wing does.
HOME, FILES = "home", "files"
# This folder's code travels in the zip of each language but English.
TRANSLATION = "translation"

# A first visit does without the lab's HTML and CSS. The build joins each into a file of its zip.
LAB_MARKUP, LAB_STYLE = "web/lab/all.html", "web/lab/all.css"

# Each of them, with every one that its code imports.
NEEDS = MappingProxyType(
    {
        RICOCHET: (RICOCHET,),
        MAZE: (MAZE,),
        LAB: (RICOCHET, MAZE, LAB),
        HOME: (RICOCHET, MAZE, HOME),
        FILES: (*WINGS, HOME, FILES),
    }
)
