# Builds the program, the C API and the wheels natively on Windows and macOS.
name: release
on:
  workflow_dispatch:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # sweepkit uses GCC's extensions, so on Windows the compiler is the runner's MinGW-w64.
          - { os: windows-2025, name: win64, triplet: x64-mingw-static, cc: gcc, cxx: g++ }
          - { os: macos-15, name: macos-arm64, triplet: arm64-osx, cc: clang, cxx: clang++ }
          - { os: macos-15-intel, name: macos-x86_64, triplet: x64-osx, cc: clang, cxx: clang++ }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      CC: ${{ matrix.cc }}
      CXX: ${{ matrix.cxx }}
      CMAKE_GENERATOR: Ninja
      CMAKE_PREFIX_PATH: ${{ github.workspace }}/build/vcpkg/installed/${{ matrix.triplet }}
      MACOSX_DEPLOYMENT_TARGET: "13.3" # The first whose libc++ has to_chars() for a double.
      NAME: ${{ matrix.name }}
      TRIPLET: ${{ matrix.triplet }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with: { repository: microsoft/vcpkg, ref: 2025.10.17, path: build/vcpkg }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }

      # CMake fetches the libraries that are only headers.
      - name: Build the C libraries, statically
        run: |
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --triplet "$TRIPLET" --host-triplet "$TRIPLET" \
            libjpeg-turbo libpng libuv libwebp libzip zlib
          mkdir build/licences
          for file in build/vcpkg/installed/"$TRIPLET"/share/*/copyright; do
            cp "$file" "build/licences/$(basename "$(dirname "$file")").txt"
          done

      - name: Build the program and the C API
        run: |
          cmake -B build/native -DCMAKE_INSTALL_PREFIX="build/sweepkit-$NAME" \
            -DSWEEPKIT_LICENCES=build/licences
          for library in highway fmt json stb cli11; do
            cat build/native/_deps/"$library"-src/LICENSE* >"build/licences/$library.txt"
          done
          cmake --build build/native --target install/strip

      - name: Try them
        run: |
          prefix=$PWD/build/sweepkit-$NAME
          "$prefix/bin/sweepkit" 3bv examples/boards
          cmake -S examples/c -B build/example -DCMAKE_PREFIX_PATH="$prefix"
          cmake --build build/example
          PATH=$prefix/bin:$PATH build/example/hint | diff --strip-trailing-cr tests/release/hint.out -
          mkdir build/release
          cd build && cmake -E tar cf "release/sweepkit-$NAME.zip" --format=zip "sweepkit-$NAME"

      - name: Build and test the wheels
        env:
          CMAKE_ARGS: -DSWEEPKIT_LICENCES=build/licences
        run: |
          python -m pip install cibuildwheel==4.4.0
          python -m cibuildwheel --output-dir build/release

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/release
