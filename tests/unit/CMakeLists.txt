file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(squall_tests ${sources})
target_link_libraries(squall_tests PRIVATE squall::effects squall_gtest)
# Test bodies are mostly assertion macros, which take the optimiser longer than they take to run.
target_compile_options(squall_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers)
target_compile_definitions(squall_tests PRIVATE PINNED_LINKS="${CMAKE_CURRENT_SOURCE_DIR}/links-v1.txt")
add_test(NAME unit COMMAND squall_tests)

# Built on request, by the fuzz preset.
add_executable(squall_link_fuzzer EXCLUDE_FROM_ALL ../long/link_fuzzer.cpp)
target_link_libraries(squall_link_fuzzer PRIVATE squall::effects)
target_link_options(squall_link_fuzzer PRIVATE -fsanitize=fuzzer)
