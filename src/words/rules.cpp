#include "words/rules.hpp"

#include <algorithm>
#include <utility>

#include "notation/spelling.hpp"
#include "words/filters.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// A subject that always takes a singular verb, so that each rule needs one wording.
Text rule_subject(PlaceSet places) {
  if (places.full()) return phrase("extras:who.all");
  if (places.size() == 1) return place_name(places.front());
  return phrase("extras:who.all_but",
                {{"player", place_name(PlaceSet::from_bits(~places.bits()).front())}});
}

Text odds_rule(const Odds& odds) {
  std::vector<Text> parts;
  for (const Pose pose : kPoses) {
    parts.push_back(phrase("extras:chance", {{"pose", pose_name(pose)},
                                             {"percent", percentage(odds.chances()[pose])}}));
  }
  return phrase("extras:odds", {{"chances", all_of(parts)}});
}

RuleText with_pieces(std::string_view topic, Text text) {
  return {topic, std::move(text), phrase(subkey("extras:pieces", topic))};
}

/// A rule that holds in some rounds, or in all.
RuleText by_rounds(std::string_view topic, RoundSet rounds, const Text& rule) {
  if (rounds.full()) return {topic, rule};
  const Text when = in_rounds(rounds, phrase("extras:only"));
  return {topic, phrase("extras:sometimes", {{"when", when}, {"rule", rule}}),
          phrase("extras:pieces.rounds")};
}

/// Whether some goal passes a test, be it a task's or one of an `any_of`.
template <class Test>
bool some_goal(const Scenario& scenario, Test test) {
  const std::vector<Goal> goals = scenario.goals_with({{TaskSet::all()}});
  return std::any_of(goals.begin(), goals.end(), [&](const Goal& goal) {
    return test(goal) || std::any_of(goal.any_of.begin(), goal.any_of.end(), test);
  });
}

bool adds_poses(const Goal& goal) {
  return !goal.sums.empty() || std::any_of(kComparisonKeys.begin(), kComparisonKeys.end(),
                                           [&](const ComparisonKey& each) {
                                             const std::optional<Measure>& second =
                                                 (goal.*each.member).count;
                                             return second && !second->sums.empty();
                                           });
}

void add_opening_rules(std::vector<RuleText>& rules, const Scenario& scenario) {
  if (const auto pass = scenario.table.pass) {
    rules.push_back(with_pieces("pass", phrase(subkey("extras:pass", keyword(*pass)))));
  }
  if (scenario.tasks.empty()) return;
  const std::size_t tasks = scenario.tasks.size();
  Text draft = phrase("extras:draft", {{"count", tasks}});
  if (tasks > 1 && tasks % kSeatCount != 0) {
    draft = draft + verbatim(" ") + phrase("extras:draft_nothing");
  }
  rules.push_back(with_pieces("draft", draft));
}

void add_banana_rules(std::vector<RuleText>& rules, const BananaRules& bananas) {
  if (bananas.spendable(kMaxBananas) == 0) return;
  if (bananas.by_house_rule) {
    rules.push_back({"limit", phrase("extras:house_limit", {{"count", bananas.limit}})});
    return;
  }
  for (const BananaUse use : members(bananas.uses)) {
    const Text rule = phrase(subkey("extras:use", keyword(use)));
    rules.push_back(use == BananaUse::turn ? with_pieces("turn", rule)
                                           : RuleText{keyword(use), rule});
  }
  if (bananas.limit < kMaxBananas) {
    Text& last = rules.back().text;
    last = last + verbatim(" ") + phrase("extras:limit", {{"count", bananas.limit}});
  }
}

}  // namespace

std::vector<RuleText> rule_texts(const Scenario& scenario) {
  std::vector<RuleText> rules;
  const TableRules& table = scenario.table;
  add_opening_rules(rules, scenario);
  add_banana_rules(rules, scenario.bananas);
  if (!table.signals.empty()) {
    const Text rule = phrase("extras:signals", {{"want", signal_text(Signal::want)},
                                                {"avoid", signal_text(Signal::avoid)}});
    rules.push_back(by_rounds("signals", table.signals, rule));
  }
  if (table.tells > 0) {
    rules.push_back(with_pieces("tells", phrase("extras:tells", {{"count", table.tells}})));
  }
  if (!table.inverted.empty()) {
    rules.push_back(by_rounds("inverted", table.inverted, phrase("extras:inverted")));
  }
  if (const auto trump = table.plays.trump_colour) {
    const Text rule = phrase("extras:trump_colour", {{"colour", colour_name(*trump)}});
    rules.push_back(with_pieces("trump_colour", rule));
  }
  if (const ColourSet banned = scenario.table.plays.no_lead; !banned.empty()) {
    rules.push_back(
        with_pieces("no_lead", phrase("extras:no_lead", {{"colours", colour_choice(banned)}})));
  }
  if (scenario.ordered()) rules.push_back(with_pieces("order", phrase("extras:order")));
  if (some_goal(scenario, adds_poses)) rules.push_back({"sum", phrase("extras:sum")});
  if (some_goal(scenario, [](const Goal& goal) { return goal.count == Count::leads; })) {
    rules.push_back(with_pieces("leads", phrase("extras:leads")));
  }
  const auto add_for = [&](std::string_view topic, PlaceSet places) {
    if (places.empty()) return;
    const Text rule = phrase(subkey("extras:for", topic), {{"who", rule_subject(places)}});
    rules.push_back({topic, capitalised(rule)});
  };
  add_for("bid", scenario.bidders());
  if (scenario.bidders({{TaskSet::all(), TaskSet::all(), TaskSet::all()}}) != scenario.bidders()) {
    const Text rule = phrase("extras:task_bid");
    if (scenario.bidders().empty()) rules.push_back({"bid"});
    rules.back().text = rules.back().text + verbatim(rules.back().text.empty() ? "" : " ") + rule;
  }
  const std::size_t before_traits = rules.size();
  for (const Trait& trait : kTraits) add_for(trait.key, table.*trait.places);
  if (table.rotate && rules.size() > before_traits) {
    rules.push_back(with_pieces("rotate", phrase("extras:rotate")));
  }
  if (scenario.odds) rules.push_back({"odds", odds_rule(*scenario.odds)});
  for (const Text& rule : scenario.house_rules) rules.push_back({"house", rule});
  return rules;
}

}  // namespace sambiki
