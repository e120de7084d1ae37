PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: install demo test lint format bench lock

install: $(READY)

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q engine
	touch $@

demo: $(READY)
	$(BIN)/turnwright demo demo --ruleset paellos --players 6 --turns 12 --seed 1

test: lint
	$(BIN)/pytest --numprocesses auto

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

# For less than all: make bench ARGS="--ruleset R --part age --turns 40"
bench: $(READY)
	$(BIN)/python -u benchmarks/bench.py $(ARGS)

# Run it after a change to the dependencies in pyproject.toml.
lock:
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make lock" --output-file requirements.lock
