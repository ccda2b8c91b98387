.PHONY: test-system

VALKEY := $(BUILD)/valkey
FIRST_RELEASE := $(BUILD)/first-release

test-system: $(DEV) $(VALKEY)/.installed $(FIRST_RELEASE)/.installed ## Test beside Valkey and the first release; needs micromamba and bubblewrap
	PATH="$(abspath $(VALKEY))/bin:$$PATH" $(BIN)/pytest -q -rP tests/system $(ARGS)

$(VALKEY)/.installed:
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(abspath $(@D)) \
		--override-channels --channel conda-forge valkey-server=9.1.0
	@touch $@

# Its service and its Python client, with the versions that it pinned.
$(FIRST_RELEASE)/.installed: | $(BIN)/python
	rm -rf $(@D) && mkdir -p $(@D)/source
	git archive 53fe31e | tar -x -C $(@D)/source
	$(BIN)/python -m venv --without-pip $(@D)/env
	$(PIP) --python $(@D)/env/bin/python install --no-compile -r $(@D)/source/service/requirements.txt
	CFLAGS=-O0 $(PIP) --python $(@D)/env/bin/python install --no-build-isolation \
		-c $(@D)/source/service/requirements.txt $(@D)/source $(@D)/source/clients/python
	@touch $@
