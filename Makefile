# CMake does the work. Each target first installs whatever it needs and lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# The package is tested in an environment of its own. With `PYTHON=`, it is left out.
PYTHON ?= python3
VENV = $(abspath $(BUILD))/venv
MAKEFLAGS += --no-print-directory

.PHONY: all install demo test bench fuzz platforms dist lint format docs clean

all:
	@scripts/setup.sh build
	@cmake -S . -B $(BUILD) --log-level=WARNING $(OPTIONS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) --target rulewright_command

install: all
	@cmake --build $(BUILD) -j $(JOBS) --target rulewright_shared rulewright_manual
	cmake --install $(BUILD) --prefix $(PREFIX)

demo: all
	$(BUILD)/rulewright fight @skirmish --runs 1000 \
	    --army "6 Pikeman, 4 Arbalist, 1 Bombard" --army "14 Thornling, 4 Spitter, 1 Treant"

test:
	@scripts/setup.sh build test
	@$(if $(PYTHON),scripts/venv.sh $(PYTHON) $(VENV))
	@cmake -S . -B $(BUILD) --log-level=WARNING -DRULEWRIGHT_TESTS=ON \
	    -DRULEWRIGHT_PYTHON=$(if $(PYTHON),$(VENV)/bin/python) $(OPTIONS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS)
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure

# PARTS="cards growth" times just those. With `SMAX=`, that peer is neither installed nor run.
SMAX ?= $(BUILD)/smax
bench:
	@scripts/setup.sh build test bench
	@scripts/venv.sh $(PYTHON) $(VENV)
	@cmake -S . -B $(BUILD) --log-level=WARNING -DRULEWRIGHT_TESTS=ON \
	    -DRULEWRIGHT_PYTHON=$(VENV)/bin/python $(OPTIONS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) --target rulewright_command rulewright_bench rulewright_package
	@PYTHONPATH=$(BUILD)/python $(VENV)/bin/python -B bench/run.py $(BUILD) $(PARTS) --smax=$(SMAX)

# libFuzzer on each kind of file. ON="yaml packages" chooses among them; MINUTES=0 runs only the seeds.
MINUTES ?= 10
fuzz:
	@scripts/setup.sh build test fuzz
	@CC=clang cmake -S . -B $(BUILD)/fuzz --log-level=WARNING -DRULEWRIGHT_TESTS=ON \
	    -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_FLAGS_RELWITHDEBINFO="-O1 -gline-tables-only" \
	    -DRULEWRIGHT_SANITIZE=fuzzer-no-link,address,undefined >/dev/null
	@cmake --build $(BUILD)/fuzz -j $(JOBS) --target rulewright_command rulewright_fuzzer
	@RULEWRIGHT=$(BUILD)/fuzz/rulewright PYTHONPATH=tests:tests/support \
	    $(PYTHON) -B tests/fuzz/run.py $(BUILD)/fuzz $(ON) --minutes $(MINUTES) --jobs $(JOBS)

# The same hashes with every compiler and processor. ON="arm64 windows" chooses among the platforms,
# and LEVELS=O0 among the levels of optimisation.
platforms:
	@scripts/platforms.sh $(BUILD) $(ON)

# Self-contained archives, in $(BUILD)/dist. ON chooses between linux and windows.
dist:
	@scripts/dist.sh $(BUILD) $(ON)

lint:
	@scripts/setup.sh build test lint
	@scripts/venv.sh $(PYTHON) $(VENV)
	scripts/lint.sh $(BUILD)

format:
	@scripts/setup.sh lint
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

# The pages that are written from the schemas. Each is replaced only once it is complete.
docs: all
	$(BUILD)/rulewright reference >$(BUILD)/reference.md
	$(BUILD)/rulewright reference --schema >$(BUILD)/rules.schema.json
	cp $(BUILD)/reference.md $(BUILD)/rules.schema.json docs/

clean:
	rm -rf $(BUILD)
