"""Cuts the app's fonts from Inter and JetBrains Mono. Needs fonttools.

usage: python3 subset.py Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
SIGNS = [ord(sign) for sign in "–—‘’“”„…−→←↑↓≈≤≥∞√⁰⁴⁵⁶⁷⁸⁹⁻₀"]


def use_tabular_digits(font: TTFont) -> None:
    """egui applies no OpenType features, and a counting number must not change its width."""
    layout = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in layout.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in layout.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(part, "ExtSubTable", part).mapping)
    for table in font["cmap"].tables:
        for digit in range(ord("0"), ord("9") + 1):
            if table.cmap.get(digit) in tabular:
                table.cmap[digit] = tabular[table.cmap[digit]]


def cut(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    use_tabular_digits(font)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, desubroutinize=True))
    # At the width of one letter, ½ reads as %. The text font stands in for it.
    cutter.populate(unicodes=[c for c in LATIN + SIGNS if not (target == "code.ttf" and chr(c) == "½")])
    cutter.subset(font)
    font.save(Path(__file__).with_name(target))


if __name__ == "__main__":
    for pair in zip(sys.argv[1:], ["text.otf", "text-bold.otf", "code.ttf"], strict=True):
        cut(*pair)
