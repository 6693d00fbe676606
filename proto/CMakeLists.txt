add_library(proto STATIC
  buffer.c discovery.c frame.c message.c name.c option.c payload.c record.c replay.c settings.c
  text.c words.c)
target_link_libraries(proto PUBLIC core PkgConfig::UTF8PROC)
strict(proto)
