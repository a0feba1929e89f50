# Every target first sets up what it needs, in .venv/ and node_modules/.

PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
NODE_BIN := node_modules/.bin
VENV := .venv/.installed
NODE_MODULES := node_modules/.package-lock.json
# A third process fills the time that the others spend waiting. tests/conftest.py sets the order.
PYTEST := $(BIN)/pytest -n 3 --dist loadgroup --no-loadscope-reorder
PIP := -m pip --disable-pip-version-check --quiet

.PHONY: serve site check test test-browsers test-access lint bench ladder weights screenshot setup lock have-python have-node

serve: setup
	$(BIN)/course serve --port $(PORT)

site: setup
	$(BIN)/course build

# For everyday work: the linters, the quick tests, and one move in a browser.
check: lint
	$(PYTEST) -m "not slow" lessons tests/engine tests/coursekit tests/node tests/test_*.py \
		tests/browser/test_smoke.py

test: lint
	$(PYTEST)

# The site in Firefox and WebKit, which it installs if it can.
test-browsers: setup
	$(BIN)/pytest tests/other_browsers

# Axe on all of every page. `make test` shows it each kind of element once.
test-access: setup
	PLY_AXE=everywhere $(BIN)/pytest -n 2 tests/browser/test_access_pages.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff check --preview --select PLW1514 --extend-exclude tests . # Text files name their encoding.
	$(BIN)/ruff format --check .
	$(NODE_BIN)/biome check --error-on-warnings .
	$(BIN)/mypy
	$(NODE_BIN)/tsc

# make puts ONLY=name and DATA=folder, when you give them, in the environment.
bench: setup
	$(BIN)/python -m bench

# Plays the ladder's matches, or those that are not in the cache yet, and rates every opponent.
ladder: $(VENV)
	$(BIN)/python -m bench.ladder

# Plays and fits everything in engine/data/ again.
weights: $(VENV)
	$(BIN)/python -m training filler
	$(BIN)/python -m training othello

# Retakes the picture in the README.
screenshot: site
	$(BIN)/python -m bench.screenshot site

setup: have-node $(VENV) $(NODE_MODULES)

# Pin the newest Python packages that pyproject.toml allows. Run it on the oldest Python supported.
lock: have-python
	$(PYTHON) -m venv --clear .venv/lock
	.venv/lock/bin/python $(PIP) install --editable '.[dev]'
	.venv/lock/bin/python -m pip freeze --exclude-editable > requirements.lock
	rm -r .venv/lock

$(VENV): pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Python packages into .venv/"
	@$(BIN)/python $(PIP) install --constraint requirements.lock --editable '.[dev]'
	@touch $@

$(BIN)/pip:
	@$(MAKE) --no-print-directory have-python
	$(PYTHON) -m venv .venv

$(NODE_MODULES): package.json package-lock.json | have-node
	npm ci --no-audit --no-fund
	@touch $@

have-python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	{ echo "Install Python 3.11 or later, or name one: make PYTHON=python3.12" >&2; exit 2; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || \
	{ echo "Install Python's venv module (on Debian or Ubuntu: apt install python3-venv)" >&2; exit 2; }

have-node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null && \
	command -v npm >/dev/null || \
	{ echo "Install Node.js 20 or later, with npm: see nodejs.org" >&2; exit 2; }
