#include "query/decisions/decision_table.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>

#include "indexer/read/fields/text.h"
#include "indexer/read/input/encoding.h"
#include "indexer/read/labels.h"
#include "indexer/read/table.h"
#include "plugin/error.h"
#include "plugin/text/identifiers.h"
#include "query/search/moments.h"

namespace xppi {
namespace {

/// "TP53–MDM2 (g4193+g7157); …"
std::string list_marks(const std::vector<PairMark>& marks, bool confirmed) {
  std::string list;
  for (const PairMark& mark : marks) {
    if (mark.confirmed != confirmed) continue;
    list += fmt::format("{}{} ({})", list.empty() ? "" : "; ", mark.name, mark.key);
  }
  return list;
}

void add_marks(std::string_view list, bool confirmed, std::vector<PairMark>& marks) {
  for (const std::string_view item : split(list, ";")) {
    const std::size_t open = item.rfind('(');
    if (open == item.npos || !item.ends_with(')')) {
      throw Error(fmt::format("\"{:.40}\" is not a pair", item), "write TP53–MDM2 (g4193+g7157)");
    }
    marks.push_back({std::string(item.substr(open + 1, item.size() - open - 2)),
                     std::string(trimmed(item.substr(0, open))), confirmed});
  }
}

/// The cell under a heading, without the apostrophe that kept it from being a formula.
std::string cell_under(std::string_view heading, const Row& header, const Row& row) {
  const std::string_view cell =
      row[std::ranges::find(header.cells, heading, lowered) - header.cells.begin()];
  std::string text(cell.substr(starts_with_any(cell, {"'=", "'+", "'-", "'@"}) ? 1 : 0));
  if (!is_utf8(text)) throw Error(fmt::format("the {} is not UTF-8 text", heading));
  return text;
}

Decision decision_in(const Row& header, const Row& row) {
  if (row.cells.size() > header.cells.size()) throw Error("the row has more cells than the header");
  const auto cell = [&](std::string_view heading) { return cell_under(heading, header, row); };
  const auto id = [&](std::string_view heading, std::string (*parse)(std::string_view)) {
    const std::string written = id_in_cell(cell(heading));
    std::string parsed = parse(written);
    if (parsed.empty() && !written.empty())
      throw Error(fmt::format("\"{:.40}\" is no {}", written, heading));
    return parsed;
  };
  Decision decision{
      .subject = {id_in_cell(cell("id")), id("pmid", parse_pmid), id("pmcid", parse_pmcid),
                  id("doi", parse_doi), cell("title"), cell("local_id")},
      .note = cell("note"),
      .curator = cell("curator")};
  if (decision.subject.id.empty()) throw Error("the row has no id");
  const std::optional<bool> relevant = parse_label(cell("label"));
  decision.ruling = !relevant   ? ruling_named(lowered(cell("label")))
                    : *relevant ? Ruling::relevant
                                : Ruling::irrelevant;
  if (!cell("time").empty()) decision.time = parse_moment(cell("time"));
  add_marks(cell("confirmed"), true, decision.pairs);
  add_marks(cell("rejected"), false, decision.pairs);
  return decision;
}

bool is_header(const Row& row) {
  return std::ranges::count(row.cells, "id", lowered) == 1 &&
         std::ranges::count(row.cells, "label", lowered) == 1;
}

}  // namespace

std::string format_decisions(TableStyle style, std::span<const Decision> decisions) {
  std::vector<Cells> rows = {{"id", "label", "curator", "time", "note", "confirmed", "rejected",
                              "pmid", "pmcid", "doi", "title", "local_id"}};
  for (const Decision& decision : decisions) {
    if (decision.is_blank()) continue;
    const Subject& subject = decision.subject;
    rows.push_back({subject.id, std::string(name_of(decision.ruling)), decision.curator,
                    format_moment(decision.time), decision.note, list_marks(decision.pairs, true),
                    list_marks(decision.pairs, false), subject.pmid, subject.pmcid, subject.doi,
                    subject.title, subject.local_id});
  }
  // A line that starts with '#' would be read back as a comment.
  return absl::StrReplaceAll(format_table(style, rows), {{"\n#", "\n'#"}});
}

std::vector<Decision> read_decisions(const std::string& path) {
  std::vector<Decision> decisions;
  std::vector<Row> rows = read_table(path);
  const auto header = std::ranges::find_if(rows, is_header);
  if (header == rows.end()) {
    for (const Label& label : labels_in(std::move(rows), path)) {
      decisions.push_back({{label.id}, label.relevant ? Ruling::relevant : Ruling::irrelevant});
    }
    return decisions;
  }
  for (const Row& row : std::span(header, rows.end())) {
    try {
      if (row.cells != header->cells) decisions.push_back(decision_in(*header, row));
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", path, row.line, error.what()), error.hint());
    }
  }
  return decisions;
}

void write_decision(JsonWriter& json, const Decision& decision) {
  json.begin_object().key("label").text(name_of(decision.ruling)).key("note").text(decision.note);
  json.key("pairs").begin_array();
  for (const auto& [key, name, confirmed] : decision.pairs) {
    json.begin_object().key("key").text(key).key("name").text(name);
    json.key("confirmed").boolean(confirmed).end_object();
  }
  json.end_array().key("curator").text_or_null(decision.curator);
  json.key("time").text_or_null(decision.revision == 0 ? "" : format_moment(decision.time));
  json.key("revision").integer(decision.revision).end_object();
}

}  // namespace xppi
