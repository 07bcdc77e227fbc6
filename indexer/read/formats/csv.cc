// A table with a header and an article on each row: PubMed's CSV, old and new, or anyone's.

#include <fmt/format.h>

#include <algorithm>

#include "formats.h"
#include "indexer/read/fields/authors.h"
#include "indexer/read/fields/ids.h"
#include "indexer/read/fields/retraction.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/delimited.h"
#include "indexer/read/table.h"

namespace xppi {
namespace {

constexpr std::size_t kMaxLinesAboveHeader = 20;
constexpr const char* kTitleColumns = "title articletitle documenttitle primarytitle ti t1";
constexpr const char* kAbstractColumns = "abstract abstracttext abstractnote notesabstract ab";

class ArticleTable {
 public:
  ArticleTable(std::vector<std::string> header, char separator)
      : header_(std::move(header)), separator_(separator) {}

  /// A table of labels may give titles too, for the reader's sake, but never abstracts.
  bool holds_articles() const {
    const auto has = [](const Columns& columns) { return !columns.empty(); };
    const bool has_id = has(pmid_) || has(pmcid_) || has(doi_);
    if (has(abstract_)) return has(title_) || has_id || has(own_id_);
    return has(title_) &&
           (has(authors_) || (has_id && !has(columns_named(header_, kLabelColumns))));
  }

  void operator()(std::string_view text, std::vector<Record>& records) const {
    const Row row{split_row(text, separator_)};
    if (row.cells.empty() || row.cells == header_) return;
    if (row.cells.size() > header_.size()) {
      throw Error(fmt::format("the row has {} cells, but the header only {}", row.cells.size(),
                              header_.size()),
                  "put quotation marks around cells that hold the separator");
    }
    records.emplace_back(article_in(row));
  }

 private:
  using Columns = std::vector<std::size_t>;

  Article article_in(const Row& row) const {
    const auto cell = [&](const Columns& columns) {
      const std::string_view text = row.first_of(columns);
      return is_one_of(text, {"NA", "N/A", "NaN", "nan", "NULL", "[No abstract available]"}) ? ""
                                                                                             : text;
    };
    Article article;
    article.title = one_line(cell(title_));
    article.abstract = paragraphs(cell(abstract_));
    article.authors = authors_from_list(cell(authors_));
    article.journal = one_line(cell(journal_));
    article.year = year_in(cell(year_));
    for (const std::string_view heading : split(cell(mesh_), ";")) {
      add_item(article.mesh, one_line(heading));
    }
    const std::string pmid = id_in_cell(cell(pmid_));
    add_id(article, "pmid", pmid);
    if (article.pmid.empty() && !is_one_of(pmid, {"", "0", "-"})) {
      throw Error(fmt::format("\"{:.40}\" is not a PMID", pmid));
    }
    add_id(article, "pmc", cell(pmcid_));
    add_id(article, "doi", cell(doi_));
    if (is_old_pubmed_) add_old_pubmed_details(article, row);
    const bool has_text = !article.title.empty() || !article.abstract.empty();
    if (!has_text && lowered(row[0]).starts_with("total")) {
      throw Error("the row holds totals, and no article", "delete it");
    }
    // A row number or a stray line makes no article by itself.
    if (has_text) {
      add_given_id(article, id_in_cell(cell(own_id_)));
    } else {
      add_own_id(article, cell(own_id_));
    }
    article.retracted =
        is_retracted_type(cell(types_)) ||
        is_one_of(lowered(cell(retracted_)), {"1", "true", "y", "yes", "retracted"});
    return article;
  }

  /// Until 2020 PubMed wrote "Nature. 1989 Jul 20;340:245-6. doi: 10.1/x." under "Details".
  void add_old_pubmed_details(Article& article, const Row& row) const {
    article.authors = authors_from_list(row.first_of(old_authors_));
    const std::string_view source = row.first_of(old_source_);
    article.journal = one_line(source.substr(0, source.rfind('.')));
    article.year = year_in(source.substr(source.rfind('.') + 1));
    for (std::string_view word : split(row.first_of(old_details_), " ")) {
      if (word.ends_with('.')) word.remove_suffix(1);
      if (word.starts_with("10.")) add_evident_id(article, word);
    }
    for (const std::string_view id : split(row.first_of(old_ids_), "|"))
      add_evident_id(article, id);
  }

  std::vector<std::string> header_;
  char separator_;
  Columns title_ = columns_named(header_, kTitleColumns);
  Columns abstract_ = columns_named(header_, kAbstractColumns);
  Columns authors_ = columns_named(header_, "authors author authornames au");
  Columns journal_ = columns_named(
      header_, "journal journalbook journaltitle journalname sourcetitle publicationtitle so");
  Columns year_ = columns_named(
      header_, "year publicationyear pubyear publishedyear py publicationdate pubdate date");
  Columns mesh_ = columns_named(header_, "mesh meshterms meshheadings");
  Columns pmid_ = columns_named(header_, "pmid pubmedid medlinepmid entrezuid pm");
  Columns pmcid_ = columns_named(header_, "pmcid pmc");
  Columns doi_ = columns_named(header_, "doi di");
  Columns own_id_ = columns_named(header_, "id articleid recordid eid ut accessionnumber key");
  Columns types_ =
      columns_named(header_, "publicationtype publicationtypes documenttype dt pt type");
  Columns retracted_ = columns_named(header_, "retracted isretracted");
  bool is_old_pubmed_ = !columns_named(header_, "entrezuid").empty();
  Columns old_authors_ = columns_named(header_, "description");
  Columns old_details_ = columns_named(header_, "details");
  Columns old_source_ = columns_named(header_, "shortdetails");
  Columns old_ids_ = columns_named(header_, "identifiers");
};

Reader open_csv(Input& input) {
  std::vector<std::string_view> lines;
  for_each_line(input.head(), [&](std::string_view line) { lines.push_back(line); });
  lines.resize(std::min(lines.size(), kMaxLinesAboveHeader));
  for (const std::string_view line : lines) {
    if (std::ranges::count(line, '"') % 2 != 0 || !contains_any(line, {"\t", ",", ";", "|"}))
      continue;
    // The header alone decides, as abstracts are full of every separator.
    const char separator = *std::ranges::max_element(
        kSeparators, {}, [&](char each) { return std::ranges::count(line, each); });
    std::vector<std::string> header = split_row(line, separator);
    // Every line of prose comes this far, so two columns are looked for before all the others.
    if (columns_named(header, kTitleColumns).empty() &&
        columns_named(header, kAbstractColumns).empty())
      continue;
    ArticleTable table(std::move(header), separator);
    if (!table.holds_articles()) continue;
    input.advance(line.data() - input.peek().data());
    input.advance_line();
    return {.cut = [separator](Input& rows, Piece& row) { return cut_row(rows, separator, row); },
            .parse = std::move(table),
            .may_be_windows_text = true};
  }
  return {};
}

}  // namespace

const Format formats::csv = {.place = 110, .open = open_csv};

}  // namespace xppi
