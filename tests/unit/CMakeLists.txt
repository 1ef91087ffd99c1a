file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(squall_tests ${sources})
target_link_libraries(squall_tests PRIVATE squall::effects squall_gtest)
# Test bodies are mostly assertion macros, which take the optimiser longer than they take to run.
target_compile_options(squall_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers)
add_test(NAME unit COMMAND squall_tests)
