#include "lab/figures.hpp"
#include "lab/report.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

template <class Numbers>
void write_numbers(JsonWriter& out, const Numbers& numbers) {
  out.begin_array();
  for (const auto number : numbers) out.value(number);
  out.end_array();
}

/// A list under `key` with one object for each item, whose fields `write` adds.
template <class Item, class Write>
void write_objects(JsonWriter& out, std::string_view key, const std::vector<Item>& items,
                   Write write) {
  out.key(key).begin_array();
  for (const Item& item : items) {
    out.begin_object();
    write(item);
    out.end_object();
  }
  out.end_array();
}

void write_pairs(JsonWriter& out, Pairs pairs) {
  out.field("games", pairs.games)
      .field("lost_instead", pairs.only_first)
      .field("won_instead", pairs.only_second);
  write_estimate(out, "change", paired_difference(pairs));
}

void write_subject(JsonWriter& out, const Findings& found) {
  const Scenario& scenario = *found.scenario;
  write_scenario(out.field("name", scenario.name).key("scenario"), scenario);
  out.field("odds_assumed", !scenario.odds).key("odds").begin_object();
  for (const Pose pose : kPoses) out.field(keyword(pose), scenario.pose_chances()[pose]);
  out.end_object().key("goals").begin_array();
  for (const Text& goal : numbered_goals(scenario)) out.value(goal);
  out.end_array().key("contradictions").begin_array();
  for (const Contradiction& goals : found.contradictions) write_numbers(out, goals);
  out.end_array().field("spendable", scenario.bananas.spendable(kMaxBananas));
}

void write_findings(JsonWriter& out, const Findings& found) {
  write_subject(out, found);
  out.key("ceilings").begin_array();
  for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
    const auto& ceiling = found.ceilings[bananas];
    if (!ceiling) continue;
    out.begin_object().field("bananas", bananas).field("ceiling", ceiling->chance);
    out.field("kind", name_of(ceiling->kind)).end_object();
  }
  out.end_array();
  out.key("win_rates").begin_array();
  for (const WinRate& rate : found.win_rates) write_bots_rate(out, rate);
  out.end_array();
  write_objects(out, "losses", found.losses, [&](const Losses& losses) {
    out.field("bot", name_of(losses.bot));
    out.field("games", losses.lost.tries).field("lost", losses.lost.hits);
    write_objects(out, "goals", losses.goals, [&](const GoalFailures& goal) {
      write_numbers(out.key("first_in_round"), goal.first_in_round);
      out.field("unmet", goal.unmet);
    });
  });
  write_objects(out, "seats", found.seats, [&](const SeatSkill& seat) {
    out.field("place", keyword(seat.place)).field("stand_in", name_of(seat.stand_in));
    write_win_rate(out, seat.wins);
    write_pairs(out.key("paired").begin_object(), seat.pairs);
    out.end_object();
  });
  write_objects(out, "lost_games", found.lost_games, [&](const LostGame& lost) {
    out.field("game", lost.number).field("round", lost.failure.round);
    write_numbers(out.key("goals"), lost.failure.first);
    write_record(out.key("record"), lost.record);
  });
}

}  // namespace

void write_bots_rate(JsonWriter& out, const WinRate& rate) {
  out.begin_object().field("bot", name_of(rate.bot)).field("bananas", rate.bananas);
  write_win_rate(out, rate.wins);
  out.end_object();
}

std::string report_to_json(const Report& report, Language asked) {
  const Study& study = report.study;
  JsonWriter out(asked);
  out.begin_object().field("format", 1);
  out.field("complete", report.complete).field("progress", report.progress);
  out.field("games", study.games).field("seed", study.seed).field("bananas", study.bananas);
  out.field("sampled_less", study.sampled_less());
  out.field("effort", study.effort).key("bots").begin_array();
  for (const BotKind bot : members(study.bots)) out.value(name_of(bot));
  out.end_array().field("reference", name_of(study.reference()));
  write_objects(out, "versions", report.versions,
                [&](const Findings& found) { write_findings(out, found); });
  write_objects(out, "differences", report.differences, [&](const Difference& difference) {
    out.field("bot", name_of(difference.bot)).field("bananas", difference.bananas);
    write_pairs(out, difference.pairs);
  });
  return out.end_object().take();
}

}  // namespace sambiki
