#include "words/goals.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "notation/spelling.hpp"
#include "rules/bounds.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// The count that a noun agrees with where no one number is named.
constexpr int kSeveral = 2;

/// What a goal asks for, starting with a verb: "win exactly 2 tricks".
struct Demand {
  Text deed;
  bool forbidden = false;
  Text instead;  ///< For what is forbidden, a way to ask for it with no "not": "win no tricks".
};

/// How much is asked for, in a message that wraps a noun, and the count that the noun agrees with.
struct Amount {
  std::string_view key;
  int count = kSeveral;
};

Amount amount_for(Span span) {
  if (span.most == kUnbounded) {
    return span.least == 0 ? Amount{"goals:amount.any"}
                           : Amount{"goals:amount.at_least", span.least};
  }
  if (span.least == span.most) return {"goals:amount.exactly", span.least};
  if (span.least == 0) return {"goals:amount.at_most", span.most};
  if (span.most == span.least + 1) return {"goals:amount.either", span.most};
  return {span.most > span.least ? "goals:amount.range" : "goals:amount.crossed", span.most};
}

Text amount_text(std::string_view key, Span span, const Text& things) {
  return phrase(key, {{"least", span.least}, {"most", span.most}, {"things", things}});
}

Text counted_things(const Measure& measure, int count) {
  if (measure.count == Count::monkeys) return filtered_monkeys(measure, count);
  const Text things = phrase(subkey("goals:things", keyword(measure.count)), {{"count", count}});
  return counts_kinds(measure) ? things : filtered_tricks(measure, things);
}

Text deed_for(const Goal& goal, const Text& amount) {
  const Text deed = phrase(subkey("goals:deed", keyword(goal.count)), {{"amount", amount}});
  return goal.count == Count::monkeys ? where_whole_trick(goal, in_rounds(goal.rounds, deed))
                                      : deed;
}

Text deed_within(const Goal& goal, Span span, Amount amount) {
  return deed_for(goal, amount_text(amount.key, span, counted_things(goal, amount.count)));
}

/// "win the last trick with a brown monkey", for a goal about one round.
Text one_round_deed(Goal goal) {
  const int round = goal.rounds.front();
  goal.rounds = RoundSet::all();
  if (round == 0) return filtered_tricks(goal, phrase("goals:win_first"));
  if (round == kRounds - 1) return filtered_tricks(goal, phrase("goals:win_last"));
  return filtered_tricks(goal, phrase("goals:win_round", {{"round", round + 1}}));
}

Text forbidden_deed(const Goal& goal) {
  if (goal.count == Count::monkeys) {
    return deed_for(goal, phrase("goals:no_monkeys", {{"monkeys", filtered_monkeys(goal, kSeveral)},
                                                      {"monkeys_one", filtered_monkeys(goal, 1)}}));
  }
  if (goal.count == Count::leads) return filtered_tricks(goal, phrase("goals:lead_none"));
  if (goal.rounds.size() == 1 && !goal.filters_tricks()) return one_round_deed(goal);
  return filtered_tricks(goal, phrase("goals:win_none"));
}

Text zero_deed(const Goal& goal) {
  if (goal.count != Count::monkeys) {
    return filtered_tricks(
        goal, phrase(goal.count == Count::leads ? "goals:zero.leads" : "goals:zero.tricks"));
  }
  const Text deed = phrase("goals:zero.monkeys", {{"monkeys", filtered_monkeys(goal, kSeveral)}});
  return where_whole_trick(goal, in_rounds(goal.rounds, deed));
}

/// A streak's upper bound is easier to grasp as the run that must never happen.
Demand streak_demand(const Goal& goal, Span span) {
  const int too_many = span.most + 1;
  if (span.least == 0) {
    return {deed_within(goal, {too_many, too_many}, {"goals:amount.just", too_many}), true};
  }
  const Text deed = deed_within(goal, span, amount_for({span.least, kUnbounded}));
  return {phrase("goals:but_never", {{"deed", deed}, {"count", too_many}})};
}

Demand fixed_demand(const Goal& goal, Span span) {
  if (span.most == 0 && span.least == 0) return {forbidden_deed(goal), true, zero_deed(goal)};
  if (goal.count == Count::streak && span.most > 0 && span.most != kUnbounded) {
    return streak_demand(goal, span);
  }
  const auto asks_all = [&](Count count, int all) {
    // "Every trick where grey is led" would ask for less than the goal does.
    if (count == Count::tricks && goal.filters_tricks()) return false;
    return goal.count == count && span.least == all && span.most >= all;
  };
  if (goal.rounds.size() == 1 && asks_all(Count::tricks, 1)) return {one_round_deed(goal)};
  if (asks_all(Count::tricks, goal.rounds.size())) {
    if (Measure{.rounds = {0, kRounds - 1}} == goal) return {phrase("goals:win_ends")};
    return {filtered_tricks(goal, phrase("goals:win_all"))};
  }
  if (asks_all(Count::colours, kColourCount)) return {deed_for(goal, phrase("goals:all_colours"))};
  if (asks_all(Count::poses, kPoseCount)) return {deed_for(goal, phrase("goals:all_poses"))};
  return {deed_within(goal, span, amount_for(span))};
}

