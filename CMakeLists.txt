cmake_minimum_required(VERSION 3.25)
project(Squall VERSION 0.1.0 LANGUAGES C CXX)

option(SQUALL_TESTS "Build the native unit tests" OFF)

include(cmake/Dependencies.cmake)

# squall_library(name SOURCES globs... LINK targets...) defines squall::name from globs under src/.
function(squall_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/src/")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_library(squall_${name} STATIC ${sources})
  add_library(squall::${name} ALIAS squall_${name})
  target_include_directories(squall_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_features(squall_${name} PUBLIC cxx_std_20)
  target_compile_options(squall_${name} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                                -fno-exceptions -fno-math-errno)
  target_link_libraries(squall_${name} PUBLIC ${arg_LINK})
endfunction()

squall_library(core SOURCES core/*.cpp LINK squall_glm)
squall_library(sim SOURCES sim/*.cpp LINK squall::core squall_kissfft)
squall_library(effects SOURCES effects/registry.cpp effects/*/*.cpp LINK squall::sim)

if(EMSCRIPTEN)
  squall_library(gfx SOURCES gfx/*.cpp LINK squall::core squall_stb)
  squall_library(renderers SOURCES effects/renderers.cpp effects/*/render/*.cpp LINK squall::effects squall::gfx)
  squall_library(ui SOURCES ui/*.cpp LINK squall::core squall_imgui)
  include(cmake/WebApp.cmake)
elseif(SQUALL_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
