# The parsers are compiled again, instrumented. What they use of the plugin is linked as it is.
set(parsers indexer/read/*.cc indexer/output/json_writer.cc plugin/text/*.cc
    indexer/lexicon/sources.cc indexer/lexicon/merge.cc
    indexer/proteins/gold.cc indexer/interactions/curated_pairs.cc
    indexer/interactions/sentence_corpus.cc
    query/search/syntax.cc query/search/lexer.cc query/search/fields.cc)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${parsers})
add_library(fuzzed_parsers STATIC ${sources})

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzed_parsers PUBLIC -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(fuzzed_parsers PUBLIC ${sanitizers})
target_include_directories(fuzzed_parsers PUBLIC $<TARGET_PROPERTY:xppi_indexer,INCLUDE_DIRECTORIES>)
target_link_libraries(fuzzed_parsers PUBLIC
  xppi_plugin absl::flat_hash_map absl::strings fmt::fmt pugixml::pugixml simdjson::simdjson
  archive csv icuuc z)

foreach(name IN ITEMS read_fuzzer query_fuzzer reference_fuzzer)
  add_executable(${name} ${name}.cc)
  target_link_libraries(${name} PRIVATE fuzzed_parsers)
endforeach()
