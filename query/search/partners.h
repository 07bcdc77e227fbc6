#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "query/export/pair_record.h"
#include "query/search/searcher.h"

namespace xppi {

/// A name that stands for no protein of the collection, or for several.
class UnclearProtein : public Error {
 public:
  UnclearProtein(const std::string& message, const std::string& hint, std::vector<Protein> choices)
      : Error(message, hint), choices_(std::move(choices)) {}

  /// The proteins that it could mean, or that have a name like it.
  const std::vector<Protein>& choices() const { return choices_; }

 private:
  std::vector<Protein> choices_;
};

/// The one protein that a name or an id stands for; see resolve_protein(). `organism` is a name, a
/// taxid or empty. Throws UnclearProtein, or UsageError for an unknown organism.
Protein choose_protein(Index& index, const std::string& name, const std::string& organism = {});

/// "TP53 (P04637, Gene 7157, Homo sapiens)".
std::string describe_protein(const Protein& protein);

struct PartnerEvidence {
  PairRecord pair;  ///< `a` is the protein that was asked about.
  std::string title;
  std::string handle;  ///< The handle_of() the article.
};

struct Partner {
  Protein protein;
  /// The chance that at least one of the articles is right. Retracted ones do not count.
  double score;
  std::size_t articles;
  std::vector<PartnerEvidence> evidence;  ///< Best first, one for each article.
};

struct PartnerLimits {
  std::size_t partners = 20;
  std::size_t evidence = 3;  ///< For each partner.
  /// If set, only the pairs that it admits count. It is given the handle of their article.
  std::function<bool(const std::string& id, const PairRecord&)> admits;
};

/// The proteins that the selected articles pair with `protein`, best first.
std::vector<Partner> find_partners(Searcher& searcher, const Protein& protein,
                                   const Selection& selection, const PartnerLimits& limits = {});

}  // namespace xppi
