#include <chrono>
#include <filesystem>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/odds_option.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/outside_bots.hpp"
#include "cli/threads.hpp"
#include "core/try.hpp"
#include "lab/figures.hpp"
#include "lab/simulation.hpp"
#include "notation/text.hpp"
#include "terminal/progress_bar.hpp"

namespace sambiki {
namespace {

constexpr std::int64_t kMaxSimulatedGames = 1'000'000'000'000;
constexpr int kMaxPatience = 86'400;

struct SimulateArguments {
  std::string scenario;
  std::string bots = "partner";
  std::int64_t games = 1000;
  std::optional<std::uint64_t> seed = 1;
  int threads = 1;
  int bananas = 0;
  int patience = 15;
  std::string odds;
  std::string records;
  bool json = false;
};

struct Simulated {
  Share wins;
  double prepare_seconds = 0;
  double play_seconds = 0;
};

Result<OutputFile> create_records_file(const SimulateArguments& arguments) {
  if (arguments.records == "-") return fail("bad_option.records_name");
  std::error_code absent;
  if (std::filesystem::equivalent(arguments.records, arguments.scenario, absent)) {
    return fail("bad_option.records_overwrite", {{"file", arguments.scenario}});
  }
  return OutputFile::create(arguments.records);
}

Simulation prepare_simulation(const SimulateArguments& arguments, const GameSetup& setup,
                              Lineup lineup) {
  ProgressBar bar(phrase("commands:simulate.preparing").in(spoken()));
  BotCache bots;
  return {setup, lineup, arguments.seed.value_or(0), bots,
          BotOptions{.parallel = on_threads(arguments.threads),
                     .progress = [&bar](double done) { bar.update(done); }}};
}

Result<Simulated> play_simulation(const SimulateArguments& arguments, const GameSetup& setup,
                                  const Entrants& entrants) {
  SimulateOptions options{.parallel = on_threads(arguments.threads)};
  std::optional<OutputFile> records;
  if (!arguments.records.empty()) {
    Result<OutputFile> created = create_records_file(arguments);
    SAMBIKI_TRY(created);
    records = std::move(*created);
    options.records = [&records](std::string_view lines) { return records->write(lines); };
  }

  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  const auto start = Clock::now();
  const Simulation simulation = prepare_simulation(arguments, setup, entrants.lineup);
  const auto prepared = Clock::now();
  ProgressBar bar(phrase("commands:simulate.playing").in(spoken()));
  options.progress = [&bar](double done) { bar.update(done); };
  const Result<Share> wins =
      entrants.all_ours()
          ? simulate(simulation, arguments.games, options)
          : simulate_with_programs(simulation, entrants, std::chrono::seconds(arguments.patience),
                                   arguments.games, options);
  SAMBIKI_TRY(wins);
  return Simulated{*wins, Seconds(prepared - start).count(),
                   Seconds(Clock::now() - prepared).count()};
}

void print_simulated(const Simulated& result, const Scenario& scenario, const Entrants& entrants) {
  print_line(
      phrase("commands:simulate.lineup", {{"name", terminal_safe(scenario.name.in(spoken()))},
                                          {"first", entrants.name(Seat::zero)},
                                          {"second", entrants.name(Seat::one)},
                                          {"third", entrants.name(Seat::two)}}));
  print_line(phrase("commands:simulate.won", {{"wins", result.wins.hits},
                                              {"games", result.wins.tries},
                                              {"rate", rate_text(result.wins)}}));
  print_line(phrase("commands:simulate.times",
                    {{"prepared", fmt::format("{:.2f}", result.prepare_seconds)},
                     {"played", fmt::format("{:.2f}", result.play_seconds)}}));
  if (!scenario.odds) print_line(phrase("commands:simulate.assumed"));
}

Result<void> run_simulate(const SimulateArguments& arguments) {
  const Result<Entrants> entrants = parse_entrants(arguments.bots);
  SAMBIKI_TRY(entrants);
  const Result<Scenario> loaded = load_scenario(arguments.scenario);
  SAMBIKI_TRY(loaded);
  SAMBIKI_TRY(refereeable(*loaded));
  const Result<Scenario> scenario = with_typed_odds(*loaded, arguments.odds);
  SAMBIKI_TRY(scenario);
  const GameSetup setup{std::make_shared<Scenario>(*scenario), Seat::zero, arguments.bananas};
  const Result<Simulated> result = play_simulation(arguments, setup, *entrants);
  SAMBIKI_TRY(result);
  if (!arguments.json) {
    print_simulated(*result, *scenario, *entrants);
    return {};
  }
  JsonWriter out;
  write_win_rate(out.begin_object(), result->wins);
  out.field("prepare_seconds", result->prepare_seconds).field("play_seconds", result->play_seconds);
  print_line(out.end_object().text());
  return {};
}

}  // namespace

Command simulate_command() {
  const auto arguments = std::make_shared<SimulateArguments>();
  return {
      "simulate",
      phrase("commands:simulate.summary"),
      {"sambiki simulate 5 --bots partner --games 2000 --seed 1",
       "sambiki simulate mine.toml --bots beginner,partner,partner --records games.jsonl",
       "sambiki simulate 5 --bots \"exec:python3 bot.py,partner,partner\""},
      {scenario_argument(arguments->scenario),
       text_option("--bots", "NAME[,NAME,NAME]", arguments->bots, phrase("commands:simulate.bots")),
       number_option("--games", arguments->games, 1, kMaxSimulatedGames,
                     phrase("commands:simulate.games")),
       seed_option(arguments->seed, phrase("commands:simulate.seed")),
       threads_option(arguments->threads), bananas_option(arguments->bananas),
       odds_option(arguments->odds),
       text_option("--records", "FILE", arguments->records, phrase("commands:simulate.records")),
       number_option("--patience", arguments->patience, 1, kMaxPatience,
                     phrase("commands:simulate.patience")),
       json_flag(arguments->json)},
      [arguments] { return run_simulate(*arguments); }};
}

}  // namespace sambiki
