sources_in(sources . record)
add_library(proto STATIC ${sources})
target_link_libraries(proto PUBLIC core)

add_library(files STATIC files/file.c)
target_link_libraries(files PUBLIC proto)
strict(proto files)
