"""Block letters, for the title."""

from functools import lru_cache

from retrogames import Sprite

_LETTERS = {
    "A": ".##. #..# #### #..# #..#",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "N": "#..# ##.# #.## #..# #..#",
    " ": ". . . . .",
}


@lru_cache(maxsize=16)
def lettering(text: str, colour: int, scale: int = 1) -> Sprite:
    rows = [".".join(_LETTERS[letter].split()[row] for letter in text) for row in range(5)]
    wide = ["".join(pixel * scale for pixel in row) for row in rows]
    return Sprite(" ".join(row for row in wide for _ in range(scale)), {"#": colour})
