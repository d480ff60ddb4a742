PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# A worker per core already, so more BLAS threads only get in each other's way.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: help run test test-slow lint fixtures docs bench soak
.PRECIOUS: .venv/has-%

help: ## list these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

run: .venv/has-core ## run the article's example, and compare it with Octave
	@$(BIN)/pyport run

test: .venv/has-test ## run the tests; those that need Octave or Chromium skip without it
	$(PYTEST) -m 'not slow' $(PYTEST_FLAGS)

test-slow: .venv/has-test ## the rest: every mutant, and the harder sample ports
	$(PYTEST) -m slow $(PYTEST_FLAGS)

lint: .venv/has-lint ## ruff on all code, strict mypy on the source
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

fixtures: .venv/has-test ## have Octave record matlab_ref/fixtures again
	$(PYTEST) tests/test_fixtures.py --pyport-record

docs: .venv/has-core ## write docs/backpropagation.html and docs/side-by-side.md
	$(BIN)/pyport page -o docs/backpropagation.html
	$(BIN)/pyport page -o docs/side-by-side.md

bench: .venv/has-bench ## time pyport against oct2py, Octave and scikit-learn
	$(BIN)/python -m tests.benchmarks

soak: .venv/has-bench ## 100,000 calls and 100 kills of Octave
	$(BIN)/python -m tests.benchmarks.soak

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("pyport needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.$(if $(filter core,$*),,[$*])'
	@touch $@
