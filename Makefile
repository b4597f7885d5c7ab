PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint openapi pins
.SECONDARY:

run: .venv/runtime.installed
	$(BIN)/codebreaker serve $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/runtime.installed
	$(BIN)/codebreaker openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

# Needs uv. The files hold names and versions only, so they install from any index.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml -o requirements/runtime.txt
	$(PIN) pyproject.toml --group dev -c requirements/runtime.txt -o requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Codebreaker needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@
