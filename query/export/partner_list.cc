#include "query/export/partner_list.h"

#include <fmt/core.h>

#include "query/export/pair_writer.h"
#include "query/output/hits_output.h"
#include "query/output/plain_text.h"
#include "query/output/table.h"

namespace xppi {
namespace {

std::string json_lines(const std::vector<Partner>& partners) {
  std::string lines;
  for (const Partner& partner : partners) {
    JsonWriter json(lines);
    write_partner(json.begin_object(), partner);
    json.end_object();
    lines += '\n';
  }
  return lines;
}

/// A row for each piece of evidence. A table for reading names each partner once.
std::string table_of(const std::vector<Partner>& partners, TableStyle style, std::size_t width) {
  const bool for_reading = style == TableStyle::aligned;
  std::vector<Cells> rows = {{"partner", "uniprot", "score", "articles", "id", "evidence"}};
  if (!for_reading) rows[0].insert(rows[0].end(), {"method", "gene_id", "taxid"});
  for (const auto& [protein, score, articles, evidence] : partners) {
    for (const auto& [pair, title, handle] : evidence) {
      Cells& row = rows.emplace_back(Cells{label_of(protein), protein.uniprot,
                                           fmt::format("{:.3f}", score), std::to_string(articles)});
      if (for_reading && &pair != &evidence.front().pair) row = Cells(row.size());
      row.insert(row.end(), {pair.source.id, marked_title(pair.evidence, pair.source.retracted)});
      if (!for_reading) row.insert(row.end(), {pair.method.name, protein.gene_id, protein.taxid});
    }
  }
  return format_table(style, rows, for_reading ? width : 0);
}

}  // namespace

PartnerList format_partners(const std::vector<Partner>& partners, std::string_view format,
                            std::size_t width) {
  if (format == "jsonl") return {json_lines(partners)};
  if (!is_pair_format(format)) return {table_of(partners, table_style(format), width)};
  PairWriter writer(format);
  std::string text;
  for (const Partner& partner : partners) {
    for (const PartnerEvidence& evidence : partner.evidence)
      text += writer.write({&evidence.pair, 1});
  }
  text += writer.finish();
  return {std::move(text), writer.omissions()};
}

}  // namespace xppi
