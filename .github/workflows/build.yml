name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # the oldest system that the packages run on
    timeout-minutes: 90
    steps:
      - name: Install Git, for the checkout and the linter
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
      - run: ARCSKETCH_STRICT=ON ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            build/arcsketch_*.deb
            build/arcsketch-*.tar.gz

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2022 }
          - { name: macos, runner: macos-15 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtimageformats qtwebsockets
          cache: true

      - if: matrix.name == 'windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: matrix.name == 'windows'
        name: Configure for Windows
        shell: pwsh
        run: >
          & "$env:VCPKG_INSTALLATION_ROOT/vcpkg" install --triplet x64-windows-static-md giflib nlohmann-json xsimd &&
          cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=cl -DVCPKG_TARGET_TRIPLET=x64-windows-static-md
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"

      - if: matrix.name == 'macos'
        name: Configure for macOS
        run: |
          brew install giflib nlohmann-json xsimd
          cmake -B build -G Ninja

      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error --parallel 3
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          if-no-files-found: error
          path: build/ArcSketch-*-${{ matrix.name }}.*
