#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "plugin/features/features.h"
#include "plugin/scoring/record.h"

namespace xppi {

/// A feature's pull on a score: towards relevant if positive.
struct Contribution {
  enum class Kind : std::uint8_t {
    word,
    phrase,    ///< Two adjacent words.
    sequence,  ///< A word soon after another.
    pair,      ///< Two words near each other.
    title_word,
    experiment_word,  ///< A word of the methods or the captions.
    mesh,
    citation,
    cited,  ///< The article itself, as a work that others cite.
  };

  Kind kind;
  Key first;
  Key second;  ///< The other of two words, or 0.
  double weight;
};

/// Why an article scored as it did.
struct Explanation {
  std::vector<Figure> figures;  ///< The quantities of the scorer's formula.
  std::vector<Contribution> contributions;
  /// The pull of each sentence that has a word, in reading order, where the scorer can tell.
  std::vector<double> sentences;
};

/// Judges articles by their Features. The same object serves training, classifying, indexing and
/// the matcher. It does not change once made, and any number of threads may share it.
class Scorer {
 public:
  virtual ~Scorer() = default;

  /// From 0 to 1, and higher for a more relevant article. One with no text scores 0.
  double score(const Features& features) const {
    return features.words.empty() ? 0 : score_text(features);
  }

  /// The lowest score of a relevant article. Above 0.
  virtual double threshold() const { return 0.5; }

  virtual Explanation explain(const Features& features) const = 0;

  /// Equal for two scorers only if they give the same scores. Never 0 for a Model's scorers.
  std::uint64_t fingerprint() const { return fingerprint_; }

  /// How a Model's scorer was trained.
  const TrainingRecord& record() const { return record_; }

 private:
  friend class Model;

  virtual double score_text(const Features& features) const = 0;

  std::uint64_t fingerprint_ = 0;
  TrainingRecord record_;
};

/// A classifier's decision, as the paper's fusion needs it.
struct Verdict {
  bool relevant;
  double confidence;  ///< From 0 to 1.
  double score;       ///< At least 0.5 if and only if relevant.
};

/// The score for a signed margin. It nears 0 and 1 so slowly that large margins stay apart.
inline double score_of_margin(double margin, bool relevant) {
  const double score = 0.5 + 0.5 * margin / (1 + std::abs(margin));
  return relevant ? std::fmax(score, 0.5) : std::fmin(score, std::nextafter(0.5, 0));
}

}  // namespace xppi
