#include "query/search/partners.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "plugin/match/field_processors.h"
#include "plugin/match/interactor_spy.h"
#include "plugin/proteins/organisms.h"
#include "plugin/schema/schema.h"

namespace xppi {
namespace {

/// One article's word on one partner.
struct Report {
  std::string id;
  Xapian::docid document;
  bool retracted;
  PairRecord pair;
};

struct Tally {
  double weight = 0;  ///< Minus the logarithm of the chance that every report is wrong.
  std::vector<Report> reports;
};

std::string list_proteins(const std::vector<Protein>& proteins) {
  std::string list;
  for (const Protein& protein : proteins) list += "\n    " + describe_protein(protein);
  return list;
}

std::set<Xapian::docid> retracted_documents(const Xapian::Database& database) {
  const std::string term = make_term(prefixes::kFlag, "retracted");
  return {database.postlist_begin(term), database.postlist_end(term)};
}

std::vector<Tally> tally_partners(Searcher& searcher, const Protein& protein,
                                  const Selection& selection, const PartnerLimits& limits) {
  const std::string own_key = protein_key(protein);
  const std::set<Xapian::docid> retracted = retracted_documents(searcher.index().database());
  const Xapian::Query query =
      protein_query(protein) & compile_query(searcher.index(), selection.query).query;
  std::map<std::string, Tally> tallies;
  searcher.for_each(query, selection, [&](const Xapian::Document& document, Xapian::docid number) {
    const Findings findings = findings_of(document);
    for (const Findings::Pair& found : findings.pairs) {
      PairRecord pair = pair_record({}, findings, found);
      if (protein_key(pair.a) != own_key) std::swap(pair.a, pair.b);
      if (protein_key(pair.a) != own_key) continue;
      if (limits.admits && !limits.admits(document.get_value(slots::kId), pair)) continue;
      std::vector<Report>& reports = tallies[protein_key(pair.b)].reports;
      if (!reports.empty() && reports.back().document == number) continue;
      reports.push_back(
          {document.get_value(slots::kId), number, retracted.contains(number), std::move(pair)});
    }
  });

  std::vector<Tally> ranked;
  for (auto& [key, tally] : tallies) {
    std::ranges::sort(tally.reports, [](const Report& a, const Report& b) {
      return std::tie(a.retracted, b.pair.score, a.id) < std::tie(b.retracted, a.pair.score, b.id);
    });
    constexpr double kSurest = 0.999;
    for (const Report& report : tally.reports) {
      if (!report.retracted) tally.weight -= std::log1p(-kSurest * report.pair.score);
    }
    ranked.push_back(std::move(tally));
  }
  std::ranges::stable_sort(ranked, std::greater(), &Tally::weight);
  return ranked;
}

}  // namespace

std::string describe_protein(const Protein& protein) {
  std::string ids;
  const auto add = [&](std::string_view label, std::string_view id) {
    if (!id.empty()) ids += fmt::format("{}{}{}", ids.empty() ? "" : ", ", label, id);
  };
  add("", protein.uniprot);
  add("Gene ", protein.gene_id);
  const std::string_view organism = organism_name(protein.taxid);
  add(organism.empty() ? "taxid " : "", organism.empty() ? protein.taxid : organism);
  return ids.empty() ? label_of(protein) : fmt::format("{} ({})", label_of(protein), ids);
}

Protein choose_protein(Index& index, const std::string& name, const std::string& organism) {
  constexpr std::size_t kSuggestions = 5;
  const std::string taxid = organism.empty() ? "" : find_taxid(organism);
  if (taxid.empty() != organism.empty()) {
    throw UsageError("unknown organism " + organism, "give its NCBI taxid");
  }
  return index.read([&] {
    std::vector<Protein> choices = resolve_protein(index.lexicon(), name, taxid);
    if (choices.size() > 1) {
      throw UnclearProtein(fmt::format("{} names several proteins", name),
                           "give the symbol or an id of one:" + list_proteins(choices), choices);
    }
    const Protein& only = choices.front();
    if (only.symbol.empty() &&
        !index.database().term_exists(make_term(prefixes::kProtein, protein_key(only)))) {
      choices = index.lexicon().suggest(name, kSuggestions);
      throw UnclearProtein(fmt::format("no protein is called {}", name),
                           choices.empty() ? "" : "did you mean:" + list_proteins(choices),
                           choices);
    }
    return only;
  });
}

std::vector<Partner> find_partners(Searcher& searcher, const Protein& protein,
                                   const Selection& selection, const PartnerLimits& limits) {
  return searcher.index().read([&] {
    std::vector<Tally> tallies = tally_partners(searcher, protein, selection, limits);
    tallies.resize(std::min(tallies.size(), limits.partners));
    std::vector<Partner> partners;
    for (auto& [weight, reports] : tallies) {
      Partner& partner = partners.emplace_back(
          Partner{reports.front().pair.b, -std::expm1(-weight), reports.size()});
      reports.resize(std::min(reports.size(), limits.evidence));
      for (Report& report : reports) {
        const Article article =
            stored_article(searcher.index().database().get_document(report.document));
        report.pair.source = pair_source(article);
        partner.evidence.push_back({std::move(report.pair), article.title, report.id});
      }
    }
    return partners;
  });
}

}  // namespace xppi
