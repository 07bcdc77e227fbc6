# Lists the files in formats/ for format.cc, so that a new format is one new file: ris.cc defines
# `const Format formats::ris`.
file(GLOB names CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/formats/*.cc)
list(TRANSFORM names REPLACE ".*/(.*)\\.cc" "\\1")
list(JOIN names ", " declared)
list(JOIN names ", &" listed)
file(CONFIGURE OUTPUT generated/formats.h @ONLY CONTENT [[
#pragma once
#include "indexer/read/format.h"
namespace xppi::formats {
extern const Format @declared@;
inline constexpr const Format* kAll[] = {&@listed@};
}
]])
