PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet

.PHONY: play test lint smoke bench soak wine pictures clean

play: $(VENV)/.play
	@$(BIN)/retrogames

test: $(VENV)/.test
	$(BIN)/pytest

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports
	$(BIN)/python -m tests.tools.circles

# Builds a wheel from the sdist, installs it elsewhere and plays it on a pty.
smoke: $(VENV)/.lint $(VENV)/.test
	$(BIN)/python -m tests.tools.smoke

bench: $(VENV)/.bench
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.strength
	$(BIN)/python -m tests.benchmarks.reading
	$(BIN)/python -m tests.benchmarks.minesweeper
	$(BIN)/python -m tests.benchmarks.freecell

# The long runs that CI has only a taste of.
soak: $(VENV)/.test
	$(BIN)/python -m tests.tools.monkey 1000000
	$(BIN)/python -m tests.tools.kills 1000

# The tests that need no pty, and played games, on a Windows Python. Needs wine and micromamba.
wine: $(VENV)/.test
	$(PIP) install uv
	$(BIN)/python -m tests.tools.wine

# Needs xterm, Xvfb, xdotool, ImageMagick and DejaVu Sans Mono.
pictures: $(VENV)/.play
	$(BIN)/python -m tests.tools.pictures

clean:
	rm -rf $(VENV) build dist plugins/*.egg-info

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: setup.cfg | $(BIN)/python
	$(PIP) install --editable .
	@touch $@

$(VENV)/.%: setup.cfg | $(BIN)/python
	$(PIP) install --editable '.[$*]'
	@touch $@
