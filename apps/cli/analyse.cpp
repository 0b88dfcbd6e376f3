#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/odds_option.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/threads.hpp"
#include "core/try.hpp"
#include "lab/analysis.hpp"
#include "lab/curve.hpp"
#include "notation/record.hpp"
#include "terminal/files.hpp"
#include "terminal/progress_bar.hpp"

namespace sambiki {
namespace {

constexpr int kMaxAnalysedGames = 10'000'000;

struct AnalyseArguments {
  std::string scenario;
  std::string odds;
  std::string against;
  std::string against_odds;
  std::string bots;
  std::optional<std::uint64_t> seed = Study{}.seed;
  int bananas = 0;
  int games = 0;   ///< Until it is chosen.
  int effort = 0;  ///< Likewise.
  int threads = 1;
  std::string lost;
  bool json = false;
  bool csv = false;
};

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> analysis_interrupted = false;

/// The first Ctrl-C ends the report with what is known, and a second ends the program.
void interrupt_analysis(int number) {
  analysis_interrupted = true;
  std::signal(number, SIG_DFL);
}

/// With no versions yet.
Result<Study> bare_study(const AnalyseArguments& arguments, const std::string& usual_bots) {
  Study study{
      .bots = {},
      .games = arguments.games > 0 ? static_cast<std::size_t>(arguments.games) : kUsualReportGames,
      .seed = arguments.seed.value_or(0),
      .bananas = arguments.bananas,
      .effort = arguments.effort > 0 ? arguments.effort : kUsualReportEffort,
      .may_sample_less = arguments.games == 0 && arguments.effort == 0};
  const std::string& names = arguments.bots.empty() ? usual_bots : arguments.bots;
  const auto bots = parse_bots(names, std::count(names.begin(), names.end(), ',') + 1);
  SAMBIKI_TRY(bots);
  for (const BotKind bot : *bots) study.bots.insert(bot);
  return study;
}

Result<Study> with_versions(Study study, const AnalyseArguments& arguments) {
  const Result<Scenario> loaded = load_scenario(arguments.scenario);
  SAMBIKI_TRY(loaded);
  const Result<Scenario> first = with_typed_odds(*loaded, arguments.odds);
  SAMBIKI_TRY(first);
  study.versions.push_back(std::make_shared<Scenario>(*first));
  if (arguments.against.empty() && arguments.against_odds.empty()) return study;

  const Result<Scenario> other =
      arguments.against.empty() ? loaded : load_scenario(arguments.against);
  SAMBIKI_TRY(other);
  const Result<Scenario> second = with_typed_odds(
      *other, arguments.against_odds.empty() ? arguments.odds : arguments.against_odds);
  SAMBIKI_TRY(second);
  study.versions.push_back(std::make_shared<Scenario>(*second));
  return study;
}

/// Runs `work` with a progress bar, until it ends or Ctrl-C is pressed.
void until_interrupted(int threads,
                       const std::function<void(const Parallel&, const Progress&)>& work) {
  std::signal(SIGINT, interrupt_analysis);
  ProgressBar bar(phrase("commands:analyse.working").in(spoken()));
  struct Interrupted : std::exception {};
  const Parallel parallel = checking(on_threads(threads), [] {
    if (analysis_interrupted) throw Interrupted();
  });
  try {
    work(parallel, [&bar](double done) { bar.update(done); });
  } catch (const Interrupted&) {
    return;
  }
}

Report analyse_until_interrupted(const Study& study, int threads) {
  Analysis analysis(study);
  until_interrupted(threads, [&](const Parallel& parallel, const Progress& meanwhile) {
    while (!analysis.complete()) {
      meanwhile(analysis.progress());
      analysis.step(parallel);
    }
  });
  return analysis.report();
}

Result<void> make_folder_for_games(const std::string& folder) {
  std::error_code fault;
  if (!folder.empty()) std::filesystem::create_directories(folder, fault);
  if (fault) return fail("cannot_write.folder", {{"folder", folder}, {"cause", fault.message()}});
  return {};
}

Result<void> save_lost_games(const Report& report, const std::filesystem::path& folder) {
  for (std::size_t version = 0; version < report.versions.size(); ++version) {
    const std::string prefix =
        report.versions.size() > 1 ? fmt::format("version-{}-", version + 1) : "";
    for (const LostGame& lost : report.versions[version].lost_games) {
      auto file = OutputFile::create(
          (folder / fmt::format("{}game-{}.json", prefix, lost.number + 1)).string());
      SAMBIKI_TRY(file);
      SAMBIKI_TRY(file->write(record_to_text(lost.record) + '\n'));
    }
  }
  return {};
}

Result<void> analyse_folder(const AnalyseArguments& arguments) {
  if (!(arguments.against + arguments.against_odds + arguments.lost).empty()) {
    return fail("bad_option.folder");
  }
  // Making a `team` for each scenario would take minutes.
  const Result<Study> study = bare_study(arguments, "random,beginner,partner");
  SAMBIKI_TRY(study);
  const Result<Campaign> campaign = read_campaign_folder(arguments.scenario);
  SAMBIKI_TRY(campaign);
  Curve curve{*study, {}};
  for (const CampaignScenario& entry : campaign->scenarios) {
    const Result<Scenario> scenario = with_typed_odds(entry.scenario, arguments.odds);
    SAMBIKI_TRY(scenario);
    curve.points.push_back({entry.file, std::make_shared<Scenario>(*scenario)});
  }
  until_interrupted(arguments.threads, [&](const Parallel& parallel, const Progress& meanwhile) {
    measure_curve(curve, parallel, meanwhile);
  });
  if (arguments.json) {
    print_line(curve_to_json(curve));
  } else {
    std::fputs((arguments.csv ? curve_to_csv(curve) : curve_to_text(curve).in(spoken())).c_str(),
               stdout);
  }
  if (!curve.complete) return fail("interrupted");
  return {};
}

Result<void> run_analyse(const AnalyseArguments& arguments) {
  if (arguments.json && arguments.csv) return fail("bad_option.json_or_csv");
  std::error_code unknown;  // reading it as a file will name the cause
  if (!campaign_number(arguments.scenario) &&
      std::filesystem::is_directory(arguments.scenario, unknown)) {
    return analyse_folder(arguments);
  }
  const Result<Study> study =
      bare_study(arguments, "random,beginner,partner,team").and_then([&](const Study& bare) {
        return with_versions(bare, arguments);
      });
  SAMBIKI_TRY(study);
  for (const auto& version : study->versions) SAMBIKI_TRY(refereeable(*version));
  SAMBIKI_TRY(make_folder_for_games(arguments.lost));
  const Report report = analyse_until_interrupted(*study, arguments.threads);
  if (arguments.json) {
    print_line(report_to_json(report));
  } else {
    std::fputs(
        (arguments.csv ? report_to_csv(report) : report_to_text(report).in(spoken())).c_str(),
        stdout);
  }
  if (!arguments.lost.empty()) {
    SAMBIKI_TRY(save_lost_games(report, arguments.lost));
  }
  if (!report.complete) return fail("interrupted");
  return {};
}

}  // namespace

Command analyse_command() {
  const auto arguments = std::make_shared<AnalyseArguments>();
  return {
      "analyse",
      phrase("commands:analyse.summary"),
      {"sambiki analyse mine.toml --lost lost-games", "sambiki analyse old.toml --against new.toml",
       "sambiki analyse 5 --against-odds 25,25,25,25 --csv", "sambiki analyse my-campaign/"},
      {argument("SCENARIO", arguments->scenario, phrase("commands:analyse.scenario")).needed(),
       odds_option(arguments->odds),
       text_option("--against", "SCENARIO", arguments->against, phrase("commands:analyse.against")),
       text_option("--against-odds", "A,B,C,D", arguments->against_odds,
                   phrase("commands:analyse.against_odds")),
       text_option("--bots", "NAME,...", arguments->bots, phrase("commands:analyse.bots")),
       number_option("--games", arguments->games, 1, kMaxAnalysedGames,
                     phrase("commands:analyse.games")),
       number_option("--effort", arguments->effort, 1, 100, phrase("commands:analyse.effort")),
       seed_option(arguments->seed, phrase("commands:analyse.seed")),
       bananas_option(arguments->bananas), threads_option(arguments->threads),
       text_option("--lost", "DIR", arguments->lost, phrase("commands:analyse.lost")),
       json_flag(arguments->json), flag("--csv", arguments->csv, phrase("commands:analyse.csv"))},
      [arguments] { return run_analyse(*arguments); }};
}

}  // namespace sambiki
