#include "indexer/lexicon/sources.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "indexer/read/lines.h"
#include "plugin/error.h"
#include "plugin/proteins/organisms.h"
#include "plugin/text/characters.h"

namespace xppi {
namespace {

constexpr std::size_t kMostLinesAboveHeader = 20;
constexpr std::string_view kSourceHint =
    "give an NCBI gene_info file, a UniProt TSV download with the columns Entry, Protein names, "
    "Gene Names and Organism, or a table with the columns taxid, geneid and symbol";

/// A row's cells by the names of their columns, of which only small letters count.
class SourceRow {
 public:
  explicit SourceRow(std::string_view header)
      : separator_(header.find('\t') != header.npos  ? '\t'
                   : header.find(';') != header.npos ? ';'
                                                     : ',') {
    for (const std::string_view title : split_fields(header, separator_)) {
      std::string name;
      for (const char character : title) {
        if (absl::ascii_isalpha(character)) name += absl::ascii_tolower(character);
      }
      columns_.try_emplace(name, width_++);
    }
  }

  bool has(const char* column) const { return columns_.contains(column); }
  bool is_tab_separated() const { return separator_ == '\t'; }

  void read(std::string_view line) {
    cells_ = split_fields(line, separator_);
    if (cells_.size() != width_) {
      throw Error(fmt::format("the row has {} columns, and the header {}", cells_.size(), width_));
    }
  }

  /// "" if the column is absent, or the cell holds the "-" that stands for nothing.
  std::string_view operator[](const char* column) const {
    const auto found = columns_.find(column);
    if (found == columns_.end()) return {};
    std::string_view cell = cells_[found->second];
    if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"'))
      cell = cell.substr(1, cell.size() - 2);
    return cell == "-" ? "" : cell;
  }

 private:
  char separator_;
  std::size_t width_ = 0;
  absl::flat_hash_map<std::string, std::size_t> columns_;
  std::vector<std::string_view> cells_;
};

void append_list(std::vector<std::string>& list, std::string_view cell, char separator = '|') {
  for (const std::string_view item : split_fields(cell, separator)) {
    if (!item.empty()) list.emplace_back(item);
  }
}

std::uint32_t number_or_zero(std::string_view cell, std::string_view what) {
  return cell.empty() ? 0 : parse_whole_number(cell, what);
}

/// Reads gene_info and our own table alike: no column name means two things.
void add_gene_row(const SourceRow& row, GeneSources& sources) {
  const std::string_view type = row["typeofgene"];
  if ((!type.empty() && type != "protein-coding") || row["symbol"] == "NEWENTRY") {
    ++sources.not_proteins;
    return;
  }
  Gene gene{.taxid = canonical_taxid(parse_whole_number(row["taxid"], "a taxid")),
            .gene_id = number_or_zero(row["geneid"], "a gene id"),
            .symbol = std::string(row["symbol"]),
            .articles = number_or_zero(row["articles"], "a number of articles")};
  append_list(gene.reviewed, row["swissprot"]);
  append_list(gene.unreviewed, row["uniprotother"]);
  for (const char* column : {"symbolfromnomenclatureauthority", "synonyms", "locustag"})
    append_list(gene.synonyms, row[column]);
  for (const char* column :
       {"names", "description", "fullnamefromnomenclatureauthority", "otherdesignations"})
    append_list(gene.names, row[column]);
  if (gene.gene_id == 0 && gene.reviewed.empty() && gene.unreviewed.empty()) {
    throw Error("the row has neither a gene id nor a UniProt accession");
  }
  sources.genes.push_back(std::move(gene));
}

/// "Kinase A (EC 2.7.1.1) (Poly(A) kinase) [Cleaved into: …]" gives "Kinase A" and "Poly(A)
/// kinase".
std::vector<std::string> uniprot_names(std::string_view cell) {
  cell = cell.substr(0, std::min(cell.find(" [Cleaved into:"), cell.find(" [Includes:")));
  std::vector<std::string> names;
  while (cell.ends_with(')')) {
    std::size_t open = cell.size();
    int depth = 0;
    do {
      --open;
      depth += cell[open] == ')' ? 1 : cell[open] == '(' ? -1 : 0;
    } while (depth > 0 && open > 0);
    if (open == 0 || cell[open - 1] != ' ') break;
    const std::string_view name = cell.substr(open + 1, cell.size() - open - 2);
    if (!name.starts_with("EC ") && !name.starts_with("Fragment")) names.emplace_back(name);
    cell = cell.substr(0, open - 1);
  }
  if (!cell.empty()) names.emplace_back(cell);
  std::ranges::reverse(names);
  return names;
}

class SourceReader {
 public:
  void read(FileLine line) {
    if (line.file != file_) start_file(line.file);
    if (!row_) file_name_ = line.file_name;
    if (row_) {
      // A comment, or the header of a file that was appended; but not a spreadsheet's "#N/A".
      if (line.text.starts_with("#tax_id") ||
          (line.text.starts_with('#') && line.text.find('\t') == std::string_view::npos))
        return;
      row_->read(line.text);
      row_->has("entry") ? add_uniprot_row(*row_) : add_gene_row(*row_, sources_);
      return;
    }
    const SourceRow header(line.text);
    const bool genes = header.has("taxid") && header.has("geneid") && header.has("symbol");
    const bool uniprot =
        header.has("entry") && (header.has("organism") || header.has("organismid")) &&
        (header.has("genenames") || header.has("genenamesprimary") || header.has("proteinnames"));
    if ((genes || uniprot) && !header.is_tab_separated())
      throw Error("the columns are not separated by tabs", "save the table as TSV");
    if (genes || uniprot) {
      row_ = header;
    } else if (++lines_above_header_ > kMostLinesAboveHeader) {
      throw Error("no header row of a gene table was found", std::string(kSourceHint));
    }
  }

