# The WebAssembly module: core.wasm and its loader, core.js.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/app/*.cpp")
add_executable(squall_app ${sources})
set_target_properties(squall_app PROPERTIES OUTPUT_NAME core)
target_link_libraries(squall_app PRIVATE squall::renderers squall::ui squall_sdl2)
target_compile_options(squall_app PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers -fno-exceptions)

# Everything else is compiled for size; the inner loops are here.
target_compile_options(squall_sim PRIVATE -O3)

target_link_options(squall_app PRIVATE --no-entry -Wno-version-check
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512kb -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile,onAbort)
