DEPLOY_TOOLS := $(BUILD)/deploy-tools
DEPLOY_PYTHON := $(VENV)/.deploy
DEPLOY_NODE := tools/dashboard/node_modules/.package-lock.json

.PHONY: lint-deploy test-deploy soak monitoring

lint-deploy: $(DEV) $(DEPLOY_NODE) ## Check the status page's and the dashboard's types and style
	$(BIN)/mypy --package tools.dashboard
	cd tools/dashboard && npm run --silent lint

# docs/deploying.md lists what else it needs. $(VENV)/.web is what drives Chromium.
test-deploy: $(DEPLOY_PYTHON) $(VENV)/.web $(DEPLOY_NODE) $(DEPLOY_TOOLS)/.installed ## Test the image, the manifests and the monitoring against real tools
	PATH="$(abspath $(DEPLOY_TOOLS))/bin:$$PATH:/usr/sbin" $(BIN)/pytest -q -rP tests/deploy $(ARGS)

soak: $(DEPLOY_PYTHON) ## Check that memory stays flat over 200,000 moves
	$(BIN)/pytest -q -s tools/soak/soak.py

monitoring: ## Regenerate the dashboard, and the copies of it and of the alerts
	$(PYTHON) -m tools.dashboard

$(DEPLOY_PYTHON): tests/deploy/requirements.txt $(DEV)
	$(PIP) install -r $<
	@touch $@

$(DEPLOY_NODE): tools/dashboard/package-lock.json
	cd tools/dashboard && npm ci --silent --no-audit --no-fund

$(DEPLOY_TOOLS)/.installed: tests/deploy/conda-packages.txt
	rm -rf $(DEPLOY_TOOLS)
	micromamba create --quiet --yes --prefix $(abspath $(DEPLOY_TOOLS)) \
		--override-channels --channel conda-forge --file $<
	@touch $@
