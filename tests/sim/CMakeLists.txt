# The real logic under a virtual clock.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(sim STATIC ada.c guest.c quota.c sim.c talk.c)
target_link_libraries(sim PUBLIC server_logic client_tools test_support)
cmocka_tests(sim sim lobby race lines return hosts tally draws match pause limits records)
cmocka_tests(sim sim standings trace monitor health help people rights result stored_evening)
cmocka_tests(sim sim client client_ahead client_audit client_bot client_download client_host)
cmocka_tests(sim sim client_pause client_result client_return client_warm_up)

add_executable(sim_weather weather.c diary.c)
target_link_libraries(sim_weather sim)
add_test(NAME sim/weather COMMAND sim_weather 1 60)

add_executable(sim_crowd crowd.c party.c caller.c crash.c witness.c recount.c audit.c
    audit_results.c ledger.c minutes.c lookalike.c company.c mingle.c chair.c warrant.c)
target_link_libraries(sim_crowd sim)
add_test(NAME sim/crowd COMMAND sim_crowd 1 200)
