#include "query/output/measure_table.h"

#include <fmt/core.h>

#include "indexer/output/json_writer.h"

namespace xppi {

std::string measure_cell(double value) { return fmt::format("{:.4f}", value); }

Cells match_header(Cells labels) {
  labels.insert(labels.end(), {"found", "spurious", "missed", "precision", "recall", "f1"});
  return labels;
}

Cells match_row(Cells labels, const Confusion& counts) {
  for (const double count :
       {counts.true_positives, counts.false_positives, counts.false_negatives}) {
    labels.push_back(fmt::format("{:.0f}", count));
  }
  for (const double share : {counts.precision(), counts.recall(), counts.f1()}) {
    labels.push_back(measure_cell(share));
  }
  return labels;
}

std::string format_measures(std::string_view format, const std::vector<Cells>& rows,
                            std::size_t labels) {
  if (format != "jsonl") return format_table(table_style(format), rows);
  std::string lines;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    JsonWriter json(lines);
    json.begin_object();
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      json.key(rows[0][column]);
      column < labels ? json.text(rows[row][column]) : json.raw(rows[row][column]);
    }
    json.end_object();
    lines += '\n';
  }
  return lines;
}

}  // namespace xppi
