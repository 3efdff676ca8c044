"""Cuts the app's fonts from Inter, JetBrains Mono and Noto Sans CJK. Needs fonttools.

usage: python3 subset.py Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf NotoSansCJK-Regular.ttc
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
SIGNS = [ord(sign) for sign in "–—‘’“”„…−→←↑↓≈≤≥∞√⁰⁴⁵⁶⁷⁸⁹⁻₀"]
# Latin Extended-A, Romanian, Greek and Cyrillic.
EUROPEAN = [*range(0x100, 0x180), *range(0x218, 0x21C), *range(0x386, 0x3CF), *range(0x400, 0x460), 0x490, 0x491]
# Punctuation, kana and wide letters.
KANA = [*range(0x3000, 0x3020), *range(0x3041, 0x3100), *range(0xFF01, 0xFF5F)]
# The menu of languages shows these before any pack has come.
NAMES = [ord(letter) for letter in "Русский日本語"]


def common_kanji() -> list[int]:
    """The first level of JIS X 0208, and the Jōyō kanji that it lacks."""
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in range(16, 48) for cell in range(1, 95))
    level_one = "".join(cell.decode("euc_jp", errors="ignore") for cell in cells)
    return [ord(kanji) for kanji in level_one + "丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮塡剝頰"]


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


def cut(source: str, target: str, letters: list[int]) -> None:
    # The first font of Noto's collection has the Japanese forms.
    font = TTFont(source, recalcTimestamp=False, fontNumber=0)
    if source.endswith(".ttc"):
        # Inter's line, so that mixed text shares a baseline.
        font["hhea"].ascent, font["hhea"].descent = 969, -241
    else:
        use_tabular_digits(font)
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True)
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.save(Path(__file__).with_name(target))


if __name__ == "__main__":
    text, bold, code, japanese = sys.argv[1:]
    cut(text, "text.otf", LATIN + SIGNS + NAMES)
    cut(bold, "text-bold.otf", LATIN + SIGNS)
    # At the width of one letter, ½ reads as %. The text font stands in for it.
    cut(code, "code.ttf", [letter for letter in LATIN + SIGNS if chr(letter) != "½"])
    cut(japanese, "names.otf", [letter for letter in NAMES if letter > 0x3000])
    cut(text, "european.otf", EUROPEAN)
    cut(bold, "european-bold.otf", EUROPEAN)
    cut(code, "european-code.ttf", EUROPEAN)
    cut(japanese, "japanese.otf", KANA + common_kanji())
