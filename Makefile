PYTHON ?= python3
VENV   ?= .venv
BIN    := $(VENV)/bin
PIP    := $(BIN)/python -m pip --disable-pip-version-check
# The tests start dozens of Pythons, which should not each compile the package again. They also
# wait for each other, so more of them run at once than there are cores.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal
QUICK_TESTS := tests/api tests/rules tests/store tests/users tests/bystanders tests/live/test_re*.py \
  tests/absence/test_presence.py tests/absence/test_deadlines.py tests/absence/test_quick_play.py \
  tests/contract/test_drift.py tests/contract/test_growth.py tests/contract/test_operations.py
# Before the examples are recorded too, because recording finds a new route in the contract.
WRITE_CONTRACT := $(BIN)/mia-api openapi > $(VENV)/openapi.json && mv $(VENV)/openapi.json openapi/
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null

.PHONY: run test test-all check lint format openapi tables arena bench constraints python

run: $(VENV)/.run ## Serve on 127.0.0.1:8000; ARGS="--port 9000" passes options on
	$(BIN)/mia-api serve $(ARGS)

test: $(VENV)/.dev ## Test the product; ARGS="tests/rules -x" passes options to pytest
	$(PYTEST) -n 4 -m "not extra" $(ARGS)

test-all: $(VENV)/.dev ## That and the extras: other toolchains, all of the browser, both databases
	$(PYTEST) -n 3 $(ARGS)

check: lint ## Lint, and the tests that need no Postgres, browser or other toolchain
	$(PYTEST) -n 2 -q -k "not postgres" $(QUICK_TESTS)

lint: $(VENV)/.dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev ## Mend what ruff can
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

openapi: $(VENV)/.dev ## Record the examples again, and rewrite the contract and what the libraries take from it
	$(WRITE_CONTRACT)
	$(BIN)/python -m tests.contract.record
	$(WRITE_CONTRACT)
	cd openapi/clients && npm install --silent --ignore-scripts --no-audit --prefer-offline
	cd openapi/clients && $(abspath $(BIN))/python -m generate

tables: $(VENV)/.dev ## Solve the whole games again, and draw the pictures that depend on them
	$(BIN)/python -m mia_api.bots.solver
	$(BIN)/python docs/draw_strategy.py
	$(BIN)/python docs/draw_review.py

arena: $(VENV)/.dev ## Measure the bots, the advice, the reviews and the ratings
	$(BIN)/python -m tests.arena $(ARGS)

bench: $(VENV)/.dev ## Measure speed and memory, beside boardgame.io where Node is installed
	$(BIN)/python -m tests.bench $(ARGS)

constraints: ## Pin the newest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear $(VENV)
	$(PIP) install --quiet --editable '.[dev]'
	$(PIP) freeze --exclude-editable > constraints.txt

# Checked each time, because the .venv of an older Python would only end in a resolver error.
python:
	@if [ -e $(BIN)/python ]; then \
	  $(BIN)/python $(IS_NEW_ENOUGH) || { \
	    echo "$(VENV) is not of Python 3.11 or later: rm -r $(VENV), and try again." >&2; exit 1; }; \
	else \
	  $(PYTHON) $(IS_NEW_ENOUGH) || { \
	    echo "mia-api needs Python 3.11 or later, which $(PYTHON) is not. Name one: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }; \
	  $(PYTHON) -m venv $(VENV); \
	fi

$(VENV)/.run: pyproject.toml constraints.txt | python
	$(PIP) install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/.dev: pyproject.toml openapi/clients/python/pyproject.toml constraints.txt | python
	$(PIP) install --quiet --constraint constraints.txt --editable '.[dev]' --editable openapi/clients/python
	touch $@ $(VENV)/.run
