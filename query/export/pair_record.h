#pragma once

#include <string>
#include <vector>

#include "plugin/article.h"
#include "plugin/findings.h"

namespace xppi {

/// Which article a pair was found in. What is unknown is empty or 0.
struct PairSource {
  std::string id;
  std::string pmid;
  std::string pmcid;
  std::string doi;
  std::string first_author;  ///< "Fields S"
  int year = 0;
  bool retracted = false;
};

inline PairSource pair_source(const Article& article) {
  return {article.id,
          article.pmid,
          article.pmcid,
          article.doi,
          article.authors.empty() ? "" : article.authors.front(),
          article.year,
          article.retracted};
}

/// One article's report of one pair, as the writers of pairs take it.
struct PairRecord {
  PairSource source;
  Protein a;
  Protein b;
  float score = 0;
  DetectionMethod method;
  std::string evidence;
};

inline PairRecord pair_record(PairSource source, const Findings& findings,
                              const Findings::Pair& pair) {
  return {std::move(source),
          findings.interactors[pair.a].protein,
          findings.interactors[pair.b].protein,
          pair.score,
          pair.method,
          pair.evidence};
}

/// All of an article's pairs, best first.
inline std::vector<PairRecord> pair_records(const PairSource& source, const Findings& findings) {
  std::vector<PairRecord> records;
  records.reserve(findings.pairs.size());
  for (const auto& pair : findings.pairs) records.push_back(pair_record(source, findings, pair));
  return records;
}

}  // namespace xppi
