DEPLOY_TOOLS := $(BUILD)/deploy-tools
DEPLOY_PYTHON := $(VENV)/.deploy

.PHONY: test-deploy soak monitoring

# It also needs micromamba, and Debian's prometheus, haproxy, nghttp2-client and bubblewrap.
test-deploy: $(DEPLOY_PYTHON) $(DEPLOY_TOOLS)/.installed ## Test deploy/ against real Kubernetes, Prometheus and HAProxy
	$(BIN)/mypy tools/dashboard/__main__.py
	PATH="$(abspath $(DEPLOY_TOOLS))/bin:$$PATH:/usr/sbin" $(BIN)/pytest -q -rP tests/deploy $(ARGS)

soak: $(DEPLOY_PYTHON) ## Check that memory stays flat over 200,000 moves
	$(BIN)/pytest -q -s tools/soak/soak.py

monitoring: ## Regenerate the dashboard and the PrometheusRule
	$(PYTHON) -m tools.dashboard

$(DEPLOY_PYTHON): tests/deploy/requirements.txt $(DEV)
	$(PIP) install -r $<
	@touch $@

$(DEPLOY_TOOLS)/.installed: tests/deploy/conda-packages.txt
	rm -rf $(DEPLOY_TOOLS)
	micromamba create --quiet --yes --prefix $(abspath $(DEPLOY_TOOLS)) \
		--override-channels --channel conda-forge --file $<
	@touch $@
