# The benchmark's programs. The load waits with epoll, so they are for Linux.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(bench_floor floor.c)
target_link_libraries(bench_floor PkgConfig::UV)
add_executable(bench_load load.c)
target_link_libraries(bench_load proto)
add_executable(bench_strength strength.c)
target_link_libraries(bench_strength client_logic)
