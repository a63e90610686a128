# Short names for the CMake presets. Each target first installs what it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
PORT ?= 8000
FUZZ_SECONDS ?= 120
MAKEFLAGS += --no-print-directory

# $(call build,PRESET,OPTIONS)
define build
@cmake --preset $(1) --log-level=WARNING $(CMAKE_FLAGS) $(2) >/dev/null
@cmake --build --preset $(1) --parallel $(JOBS)
endef

.PHONY: all demo test sanitize lint bindings format bench fuzz ports web serve test-web test-firefox \
	npm-tools train-tools tables weights efficiency-weights screenshot-weights install package windows release clean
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

lint: all npm-tools
	@scripts/need build test bench lint python cross windows
	@scripts/cross-sources
	@scripts/venv
	@cmake --preset lint --log-level=WARNING >/dev/null
	@scripts/lint $(JOBS)

bindings: all npm-tools
	@scripts/need python
	@scripts/venv
	scripts/bindings build/sweepkit

format: npm-tools
	@scripts/need lint python
	@scripts/venv
	@scripts/lint --format

bench: web
	@scripts/need build bench cargo python
	@scripts/venv
	@scripts/venv bench
	$(call build,bench)
	@scripts/bench $(TABLE)

fuzz: all
	@scripts/need fuzz
	$(call build,fuzz,-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
	@scripts/fuzz $(FUZZ_SECONDS) $(READERS)

ports:
	@scripts/need build arm wasm node
	@cmake --preset arm --log-level=WARNING >/dev/null
	@cmake --build build/arm --parallel $(JOBS) --target port_check
	qemu-aarch64 build/arm/port_check
	@scripts/wasm $(JOBS) port_check
	node build/wasm/port_check.js

windows:
	@scripts/need build cross windows
	@scripts/cross-libraries win64 $(JOBS)
	$(call build,windows)

npm-tools:
	@scripts/need node
	@cmp -s web/package-lock.json web/node_modules/installed.json || { \
	    echo "Installing with npm, into web/node_modules" >&2 && cd web && \
	    npm ci --ignore-scripts --silent && cp package-lock.json node_modules/installed.json; }

web: npm-tools
	@scripts/need build wasm
	@scripts/wasm $(JOBS) sweepkit_web
	@cd build/wasm/web && cp core.js core.wasm reader.js reader.wasm "$(CURDIR)/web/api" && \
	    cp start.js start.wasm "$(CURDIR)/web/src/engine"
	@cd web && npm run --silent build
	@echo "The site is in build/web."

serve: web
	cd web && npx vite preview --host localhost --port $(PORT)

test-web: all web
	@scripts/need browser
	@scripts/wasm $(JOBS) port_check
	node build/wasm/port_check.js
	cd web && npm test --silent

test-firefox: all web
	@scripts/need firefox
	cd web && FIREFOX="$$(command -v firefox-esr)" npm test --silent

tables: all
	scripts/level-tables

train-tools:
	@scripts/need build python fonts
	@scripts/venv
	python3 -m venv build/train-venv
	build/train-venv/bin/pip install --quiet -r train/requirements.txt

weights: train-tools
	@cmake --preset test --log-level=WARNING >/dev/null
	@cmake --build build --parallel $(JOBS) --target _self_play
	PYTHONPATH=train:build/python build/train-venv/bin/python -m player build/player.weights
	mv build/player.weights src/solve/best

efficiency-weights: train-tools
	@cmake --preset test --log-level=WARNING >/dev/null
	@cmake --build build --parallel $(JOBS) --target _efficient_games
	PYTHONPATH=train:build/python build/train-venv/bin/python -m efficiency build/clicks.weights
	mv build/clicks.weights src/solve/efficiency

screenshot-weights: train-tools
	cd train && printf 'grid\nframe\nsymbols\n' | xargs -P 3 -I @ \
	    ../build/train-venv/bin/python -m screenshots @ ../src/screenshot/@.weights

install: all
	cmake --install build --prefix "$(PREFIX)"

package:
	@scripts/need build package
	$(call build,release)
	cd build && cpack

release:
	@scripts/need build test python package pip cross windows release examples wasm node
	@scripts/release $(JOBS)
	@scripts/check-release

clean:
	rm -rf build
