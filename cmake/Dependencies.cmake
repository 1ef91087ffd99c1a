# Libraries, each built as a plain target: SDL's own CMake alone spends minutes configuring for the web.
# FETCHCONTENT_SOURCE_DIR_<NAME> hands over a copy that is already on disk.
include(FetchContent)

macro(squall_fetch name repository ref)
  FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/${ref}.tar.gz" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

squall_fetch(glm g-truc/glm 1.0.3)
add_library(squall_glm INTERFACE)
target_include_directories(squall_glm SYSTEM INTERFACE "${glm_SOURCE_DIR}")

squall_fetch(kissfft mborgerding/kissfft 131.1.0)
add_library(squall_kissfft STATIC "${kissfft_SOURCE_DIR}/kiss_fft.c")
target_include_directories(squall_kissfft SYSTEM PUBLIC "${kissfft_SOURCE_DIR}" "${CMAKE_CURRENT_LIST_DIR}/simd")
target_compile_definitions(squall_kissfft PUBLIC USE_SIMD PRIVATE NDEBUG)
target_compile_options(squall_kissfft PRIVATE -O3)

if(EMSCRIPTEN)
  squall_fetch(stb nothings/stb fede005) # stb_image 2.30
  add_library(squall_stb INTERFACE)
  target_include_directories(squall_stb SYSTEM INTERFACE "${stb_SOURCE_DIR}")

  squall_fetch(sdl2 libsdl-org/SDL release-2.32.10)
  set(folders . atomic cpuinfo events file stdlib thread thread/generic timer timer/unix video video/dummy
              video/emscripten video/yuv2rgb render loadso/dlopen locale locale/emscripten)
  list(TRANSFORM folders REPLACE "(.+)" "${sdl2_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB sources ${folders})
  add_library(squall_sdl2 STATIC ${sources})
  target_include_directories(squall_sdl2 SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
  target_compile_definitions(squall_sdl2 PRIVATE SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1
                                                 SDL_SENSOR_DISABLED=1 SDL_RENDER_DISABLED=1)
  target_compile_options(squall_sdl2 PRIVATE -Oz -fwrapv-pointer -w)

  squall_fetch(imgui ocornut/imgui v1.92.2b)
  set(sources imgui imgui_draw imgui_tables imgui_widgets)
  list(TRANSFORM sources REPLACE "(.+)" "${imgui_SOURCE_DIR}/\\1.cpp")
  add_library(squall_imgui STATIC ${sources})
  target_include_directories(squall_imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends")
  target_compile_definitions(squall_imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEFAULT_FONT
    IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
  target_compile_options(squall_imgui PRIVATE -Oz -fno-exceptions -w)
  target_link_libraries(squall_imgui PRIVATE squall_sdl2)
elseif(SQUALL_TESTS)
  squall_fetch(googletest google/googletest v1.18.0)
  set(root "${googletest_SOURCE_DIR}/googletest")
  add_library(squall_gtest STATIC "${root}/src/gtest-all.cc" "${root}/src/gtest_main.cc")
  target_include_directories(squall_gtest SYSTEM PUBLIC "${root}/include" PRIVATE "${root}")
  target_compile_options(squall_gtest PRIVATE -O0)
endif()
