#include "query/export/mitab.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>

#include "indexer/read/fields/text.h"

namespace xppi {
namespace {

constexpr std::array<std::string_view, 42> kMitabColumns = {"ID(s) interactor A",
                                                            "ID(s) interactor B",
                                                            "Alt. ID(s) interactor A",
                                                            "Alt. ID(s) interactor B",
                                                            "Alias(es) interactor A",
                                                            "Alias(es) interactor B",
                                                            "Interaction detection method(s)",
                                                            "Publication 1st author(s)",
                                                            "Publication Identifier(s)",
                                                            "Taxid interactor A",
                                                            "Taxid interactor B",
                                                            "Interaction type(s)",
                                                            "Source database(s)",
                                                            "Interaction identifier(s)",
                                                            "Confidence value(s)",
                                                            "Expansion method(s)",
                                                            "Biological role(s) interactor A",
                                                            "Biological role(s) interactor B",
                                                            "Experimental role(s) interactor A",
                                                            "Experimental role(s) interactor B",
                                                            "Type(s) interactor A",
                                                            "Type(s) interactor B",
                                                            "Xref(s) interactor A",
                                                            "Xref(s) interactor B",
                                                            "Interaction Xref(s)",
                                                            "Annotation(s) interactor A",
                                                            "Annotation(s) interactor B",
                                                            "Interaction annotation(s)",
                                                            "Host organism(s)",
                                                            "Interaction parameter(s)",
                                                            "Creation date",
                                                            "Update date",
                                                            "Checksum(s) interactor A",
                                                            "Checksum(s) interactor B",
                                                            "Interaction Checksum(s)",
                                                            "Negative",
                                                            "Feature(s) interactor A",
                                                            "Feature(s) interactor B",
                                                            "Stoichiometry(s) interactor A",
                                                            "Stoichiometry(s) interactor B",
                                                            "Identification method participant A",
                                                            "Identification method participant B"};

constexpr std::string_view kMitabReserved = "|():\"";

/// The format escapes quotes with a backslash, but has no escape for that, so it becomes a slash.
std::string mitab_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : one_line(text)) {
    if (character == '"') quoted += '\\';
    quoted += character == '\\' ? '/' : character;
  }
  return quoted + '"';
}

/// `database:value(description)`, or nothing if there is no value.
std::string mitab_field(std::string_view database, std::string_view value,
                        std::string_view description = {}) {
  if (value.empty()) return {};
  const auto part = [](std::string_view text) {
    return text.find_first_of(kMitabReserved) == text.npos ? one_line(text) : mitab_quoted(text);
  };
  std::string field = fmt::format("{}:{}", database, part(value));
  return description.empty() ? field : fmt::format("{}({})", field, part(description));
}

std::string mitab_term(std::string_view id, std::string_view name) {
  return mitab_field("psi-mi", id, name);
}

std::string mitab_list(std::initializer_list<std::string> fields) {
  std::string column;
  for (const std::string& field : fields) {
    if (!field.empty()) column.append(column.empty() ? "" : "|").append(field);
  }
  return column;
}

/// "Fields et al.(1989)". This column alone starts with the article's own text, so nothing that
/// starts a spreadsheet formula may lead it.
std::string mitab_author(const PairSource& source) {
  std::string name = one_line(source.first_author);
  std::erase_if(name, [](char c) { return kMitabReserved.find(c) != std::string_view::npos; });
  name.erase(0, name.find_first_not_of("=+-@ "));
  if (name.empty()) return {};
  const std::size_t space = name.rfind(' ');
  if (space != name.npos && std::ranges::none_of(name.substr(space), absl::ascii_islower)) {
    name.resize(space);
  }
  return name + " et al." + (source.year != 0 ? fmt::format("({})", source.year) : "");
}

std::string mitab_publication(const PairSource& source) {
  const std::string known =
      mitab_list({mitab_field("pubmed", source.pmid), mitab_field("pmc", source.pmcid),
                  mitab_field("doi", source.doi)});
  return known.empty() ? mitab_field("unknown", source.id) : known;
}

}  // namespace

std::string mitab_header() { return fmt::format("#{}\n", fmt::join(kMitabColumns, "\t")); }

bool append_mitab(const PairRecord& pair, std::string& out) {
  std::array<std::string, kMitabColumns.size()> columns;
  // Numbered from 1, as in the specification.
  const auto column = [&](std::size_t number) -> std::string& { return columns[number - 1]; };

  for (const std::size_t side : {0, 1}) {
    const Protein& protein = side == 0 ? pair.a : pair.b;
    column(1 + side) = mitab_field("uniprotkb", protein.uniprot);
    column(protein.uniprot.empty() ? 1 + side : 3 + side) =
        mitab_field("entrez gene/locuslink", protein.gene_id);
    if (column(1 + side).empty()) return false;
    const char* authority = protein.gene_id.empty() ? "uniprotkb" : "entrez gene/locuslink";
    column(5 + side) = mitab_list({mitab_field(authority, protein.symbol, "gene name"),
                                   mitab_field("unknown", protein.name, "author assigned name")});
    column(10 + side) = mitab_field("taxid", protein.taxid.empty() ? "-3" : protein.taxid);
    column(17 + side) = column(19 + side) = mitab_term("MI:0499", "unspecified role");
    column(21 + side) = mitab_term("MI:0326", "protein");
  }
  // The specification's mark of a homo-oligomer of unknown size.
  if (column(1) == column(2)) column(39) = column(40) = "0";

  column(7) = mitab_list(
      {mitab_term("MI:0110", "text mining"), mitab_term(pair.method.id, pair.method.name)});
  column(8) = mitab_author(pair.source);
  column(9) = mitab_publication(pair.source);
  column(12) = mitab_term("MI:0914", "association");
  column(13) = mitab_term("MI:0489", "source database");
  column(15) = fmt::format("literature score:{:.3g}", pair.score);
  column(28) =
      mitab_list({"text-mining", pair.source.retracted ? "caution:retracted publication" : "",
                  pair.evidence.empty() ? "" : "comment:" + mitab_quoted(pair.evidence)});
  column(36) = "false";

  std::ranges::replace(columns, "", "-");
  fmt::format_to(std::back_inserter(out), "{}\n", fmt::join(columns, "\t"));
  return true;
}

}  // namespace xppi
