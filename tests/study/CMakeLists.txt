# The search, and what the client works out from records.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

cmocka_tests(study client_logic search review)
