#include "words/rules.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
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

RuleText signals_rule(RoundSet rounds) {
  const Text rule = phrase(rounds.full() ? "extras:signals" : "extras:signals_sometimes",
                           {{"start", in_rounds(rounds, phrase("extras:signals_start"))},
                            {"want", signal_text(Signal::want)},
                            {"avoid", signal_text(Signal::avoid)}});
  return {"signals", rule, rounds.full() ? Text{} : phrase("extras:pieces.rounds")};
}

RuleText inverted_rule(RoundSet rounds) {
  if (rounds.full()) return {"inverted", phrase("extras:inverted")};
  const Text start = in_rounds(rounds, phrase("extras:inverted_start"));
  return {"inverted", phrase("extras:inverted_sometimes", {{"start", start}}),
          phrase("extras:pieces.rounds")};
}

/// Whether anything that the scenario counts passes a test, in a task or an `any_of` too.
template <class Test>
bool some_count(const Scenario& scenario, Test test) {
  const auto in_plain = [&](const Goal& goal) {
    return test(goal) || std::any_of(kComparisonKeys.begin(), kComparisonKeys.end(),
                                     [&](const ComparisonKey& each) {
                                       const std::optional<Measure>& second =
                                           (goal.*each.member).count;
                                       return second && test(*second);
                                     });
  };
  const std::vector<Goal> goals = scenario.goals_with({{TaskSet::all()}});
  return std::any_of(goals.begin(), goals.end(), [&](const Goal& goal) {
    return in_plain(goal) || std::any_of(goal.any_of.begin(), goal.any_of.end(), in_plain);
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

void add_round_rules(std::vector<RuleText>& rules, const TableRules& table) {
  if (!table.signals.empty()) rules.push_back(signals_rule(table.signals));
  if (table.tells > 0) {
    rules.push_back(with_pieces("tells", phrase("extras:tells", {{"count", table.tells}})));
  }
  if (!table.inverted.empty()) rules.push_back(inverted_rule(table.inverted));
  if (const auto trump = table.plays.trump_colour) {
    const Text rule = phrase("extras:trump_colour", {{"colour", colour_name(*trump)}});
    rules.push_back(with_pieces("trump_colour", rule));
  }
  if (const ColourSet banned = table.plays.no_lead; !banned.empty()) {
    rules.push_back(
        with_pieces("no_lead", phrase("extras:no_lead", {{"colours", colour_choice(banned)}})));
  }
}

Text rule_of_places(std::string_view topic, PlaceSet places) {
  return capitalised(phrase(subkey("extras:for", topic), {{"who", rule_subject(places)}}));
}

void add_goal_rules(std::vector<RuleText>& rules, const Scenario& scenario) {
  if (scenario.ordered()) rules.push_back(with_pieces("order", phrase("extras:order")));
  if (some_count(scenario, [](const Measure& measure) { return !measure.sums.empty(); })) {
    rules.push_back(with_pieces("sum", phrase("extras:sum")));
  }
  if (some_count(scenario, [](const Measure& measure) { return measure.count == Count::leads; })) {
    rules.push_back(with_pieces("leads", phrase("extras:leads")));
  }
  const PlaceSet bidders = scenario.bidders();
  Text bids = bidders.empty() ? Text{} : rule_of_places("bid", bidders);
  if (scenario.bidders({{TaskSet::all(), TaskSet::all(), TaskSet::all()}}) != bidders) {
    bids = bids + verbatim(bids.empty() ? "" : " ") + phrase("extras:task_bid");
  }
  if (!bids.empty()) rules.push_back({"bid", bids});
}

void add_trait_rules(std::vector<RuleText>& rules, const TableRules& table) {
  const std::size_t before = rules.size();
  for (const Trait& trait : kTraits) {
    const PlaceSet places = table.*trait.places;
    if (!places.empty()) rules.push_back({trait.key, rule_of_places(trait.key, places)});
  }
  if (table.rotate && rules.size() > before) {
    rules.push_back(with_pieces("rotate", phrase("extras:rotate")));
  }
}

}  // namespace

std::vector<RuleText> rule_texts(const Scenario& scenario) {
  std::vector<RuleText> rules;
  add_opening_rules(rules, scenario);
  add_banana_rules(rules, scenario.bananas);
  add_round_rules(rules, scenario.table);
  add_goal_rules(rules, scenario);
  add_trait_rules(rules, scenario.table);
  if (scenario.odds) rules.push_back({"odds", odds_rule(*scenario.odds)});
  for (const Text& rule : scenario.house_rules) rules.push_back({"house", rule});
  return rules;
}

}  // namespace sambiki
