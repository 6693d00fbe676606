sources_in(logic keys board model controls local)
add_library(client_logic STATIC ${logic})
target_link_libraries(client_logic PUBLIC proto)

sources_in(screen paint screen)
add_library(client_screen STATIC ${screen})
target_link_libraries(client_screen PUBLIC client_logic PkgConfig::NCURSES)

sources_in(edges system commands)
add_library(client_edges STATIC ${edges})
target_link_libraries(client_edges PUBLIC client_screen files PkgConfig::UV)
target_compile_definitions(client_edges PRIVATE $<$<TARGET_EXISTS:http>:RACE2048_WEB>)

sources_in(tools tools/*)
add_library(client_tools STATIC ${tools})
target_link_libraries(client_tools PUBLIC client_edges m)

add_executable(race2048 main.c)
target_link_libraries(race2048 PRIVATE client_tools)
strict(client_logic client_screen client_edges client_tools race2048)
if(RACE2048_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT RACE2048_SANITIZE)
  add_subdirectory(static)
endif()

install(TARGETS race2048)
install(FILES ../docs/man/race2048.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(program race2048 race2048-server)
  install(FILES completion/race2048.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
# Debian's zsh looks in one folder for packages, and in another for the rest.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/completion/_race2048\"
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/\${folder}\")")
