PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Everything that make builds or downloads, but for the Python environment.
BUILD := build
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
RUNTIME := $(VENV)/.runtime
DEV := $(VENV)/.dev
# A compiled module is a typed .py with a .pxd beside it.
COMPILED := $(foreach pxd,$(shell find service -name "*.pxd"),$(pxd) $(pxd:.pxd=.py))

.DEFAULT_GOAL := help
.PHONY: help run test lint format proto proto-service check-proto clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  %-17s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: $(RUNTIME) ## Start the service; give it flags with ARGS="--workers 2"
	@exec $(BIN)/pinnacolo serve $(ARGS)

test: $(DEV) ## Test the rules, the bots and the service
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(DEV) ## Check style, types, layers and the contract
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/buf lint proto
	$(BIN)/buf format --diff --exit-code proto

format: $(DEV) ## Format the Python and the contract
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	$(BIN)/buf format --write proto

proto: proto-service ## Regenerate all that comes from the contract

proto-service: $(DEV)
	$(BIN)/python -m grpc_tools.protoc -I proto --python_out=service --pyi_out=service \
		pinnacolo/v1/engine.proto

check-proto: proto ## Fail if the committed generated code is stale
	@stale=$$(git status --porcelain -- ':(attr:linguist-generated)'); \
	if [ -n "$$stale" ]; then echo "Stale; commit what 'make proto' writes:"; echo "$$stale"; exit 1; fi

clean: ## Remove the environment and all that was built
	git clean -fdX

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Pinnacolo needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(RUNTIME): pyproject.toml setup.py service/requirements.txt $(COMPILED) | $(BIN)/python
	$(PIP) install -r service/requirements.txt
	$(PIP) install --no-deps --no-build-isolation --editable .
	@touch $@

$(DEV): tests/requirements.txt service/requirements-tracing.txt $(RUNTIME)
	$(PIP) install -r tests/requirements.txt -r service/requirements-tracing.txt
	@touch $@

include $(wildcard clients/*.mk deploy/*.mk tests/*/*.mk tools/*/*.mk)
