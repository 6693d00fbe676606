# The search, and what the client works out from records.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(tools_support STATIC records.c)
target_link_libraries(tools_support PUBLIC client_tools test_support)
cmocka_tests(tools tools_support search review replay solo)
