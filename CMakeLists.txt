cmake_minimum_required(VERSION 4.4)
project(Squall VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Squall needs GCC 16 or later, but this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(SQUALL_TESTS "Build the native unit tests" OFF)

# The linker may then drop virtual functions that nothing calls. It is sound only if every source has it.
if(EMSCRIPTEN AND CMAKE_CXX_FLAGS MATCHES -flto)
  string(APPEND CMAKE_CXX_FLAGS " -fvirtual-function-elimination -fvisibility=hidden")
endif()

include(cmake/Dependencies.cmake)

# squall_library(name [OBJECT] SOURCES globs... LINK targets...) defines squall::name from globs under src/.
function(squall_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT" "" "SOURCES;LINK")
  list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/src/")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  if(arg_OBJECT)
    add_library(squall_${name} OBJECT ${sources})
  else()
    add_library(squall_${name} STATIC ${sources})
  endif()
  add_library(squall::${name} ALIAS squall_${name})
  target_include_directories(squall_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/shaders")
  target_compile_features(squall_${name} PUBLIC cxx_std_23)
  target_compile_options(squall_${name} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                                -fno-exceptions -fno-math-errno)
  target_link_libraries(squall_${name} PUBLIC ${arg_LINK})
endfunction()

squall_library(core SOURCES core/*.cpp LINK squall_glm)
squall_library(sim SOURCES sim/*.cpp LINK squall::core)
target_link_libraries(squall_sim PRIVATE squall_kissfft)
squall_library(effects SOURCES effects/registry.cpp effects/*/*.cpp LINK squall::sim)

if(EMSCRIPTEN)
  squall_library(gfx SOURCES gfx/*.cpp LINK squall::core squall_stb)
  squall_library(render SOURCES render/*.cpp render/layers/*.cpp LINK squall::gfx squall::sim)
  squall_library(views SOURCES effects/*/render/*.cpp LINK squall::effects squall::render)
  squall_library(ui SOURCES ui/*.cpp LINK squall::core squall_imgui)
  # Objects, because nothing in C++ calls the ABI and a linker would leave it in its archive.
  squall_library(app OBJECT SOURCES app/*.cpp LINK squall::views)
  squall_library(whole OBJECT SOURCES app/whole/*.cpp LINK squall::views squall_sdl2)
  squall_library(single OBJECT SOURCES app/single/window.cpp LINK squall::core)
  squall_library(imgui_overlay OBJECT SOURCES app/imgui/*.cpp LINK squall::ui squall::render squall_sdl2)
  squall_library(no_overlay OBJECT SOURCES app/plain/*.cpp LINK squall::gfx)
  squall_library(bridge OBJECT SOURCES bridge/*.cpp core/scene.cpp effects/*/params.cpp LINK squall::effects)
  # squall-scene/sim is held to 60 kB, so it has its own copies, compiled for size, of what has no inner loop.
  squall_library(bridge_sim OBJECT SOURCES bridge/sim/*.cpp sim/bolt.cpp sim/buoyancy.cpp sim/spectrum.cpp
                 LINK squall::effects)
  squall_library(bridge_three OBJECT SOURCES bridge/three/*.cpp LINK squall::views)
  include(cmake/WebApp.cmake)
elseif(SQUALL_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
