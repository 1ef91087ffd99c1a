# The WebAssembly modules. Each is NAME.wasm with its loader, NAME.cjs; tools/cores.mjs lists those that ship.

# Everything else is compiled for size; the inner loops are here.
target_compile_options(squall_sim PRIVATE -O3)

# squall_core(name targets...) links the app with whatever else that kind of page needs.
function(squall_core name)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  target_link_libraries(${name} PRIVATE squall::app ${ARGN})
  target_link_options(${name} PRIVATE --no-entry --oformat=js -Wno-version-check
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0 -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512kb -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sENVIRONMENT=web -sMODULARIZE
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
endfunction()

squall_core(figure squall::whole squall::no_overlay)
squall_core(playground squall::whole squall::imgui_overlay)

# Each of these draws one effect. It simulates them all, so that a figure answers at once when its effect changes.
foreach(effect Ripple Water Lightning)
  string(TOLOWER ${effect} name)
  squall_library(${name}_view OBJECT SOURCES app/single/views.cpp LINK squall::views)
  target_compile_definitions(squall_${name}_view PRIVATE SQUALL_VIEW=k${effect}View)
  squall_core(${name} squall::single squall::no_overlay squall::${name}_view)
  # The C library's own maths would be a tenth of the download.
  target_link_options(${name} PRIVATE -sJS_MATH)
  if(CMAKE_CXX_FLAGS MATCHES -Oz)
    target_link_options(${name} PRIVATE -Oz)
  endif()
endforeach()

# Its own copies of the parameter tables take the place of those in the libraries.
target_compile_definitions(squall_bridge PRIVATE SQUALL_NO_PROSE)
# Calls to the C library can appear during link-time optimisation, so what stands in for it has to be machine code.
set_source_files_properties(src/bridge/host.cpp PROPERTIES COMPILE_OPTIONS 
  "-fno-lto;-fno-builtin;-fno-virtual-function-elimination;-fno-whole-program-vtables")

# squall_module(name targets...) links NAME.wasm, which needs no loader: the simulation for other people's programs.
function(squall_module name)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE squall::bridge ${ARGN})
  target_link_options(${name} PRIVATE --no-entry -Wno-version-check -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=0
    -sSTACK_SIZE=128kb -sFILESYSTEM=0)
endfunction()

squall_module(sim squall::bridge_sim)
squall_module(three squall::bridge_three)
