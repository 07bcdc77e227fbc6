#include <fmt/core.h>

#include <algorithm>

#include "indexer/index/folder.h"
#include "query/cli/command.h"
#include "query/cli/console.h"
#include "query/cli/decision_options.h"
#include "query/decisions/decision_table.h"
#include "query/output/plain_text.h"
#include "query/screening/board.h"
#include "query/search/moments.h"

namespace xppi::cli {
namespace {

class Decisions final : public Command {
  Help help() const override {
    return {"decisions", "Print the curators' decisions as a labels file, or import some",
            "xppi decisions papers.db > decisions.tsv\n"
            "  xppi decisions other.db --import decisions.tsv"};
  }

  void declare(Arguments& arguments) override {
    file_.declare(arguments);
    arguments.choice("--format", format_, {"tsv", "csv"}, "How to print the decisions");
    arguments.optional("--import FILE", source_, "Take in an export or a labels file; - for stdin");
    arguments.flag("--overwrite", overwrite_,
                   "Let the import replace decisions that it cannot show to be older");
  }

  void run() override {
    if (overwrite_ && source_.empty()) throw UsageError("--overwrite needs --import");
    if (!std::filesystem::exists(file_.path())) {
      // A misspelt name must neither pass for an empty record, nor start a new one.
      open_index_folder(file_.index);
      if (source_.empty()) throw Error(fmt::format("there are no decisions at {}", path()));
    }
    source_.empty() ? print() : import();
  }

  std::string path() const { return file_.path().string(); }

  void print() const {
    print_result(format_decisions(table_style(format_), DecisionStore(path()).since(0)));
  }

  void tell_of_strangers(const std::vector<Decision>& decisions) const {
    if (!is_index(file_.index)) return;
    Index index(file_.index);
    const std::size_t absent = index.read([&] {
      return std::ranges::count_if(decisions, [&](const Decision& decision) {
        return documents_of(index.database(), decision.subject).empty();
      });
    });
    if (absent == 0) return;
    tell(fmt::format("the index lacks {} of the articles; their decisions wait for them", absent));
  }

  void import() const {
    std::vector<Decision> decisions = read_decisions(source_);
    for (Decision& decision : decisions) {
      if (decision.curator.empty() && decision.time == 0) decision.curator = user_name();
    }
    const ImportReport report = DecisionStore(path()).import(decisions, overwrite_);
    tell_of_strangers(decisions);
    for (const Decision& kept : report.kept) {
      tell(fmt::format("{} stays {}, as decided at {}", kept.subject.id, name_of(kept.ruling),
                       format_moment(kept.time)));
    }
    tell(fmt::format("{} added, {} changed, {} unchanged", counted(report.added, "decision"),
                     report.changed, report.unchanged));
    if (!report.kept.empty()) {
      complain(fmt::format("{} not imported: each differs from a decision that is no older",
                           counted(report.kept.size(), "row")),
               "--overwrite imports them all the same");
    }
  }

  DecisionFileOptions file_;
  std::string format_ = "tsv";
  std::string source_;
  bool overwrite_ = false;
};

const Registration<Decisions> kDecisions(38);

}  // namespace
}  // namespace xppi::cli
