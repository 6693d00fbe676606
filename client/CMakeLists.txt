add_library(client_logic STATIC
  address.c audit.c bot.c controls.c keys.c playback.c player.c search.c view.c)
target_link_libraries(client_logic PUBLIC proto)
strict(client_logic)

pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET GLOBAL ncursesw)
add_library(client_screen STATIC
  screen/chart.c screen/frame.c screen/lobby.c screen/paint.c screen/picture.c screen/race.c
  screen/result.c screen/rivals.c screen/screen.c screen/tiles.c)
target_link_libraries(client_screen PUBLIC client_logic PkgConfig::NCURSES)

add_executable(race2048
  cmd_bot.c cmd_demo.c cmd_host.c cmd_join.c cmd_list.c cmd_menu.c cmd_replay.c cmd_solo.c
  cmd_verify.c fail.c finder.c launch.c link.c main.c menu.c options.c play.c record_file.c state.c
  terminal.c)
target_link_libraries(race2048 PRIVATE client_screen PkgConfig::UV)
target_compile_definitions(race2048 PRIVATE $<$<TARGET_EXISTS:http>:RACE2048_WEB>)
strict(client_screen race2048)
install(TARGETS race2048)
