PYTHON ?= python3
BIN := .venv/bin
# Only the checks of the page and of the TypeScript types need Node.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.package-lock.json)
# More processes than cores, since many tests spend their time waiting.
TEST_WORKERS ?= $(shell echo $$(($$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN) + 2)))

.PHONY: run test lint openapi pins lowest
.SECONDARY:

run: .venv/runtime.installed
	$(BIN)/codebreaker serve $(ARGS)

# The everyday tests. `make test ARGS=--all` runs every test.
test: .venv/dev.installed $(NODE_TOOLS)
	$(BIN)/pytest -n $(TEST_WORKERS) --dist worksteal $(ARGS)

lint: .venv/dev.installed $(NODE_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(NODE_TOOLS),node_modules/.bin/eslint .,@echo "ESLint skipped: there is no npm")

openapi: .venv/runtime.installed
	$(BIN)/codebreaker openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

# Needs uv. The files hold names and versions only, so they install from any index.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml -o requirements/runtime.txt
	$(PIN) pyproject.toml --group dev -c requirements/runtime.txt -o requirements/dev.txt

# Needs uv. Each dependency is at its lower bound, and the test tools are the newest that fit.
LOWEST ?= .venv/lowest
lowest:
	uv venv --quiet --clear --python $(PYTHON) $(LOWEST)
	uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct --no-header pyproject.toml > $(LOWEST)/pins.txt
	uv pip install --quiet --python $(LOWEST) -r $(LOWEST)/pins.txt --group dev --editable .

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Codebreaker needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@
