# The page is built in when its libraries are there; else --web says which are not.
option(RACE2048_WEB "Serve the page for browsers, if its libraries are found" ON)

find_package(wslay CONFIG QUIET)
find_library(HTTP_PARSER_LIBRARY http_parser)
find_path(HTTP_PARSER_INCLUDE http_parser.h)
pkg_check_modules(MD QUIET IMPORTED_TARGET libmd)
pkg_check_modules(QRENCODE QUIET IMPORTED_TARGET libqrencode)

set(missing "")
if(NOT wslay_FOUND)
  string(APPEND missing " libwslay-dev")
endif()
if(NOT HTTP_PARSER_LIBRARY OR NOT HTTP_PARSER_INCLUDE)
  string(APPEND missing " libhttp-parser-dev")
endif()
if(NOT MD_FOUND)
  string(APPEND missing " libmd-dev")
endif()
if(NOT QRENCODE_FOUND)
  string(APPEND missing " libqrencode-dev")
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
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DOUTPUT=assets.c
          -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)

add_library(http STATIC http.c ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
target_include_directories(http PRIVATE ${HTTP_PARSER_INCLUDE})
target_link_libraries(http PUBLIC proto ${HTTP_PARSER_LIBRARY} PkgConfig::MD)
strict(http)

set_target_properties(wslay PkgConfig::QRENCODE PROPERTIES IMPORTED_GLOBAL TRUE)
target_sources(race2048-server PRIVATE invite.c web.c websocket.c)
target_link_libraries(race2048-server PRIVATE http wslay PkgConfig::QRENCODE)
