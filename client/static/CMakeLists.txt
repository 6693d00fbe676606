# race2048-static is the client as one file, which the page's port hands to guests. It is built
# where every library that the client uses is also there as an archive.
check_linker_flag(C -static-pie HAVE_STATIC_PIE)
find_program(INFOCMP infocmp)
if(NOT HAVE_STATIC_PIE OR NOT INFOCMP)
  message(STATUS "Building without race2048-static: it needs a static C library, and infocmp")
  return()
endif()

foreach(package SODIUM UTF8PROC UV NCURSES)
  set(archives "")
  set(names ${${package}_STATIC_LIBRARIES})
  list(REMOVE_ITEM names dl pthread rt) # the compiler knows where the C library's parts are
  foreach(name ${names})
    # Before version 1.45, libuv's archive had a name of its own.
    find_library(ARCHIVE_${name} NAMES lib${name}.a lib${name}_a.a)
    if(NOT ARCHIVE_${name})
      message(STATUS "Building without race2048-static: there is no lib${name}.a")
      return()
    endif()
    list(APPEND archives ${ARCHIVE_${name}})
  endforeach()
  # Whatever has the property FROM_ARCHIVES gets these in place of the shared libraries.
  get_target_property(shared PkgConfig::${package} INTERFACE_LINK_LIBRARIES)
  set_property(TARGET PkgConfig::${package} PROPERTY INTERFACE_LINK_LIBRARIES
               "$<IF:$<BOOL:$<TARGET_PROPERTY:FROM_ARCHIVES>>,${archives},${shared}>")
endforeach()

execute_process(COMMAND ${INFOCMP} -0 -q -Q2 xterm-256color OUTPUT_VARIABLE description)
string(REGEX MATCH "b64:[^\n]+" description "${description}")

add_executable(race2048-static standalone.c ../main.c)
set_target_properties(race2048-static PROPERTIES FROM_ARCHIVES ON)
target_compile_definitions(race2048-static PRIVATE SPARE_TERMINFO="${description}")
target_link_libraries(race2048-static PRIVATE client_tools dl pthread rt)
# For a position-independent program CMake would add -pie, which undoes -static-pie.
set_property(TARGET race2048-static PROPERTY POSITION_INDEPENDENT_CODE)
target_compile_options(race2048-static PRIVATE -fPIE)
target_link_options(race2048-static PRIVATE -static-pie -s)
strict(race2048-static)
install(TARGETS race2048-static)
