# The benchmark needs Linux, Go (to build its load generators) and Node (for the peer).

.PHONY: bench lint-bench

GENERATORS := $(CURDIR)/$(BUILD)/bench
PEER := tools/benchmark/peer

bench: $(DEV) $(GENERATORS)/.installed $(PEER)/node_modules/.package-lock.json ## Measure the CPU of a move
	PATH="$(GENERATORS):$$PATH" $(BIN)/python -m tools.benchmark $(ARGS)

lint-bench: $(TS_TOOLS) ## Check the style of the benchmark's JavaScript
	$(TS)/node_modules/.bin/biome ci --config-path $(TS) $(PEER)/*.js

$(GENERATORS)/.installed:
	GOBIN=$(GENERATORS) go install github.com/bojand/ghz/cmd/ghz@v0.93.0
	GOBIN=$(GENERATORS) go install github.com/tsenart/vegeta/v12@v12.13.0
	@touch $@

$(PEER)/node_modules/.package-lock.json: $(PEER)/package-lock.json
	cd $(PEER) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
