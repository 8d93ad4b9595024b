PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: web dist pygbag test quick soak lint programs unit browser assets screenshots

web: $(INSTALLED)
	$(BIN)/python -m game serve

dist: $(INSTALLED)
	$(BIN)/python build/release.py dist

pygbag: $(INSTALLED)
	$(BIN)/python -m pygbag --no_opt --can_close 1 --ume_block 0 .

# Side by side, since the browser tests spend much of their time waiting.
test: lint programs
	$(MAKE) --jobs 2 $(if $(filter output-sync,$(.FEATURES)),--output-sync) browser unit

quick: lint
	$(BIN)/pytest --ignore tests/browser -n auto --dist loadfile -m "not slow and not soak"

soak: $(INSTALLED)
	$(BIN)/pytest -n auto -m soak

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	.ci/check-workflows $(abspath $(VENV))

unit: $(INSTALLED)
	nice $(BIN)/pytest --ignore tests/browser -n auto --dist loadfile

programs:
	.ci/install-programs

browser: $(INSTALLED) programs
	$(BIN)/python -m game build
	$(BIN)/pytest tests/browser -n 2 --dist loadfile

assets: $(INSTALLED)
	$(BIN)/python build/bake.py

screenshots: $(INSTALLED)
	$(BIN)/python build/screenshots.py

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
