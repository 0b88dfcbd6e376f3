#include <iterator>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/output.hpp"
#include "notation/scenario.hpp"
#include "terminal/console.hpp"
#include "terminal/drawing.hpp"
#include "words/goals.hpp"

namespace sambiki {
namespace {

struct ScenariosArguments {
  std::string campaign;
  bool json = false;
};

void print_campaign_json(const Campaign& campaign) {
  JsonWriter out;
  out.begin_array();
  for (const CampaignScenario& entry : campaign.scenarios) {
    out.begin_object().field("number", entry.number);
    out.field("name", entry.scenario.name.in(Language::english));
    write_scenario(out.key("scenario"), entry.scenario);
    out.end_object();
  }
  print_line(out.end_array().text());
}

void print_campaign(const Campaign& campaign) {
  const Console console(spoken());
  const auto add = [&](const Text& line) { console.say(verbatim("       ") + line); };
  for (const CampaignScenario& entry : campaign.scenarios) {
    for (const Chapter& chapter : campaign.chapters) {
      if (chapter.starts_at != entry.number) continue;
      if (entry.number > 1) console.say();
      console.say(paint(Style::accent, users_text(chapter.title)));
    }
    console.say(verbatim(fmt::format("{:3}  ", entry.number)) +
                paint(Style::bold, users_text(entry.scenario.name)) +
                (entry.number == campaign.quick ? verbatim(" ") + phrase("commands:scenarios.quick")
                                                : Text{}));
    for (const Goal& goal : entry.scenario.goals) add(goal_text(goal));
    for (int task = 0; task < std::ssize(entry.scenario.tasks); ++task) {
      add(draw_task(entry.scenario, task));
    }
    for (const Text& rule : entry.scenario.house_rules) {
      add(phrase("terminal:house_rule", {{"rule", users_text(rule)}}));
    }
  }
  if (campaign.id == kBuiltinCampaign) {
    console.say(Lines{{}, phrase("commands:scenarios.ours")});
  }
}

Result<void> run_scenarios(const ScenariosArguments& arguments) {
  return load_campaign(arguments.campaign)
      .map(arguments.json ? print_campaign_json : print_campaign);
}

}  // namespace

Command scenarios_command() {
  const auto arguments = std::make_shared<ScenariosArguments>();
  return {"scenarios",
          phrase("commands:scenarios.summary"),
          {"sambiki scenarios", "sambiki scenarios --campaign my-scenarios --json"},
          {campaign_option(arguments->campaign), json_flag(arguments->json)},
          [arguments] { return run_scenarios(*arguments); }};
}

}  // namespace sambiki
