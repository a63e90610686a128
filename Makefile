# Short names for the CMake presets. Each target first installs what it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 120
MAKEFLAGS += --no-print-directory

# $(call build,PRESET,OPTIONS)
define build
@cmake --preset $(1) --log-level=WARNING $(CMAKE_FLAGS) $(2) >/dev/null
@cmake --build --preset $(1) --parallel $(JOBS)
endef

.PHONY: all demo test sanitize lint format bench fuzz ports tables install package clean
.NOTPARALLEL:

all:
	@scripts/need build
	$(call build,release)

demo: all
	@scripts/demo

test:
	@scripts/need build test python
	@scripts/venv
	$(call build,test)
	ctest --preset test --parallel $(JOBS)

sanitize:
	@scripts/need build test python
	@scripts/venv
	$(call build,sanitize)
	ctest --preset sanitize --parallel $(JOBS)

lint:
	@scripts/need build test bench lint python
	@scripts/venv
	@cmake --preset lint --log-level=WARNING >/dev/null
	@scripts/lint $(JOBS)

format:
	@scripts/need lint python
	@scripts/venv
	@scripts/lint --format

bench:
	@scripts/need build bench cargo python
	@scripts/venv
	$(call build,bench)
	build/bench/sweepkit_bench $(BENCH_FLAGS)
	PYTHONPATH=build/python build/venv/bin/python bench/from_python.py

fuzz: all
	@scripts/need fuzz
	$(call build,fuzz,-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
	@scripts/fuzz $(FUZZ_SECONDS) $(READERS)

ports: all
	@scripts/need ports
	@scripts/ports $(JOBS)

tables: all
	scripts/level-tables

install: all
	cmake --install build --prefix "$(PREFIX)"

package:
	@scripts/need build package
	$(call build,release)
	cd build && cpack

clean:
	rm -rf build
