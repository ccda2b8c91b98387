.PHONY: tune-bots duel-bots calibrate-bots prove-bots chart-bots

BOTS := $(BUILD)/bots
WEIGHTS := service/pinnacolo/bots/expert.json
FIRST_COMMIT := 53fe31e
# What is compiled here runs only here, so it may use all that this processor has.
CYTHONIZE := CFLAGS="-O3 -g0 -fwrapv -march=native -fno-math-errno -fassociative-math \
	-fno-signed-zeros -fno-trapping-math" $(abspath $(BIN))/cythonize -3 --quiet --force --inplace

# It compiles a copy: in the project's root, cythonize would take pyproject.toml for its own.
tune-bots: $(DEV) ## Train the expert's networks again (about 11 minutes)
	mkdir -p $(BOTS)/training
	cp -R tools $(BOTS)/training
	cd $(BOTS)/training && PYTHONPATH=$(abspath service) $(CYTHONIZE) tools/tuning/learner.py
	cd $(BOTS)/training && $(abspath $(BIN))/python -m tools.tuning.train $(abspath $(WEIGHTS)) $(ARGS)

duel-bots: $(BOTS)/first_release/.built ## Play the expert against the first release's (about 30 minutes)
	PYTHONPATH=$(BOTS) $(BIN)/python -m tools.tuning.duel first-release $(BOTS)/duel.jsonl $(ARGS)

calibrate-bots: $(DEV) ## Compare the expert's chances with its results (about 8 minutes)
	@mkdir -p $(BOTS)
	$(BIN)/python -m tools.tuning.duel itself $(BOTS)/itself.jsonl --seeds 1000 $(ARGS)

prove-bots: $(DEV) ## Check the expert's play at trick 12 (about 5 minutes)
	$(BIN)/python -m tools.tuning.last_draw $(ARGS)

chart-bots: $(DEV) ## Measure the strengths, and draw their chart (about 5 minutes)
	$(BIN)/python -m tools.tuning.ladder docs/images/strength.svg $(ARGS)

$(BOTS)/first_release/.built: | $(DEV)
	mkdir -p $(@D)
	git archive $(FIRST_COMMIT):service/pinnacolo bots | tar -x -C $(@D)
	touch $(@D)/__init__.py
	find $(@D) -name '*.py' -o -name '*.pxd' | xargs perl -pi -e 's/pinnacolo\.bots/first_release.bots/'
	cd $(BOTS) && $(CYTHONIZE) $(patsubst %,first_release/bots/kernel/%.py,style table policy solver search)
	touch $@
