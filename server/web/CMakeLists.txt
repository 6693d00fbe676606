# The page is built in when its libraries and esbuild are there; else --web says which are not.
option(RACE2048_WEB "Serve the page for browsers, if its libraries are found" ON)

# find_c_library(NAME HEADER): defines the target Found::NAME if both parts are there. Systems
# differ in whether these libraries come with a file for CMake, for pkg-config, or neither.
function(find_c_library name header)
  find_library(${name}_LIBRARY ${name})
  find_path(${name}_INCLUDE ${header})
  if(${name}_LIBRARY AND ${name}_INCLUDE)
    add_library(Found::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Found::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                          INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE})
  endif()
endfunction()

find_c_library(wslay wslay/wslay.h)
find_c_library(llhttp llhttp.h)
find_c_library(http_parser http_parser.h)
pkg_check_modules(MD QUIET IMPORTED_TARGET libmd)
pkg_check_modules(QRENCODE QUIET IMPORTED_TARGET GLOBAL libqrencode)
find_program(ESBUILD esbuild)

set(missing "")
if(NOT TARGET Found::wslay)
  string(APPEND missing " libwslay-dev")
endif()
if(NOT TARGET Found::llhttp AND NOT TARGET Found::http_parser)
  string(APPEND missing " llhttp (or libhttp-parser-dev)")
endif()
if(NOT MD_FOUND)
  string(APPEND missing " libmd-dev")
endif()
if(NOT QRENCODE_FOUND)
  string(APPEND missing " libqrencode-dev")
endif()
if(NOT ESBUILD)
  string(APPEND missing " esbuild")
endif()

if(missing OR NOT RACE2048_WEB)
  set(why "it lacked${missing}")
  if(NOT RACE2048_WEB)
    set(why "RACE2048_WEB was OFF")
  endif()
  message(STATUS "Building without the page: ${why}")
  target_sources(race2048-server PRIVATE absent.c)
  target_compile_definitions(race2048-server PRIVATE WEB_ABSENT="${why}")
  return()
endif()

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
add_custom_command(OUTPUT assets.c DEPENDS ${page} embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DESBUILD=${ESBUILD}
          -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/assets.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)

add_library(http STATIC codec.c fetch.c http.c request.c response.c site.c url.c
            ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
target_link_libraries(http PUBLIC proto PkgConfig::MD PRIVATE Found::wslay)
target_compile_definitions(http PRIVATE RACE2048_PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}")
strict(http)

# http-parser is no longer maintained, and serves only where its successor is not packaged.
if(TARGET Found::llhttp)
  target_compile_definitions(http PRIVATE RACE2048_LLHTTP)
  target_link_libraries(http PRIVATE Found::llhttp)
else()
  target_link_libraries(http PRIVATE Found::http_parser)
endif()

target_sources(race2048-server PRIVATE invite.c web.c websocket.c)
target_link_libraries(race2048-server PRIVATE http PkgConfig::QRENCODE)
