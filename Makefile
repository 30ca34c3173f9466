PYTHON ?= python3
BIN := .venv/bin
LOWEST ?= .venv/lowest

.PHONY: run demo test test-lowest lint

run: .venv/installed
	$(BIN)/newsieve

demo: .venv/installed
	$(BIN)/newsieve --demo

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# The oldest version of each dependency that pyproject.toml allows. TESTS may name some files.
test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install uv
	$(LOWEST)/bin/uv pip install --python $(LOWEST) --resolution lowest-direct --editable .
	$(LOWEST)/bin/uv pip install --python $(LOWEST) --compile-bytecode --editable '.[dev]'
	$(LOWEST)/bin/pytest $(TESTS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Newsieve needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[dev]'
	touch $@ .venv/installed

# Only `make lint` needs Node. package.json names exact versions, so there is no lock file.
node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
