cmake_minimum_required(VERSION 3.25)
project(ArcSketch VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "Draw how things fly in 2D games")

option(ARCSKETCH_STRICT "Treat compiler warnings as errors" OFF)
option(ARCSKETCH_TESTS "Offer the targets `tests` and `bench-NAME`" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Widgets Svg Network WebSockets)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

include(resources/cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(app)
include(resources/cmake/Install.cmake)
if(ARCSKETCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(resources/cmake/Package.cmake)
