#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>
#include <xapian.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "indexer/pipeline/pipeline.h"
#include "plugin/error.h"
#include "query/cli/command.h"
#include "query/cli/console.h"

namespace xppi::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

/// Nothing needs tidying: every writer must survive being killed in any case.
void report_interruption(int signal) {
  constexpr std::string_view kMessage = "\nxppi: interrupted; what was stored before is intact\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

template <typename Target>
CLI::Option* add(CLI::App& app, std::string_view name, Target& target, const std::string& help) {
  const std::size_t space = std::min(name.find(' '), name.size());
  CLI::Option* option = app.add_option(std::string(name.substr(0, space)), target, help);
  if (option->nonpositional()) option->allow_extra_args(false);
  return option->type_name(std::string(name.substr(std::min(space + 1, name.size()))));
}

/// CLI11 would read "-1" as the largest number, and "010" as 8.
std::string as_whole_number(std::string& text) {
  constexpr std::size_t kMostDigits = 9;
  if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
    return text + " is not a whole number of 0 or more";
  }
  text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
  return text.size() > kMostDigits ? text + " is too large" : "";
}

CLI::App& add_command(CLI::App& app, const Command::Help& help) {
  CLI::App* parent = &app;
  const std::size_t space = help.name.find(' ');
  if (space != std::string::npos) {
    parent = app.add_subcommand(help.name.substr(0, space), help.summary);
    parent->require_subcommand(1)->footer("Example:\n  " + help.example);
  }
  return *parent->add_subcommand(help.name.substr(space + 1), help.summary)
              ->footer("Example:\n  " + help.example);
}

int run(int argc, char** argv) {
  CLI::App app("Finds the articles that report protein-protein interactions, and their proteins.",
               "xppi");
  app.set_version_flag("--version", "xppi " XPPI_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Example:\n  xppi index papers.db pubmed.xml.gz && xppi search papers.db p53\n\n"
      "For a command's options: xppi COMMAND --help");
  std::size_t threads = 0;
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
  for (const auto& [place, make] : registry<Command>()) {
    std::unique_ptr<Command> command = make();
    CLI::App& subcommand = add_command(app, command->help());
    Arguments arguments(subcommand);
    command->declare(arguments);
    arguments.optional("--threads N", threads, "The most threads to use (default: one a core)");
    commands.emplace_back(&subcommand, std::move(command));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (threads != 0) limit_threads(threads);
  for (const auto& [subcommand, command] : commands) {
    if (!subcommand->parsed()) continue;
    command->run();
    flush_results();
    return has_complained() ? kFailed : 0;
  }
  fmt::print(stderr, "{}", app.help());
  return kWrongUsage;
}

}  // namespace

void Arguments::required(std::string_view name, std::string& target, const std::string& help) {
  add(app_, name, target, help)->required();
}

void Arguments::required(std::string_view name, std::vector<std::string>& target,
                         const std::string& help) {
  add(app_, name, target, help)->required();
}

void Arguments::optional(std::string_view name, std::string& target, const std::string& help) {
  add(app_, name, target, help)->default_str(target);
}

void Arguments::optional(std::string_view name, std::vector<std::string>& target,
                         const std::string& help) {
  add(app_, name, target, help);
}

void Arguments::optional(std::string_view name, std::size_t& target, const std::string& help) {
  add(app_, name, target, help)
      ->transform(CLI::Validator(as_whole_number, ""))
      ->default_str(target == 0 ? "" : std::to_string(target));
}

void Arguments::optional(std::string_view name, std::optional<double>& target,
                         const std::string& help) {
  add(app_, name, target, help);
}

void Arguments::flag(const std::string& name, bool& target, const std::string& help) {
  app_.add_flag(name, target, help);
}

void Arguments::choice(const std::string& name, std::string& target,
                       const std::vector<std::string>& choices, const std::string& help) {
  add(app_, name, target, help)->check(CLI::IsMember(choices))->default_str(target);
}

void Arguments::numbered_choice(const std::string& name, std::size_t initial,
                                std::span<const std::string_view> names, const std::string& help,
                                const std::function<void(std::size_t)>& set) {
  const auto choose = [=](const std::string& chosen) {
    set(std::ranges::find(names, chosen) - names.begin());
  };
  app_.add_option_function<std::string>(name, choose, help)
      ->type_name("")
      ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())))
      ->default_str(std::string(names[initial]));
}

}  // namespace xppi::cli

int main(int argc, char** argv) {
  using namespace xppi::cli;
  // A write past a file size limit then fails like any other, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGINT, report_interruption);
  // Each thread joins shards of some 250 files, and the usual soft limit is 1,024.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  try {
    return run(argc, argv);
  } catch (const xppi::Error& error) {
    complain(error.what(), error.hint());
    return dynamic_cast<const xppi::UsageError*>(&error) != nullptr ? kWrongUsage : kFailed;
  } catch (const Xapian::Error& error) {
    complain(error.get_description());
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return kFailed;
}
