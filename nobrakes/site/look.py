"""The typeface and the icons, as rules for the page's style sheet."""

import base64
import json
import re
from urllib.parse import quote
from xml.etree import ElementTree as ET

from nobrakes import runtime
from nobrakes.files import cache_folder

TYPEFACE, ICONS = PACKAGES = "nunito", "lucide"

# This finds `data-icon="flame"` in HTML, and `icon="flame"` in Python.
_ICON_NAME = re.compile(r'icon="([a-z0-9-]+)"')
_ICON_FRAME = (
    ("xmlns", "http://www.w3.org/2000/svg"),
    ("viewBox", "0 0 24 24"),
    ("fill", "none"),
    ("stroke", "black"),
    ("stroke-width", "2.2"),
    ("stroke-linecap", "round"),
    ("stroke-linejoin", "round"),
)


def font_face() -> str:
    font = base64.b64encode(_file(TYPEFACE, "nunito-latin-wght-normal.woff2")).decode()
    source = f"url(data:font/woff2;base64,{font})"
    return f"@font-face {{ font-family: Nunito; font-weight: 200 1000; src: {source}; }}"


def icon_rules(sources: str) -> str:
    """Returns a rule for each icon that the page's HTML or Python names."""
    outlines = json.loads(_file(ICONS, "icon-nodes.json"))
    rules = []
    for name in sorted(set(_ICON_NAME.findall(sources))):
        svg = ET.Element("svg", dict(_ICON_FRAME))
        for tag, attributes in outlines[name]:
            ET.SubElement(svg, tag, attributes)
        image = quote(ET.tostring(svg, encoding="unicode"), safe=' "=/:,<>')
        rules.append(f"[data-icon={name}] {{ --icon: url('data:image/svg+xml,{image}'); }}")
    return "\n".join(rules)


def licences() -> list[str]:
    return [_file(name, "LICENSE").decode() for name in PACKAGES]


def _file(package_name: str, name: str) -> bytes:
    package = runtime.pinned_packages()[package_name]
    return runtime.obtain(package, cache_folder())[package.site_path(name)]
