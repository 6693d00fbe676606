sources_in(logic base session state tell flow commands)
add_library(server_logic STATIC ${logic})
target_link_libraries(server_logic PUBLIC proto)

sources_in(edges system net disk .)
add_executable(race2048-server ${edges})
target_link_libraries(race2048-server PRIVATE server_logic files PkgConfig::UV)
strict(server_logic race2048-server)

install(TARGETS race2048-server)
install(FILES ../docs/man/race2048-server.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
# The unit names the program's path, and the prefix can still change at install time.
install(CODE "
  get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
  get_filename_component(bin \"${CMAKE_INSTALL_BINDIR}\" ABSOLUTE BASE_DIR \"\${prefix}\")
  configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/race2048-server.service.in\"
                 \"${CMAKE_CURRENT_BINARY_DIR}/race2048-server.service\" @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/race2048-server.service DESTINATION lib/systemd/system)

add_subdirectory(web)
