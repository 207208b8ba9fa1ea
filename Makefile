PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: demo test quick screens bench site clean

demo: $(READY)
	@seed=$$($(BIN)/python -c 'import random; print(random.randrange(10**6))') && \
	echo "\$$ rubik solve-cross --seed $$seed --method graph" && \
	$(BIN)/rubik solve-cross --seed $$seed --method graph && \
	echo && echo "\$$ rubik solve-cross --seed $$seed" && \
	$(BIN)/rubik solve-cross --seed $$seed

test: $(READY) .venv/test-ready
	$(BIN)/pytest --numprocesses=2 --dist worksteal

quick: $(READY) .venv/test-ready
	$(BIN)/pytest --numprocesses=2 -m "not slow" --ignore tests/cli/web

screens: $(READY) .venv/test-ready node_modules/axe-core
	$(BIN)/python tests/support/screens.py

bench: $(READY) .venv/test-ready .venv/bench-ready
	$(BIN)/python tests/bench/run.py $(ARGS)

site: $(READY) .venv/site-ready
	$(BIN)/python build_site.py

clean:
	rm -rf .venv node_modules site build dist *.egg-info rubik/kernel/*.so

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(READY): setup.cfg setup.py $(wildcard rubik/kernel/*.[ch]) | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/test-ready: setup.cfg | $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	@touch $@

.venv/site-ready: setup.cfg package.json | $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[site]'
	npm install --silent --no-audit --no-fund
	@touch $@

node_modules/axe-core: package.json
	npm install --silent --no-audit --no-fund
	@touch $@

# The peers. rapidcube declares heavy dependencies that turning a cube does not need.
.venv/bench-ready: | $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check kociemba magiccube pycuber
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps rapidcube
	-npm install --silent --prefix .venv/peers cube-solver rubiks-cube-solver
	@touch $@
