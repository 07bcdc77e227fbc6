// MEDLINE text: PubMed's own export, and its .nbib files.

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/retraction.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/tagged.h"

namespace xppi {
namespace {

/// A blank line may be part of an abstract, so it ends a record only before a field that opens one.
bool cut_medline(Input& input, Piece& piece) {
  while (!input.peek().empty() && tag_of(input.peek_line()).empty()) input.advance_line();
  bool has_pmid = false;
  bool has_title = false;
  for (bool after_blank = false; !input.peek().empty(); input.advance_line(&piece)) {
    const std::string_view line = input.peek_line();
    const std::string_view tag = tag_of(line);
    if (tag == "PMID" && (has_pmid || after_blank)) break;
    if (after_blank && has_title && is_one_of(tag, {"PMC", "OWN", "STAT", "TI"})) break;
    has_pmid |= tag == "PMID";
    has_title |= tag == "TI";
    after_blank = line.empty();
  }
  return piece.line != 0;
}

void parse_medline(std::string_view text, std::vector<Record>& records) {
  const TaggedRecord record(text);
  Article article;
  add_id(article, "pmid", record.first({"PMID"}));
  add_id(article, "pmc", record.first({"PMC"}));
  if (article.pmid.empty() && article.pmcid.empty()) throw Error("the record has no valid PMID");
  for (const std::string& id : record.all({"AID", "LID"})) {
    if (id.ends_with("[doi]")) add_id(article, "doi", id.substr(0, id.rfind('[')));
  }
  article.title = record.first({"TI", "TT", "BTI"});
  article.abstract = record.first({"AB", "OAB"});
  const bool has_short_names = !record.first({"AU"}).empty();
  const std::vector<std::string> groups = record.all({"CN"});
  auto group = groups.begin();
  for (const std::string& name : record.all({has_short_names ? "AU" : "FAU", "CN"})) {
    const bool is_group = group != groups.end() && name == *group;
    add_item(article.authors, is_group ? *group++ : author_from_name(name));
  }
  article.journal = record.first({"JT", "BTI", "TA"});
  article.journal_abbreviation = record.first({"TA"});
  article.year = year_in(record.first({"DP", "DEP"}));
  for (std::string& heading : record.all({"MH"})) {
    std::erase(heading, '*');
    add_item(article.mesh, one_line(heading.substr(0, heading.find('/'))));
  }
  article.retracted = !record.first({"RIN"}).empty();
  for (const std::string& type : record.all({"PT"})) article.retracted |= is_retracted_type(type);
  records.emplace_back(std::move(article));
}

Reader open_medline(Input& input) {
  if (!has_tag(input.head(), "PMID")) return {};
  return {.cut = cut_medline, .parse = parse_medline, .may_be_windows_text = true};
}

}  // namespace

const Format formats::medline = {.place = 100, .open = open_medline};

}  // namespace xppi
