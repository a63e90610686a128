# Takes each dependency from the system, or else fetches a pinned release, or else names the package
# to install.
include(FetchContent)

# Further arguments go to FetchContent_Declare.
function(sweepkit_fetch name repository tag debian homebrew)
  set(url https://github.com/${repository}.git)
  if(NOT EXISTS ${FETCHCONTENT_BASE_DIR}/${name}-src/.git)
    execute_process(COMMAND git ls-remote --exit-code ${url} HEAD TIMEOUT 20
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
      set(ways "  apt install ${debian}")
      if(NOT homebrew STREQUAL "-")
        string(APPEND ways "\nor\n  brew install ${homebrew}")
      endif()
      message(FATAL_ERROR "${name} is not installed and cannot be fetched. Install it with\n${ways}")
    endif()
  endif()
  message(STATUS "${name} is not installed; using ${repository} ${tag}")
  set(shallow ON)
  if(tag MATCHES "^[0-9a-f]+$") # A commit, which a shallow clone may lack.
    set(shallow OFF)
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY ${url} GIT_TAG ${tag} GIT_SHALLOW ${shallow}
                       GIT_SUBMODULES "" SYSTEM ${ARGN})
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes the target sweepkit_<name> for a library that is used through its headers alone. So the
# installed package depends on none of them, and a cross build can use the host's.
function(sweepkit_require_headers name header subfolder repository tag debian homebrew)
  find_path(SWEEPKIT_${name}_DIR ${header} PATHS /usr/include /usr/local/include
                                           /opt/homebrew/include
            PATH_SUFFIXES ${name} CMAKE_FIND_ROOT_PATH_BOTH)
  set(folder ${SWEEPKIT_${name}_DIR})
  if(NOT folder)
    # A subfolder without a CMakeLists.txt, so that nothing is built.
    sweepkit_fetch(${name} ${repository} ${tag} ${debian} ${homebrew} SOURCE_SUBDIR none)
    set(folder ${${name}_SOURCE_DIR}/${subfolder})
  elseif(CMAKE_CROSSCOMPILING AND header MATCHES /)
    # The host's include folder also has its C library, which must stay out of sight.
    cmake_path(GET header PARENT_PATH own)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/host-headers)
    file(CREATE_LINK ${folder}/${own} ${PROJECT_BINARY_DIR}/host-headers/${own} SYMBOLIC)
    set(folder ${PROJECT_BINARY_DIR}/host-headers)
  endif()
  add_library(sweepkit_${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(sweepkit_${name} INTERFACE ${folder})
endfunction()

# A macro, so that the package's targets land in the caller's scope.
macro(sweepkit_require_package package name repository tag debian homebrew)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    sweepkit_fetch(${name} ${repository} ${tag} ${debian} ${homebrew})
  endif()
endmacro()

sweepkit_require_headers(highway hwy/highway.h . google/highway 1.2.0 libhwy-dev highway)
sweepkit_require_headers(fmt fmt/core.h include fmtlib/fmt 10.2.1 libfmt-dev fmt)
sweepkit_require_headers(json nlohmann/json.hpp include nlohmann/json v3.11.3 nlohmann-json3-dev
                         nlohmann-json)

find_package(Threads REQUIRED)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()
if(SWEEPKIT_PNG)
  find_package(PNG QUIET)
  if(NOT PNG_FOUND AND SKBUILD)
    message(WARNING "libpng is not installed, so this build draws SVG but no PNG.")
    set(SWEEPKIT_PNG OFF)
  elseif(NOT PNG_FOUND)
    message(FATAL_ERROR "libpng is not installed. Install it with\n  apt install libpng-dev\nor\n"
                        "  brew install libpng\nor do without PNG pictures: -DSWEEPKIT_PNG=OFF")
  endif()
endif()
if(SWEEPKIT_PNG)
  sweepkit_require_headers(stb stb_truetype.h . nothings/stb 8b5f1f3 libstb-dev -)
endif()

# Makes the target sweepkit_<name> for a C library that the option SWEEPKIT_<feature> asks for.
function(sweepkit_optional_library feature name header library debian homebrew use)
  if(NOT SWEEPKIT_${feature})
    return()
  endif()
  find_path(SWEEPKIT_${name}_DIR ${header})
  find_library(SWEEPKIT_${name}_LIBRARY ${library})
  if(SWEEPKIT_${name}_DIR AND SWEEPKIT_${name}_LIBRARY)
    add_library(sweepkit_${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(sweepkit_${name} PROPERTIES IMPORTED_LOCATION ${SWEEPKIT_${name}_LIBRARY})
    target_include_directories(sweepkit_${name} INTERFACE ${SWEEPKIT_${name}_DIR})
  elseif(SKBUILD OR NOT PROJECT_IS_TOP_LEVEL)
    message(WARNING "${name} is not installed, so this build does without ${use}.")
    set(SWEEPKIT_${feature} OFF PARENT_SCOPE)
  else()
    message(FATAL_ERROR "${name} is not installed. Install it with\n  apt install ${debian}\nor\n"
                        "  brew install ${homebrew}\nor do without ${use}: -DSWEEPKIT_${feature}=OFF")
  endif()
endfunction()

sweepkit_optional_library(RUN libuv uv.h uv libuv1-dev libuv "the command judge")
sweepkit_optional_library(ZIP libzip zip.h zip libzip-dev libzip "zip archives")
sweepkit_optional_library(JPEG turbojpeg turbojpeg.h turbojpeg libturbojpeg0-dev jpeg-turbo
                          "JPEG screenshots")
sweepkit_optional_library(WEBP libwebp webp/decode.h webp libwebp-dev webp "WebP screenshots")
if(SWEEPKIT_RUN)
  target_link_libraries(sweepkit_libuv INTERFACE Threads::Threads ${CMAKE_DL_LIBS}
                        "$<$<PLATFORM_ID:Windows>:dbghelp;iphlpapi;psapi;userenv;ws2_32>")
endif()
if(SWEEPKIT_ZIP)
  find_package(ZLIB REQUIRED)
  target_link_libraries(sweepkit_libzip INTERFACE ZLIB::ZLIB)
  file(REAL_PATH ${SWEEPKIT_libzip_LIBRARY} libzip_file)
  if(libzip_file MATCHES "/(libzip\\.so\\.[0-9]+)[^/]*$")
    # Linux's shared libzip brings OpenSSL, which takes longer to load than a 1000x1000 board does.
    # So it is not linked, but opened when the first archive is met.
    set(SWEEPKIT_LIBZIP_SONAME ${CMAKE_MATCH_1})
  elseif(libzip_file MATCHES "\\.a$")
    target_compile_definitions(sweepkit_libzip INTERFACE ZIP_STATIC)
  endif()
endif()
