#include "query/search/facets.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <tuple>

#include "plugin/match/field_processors.h"
#include "plugin/match/interactor_spy.h"
#include "plugin/proteins/organisms.h"
#include "plugin/schema/schema.h"
#include "plugin/text/names.h"

namespace xppi {
namespace {

using Counts = absl::flat_hash_map<std::string, std::size_t>;

std::string phrase_of(std::string_view name) { return '"' + name_key(name) + '"'; }

/// `describe` gives a value's name and query. Values with one query are counted as one.
template <typename Describe>
std::vector<FacetValue> commonest(const Counts& counts, std::size_t most, Describe describe) {
  absl::flat_hash_map<std::string, FacetValue> merged;
  for (const auto& [key, articles] : counts) {
    if (key.empty()) continue;
    FacetValue value = describe(key);
    FacetValue& total = merged.try_emplace(value.query, value).first->second;
    total.name = std::min(total.name, value.name);
    total.articles += articles;
  }
  std::vector<FacetValue> values;
  for (auto& [query, value] : merged) values.push_back(std::move(value));
  std::ranges::sort(values, [](const FacetValue& a, const FacetValue& b) {
    return std::tie(b.articles, a.name) < std::tie(a.articles, b.name);
  });
  values.resize(std::min(most, values.size()));
  return values;
}

/// By its symbol if that finds it alone, since people read queries.
std::string query_for(const Protein& protein, const Lexicon& lexicon) {
  const std::string& label = label_of(protein);
  const std::vector<Protein> found = resolve_protein(lexicon, label);
  if (protein.symbol.empty()) return "protein:" + phrase_of(label);
  const bool is_clear = found.size() == 1 && protein_key(found[0]) == protein_key(protein) &&
                        std::ranges::all_of(label, absl::ascii_isalnum);
  return "protein:" + (is_clear                  ? label
                       : protein.gene_id.empty() ? protein.uniprot
                                                 : protein.gene_id);
}

}  // namespace

Facets count_facets(Searcher& searcher, const Selection& selection, std::size_t most) {
  return searcher.index().read([&] {
    Counts years;
    Counts journals;
    Counts organisms;
    InteractorSpy interactors;
    const Xapian::Query query = compile_query(searcher.index(), selection.query).query;
    searcher.for_each(query, selection, [&](const Xapian::Document& document, Xapian::docid) {
      ++years[document.get_value(slots::kYear)];
      ++journals[document.get_value(slots::kJournal)];
      const Findings findings = findings_of(document);
      absl::InlinedVector<std::string_view, 4> taxids;
      for (const auto& [protein, score] : findings.interactors) {
        if (std::ranges::count(taxids, protein.taxid) > 0) continue;
        taxids.push_back(protein.taxid);
        ++organisms[protein.taxid];
      }
      interactors.add(findings);
    });

    Facets facets;
    facets.years = commonest(years, years.size(), [](const std::string& year) {
      return FacetValue{year, "year:" + year};
    });
    std::ranges::sort(facets.years, {}, &FacetValue::name);
    facets.journals = commonest(journals, most, [](const std::string& journal) {
      return FacetValue{journal, phrase_of(journal) + "[ta]"};
    });
    facets.organisms = commonest(organisms, most, [](const std::string& taxid) {
      const std::string name(organism_name(taxid));
      return FacetValue{name.empty() ? "taxid " + taxid : name, "organism:" + taxid};
    });
    for (const auto& [protein, articles, score] : interactors.top(most)) {
      facets.interactors.push_back(
          {label_of(protein), query_for(protein, searcher.index().lexicon()), articles});
    }
    return facets;
  });
}

}  // namespace xppi
