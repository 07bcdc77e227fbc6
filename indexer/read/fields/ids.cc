#include "indexer/read/fields/ids.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "indexer/read/fields/text.h"
#include "plugin/error.h"
#include "plugin/store/hash.h"
#include "plugin/text/identifiers.h"

namespace xppi {
namespace {

/// An accession number such as "WOS:000071" has at least this many digits, and a key such as
/// "Fields1989" fewer.
constexpr int kAccessionDigits = 6;

/// Smaller numbers in a citation are far more often pages.
constexpr int kEarliestCitedYear = 1900;

/// Libraries put their own proxies before a DOI: "https://doi-org.proxy.example.edu/10.1/x".
std::string doi_in(std::string_view text) {
  const std::size_t slash = text.find("/10.");
  const bool has_resolver = text.starts_with("http") && slash != text.npos &&
                            text.find('/', text.find("//") + 2) == slash &&
                            contains_any(text.substr(0, slash), {"doi"});
  return parse_doi(has_resolver ? text.substr(slash + 1) : text);
}

struct IdSlots {
  std::string& pmid;
  std::string& pmcid;
  std::string& doi;

  void add(std::string_view written_kind, std::string_view id) const {
    const std::string kind = lowered(written_kind);
    if (pmid.empty() && is_one_of(kind, {"pmid", "pubmed"})) pmid = parse_pmid(id);
    if (kind == "doi" && parse_doi(doi).empty()) {
      if (std::string found = doi_in(one_line(id)); !found.empty()) doi = std::move(found);
    }
    if (pmcid.empty() && is_one_of(kind, {"pmc", "pmcid"})) {
      pmcid =
          is_digits(trimmed(id)) ? parse_pmcid(fmt::format("PMC{}", trimmed(id))) : parse_pmcid(id);
    }
  }

  void add_evident(std::string_view id) const {
    if (!contains_any(lowered(id), {"pmid", "pubmed", "pmc", "10."})) return;
    for (const std::string_view kind : {"pmid", "pmc", "doi"}) add(kind, id);
  }
};

IdSlots slots_of(Article& article) { return {article.pmid, article.pmcid, article.doi}; }
IdSlots slots_of(Reference& reference) { return {reference.pmid, reference.id, reference.doi}; }

bool has_content(const Article& article) {
  return !article.title.empty() || !article.abstract.empty() || !article.sections.empty() ||
         !article.captions.empty() || !article.authors.empty();
}

std::string id_from_content(const Article& article, std::string_view local_id = {}) {
  std::string content = fmt::format("{}\t{}\t{}\t{}\t{}\t{}", article.title, article.abstract,
                                    fmt::join(article.authors, ";"), article.journal, article.year,
                                    fmt::join(article.captions, "\t"));
  for (const Section& section : article.sections) add_paragraph(content, section.text);
  return fmt::format("x{:016x}", stable_hash(content.append(local_id)));
}

}  // namespace

void add_id(Article& article, std::string_view kind, std::string_view id) {
  slots_of(article).add(kind, id);
  if (article.doi.empty() && lowered(kind) == "doi" &&
      !is_one_of(lowered(trimmed(id)), {"-", "0", "na", "n/a", "none", "null"})) {
    article.doi = one_line(id);
  }
}

void add_id(Reference& reference, std::string_view kind, std::string_view id) {
  slots_of(reference).add(kind, id);
}

std::string take_malformed_doi(Article& article) {
  return parse_doi(article.doi).empty() ? std::exchange(article.doi, {}) : std::string();
}

void add_evident_id(Article& article, std::string_view id) { slots_of(article).add_evident(id); }

void add_evident_id(Reference& reference, std::string_view id) {
  slots_of(reference).add_evident(id);
}

void add_own_id(Article& article, std::string_view written) {
  const std::string id = one_line(written);
  add_evident_id(article, id);
  if (!article.id.empty() || id.empty()) return;
  const bool says_little =
      article.title.empty() || (article.abstract.empty() && article.authors.empty());
  if (parse_pmid(id).empty() && id.find(' ') == id.npos &&
      std::ranges::count_if(id, absl::ascii_isdigit) >= kAccessionDigits) {
    article.id = id;
    if (has_public_id(article)) article.local_id = id;
  } else if (has_content(article) && says_little) {
    article.id = id_from_content(article, id);
  }
}

void add_given_id(Article& article, std::string_view id) {
  article.id = article.local_id = one_line(id);
  add_evident_id(article, article.id);
}

void add_citation_text(Reference& reference, std::string_view citation) {
  for (std::string_view word : split(citation, " ")) {
    word = word.substr(0, word.find_last_not_of(".,;") + 1);
    if (word.find("10.") != word.npos && word.find('/') != word.npos) {
      add_id(reference, "doi", word);
    } else if (const int year = year_in(word); reference.year == 0 && year > kEarliestCitedYear) {
      reference.year = year;
    }
  }
}

void add_reference(Article& article, Reference reference) {
  if (reference != Reference{}) article.references.push_back(std::move(reference));
}

bool is_listed_by_any_id(const Article& article, const std::vector<std::string>& keys) {
  return is_listed(article, keys) ||
         (!article.local_id.empty() && std::ranges::binary_search(keys, id_key(article.local_id)));
}

std::string title_key(const Article& article) {
  std::string key = lowered(article.title.empty() ? article.abstract : article.title);
  std::erase_if(key, [](char c) { return absl::ascii_ispunct(c) || absl::ascii_isspace(c); });
  return key;
}

void settle_id(Article& article) {
  for (const std::string* id : {&article.doi, &article.pmcid, &article.pmid}) {
    if (!id->empty()) article.id = *id;
  }
  std::string& local = article.local_id;
  if (!local.empty() && has_public_id(article) && is_listed(article, {id_key(local)}))
    local.clear();
  if (!article.id.empty()) return;
  if (!has_content(article)) throw Error("the record has neither an id nor any text");
  article.id = id_from_content(article);
}

}  // namespace xppi
