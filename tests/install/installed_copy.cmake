# Installs BUILD into PREFIX, and uses only what is there.

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${PREFIX} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${PREFIX})
file(MAKE_DIRECTORY ${PREFIX})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${PREFIX})

set(cli ${EMULATOR} ${PREFIX}/${PROGRAMS}/${CLI})
execute_process(COMMAND ${cli} --version OUTPUT_VARIABLE said)
if(NOT said MATCHES " ${VERSION}\n$")
  message(SEND_ERROR "The command line says \"${said}\", and the package ${VERSION}")
endif()
run(${cli} export ${DATA}/examples/08-boss.arcsketch -o boss.json)

set(wanted boss.json ${PROGRAMS}/${EDITOR} ${DATA}/schemas/export.schema.json ${MANUAL}/docs/install.md)
if(SYSTEM STREQUAL "Windows") # where the editor would tell its version in a window
  list(APPEND wanted plugins/platforms/qwindows.dll plugins/imageformats/qsvg.dll translations/qtbase_zh_CN.qm)
else()
  run(${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=QT_QPA_PLATFORM ${PREFIX}/${PROGRAMS}/${EDITOR} --version)
endif()
if(SYSTEM STREQUAL "Darwin")
  list(APPEND wanted ${DATA}/arcsketch.icns ${DATA}/../PlugIns/platforms/libqcocoa.dylib)
elseif(SYSTEM STREQUAL "Linux")
  list(APPEND wanted share/applications/arcsketch.desktop share/icons/hicolor/scalable/apps/arcsketch.svg
    share/mime/packages/arcsketch.xml)
endif()
foreach(file IN LISTS wanted)
  if(NOT EXISTS ${PREFIX}/${file})
    message(SEND_ERROR "${file} is missing")
  endif()
endforeach()

# Each installed player is whole: it has just the files that the program writes.
foreach(language c cpp csharp gdscript godot js lua)
  set(folder ${PREFIX}/${DATA}/players/${language})
  run(${cli} player ${language} -o ${language})
  file(GLOB_RECURSE written RELATIVE ${PREFIX}/${language} ${PREFIX}/${language}/*)
  file(GLOB_RECURSE installed RELATIVE ${folder} ${folder}/*)
  if(NOT installed STREQUAL written)
    message(SEND_ERROR "The ${language} player has ${installed}, not ${written}")
  endif()
endforeach()
