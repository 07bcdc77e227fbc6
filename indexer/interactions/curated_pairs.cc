#include "indexer/interactions/curated_pairs.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "indexer/read/fields/text.h"
#include "indexer/read/table.h"
#include "plugin/error.h"
#include "plugin/text/identifiers.h"
#include "plugin/text/names.h"

namespace xppi {
namespace {

constexpr const char* kPairsLayout =
    "each row needs an article id and two proteins, as NCBI Gene ids or UniProt accessions";

bool is_uniprot_accession(std::string_view id) {
  return (id.size() == 6 || id.size() == 10) && absl::ascii_isupper(id[0]) &&
         absl::ascii_isdigit(id[1]) && absl::ascii_isdigit(id[5]) &&
         std::ranges::all_of(id, absl::ascii_isalnum);
}

/// "GeneID:7157" gives "7157" and "uniprotkb:p04637-2" "P04637". Anything else gives "".
std::string protein_id_in(std::string_view cell) {
  std::string id = absl::AsciiStrToUpper(id_in_cell(trimmed(cell.substr(cell.rfind(':') + 1))));
  if (is_digits(id)) return id.erase(0, id.find_first_not_of('0'));
  id.resize(std::min(id.find('-'), id.size()));
  return is_uniprot_accession(id) ? id : "";
}

/// A header or a title: it holds no id.
bool is_caption_row(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return (cell.empty() || !absl::ascii_isdigit(cell[0])) && !cell.starts_with('#') &&
           protein_id_in(cell).empty() && parse_pmcid(cell).empty() && parse_doi(cell).empty();
  });
}

/// The columns of the article and the two proteins.
using PairColumns = std::array<std::size_t, 3>;

std::vector<std::size_t> columns_named(const Row& header, std::string_view word) {
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < header.cells.size(); ++at) {
    if (compact_name(header[at]).find(word) != std::string::npos) columns.push_back(at);
  }
  return columns;
}

/// The first three columns that hold anything, unless the header names others.
PairColumns pair_columns(std::span<const Row> rows, const Row& header) {
  std::vector<std::size_t> filled;
  for (std::size_t at = 0; at < std::max(rows[0].cells.size(), header.cells.size()); ++at) {
    if (std::ranges::any_of(rows, [&](const Row& row) { return !row[at].empty(); })) {
      filled.push_back(at);
    }
  }
  while (filled.size() < 3) filled.push_back(filled.back() + 1);

  auto article = filled.begin();
  for (const char* word : {"pmid", "pubmed", "pmc", "doi", "article", "publication"}) {
    const auto named = std::ranges::find_first_of(filled, columns_named(header, word));
    if (named == filled.end()) continue;
    article = named;
    break;
  }
  for (const char* word : {"geneid", "entrez", "uniprot", "accession", "gene", "protein"}) {
    const std::vector<std::size_t> named = columns_named(header, word);
    if (named.size() == 2) return {*article, named[0], named[1]};
  }
  if (filled.end() - article > 2) return {article[0], article[1], article[2]};
  return article + 1 == filled.end() ? PairColumns{article[0], article[-2], article[-1]}
                                     : PairColumns{article[0], article[-1], article[1]};
}

void add_curated_pairs(const std::string& path, CuratedPairs& curated) {
  const std::vector<Row> table = read_table(path);
  const auto first = std::ranges::find_if_not(table, is_caption_row);
  if (first == table.end()) throw Error(path + ": it holds no pairs", kPairsLayout);
  const std::span rows(first, table.end());
  const PairColumns columns = pair_columns(rows, first == table.begin() ? Row() : first[-1]);
  for (const Row& row : rows) {
    try {
      const auto protein = [&](std::size_t column) {
        std::string id = protein_id_in(row[column]);
        if (!id.empty()) return id;
        throw Error(row[column].empty() ? "a protein is missing"
                                        : fmt::format("'{}' is no protein id", row[column]));
      };
      if (row[columns[0]].empty()) throw Error("the article id is missing");
      curated[id_key(id_in_cell(row[columns[0]]))].push_back(
          {protein(columns[1]), protein(columns[2])});
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", path, row.line, error.what()),
                  error.hint().empty() ? kPairsLayout : error.hint());
    }
  }
}

}  // namespace

CuratedPairs read_curated_pairs(const std::vector<std::string>& paths) {
  CuratedPairs curated;
  for (const std::string& path : paths) add_curated_pairs(path, curated);
  return curated;
}

std::vector<CuratedPair> pairs_of(const Article& article, const CuratedPairs& curated) {
  std::vector<CuratedPair> pairs;
  for (const std::string& key : id_keys(article)) {
    const auto found = curated.find(key);
    if (found == curated.end()) continue;
    pairs.insert(pairs.end(), found->second.begin(), found->second.end());
  }
  const auto local = curated.find(id_key(article.local_id));
  return pairs.empty() && local != curated.end() ? local->second : pairs;
}

}  // namespace xppi
