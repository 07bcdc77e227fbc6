#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/evaluate/measures.h"
#include "query/output/table.h"

namespace xppi {

/// A share or a score, to four places.
std::string measure_cell(double value);

/// The labels, and then what was found, spurious and missed, with precision, recall and F1.
Cells match_header(Cells labels);
Cells match_row(Cells labels, const Confusion& counts);

/// Rows of measures under a header, as "table", "tsv" or "jsonl" (an object for each row). The
/// first `labels` columns are text, and the rest are numbers.
std::string format_measures(std::string_view format, const std::vector<Cells>& rows,
                            std::size_t labels);

}  // namespace xppi
