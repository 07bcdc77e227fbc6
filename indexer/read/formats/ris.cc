// RIS, as reference managers and bibliographic databases export it.

#include <fmt/format.h>

#include <algorithm>

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/retraction.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/tagged.h"

namespace xppi {
namespace {

bool cut_ris(Input& input, Piece& piece) {
  // Counters, vendors' notices and stray fields stand between records.
  while (!input.peek().empty() &&
         !is_one_of(tag_of(input.peek_line()), {"TY", "TI", "T1", "AU", "A1", "AB"})) {
    input.advance_line();
  }
  if (input.peek().empty()) return false;
  for (bool has_type = false; !input.peek().empty();) {
    const std::string_view line = input.peek_line();
    const std::string_view tag = tag_of(line);
    if (tag == "ER" || is_one_of(trimmed(line), {"ER", "ER -"})) return true;
    if (tag == "TY" && has_type) return true;
    has_type |= tag == "TY";
    input.advance_line(&piece);
  }
  throw Error("the file is truncated: its last record has no \"ER  -\" line",
              "export it again, or add that line");
}

/// RIS has no field for the PMID, so each database lends it one.
std::string_view pmid_tag(const TaggedRecord& record) {
  const std::string source = lowered(fmt::to_string(fmt::join(record.all({"DB", "DP"}), " ")));
  if (contains_any(source, {"embase"})) return "C5";
  if (contains_any(source, {"scopus"})) return "C2";
  if (contains_any(source, {"ovid medline"})) return "ID";
  return contains_any(source, {"pubmed", "nlm"}) || source == "medline" ? "AN" : "PMID";
}

/// Some programs put PubMed's publication types among the keywords or the notes.
bool is_retracted(const TaggedRecord& record) {
  const auto says_so = [](const std::string& note) {
    return contains_any(lowered(note), {"retracted publication", "retraction in:"}) &&
           !contains_any(lowered(note), {"as topic"});
  };
  return std::ranges::any_of(record.all({"M3", "PT"}), is_retracted_type) ||
         std::ranges::any_of(record.all({"KW", "N1"}), says_so);
}

void parse_ris(std::string_view text, std::vector<Record>& records) {
  const TaggedRecord record(text);
  Article article;
  article.title = record.first({"TI", "T1", "CT", "BT", "TT", "ST"});
  for (const std::string& part : record.all({record.first({"AB"}).empty() ? "N2" : "AB"})) {
    add_paragraph(article.abstract, part);
  }
  for (const std::string& name : record.all({"AU", "A1"})) {
    // EndNote marks the name of a group with a comma at its end.
    add_item(article.authors, name.ends_with(',') && name.find(',') == name.size() - 1
                                  ? one_line(name.substr(0, name.size() - 1))
                                  : author_from_name(name));
  }
  article.journal = record.first({"JF", "T2", "JO", "JA", "J2"});
  article.journal_abbreviation = record.first({"J2", "JA", "J1"});
  for (const std::string_view tag : {"PY", "Y1", "DA"}) {
    if (article.year == 0) article.year = year_in(record.first({tag}));
  }
  article.retracted = is_retracted(record);

  add_id(article, "pmid", record.first({"PMID", "PM", pmid_tag(record)}));
  for (const std::string& id : record.all({"DO", "DI"})) add_id(article, "doi", id);
  for (const std::string& id : record.all({"AN", "C2", "M3", "UR", "L2", "L3", "LK"})) {
    add_evident_id(article, id);
  }
  add_own_id(article, record.first({"AN"}));
  add_own_id(article, record.first({"ID"}));
  records.emplace_back(std::move(article));
}

Reader open_ris(Input& input) {
  if (!has_tag(input.head(), "TY")) return {};
  return {.cut = cut_ris, .parse = parse_ris, .may_be_windows_text = true};
}

}  // namespace

const Format formats::ris = {.place = 90, .open = open_ris};

}  // namespace xppi