  GeneSources finish() {
    start_file(0);
    return std::move(sources_);
  }

 private:
  void start_file(std::size_t file) {
    if (!row_ && lines_above_header_ > 0) {
      throw Error(fmt::format("{} has no header row of a gene table", file_name_),
                  std::string(kSourceHint));
    }
    file_ = file;
    row_.reset();
    lines_above_header_ = 0;
  }

  std::uint32_t taxid_of(const SourceRow& row) {
    if (!row["organismid"].empty())
      return canonical_taxid(parse_whole_number(row["organismid"], "a taxid"));
    const std::string_view name = row["organism"].substr(0, row["organism"].find(" ("));
    const auto [found, is_new] = taxids_.try_emplace(std::string(name));
    if (is_new)
      found->second = number_or_zero(
          find_taxid(name.substr(0, std::min(name.find(" subsp."), name.find(" group ")))),
          "a taxid");
    return found->second;
  }

  // The "From" column of an id mapping may hold ids of any database, so it is not read.
  void add_uniprot_row(const SourceRow& row) {
    if (row["entry"].empty()) throw Error("the row has no accession");
    Gene gene{.taxid = taxid_of(row), .names = uniprot_names(row["proteinnames"])};
    if (gene.taxid == 0) {
      ++sources_.unknown_organisms;
      return;
    }
    const bool reviewed = fold(row["reviewed"]) == "reviewed" || fold(row["status"]) == "reviewed";
    (reviewed ? gene.reviewed : gene.unreviewed).emplace_back(row["entry"]);
    // One protein can come from several genes, as a histone does. The first stands for it.
    gene.gene_id = number_or_zero(split_fields(row["geneid"], ';')[0], "a gene id");
    for (const char* column : {"genenamesprimary", "genenames", "genenamessynonym"}) {
      for (const std::string_view one_gene : split_fields(row[column], ';'))
        append_list(gene.synonyms, one_gene, ' ');
    }
    if (!gene.synonyms.empty()) gene.symbol = gene.synonyms[0];
    sources_.genes.push_back(std::move(gene));
  }

  GeneSources sources_;
  std::size_t file_ = 0;
  std::string file_name_;
  std::optional<SourceRow> row_;
  std::size_t lines_above_header_ = 0;
  absl::flat_hash_map<std::string, std::uint32_t> taxids_;
};

}  // namespace

GeneSources read_gene_sources(const std::vector<std::string>& paths) {
  SourceReader reader;
  for_each_line(paths, [&](FileLine line) { reader.read(line); });
  return reader.finish();
}

}  // namespace xppi
