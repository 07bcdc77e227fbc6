#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <limits>

#include "indexer/index/identity.h"
#include "indexer/read/fields/text.h"
#include "indexer/read/syntax/json.h"
#include "query/decisions/decision_table.h"
#include "query/output/plain_text.h"
#include "query/screening/queue.h"
#include "query/serve/lists.h"
#include "query/serve/routes.h"

namespace xppi::serve {
namespace {

void write_learning(JsonWriter& json, const Learner::State& state, std::int64_t revision) {
  json.key("learning").begin_object();
  json.key("examples").integer(state.lesson ? state.lesson->examples : 0);
  json.key("busy").boolean(state.revision < revision && state.failure.empty());
  json.key("failure").text_or_null(state.failure).end_object();
}

Decision parse_decision(const std::string& body) {
  try {
    const JsonValue json = JsonValue::parse(body);
    json.for_each_member([](std::string_view name, const JsonValue&) {
      if (!is_one_of(name, {"label", "note", "pairs", "curator", "time", "revision"})) {
        throw Error(fmt::format("a decision has no member \"{:.40}\"", name));
      }
    });
    Decision decision{.ruling = ruling_named(json["label"].scalar()),
                      .note = json["note"].scalar(),
                      .curator = json["curator"].scalar()};
    json["pairs"].for_each_item([&](const JsonValue& mark) {
      decision.pairs.push_back(
          {mark["key"].scalar(), mark["name"].scalar(), mark["confirmed"].flag()});
    });
    const std::string revision = json["revision"].scalar();
    if (!revision.empty() && !absl::SimpleAtoi(revision, &decision.revision)) {
      json["revision"].refuse("a whole number");
    }
    return decision;
  } catch (const Error& error) {
    throw UsageError(error.what(), error.hint());
  }
}

/// The decided articles as a file of citations or pairs.
Reply download_articles(Workbench& bench, const Request& request,
                        std::span<const Decision> decisions) {
  return bench.read([&](Searcher& searcher) {
    HitList list(request, bench.decisions);
    list.expect(decisions.size());
    const Xapian::Database& database = searcher.index().database();
    std::size_t absent = 0;
    for (const Decision& decision : decisions.first(std::min(decisions.size(), list.limit()))) {
      const std::vector<Xapian::docid> documents = documents_of(database, decision.subject);
      absent += documents.empty() ? 1 : 0;
      for (const Xapian::docid number : documents) {
        list.add(searcher.hit(database.get_document(number)));
      }
    }
    Reply reply = list.finish("decided", {});
    if (absent > 0) {
      std::string& omissions = reply.headers["Xppi-Omissions"];
      omissions += fmt::format("{}{} left out: no longer in the index",
                               omissions.empty() ? "" : "; ", counted(absent, "article"));
    }
    return reply;
  });
}

}  // namespace

Reply get_status(Workbench& bench, const Request& /*request*/) {
  const Xapian::doccount articles =
      bench.read([](Searcher& searcher) { return searcher.index().database().get_doccount(); });
  return json_reply([&](JsonWriter& json) {
    json.key("version").text(XPPI_VERSION).key("articles").integer(articles);
    json.key("index").text(decisions_path(bench.settings.index).stem().string());
    json.key("threshold").number(bench.settings.threshold);
    json.key("curator").text_or_null(bench.settings.curator);
    json.key("limits").begin_object().key("body_bytes").integer(kMaxBodyBytes);
    json.key("exported").integer(kMaxExported).end_object();
    write_learning(json, bench.learner.state(), bench.decisions.revision());
  });
}

Reply get_queue(Workbench& bench, const Request& request) {
  const Ruling wanted = request.flag("skipped") ? Ruling::skipped : Ruling::undecided;
  const Learner::State learning = bench.learner.state();
  return bench.read([&](Searcher& searcher) {
    HitList list(request, bench.decisions);
    const std::shared_ptr<const Board> board = bench.boards.board(searcher);
    const Queue queue = read_queue(searcher, *board, learning.lesson.get(), selection_in(request),
                                   wanted, list.limit());
    list.expect(queue.counts[static_cast<std::size_t>(wanted)]);
    for (const auto [number, score] : queue.best) {
      Hit hit = searcher.hit(searcher.index().database().get_document(number));
      hit.score = score;
      if (learning.lesson) hit.relevant = score >= learning.lesson->scorer->threshold();
      list.add(std::move(hit));
    }
    return list.finish("queue", [&](JsonWriter& json) {
      json.key("counts").begin_object();
      for (std::size_t at = 0; at < kRulingNames.size(); ++at) {
        json.key(kRulingNames[at]).integer(queue.counts[at]);
      }
      json.end_object().key("relevant_left").number(queue.relevant_left);
      write_learning(json, learning, board->revision);
    });
  });
}

Reply get_decisions(Workbench& bench, const Request& request) {
  const bool any_label = request.text("label").empty();
  const auto wanted = static_cast<Ruling>(request.choice("label", kRulingNames));
  std::vector<Decision> decisions = bench.decisions.since(0);
  std::erase_if(decisions, [&](const Decision& decision) {
    return decision.is_blank() || (!any_label && decision.ruling != wanted);
  });
  std::ranges::reverse(decisions);
  const std::size_t offset = request.number("offset", 0, std::numeric_limits<int>::max());
  std::span<const Decision> page = std::span(decisions).subspan(std::min(offset, decisions.size()));
  const auto keep = [&](std::size_t most) { return page.first(std::min(most, page.size())); };

  const std::string format = request.text("format");
  if (format == "csv" || format == "tsv") {
    page = keep(request.number("limit", page.size(), kMaxExported));
    return download(file_name("decisions", format), format_decisions(table_style(format), page));
  }
  if (!format.empty()) return download_articles(bench, request, page);
  page = keep(request.number("limit", Page().limit, kMaxListed));
  return json_reply([&](JsonWriter& json) {
    json.key("total").integer(decisions.size()).key("articles").begin_array();
    for (const Decision& decision : page) {
      json.begin_object().key("id").text(decision.subject.id);
      json.key("handle").text(handle_of(decision.subject.as_article()));
      write_decision(json.key("title").text(decision.subject.title).key("decision"), decision);
      json.end_object();
    }
    json.end_array();
  });
}

Reply put_decision(Workbench& bench, const Request& request) {
  Decision decision = parse_decision(request.body);
  if (decision.curator.empty()) decision.curator = bench.settings.curator;
  try {
    decision.subject = bench.read([&](Searcher& searcher) {
      return Subject::of(stored_article(requested_document(searcher.index(), request)));
    });
  } catch (const Refusal& refusal) {
    // A decision can still be changed after its article has left the index.
    const Decision standing = bench.decisions.find({request.required("id")});
    if (refusal.status() != Status::not_found || standing.revision == 0) throw;
    decision.subject = standing.subject;
  }
  decision = bench.decisions.save(std::move(decision));
  bench.learner.wake();
  return json_reply([&](JsonWriter& json) { write_decision(json.key("decision"), decision); });
}

Reply get_model(Workbench& bench, const Request& /*request*/) {
  const std::shared_ptr<const Lesson> lesson = bench.learner.state().lesson;
  if (!lesson) {
    throw Refusal(Status::not_found, "nothing has been learned yet",
                  "decide one article to be relevant, and another irrelevant");
  }
  return download("adapted.model", lesson->model.own_parts().file_bytes());
}

}  // namespace xppi::serve
