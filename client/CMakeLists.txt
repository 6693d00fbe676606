add_library(client_logic STATIC address.c audit.c bot.c playback.c player.c search.c view.c)
target_link_libraries(client_logic PUBLIC proto)
strict(client_logic)
