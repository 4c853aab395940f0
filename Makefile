PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Running needs only the app's own libraries. The rest adds the pinned tools to the same .venv.
APP := .venv/.app
DEV := .venv/.dev

.PHONY: run test lint bench screenshots app setup

run: $(APP)
	$(BIN)/python main.py demo

test: $(DEV)
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4 --dist worksteal

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(DEV)
	$(BIN)/python -m benchmarks

screenshots: $(DEV)
	$(BIN)/python -m tools.draw_first_screen
	$(BIN)/python -m tools.screenshots

app: $(DEV)
	$(BIN)/python -m tools.packaging.build

setup: $(DEV)

$(APP): pyproject.toml
	$(call set-up,.)
	touch $(APP)

$(DEV): pyproject.toml
	$(call set-up,".[dev]")
	touch $(APP) $(DEV)

define set-up
@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hexsight needs Python 3.11 or later: make PYTHON=python3.12")'
$(PYTHON) -m venv .venv
$(INSTALL) --prefer-binary -e $(1)
$(BIN)/python -m compileall -q builder
sh .ci/system-packages --if-root
endef
