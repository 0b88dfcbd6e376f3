#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <string>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/threads.hpp"
#include "lab/missions/inventor.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

struct InventArguments {
  Commission commission;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  bool json = false;
};

/// "60", "62.5", "62,5" or "60%".
Result<double> parse_percentage(const std::string& typed) {
  std::string digits = typed;
  if (digits.ends_with('%')) digits.pop_back();
  if (const auto comma = digits.find(','); comma != std::string::npos) digits[comma] = '.';
  std::istringstream in(digits);
  double percent = 0;
  if (in >> percent && in.eof()) return percent / 100;
  return fail("bad_option.percent", {{"typed", excerpt(typed)}});
}

Result<void> run_invent(InventArguments arguments) {
  arguments.commission.seed = arguments.seed ? *arguments.seed : std::random_device()();
  const Mission mission = invent(arguments.commission, on_threads(arguments.threads));
  if (!mission.caveat.empty()) print_problem(mission.caveat);
  if (arguments.json) {
    JsonWriter out;
    write_scenario(out, mission.scenario);
    print_line(out.text());
    return flush_output();
  }
  const Text origin = phrase("missions:invent.origin", {{"seed", arguments.commission.seed},
                                                        {"rate", percentage(mission.win_rate)}});
  std::string file = scenario_to_toml(mission.scenario);
  file.pop_back();
  print_line(fmt::format("# {}\n{}", origin.in(spoken()), file));
  return flush_output();
}

}  // namespace

Command invent_command() {
  const auto arguments = std::make_shared<InventArguments>();
  const auto take_rate = [arguments](const std::string& typed) {
    return parse_percentage(typed).map([&](double rate) { arguments->commission.win_rate = rate; });
  };
  return {
      "invent",
      phrase("missions:invent.summary"),
      {"sambiki invent --win-rate 60 > mission.toml",
       "sambiki invent --win-rate 35 --seed 7 --json"},
      {Parameter{"--win-rate", "PERCENT", phrase("missions:invent.win_rate"), take_rate}.needed(),
       seed_option(arguments->seed, phrase("missions:invent.seed")),
       bananas_option(arguments->commission.bananas), threads_option(arguments->threads),
       json_flag(arguments->json)},
      [arguments] { return run_invent(*arguments); }};
}

}  // namespace sambiki
