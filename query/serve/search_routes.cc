#include <limits>
#include <set>

#include "plugin/proteins/organisms.h"
#include "plugin/schema/schema.h"
#include "query/export/partner_list.h"
#include "query/output/findings_output.h"
#include "query/search/facets.h"
#include "query/serve/lists.h"
#include "query/serve/routes.h"

namespace xppi::serve {
namespace {

constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

void write_protein_in_full(JsonWriter& json, const Protein& protein) {
  write_protein(json.begin_object(), protein);
  json.key("organism").text_or_null(organism_name(protein.taxid)).end_object();
}

void write_facet(JsonWriter& json, const std::vector<FacetValue>& values) {
  json.begin_array();
  for (const auto& [name, query, articles] : values) {
    json.begin_object().key("name").text(name).key("query").text(query);
    json.key("articles").integer(articles).end_object();
  }
  json.end_array();
}

/// The decisions that mark pairs, by the handle that their article has in the index.
std::map<std::string, Decision> pair_decisions(const DecisionStore& decisions, const Index& index) {
  std::map<std::string, Decision> marked;
  for (const Decision& decision : decisions.since(0)) {
    if (decision.pairs.empty()) continue;
    for (const Xapian::docid number : documents_of(index.database(), decision.subject)) {
      marked[index.database().get_document(number).get_value(slots::kId)] = decision;
    }
  }
  return marked;
}

/// The articles that are evidence for the partners, each once.
Reply download_evidence(Workbench& bench, const Request& request,
                        const std::vector<Partner>& partners) {
  return bench.read([&](Searcher& searcher) {
    HitList list(request, bench.decisions);
    std::set<std::string> listed;
    for (const Partner& partner : partners) {
      for (const PartnerEvidence& evidence : partner.evidence) {
        if (!listed.insert(evidence.handle).second) continue;
        if (const auto document = searcher.index().find(evidence.handle)) {
          list.add(searcher.hit(*document));
        }
      }
    }
    return list.finish("partners", {});
  });
}

}  // namespace

Reply get_search(Workbench& bench, const Request& request) {
  return bench.read([&](Searcher& searcher) {
    HitList list(request, bench.decisions);
    const Selection selection = selection_in(request);
    Page page{.offset = request.number("offset", 0, std::numeric_limits<Xapian::doccount>::max()),
              .limit = list.limit()};
    page.rank = static_cast<Rank>(request.choice("rank", kRankNames, static_cast<int>(page.rank)));
    if (!list.wants_snippets()) page.snippet_bytes = 0;
    const HitCounts counts = searcher.count(selection);
    list.expect(counts.shown - std::min(counts.shown, page.offset));
    searcher.search(selection, page, [&](Hit hit) { list.add(std::move(hit)); });
    return list.finish("search", [&](JsonWriter& json) {
      json.key("total").integer(counts.shown).key("hidden").integer(counts.hidden);
    });
  });
}

Reply get_facets(Workbench& bench, const Request& request) {
  const Facets facets = bench.read(
      [&](Searcher& searcher) { return bench.facets.count(searcher, selection_in(request)); });
  return json_reply([&](JsonWriter& json) {
    write_facet(json.key("years"), facets.years);
    write_facet(json.key("journals"), facets.journals);
    write_facet(json.key("organisms"), facets.organisms);
    write_facet(json.key("interactors"), facets.interactors);
  });
}

Reply get_suggestions(Workbench& bench, const Request& request) {
  constexpr std::size_t kSuggestions = 8;
  const std::vector<Protein> proteins = bench.read([&](Searcher& searcher) {
    return searcher.index().lexicon().suggest(request.required("text"), kSuggestions);
  });
  return json_reply([&](JsonWriter& json) {
    json.key("proteins").begin_array();
    for (const Protein& protein : proteins) write_protein_in_full(json, protein);
    json.end_array();
  });
}

Reply get_partners(Workbench& bench, const Request& request) {
  const bool as_file = !request.text("format").empty();
  const bool as_citations = request.text("format") == "ris";
  const std::string_view format =
      as_citations ? "ris" : kPartnerFormats[request.choice("format", kPartnerFormats)];
  PartnerLimits limits = as_file ? PartnerLimits{kAll, kAll} : PartnerLimits();
  limits.partners = request.number("limit", limits.partners, kMaxListed);
  limits.evidence = request.number("evidence", limits.evidence, kMaxListed);

  const LiveIndex::Loan searcher = bench.index.borrow();
  const std::map<std::string, Decision> marked =
      searcher->index().read([&] { return pair_decisions(bench.decisions, searcher->index()); });
  limits.admits = [&](const std::string& id, const PairRecord& pair) {
    const auto found = marked.find(id);
    return found == marked.end() || !found->second.rejects(pair.a, pair.b);
  };
  const Protein protein =
      choose_protein(searcher->index(), request.required("protein"), request.text("organism"));
  const std::vector<Partner> partners =
      find_partners(*searcher, protein, selection_in(request), limits);
  if (as_citations) return download_evidence(bench, request, partners);
  if (as_file) {
    auto [text, omissions] = format_partners(partners, format);
    return download(file_name("partners", format), std::move(text), omissions);
  }
  return json_reply([&](JsonWriter& json) {
    write_protein_in_full(json.key("protein"), protein);
    json.key("partners").begin_array();
    for (const Partner& partner : partners) {
      write_partner(json.begin_object(), partner);
      json.end_object();
    }
    json.end_array();
  });
}

}  // namespace xppi::serve
