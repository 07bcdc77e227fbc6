#include "query/output/annotation_tables.h"

#include <fmt/core.h>

#include <algorithm>

#include "query/output/findings_output.h"
#include "query/output/mentions_output.h"
#include "query/output/offsets.h"
#include "query/output/plain_text.h"

namespace xppi {
namespace {

constexpr std::size_t kMostSummaryRows = 10;

std::string score_cell(float score) { return fmt::format("{:.3f}", score); }

Cells joined(std::initializer_list<Cells> groups) {
  Cells cells;
  for (const Cells& group : groups) cells.insert(cells.end(), group.begin(), group.end());
  return cells;
}

Cells id_columns(const std::string& prefix = {}) {
  return {prefix + "symbol", prefix + "uniprot", prefix + "gene_id", prefix + "taxid"};
}

Cells id_cells(const Protein& protein) {
  return {protein.symbol, protein.uniprot, protein.gene_id, protein.taxid};
}

/// The header and the first rows, indented, and how many more there are.
std::string summary_table(std::vector<Cells> rows, std::size_t width) {
  if (rows.size() == 1) return {};
  const std::size_t more = rows.size() - std::min(rows.size(), 1 + kMostSummaryRows);
  rows.resize(rows.size() - more);
  for (Cells& cells : rows) cells.insert(cells.begin(), "");
  return format_table(TableStyle::aligned, rows, width) +
         (more == 0 ? "" : fmt::format("  and {} more\n", more));
}

}  // namespace

Cells annotation_header(RowKind kind) {
  if (kind == RowKind::mentions)
    return joined({{"id", "field", "start", "end", "text"}, id_columns(), {"retracted"}});
  if (kind == RowKind::interactors)
    return joined({{"id", "score", "name"}, id_columns(), {"retracted"}});
  return joined({{"id", "score", "a_name"},
                 id_columns("a_"),
                 {"b_name"},
                 id_columns("b_"),
                 {"method_id", "method", "evidence", "retracted"}});
}

std::vector<Cells> annotation_rows(RowKind kind, const Article& article,
                                   const Annotation& annotation) {
  const AnalysedText& text = annotation.text;
  const auto protein_cells = [&](std::uint32_t number) {
    const Protein& protein = annotation.recognition.proteins[number];
    return joined({{protein.name}, id_cells(protein)});
  };
  std::vector<Cells> rows;
  if (kind == RowKind::mentions) {
    for (const MentionPlace& place : place_mentions(text, annotation.recognition)) {
      rows.push_back(
          joined({{article.id, field_of(text.passages[place.passage]), std::to_string(place.begin),
                   std::to_string(place.end), std::string(place.text)},
                  id_cells(*place.protein)}));
    }
  } else if (kind == RowKind::interactors) {
    for (const auto [protein, score] : annotation.interactions.interactors) {
      rows.push_back(joined({{article.id, score_cell(score)}, protein_cells(protein)}));
    }
  } else {
    for (const Pair& pair : annotation.interactions.pairs) {
      const std::string evidence(text.text_of(text.sentences[pair.sentence]));
      rows.push_back(joined({{article.id, score_cell(pair.score)},
                             protein_cells(pair.a),
                             protein_cells(pair.b),
                             {pair.method.id, pair.method.name, evidence}}));
    }
  }
  for (Cells& row : rows) row.emplace_back(article.retracted ? "yes" : "no");
  return rows;
}

std::string annotation_summary(const Article& article, const Annotation& annotation,
                               std::size_t width) {
  const Findings findings = Findings::of(annotation);
  std::vector<Cells> interactors = {{"score", "interactor", "symbol", "UniProt", "Gene", "taxid"}};
  for (const auto& [protein, score] : findings.interactors) {
    interactors.push_back(joined({{score_cell(score), protein.name}, id_cells(protein)}));
  }
  std::vector<Cells> pairs = {{"score", "pair", "method", "evidence"}};
  for (const Findings::Pair& pair : findings.pairs) {
    pairs.push_back(
        {score_cell(pair.score), label_of(findings, pair), pair.method.name, pair.evidence});
  }
  return format_table(TableStyle::aligned,
                      {{article.id, marked_title(article.title, article.retracted)}}, width) +
         (findings.interactors.empty() ? "  no proteins\n" : "") +
         summary_table(std::move(interactors), width) + summary_table(std::move(pairs), width) +
         '\n';
}

}  // namespace xppi
