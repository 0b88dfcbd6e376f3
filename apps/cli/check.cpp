#include <memory>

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

Text contradiction_warning(const Scenario& scenario, const Contradiction& goals) {
  std::vector<Text> numbers;
  std::vector<Text> sentences;
  for (const std::size_t goal : goals) {
    numbers.push_back(numeral(static_cast<int>(goal) + 1));
    sentences.push_back(goal_text(scenario.goals[goal]));
  }
  return phrase(
      "commands:check.impossible",
      {{"count", goals.size()}, {"numbers", all_of(numbers)}, {"goals", joined(sentences, " ")}});
}

Text task_warning(const Scenario& scenario, const Contradiction& tasks) {
  if (tasks.size() > 1) return phrase("commands:check.impossible_draft");
  return phrase("commands:check.impossible_task",
                {{"number", tasks[0] + 1}, {"goals", task_text(scenario.tasks[tasks[0]])}});
}

Lines warnings_about(const Scenario& scenario) {
  Lines warnings;
  for (const Contradiction& goals : contradictions(scenario)) {
    warnings.push_back(contradiction_warning(scenario, goals));
  }
  for (const Contradiction& tasks : impossible_tasks(scenario)) {
    warnings.push_back(task_warning(scenario, tasks));
  }
  if (scenario.bananas != BananaRules{} && scenario.bananas.spendable(kMaxBananas) == 0) {
    warnings.push_back(phrase("commands:check.no_bananas"));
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
    const Console console(spoken());
    console.say(phrase("commands:check.valid",
                       {{"name", paint(Style::accent, users_text(scenario->name))}}));
    console.say();
    console.say(draw_briefing(*scenario, true));
  }
  for (const Text& warning : warnings_about(*scenario)) {
    print_problem(phrase("commands:check.warning", {{"fault", warning}}));
  }
  return {};
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {"check",
          phrase("commands:check.summary"),
          {"sambiki check my-scenario.toml", "sambiki check 5 --json"},
          {scenario_argument(arguments->scenario), json_flag(arguments->json)},
          [arguments] { return run_check(*arguments); }};
}

}  // namespace sambiki
