#include "query/export/hit_writer.h"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>

#include "query/export/ris.h"
#include "query/output/findings_output.h"
#include "query/output/plain_text.h"
#include "query/output/table.h"

namespace xppi {
namespace {

Cells header_cells() {
  return {"id",   "score", "relevant", "title",     "year",        "journal", "authors",
          "pmid", "pmcid", "doi",      "retracted", "interactors", "pairs",   "abstract"};
}

Cells cells_of(const Hit& hit) {
  constexpr std::size_t kListed = 10;
  const Article& article = hit.article;
  return {article.id,
          fmt::format("{}", hit.score),
          hit.relevant ? "yes" : "no",
          article.title,
          article.year == 0 ? "" : std::to_string(article.year),
          article.journal,
          absl::StrJoin(article.authors, "; "),
          article.pmid,
          article.pmcid,
          article.doi,
          article.retracted ? "yes" : "no",
          list_interactors(hit.findings, kListed),
          list_pairs(hit.findings, kListed),
          article.abstract};
}

}  // namespace

HitWriter::HitWriter(std::string format, const Screen& screen)
    : format_(std::move(format)), screen_(screen) {
  if (std::ranges::count(kHitFormats, format_) == 0) throw UsageError("unknown format " + format_);
  if (is_pair_format(format_)) pairs_.emplace(format_);
  if (format_ == "table") unwritten_ = hit_table_header();
  if (format_ == "tsv" || format_ == "csv")
    unwritten_ = format_table(table_style(format_), {header_cells()});
}

bool HitWriter::wants_snippets() const { return format_ == "table" || format_ == "jsonl"; }

std::string HitWriter::write(const Hit& hit) { return std::exchange(unwritten_, {}) + entry(hit); }

std::string HitWriter::entry(const Hit& hit) {
  std::string text;
  if (pairs_) {
    text = pairs_->write(pair_records(pair_source(hit.article), hit.findings));
  } else if (format_ == "table") {
    text = hit_table_entry(hit, screen_);
  } else if (format_ == "jsonl") {
    JsonWriter json(text);
    write_hit(json.begin_object(), hit);
    json.end_object();
    text += '\n';
  } else if (format_ == "ris") {
    append_ris(hit.article, text);
  } else if (format_ != "pmid") {
    text = format_table(table_style(format_), {cells_of(hit)});
  } else if (hit.article.pmid.empty()) {
    ++without_pmid_;
  } else {
    text = hit.article.pmid + '\n';
  }
  return text;
}

std::string HitWriter::finish() {
  if (pairs_) return pairs_->finish();
  return format_ == "table" ? "" : std::exchange(unwritten_, {});
}

std::string HitWriter::omissions() const {
  if (pairs_) return pairs_->omissions();
  return without_pmid_ == 0 ? "" : counted(without_pmid_, "hit") + " with no PMID left out";
}

}  // namespace xppi
