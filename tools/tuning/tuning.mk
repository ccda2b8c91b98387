.PHONY: tune-bots

tune-bots: $(DEV) ## Fit the weights of the expert's playouts again (about 3 minutes)
	@mkdir -p $(BUILD)
	$(BIN)/python -m tools.tuning > $(BUILD)/expert.json
	mv $(BUILD)/expert.json service/pinnacolo/bots/expert.json
