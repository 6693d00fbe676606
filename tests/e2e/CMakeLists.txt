# The real programs over real sockets and terminals.
find_program(PYTHON python3 REQUIRED)

file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file ${files})
  string(REGEX REPLACE ".*/test_(.*)\\.py" "e2e/\\1" name ${file})
  add_test(NAME ${name} COMMAND ${PYTHON} -B ${file})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT RACE2048_BUILD=${PROJECT_BINARY_DIR} SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_executable(small_client small_client.c)
target_link_libraries(small_client client_edges)
# The harness finds what a test has left running by this beginning.
set_target_properties(small_client PROPERTIES OUTPUT_NAME race2048-small)
