# The peers go in a folder of their own, since the tests use a later PettingZoo.

.PHONY: bench-local

SIMULATION := $(BUILD)/simulation

bench-local: $(DEV) $(SIMULATION)/.installed ## Measure random play without a server
	@PYTHONPATH=$(SIMULATION) $(BIN)/python -m tools.simulation

$(SIMULATION)/.installed: tools/simulation/requirements.txt | $(BIN)/python
	rm -rf $(SIMULATION)
	$(PIP) install --no-deps --target $(SIMULATION) -r $<
	@touch $@
