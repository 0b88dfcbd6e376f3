#include "words/rules.hpp"

#include "notation/spelling.hpp"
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

void add_banana_rules(std::vector<RuleText>& rules, const BananaRules& bananas) {
  if (bananas.spendable(kMaxBananas) == 0) return;
  for (const BananaUse use : members(bananas.uses)) {
    rules.push_back({keyword(use), phrase(subkey("extras:use", keyword(use)))});
  }
  if (bananas.limit < kMaxBananas) {
    Text& last = rules.back().text;
    last = last + verbatim(" ") + phrase("extras:limit", {{"count", bananas.limit}});
  }
}

}  // namespace

std::vector<RuleText> rule_texts(const Scenario& scenario) {
  std::vector<RuleText> rules;
  add_banana_rules(rules, scenario.bananas);
  if (scenario.table.signals) {
    rules.push_back({"signals", phrase("extras:signals", {{"want", signal_text(Signal::want)},
                                                          {"avoid", signal_text(Signal::avoid)}})});
  }
  if (scenario.table.inverted) rules.push_back({"inverted", phrase("extras:inverted")});
  if (const ColourSet banned = scenario.table.plays.no_lead; !banned.empty()) {
    rules.push_back({"no_lead", phrase("extras:no_lead", {{"colours", colour_choice(banned)}})});
  }
  if (scenario.ordered()) rules.push_back({"order", phrase("extras:order")});
  const auto add_for = [&](std::string_view topic, PlaceSet places) {
    if (places.empty()) return;
    const Text rule = phrase(subkey("extras:for", topic), {{"who", rule_subject(places)}});
    rules.push_back({topic, capitalised(rule)});
  };
  add_for("bid", scenario.bidders());
  for (const Trait& trait : kTraits) add_for(trait.key, scenario.table.*trait.places);
  if (scenario.odds) rules.push_back({"odds", odds_rule(*scenario.odds)});
  return rules;
}

}  // namespace sambiki
