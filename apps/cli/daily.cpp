#include "campaign/daily.hpp"

#include <array>
#include <ctime>
#include <memory>
#include <string>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "terminal/console.hpp"
#include "words/goals.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

struct DailyArguments {
  std::string date;
  bool json = false;
};

/// By this computer's own calendar.
std::string local_date() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "YYYY-MM-DD"> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

Result<void> run_daily(const DailyArguments& arguments) {
  const auto date = read_date(arguments.date);
  SAMBIKI_TRY(date);
  const GameSetup setup = daily_deal(*date).setup;
  if (arguments.json) {
    JsonWriter out;
    out.begin_object().field("date", date->text()).field("first", setup.first);
    write_scenario(out.key("scenario"), *setup.scenario);
    print_line(out.end_object().text());
    return {};
  }
  const Console console(spoken());
  console.say(verbatim(date->text() + "  ") + paint(Style::bold, setup.scenario->name));
  for (const Goal& goal : setup.scenario->goals) console.say(verbatim("  ") + goal_text(goal));
  for (const RuleText& rule : rule_texts(*setup.scenario)) console.say(verbatim("  ") + rule.text);
  console.say(Lines{{}, phrase("challenges:daily.where")});
  return {};
}

}  // namespace

Command daily_command() {
  const auto arguments = std::make_shared<DailyArguments>(DailyArguments{local_date()});
  return {"daily",
          phrase("challenges:daily.summary"),
          {"sambiki daily", "sambiki daily --date 2027-01-31 --json"},
          {text_option("--date", "YYYY-MM-DD", arguments->date, phrase("challenges:daily.date")),
           json_flag(arguments->json)},
          [arguments] { return run_daily(*arguments); }};
}

}  // namespace sambiki
