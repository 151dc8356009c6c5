"""Printing a benchmark's figures."""


def heading(text):
    print(f"\n{text}", flush=True)


def row(label, *cells):
    print(f"  {label:<46}" + "".join(f"{cell:>15}" for cell in cells), flush=True)
