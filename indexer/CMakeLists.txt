find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED GLOBAL)
find_package(simdjson REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(ICU REQUIRED COMPONENTS uc)
find_library(LIBLINEAR linear REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(CURL 7.85 REQUIRED)  # Only its header: fetch loads the library itself.
include(read/formats.cmake)
include(read/syntax/entities.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(xppi_indexer STATIC ${sources})
target_link_libraries(xppi_indexer
  PUBLIC xppi_plugin absl::flat_hash_map absl::flat_hash_set absl::strings fmt::fmt TBB::tbb
  PRIVATE ${LIBLINEAR} ICU::uc LibArchive::LibArchive pugixml::pugixml simdjson::simdjson ZLIB::ZLIB
          PkgConfig::zstd ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
# The readers take anyone's files, so a wrong index in them must stop the program.
file(GLOB_RECURSE readers CONFIGURE_DEPENDS read/*.cc)
set_source_files_properties(${readers} PROPERTIES COMPILE_DEFINITIONS _GLIBCXX_ASSERTIONS)
target_include_directories(xppi_indexer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated
                                                ${CURL_INCLUDE_DIRS})
