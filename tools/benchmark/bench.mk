# The benchmark needs Linux, Go (to build its load generators), Node (for the peer) and micromamba.

.PHONY: bench lint-bench

GENERATORS := $(CURDIR)/$(BUILD)/bench
PEER := tools/benchmark/peer

bench: $(DEV) $(GENERATORS)/.installed $(VALKEY)/.installed $(PEER)/node_modules/.package-lock.json ## Measure the CPU of a move
	PATH="$(GENERATORS):$(abspath $(VALKEY))/bin:$$PATH" $(BIN)/python -m tools.benchmark $(ARGS)
	@$(MAKE) --no-print-directory bench-local

lint-bench: $(DEV) $(TS_TOOLS) ## Check the benchmarks' and the training's types and style
	$(BIN)/mypy -p tools.benchmark -p tools.simulation -p tools.tuning --untyped-calls-exclude tests
	$(TS)/node_modules/.bin/biome ci --config-path $(TS) $(PEER)/*.js

$(GENERATORS)/.installed:
	GOBIN=$(GENERATORS) go install github.com/bojand/ghz/cmd/ghz@v0.93.0
	GOBIN=$(GENERATORS) go install github.com/tsenart/vegeta/v12@v12.13.0
	@touch $@

$(PEER)/node_modules/.package-lock.json: $(PEER)/package-lock.json
	cd $(PEER) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
