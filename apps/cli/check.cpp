#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "solver/contradictions.hpp"
#include "terminal/console.hpp"
#include "terminal/drawing.hpp"
#include "words/goals.hpp"

namespace sambiki {
namespace {

struct CheckArguments {
  std::string scenario;
  bool json = false;
};

std::string contradiction_warning(const Scenario& scenario, const Contradiction& goals) {
  std::vector<Text> numbers;
  std::vector<Text> sentences;
  for (const std::size_t goal : goals) {
    numbers.push_back(numeral(static_cast<int>(goal) + 1));
    sentences.push_back(goal_text(scenario.goals[goal]));
  }
  return fmt::format("{} {} cannot be met{}, so every game is lost: {}",
                     goals.size() == 1 ? "goal" : "goals", all_of(numbers).in(Language::english),
                     goals.size() == 1 ? "" : " together",
                     joined(sentences, " ").in(Language::english));
}

std::vector<std::string> warnings_about(const Scenario& scenario) {
  std::vector<std::string> warnings;
  for (const Contradiction& goals : contradictions(scenario)) {
    warnings.push_back(contradiction_warning(scenario, goals));
  }
  if (scenario.bananas != BananaRules{} && scenario.bananas.spendable(kMaxBananas) == 0) {
    warnings.emplace_back("no banana can be spent: that takes both uses and a limit above 0");
  }
  return warnings;
}

Result<void> run_check(const CheckArguments& arguments) {
  const Result<Scenario> scenario = load_scenario(arguments.scenario);
  SAMBIKI_TRY(scenario);
  if (arguments.json) {
    JsonWriter out;
    write_scenario(out, *scenario);
    print_line(out.text());
  } else {
    const Console console(Language::english);
    console.say(fill(verbatim("{0} is a valid scenario."),
                     {paint(Style::accent, users_text(scenario->name))}));
    console.say();
    console.say(draw_briefing(*scenario));
  }
  for (const std::string& warning : warnings_about(*scenario)) print_problem("warning: " + warning);
  return {};
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {"check",
          "Check a scenario, and show it as players will read it",
          {"sambiki check my-scenario.toml", "sambiki check 5 --json"},
          {scenario_argument(arguments->scenario), json_flag(arguments->json)},
          [arguments] { return run_check(*arguments); }};
}

}  // namespace sambiki
