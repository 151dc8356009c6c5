"""The dice, and the figures on the large buttons."""

from functools import cache

from retrogames import Sprite

DIE = 14  # Pixels along a side. Each pip then fills whole cells, and shows in any font.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # On a three by three grid.
FIGURES = """
    .kkk.  kkkkk  kkkkk  kk.kk  kkkkk  kkkkk  kkkkk  kkkkk  kkkkk
    ..kk.  ...kk  ...kk  kk.kk  kk...  kk...  ...kk  kk.kk  kk.kk
    ..kk.  kkkkk  .kkkk  kkkkk  kkkkk  kkkkk  ...kk  kkkkk  kkkkk
    ..kk.  kk...  ...kk  ...kk  ...kk  kk.kk  ...kk  kk.kk  ...kk
    ..kk.  kkkkk  kkkkk  ...kk  kkkkk  kkkkk  ...kk  kkkkk  kkkkk
""".split()


@cache
def figure(number: int) -> Sprite:
    """Each row twice, to fill whole cells: it then needs no glyph that a font may lack."""
    return Sprite(" ".join(f"{row} {row}" for row in FIGURES[number - 1 :: 9]))


@cache
def die(face: int, scale: int, pip_colour: str) -> Sprite:
    side, pip = DIE * scale, 2 * scale
    pixels = [["r"] * side for _ in range(side)]
    for cell in map(int, PIPS[face]):
        top, left = pip * (1 + 2 * (cell // 3)), pip * (1 + 2 * (cell % 3))
        for y in range(pip):
            cut = 1 if scale > 1 and y in (0, pip - 1) else 0
            pixels[top + y][left + cut : left + pip - cut] = pip_colour * (pip - 2 * cut)
    for y in (0, -1):
        pixels[y][0] = pixels[y][-1] = "."
    pixels[-1][-1] = "d"
    for row in pixels[2:]:
        row.append("d")
    pixels.append([*"..", *"d" * (side - 2)])
    return Sprite(" ".join(map("".join, pixels)))
