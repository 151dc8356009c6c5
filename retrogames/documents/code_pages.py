"""The encodings that the pager offers."""

DOS = "cp437"
# By Python's own name for each.
ENCODINGS = {
    DOS: "American DOS",
    "cp850": "Western European DOS",
    "cp852": "Central European DOS",
    "cp866": "Cyrillic DOS",
    "cp1252": "Western European Windows",
    "utf-8": "Unicode",
    "utf-16": "Windows Unicode",
}


def name_of(encoding: str) -> str:
    return f"Code page {encoding[2:]}" if encoding.startswith("cp") else encoding.upper()
