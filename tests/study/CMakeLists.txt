# The search, and what the client works out from records.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(study_support STATIC records.c)
target_link_libraries(study_support PUBLIC client_tools test_support)
cmocka_tests(study study_support search review replay solo)
