BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all demo site npm windows test bench tune fuzz soak races compilers install package clean

all:
	@tools/install-packages build
	@cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --parallel $(JOBS)

demo: all
	$(BUILD)/fray sim examples/ambush.yaml

site npm:
	@tools/install-packages build site
	@cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --parallel $(JOBS) --target $@

windows:
	@tools/install-packages build windows
	@cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --parallel $(JOBS) --target windows

test:
	@tools/install-packages build test
	@$(MAKE) all CMAKE_FLAGS="-DFRAY_TESTS=ON $(CMAKE_FLAGS)"
	cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS)

bench: all
	@cmake --build $(BUILD) --target bench
	$(BUILD)/bench bench/*.yaml

tune: all
	@cmake --build $(BUILD) --target tune

FUZZ_LIMIT ?= -max_total_time=600
fuzz:
	@tools/install-packages build fuzz
	@cmake -S . -B build-fuzz --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Checked \
		-DCMAKE_C_FLAGS=-O1 -DFRAY_FUZZ=ON -DFRAY_SANITIZE=address,undefined -DFRAY_PAGE=OFF
	@cmake --build build-fuzz --parallel $(JOBS) --target fuzz
	tests/fuzz/run.sh build-fuzz $(FUZZ_LIMIT)

SOAK_FIGHTS ?= 1000000
soak:
	@tools/install-packages build test
	@$(MAKE) all CMAKE_FLAGS="-DFRAY_TESTS=ON $(CMAKE_FLAGS)"
	cd tests && SOAK_FIGHTS=$(SOAK_FIGHTS) $(abspath $(BUILD))/tests/soak_test random_line_ups_fight

races:
	@tools/install-packages build test
	@cmake -S . -B build-races --log-level=WARNING -DCMAKE_BUILD_TYPE=Checked -DCMAKE_C_FLAGS=-O1 \
		-DFRAY_SANITIZE=thread -DFRAY_PAGE=OFF
	@cmake --build build-races --parallel $(JOBS) --target fray
	tests/deep/races.sh build-races/fray

compilers:
	@tools/install-packages build fuzz
	tests/deep/compilers.sh

package: all
	cd $(BUILD) && cpack

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX)"

clean:
	rm -rf $(BUILD)