bool has_gaps(const std::vector<int>& numbers) {
  return !numbers.empty() && numbers.back() - numbers.front() >= static_cast<int>(numbers.size());
}

Text and_also(const std::optional<Text>& deed, const Text& more) {
  return deed ? phrase("goals:and_also", {{"deed", *deed}, {"more", more}}) : more;
}

/// For the bounds that are no span: a list, a bid, and the others' counts. The first names what is
/// counted, and the rest follow it briefly. Nothing if there are none.
std::optional<Text> relative_deed(const Goal& goal, Span span, bool to_the_player) {
  std::optional<Text> deed;
  const Text things = counted_things(goal, kSeveral);
  const auto add = [&](const Text& bound) {
    deed = deed ? and_also(deed, bound) : deed_for(goal, bound);
  };
  if (has_gaps(goal.exactly)) {
    add(phrase(goal.count == Count::streak ? "goals:amount.listed_streak" : "goals:amount.listed",
               {{"numbers", number_choice(goal.exactly)}, {"things", things}}));
  }
  if (goal.exactly_bid) {
    add(phrase(to_the_player ? "goals:your_bid" : "goals:their_bid",
               {{"things", things}, {"context", keyword(goal.count)}}));
  }
  for (const ComparisonKey& each : kComparisonKeys) {
    const Comparison& with = goal.*each.member;
    if (!with.by_place()) continue;
    std::vector<Text> places;
    for (const Place place : members(with.places)) places.push_back(place_name(place));
    // A task's two places may include its taker.
    const bool others = with.others || (places.size() > 1 && goal.who != Who::taker);
    add(phrase(
        deed ? subkey("goals:rival_too", each.key) : subkey("goals:rival", each.key),
        {{"things", things}, {"rival", others ? phrase("goals:each_rival") : all_of(places)}}));
  }
  if (deed && (span.least > 0 || span.most != kUnbounded)) {
    const Amount amount = amount_for(span);
    const Text how = phrase(goal.count == Count::streak ? "goals:in_a_row" : "goals:in_all",
                            {{"count", amount.count}});
    add(amount_text(amount.key, span, how));
  }
  return deed;
}

/// What the goal's amounts and rivals ask.
Demand bounds_demand(const Goal& goal, bool to_the_player) {
  Goal fixed = goal;
  if (has_gaps(goal.exactly)) fixed.exactly.clear();
  const Span span = wanted(fixed, std::nullopt);
  const std::optional<Text> relative = relative_deed(goal, span, to_the_player);
  Demand demand = relative ? Demand{*relative} : fixed_demand(goal, span);
  if (!counts_kinds(goal) || demand.forbidden) return demand;
  const Text won = phrase("goals:tricks_won");
  const Text counted = filtered_tricks(goal, won);
  if (counted == won) return demand;
  return {phrase("goals:counting_only", {{"deed", demand.deed}, {"tricks", counted}})};
}

/// Whether "2 brown monkeys" or "2 tricks" names the count in full.
bool is_plain(const Measure& measure) {
  if (measure.count != Count::monkeys) return measure == Measure{};
  return measure.rounds.full() && !measure.filters_tricks();
}

Text second_count_deed(const Goal& goal, const Measure& second, std::string_view key) {
  const auto compared = [&](const Text& things, const Text& rival) {
    return phrase(subkey("goals:rival", key),
                  {{"things", things}, {"rival", rival}, {"context", "count"}});
  };
  const auto shares_verb = [&](const Measure& measure) {
    if (measure.count != goal.count) return false;
    if (measure.count == Count::monkeys) return is_plain(measure);
    return measure.count == Count::tricks || measure.count == Count::leads;
  };
  if (shares_verb(goal) && shares_verb(second)) {
    return deed_for(goal,
                    compared(counted_things(goal, kSeveral), counted_things(second, kSeveral)));
  }
  return phrase(goal.always ? "goals:have" : "goals:end_with",
                {{"amount", compared(measure_text(goal), measure_text(second))}});
}

/// What `within` forbids. It says for itself whether that is `always`.
Demand balance_demand(const Goal& goal, int most) {
  const auto gap = [&] {
    if (most == 0) return phrase("goals:gap_at_all", {{"things", measure_text(goal)}});
    if (!is_plain(goal))
      return phrase("goals:gap_in", {{"number", most}, {"things", measure_text(goal)}});
    return phrase("goals:gap", {{"number", most}, {"things", counted_things(goal, most)}});
  };
  return {phrase(goal.always ? "goals:be_ahead" : "goals:end_ahead", {{"gap", gap()}}), true};
}

