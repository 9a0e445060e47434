# One target a layer. Each lists the layers that it uses, and the linter holds its includes to that list.

file(WRITE ${PROJECT_BINARY_DIR}/layers.txt "")

add_custom_target(moc-files) # all that the linter needs built

function(arcsketch_compile_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /bigobj)
    target_compile_definitions(${target} PRIVATE NOMINMAX)
  else()
    # Without contraction, the same project bakes to the same bytes on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
      -Woverloaded-virtual -Wfloat-conversion -Wold-style-cast -Wno-missing-field-initializers)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ARCSKETCH_STRICT})
endfunction()

# arcsketch_always_optimise(FLAGS SOURCES...): for loops over pixels, which are too slow to work with unoptimised.
# MSVC cannot mix that with its debug checks.
function(arcsketch_always_optimise flags)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  if(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${flags}")
  endif()
endfunction()

function(arcsketch_moc target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  add_dependencies(moc-files ${target}_autogen)
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp) # or moc would miss a new header
endfunction()

# Precompiled headers are made once for each family of Qt modules, and shared.
function(arcsketch_precompiled_family family)
  cmake_parse_arguments(ARG "" "" "MODULES;HEADERS" ${ARGN})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
  add_library(precompiled-${family} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(precompiled-${family} PUBLIC ${ARG_MODULES})
  target_precompile_headers(precompiled-${family} PRIVATE <algorithm> <cmath> <functional> <map> <memory> <optional>
    <set> <span> <variant> <vector> <QCoreApplication> <QDir> <QHash> <QVariant> ${ARG_HEADERS})
  arcsketch_compile_options(precompiled-${family})
endfunction()

function(arcsketch_use_precompiled target family)
  get_target_property(modules precompiled-${family} LINK_LIBRARIES)
  target_link_libraries(${target} PUBLIC ${modules})
  target_precompile_headers(${target} REUSE_FROM precompiled-${family})
endfunction()

# A program would get -fPIE, with which GCC cannot use the headers that were precompiled for the libraries.
if(NOT WIN32)
  set_property(TARGET Qt6::Core APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -fPIC)
endif()

set(widget_headers <QAction> <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu> <QMouseEvent> <QPainter>
  <QPainterPath> <QTimer> <QToolButton>)
arcsketch_precompiled_family(core MODULES Qt6::Core)
arcsketch_precompiled_family(gui MODULES Qt6::Gui HEADERS <QImage> <QPainter> <QPainterPath>)
arcsketch_precompiled_family(widgets MODULES Qt6::Widgets HEADERS ${widget_headers})

# arcsketch_layer(NAME [QT core|gui|widgets] [MOC] [USES ...] [HEADERS ...] [LINKS ...]): this folder's sources as
# arcsketch-NAME. USES are the folders of other layers, HEADERS those whose headers alone it needs, and LINKS libraries.
function(arcsketch_layer name)
  cmake_parse_arguments(ARG "MOC" "QT" "USES;HEADERS;LINKS" ${ARGN})
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
  string(JOIN " " line ${folder} ${ARG_USES} ${ARG_HEADERS})
  file(APPEND ${PROJECT_BINARY_DIR}/layers.txt "${line}\n")
  list(TRANSFORM ARG_USES REPLACE "_" "-")
  list(TRANSFORM ARG_USES PREPEND arcsketch-)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(arcsketch-${name} STATIC ${sources})
  target_include_directories(arcsketch-${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(arcsketch-${name} PUBLIC ${ARG_USES} ${ARG_LINKS})
  arcsketch_compile_options(arcsketch-${name})
  if(ARG_QT)
    arcsketch_use_precompiled(arcsketch-${name} ${ARG_QT})
  endif()
  if(ARG_MOC)
    arcsketch_moc(arcsketch-${name})
  endif()
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(arcsketch_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