Text as_deed(const Demand& demand) {
  if (!demand.forbidden) return demand.deed;
  return demand.instead.empty() ? phrase("goals:not", {{"deed", demand.deed}}) : demand.instead;
}

Demand plain_demand(const Goal& goal, bool to_the_player) {
  std::vector<Demand> parts;
  if (goal.has_amount() || goal.has_rivals()) parts.push_back(bounds_demand(goal, to_the_player));
  for (const ComparisonKey& each : kComparisonKeys) {
    if (const auto& second = (goal.*each.member).count) {
      parts.push_back({second_count_deed(goal, *second, each.key)});
    }
  }
  if (goal.within) {
    parts.push_back(balance_demand(goal, *goal.within));
    if (parts.size() == 1) return parts.front();
  }
  std::optional<Text> all;
  for (const Demand& part : parts) all = and_also(all, as_deed(part));
  Demand demand = parts.size() == 1 ? parts.front() : Demand{all.value_or(Text{})};
  if (!goal.always) return demand;
  return {phrase(goal.who == Who::any ? "goals:always_the_same" : "goals:always",
                 {{"deed", demand.deed}}),
          demand.forbidden};
}

/// "collect exactly 6 monkeys of one colour", for an `any_of` that asks the same of each colour.
std::optional<Text> one_colour_deed(const std::vector<Goal>& alternatives) {
  const Goal& first = alternatives.front();
  Goal asked{{Count::monkeys}, first.who, first.exactly};
  asked.at_least = first.at_least;
  const Span span = wanted(asked, std::nullopt);
  if (alternatives.size() != kColourCount || span.least < kSeveral || has_gaps(asked.exactly))
    return std::nullopt;
  const Amount amount = amount_for(span);
  const Text monkeys =
      phrase("goals:of_one_colour", {{"monkeys", counted_things(asked, amount.count)}});
  for (const Colour colour : kColours) {
    asked.colours = {colour};
    if (std::find(alternatives.begin(), alternatives.end(), asked) == alternatives.end())
      return std::nullopt;
  }
  return deed_for(asked, amount_text(amount.key, span, monkeys));
}

/// Whom a goal is for, if one subject will do for all of it. "Each player must do this or that"
/// would let each choose, which an `any_of` does not.
std::optional<Who> subject_of(const Goal& goal) {
  if (goal.any_of.empty()) return goal.who;
  const Who who = goal.any_of.front().who;
  const auto same = [&](const Goal& other) { return other.who == who; };
  if (who == Who::each || !std::all_of(goal.any_of.begin(), goal.any_of.end(), same)) {
    return std::nullopt;
  }
  return who;
}

Demand demand_of(const Goal& goal, bool to_the_player) {
  if (goal.any_of.empty()) return plain_demand(goal, to_the_player);
  if (const auto deed = one_colour_deed(goal.any_of)) return {*deed};
  Text deed;
  for (const Goal& alternative : goal.any_of) {
    const Text next = as_deed(plain_demand(alternative, to_the_player));
    deed = deed.empty() ? next : phrase("goals:or_else", {{"deed", deed}, {"other", next}});
  }
  return {phrase("goals:either", {{"deeds", deed}})};
}

Text rule_for(Who who, const Demand& demand) {
  if (demand.forbidden && who == Who::each) return phrase("goals:nobody", {{"deed", demand.deed}});
  const auto place = place_of(who);
  const Text name = place ? place_name(*place) : phrase(subkey("goals:who", keyword(who)));
  return capitalised(phrase(demand.forbidden ? "goals:must_not" : "goals:must",
                            {{"who", name}, {"deed", demand.deed}}));
}

Text in_its_order(const Goal& goal, const Text& words) {
  return goal.order ? phrase("goals:in_order", {{"goal", words}, {"number", *goal.order}}) : words;
}

}  // namespace

Text goal_text(const Goal& goal) {
  if (const auto who = subject_of(goal)) {
    return in_its_order(goal, rule_for(*who, demand_of(goal, false)));
  }
  Text list = phrase("goals:one_is_enough");
  int number = 0;
  for (const Goal& each : goal.any_of) {
    list = phrase("goals:numbered", {{"list", list},
                                     {"number", ++number},
                                     {"goal", rule_for(each.who, plain_demand(each, false))}});
  }
  return list;
}

Text goal_task(const Goal& goal) {
  if (!subject_of(goal)) return goal_text(goal);
  const Demand demand = demand_of(goal, true);
  if (demand.forbidden) return capitalised(phrase("goals:do_not", {{"deed", demand.deed}}));
  return in_its_order(goal, capitalised(demand.deed));
}

Text task_title(const Scenario& scenario, int task) {
  const Text& name = scenario.tasks[task].name;
  return name.empty() ? phrase("names:task", {{"number", task + 1}}) : name;
}

Text task_text(const Task& task) {
  Text all;
  for (const Goal& goal : task.goals) {
    all = all + verbatim(all.empty() ? "" : " ") + sentence(goal_task(goal));
  }
  return all;
}

}  // namespace sambiki
