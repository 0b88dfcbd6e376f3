#include "words/goals.hpp"

#include <optional>
#include <string_view>

#include "notation/spelling.hpp"
#include "rules/bounds.hpp"
#include "words/filters.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// The count that a noun agrees with where no one number is named.
constexpr int kSeveral = 2;

/// What a goal asks for, starting with a verb: "win exactly 2 tricks".
struct Demand {
  Text deed;
  bool forbidden = false;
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

bool counts_kinds(const Goal& goal) {
  return goal.count == Count::colours || goal.count == Count::poses;
}

Text counted_things(const Goal& goal, int count) {
  if (goal.count == Count::monkeys) return filtered_monkeys(goal, count);
  const Text things = phrase(subkey("goals:things", keyword(goal.count)), {{"count", count}});
  return counts_kinds(goal) ? things : filtered_tricks(goal, things);
}

Text deed_for(const Goal& goal, const Text& amount) {
  const Text deed = phrase(subkey("goals:deed", keyword(goal.count)), {{"amount", amount}});
  return goal.count == Count::monkeys ? in_rounds(goal.rounds, deed) : deed;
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
  if (goal.rounds.size() == 1) return one_round_deed(goal);
  return filtered_tricks(goal, phrase("goals:win_none"));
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
  if (span.most == 0 && span.least == 0) return {forbidden_deed(goal), true};
  if (goal.count == Count::streak && span.most > 0 && span.most != kUnbounded) {
    return streak_demand(goal, span);
  }
  const auto asks_all = [&](Count count, int all) {
    return goal.count == count && span.least == all && span.most >= all;
  };
  if (goal.rounds.size() == 1 && asks_all(Count::tricks, 1)) return {one_round_deed(goal)};
  if (asks_all(Count::tricks, goal.rounds.size())) {
    return {filtered_tricks(goal, phrase("goals:win_all"))};
  }
  if (asks_all(Count::colours, kColourCount)) return {deed_for(goal, phrase("goals:all_colours"))};
  if (asks_all(Count::poses, kPoseCount)) return {deed_for(goal, phrase("goals:all_poses"))};
  return {deed_within(goal, span, amount_for(span))};
}

/// For the bounds that depend on the game: a bid, and the others' counts. The first names what is
/// counted, and the rest follow it briefly. Nothing if there are none.
std::optional<Text> relative_deed(const Goal& goal, Span span, bool to_the_player) {
  std::optional<Text> deed;
  const auto add = [&](const Text& bound) {
    deed =
        deed ? phrase("goals:and_also", {{"deed", *deed}, {"more", bound}}) : deed_for(goal, bound);
  };
  const auto compare = [&](PlaceSet rivals, std::string_view first, std::string_view later) {
    if (rivals.empty()) return;
    const Text rival = rivals.size() == 1 ? place_name(rivals.front()) : phrase("goals:each_rival");
    add(phrase(deed ? later : first,
               {{"things", counted_things(goal, kSeveral)}, {"rival", rival}}));
  };
  if (goal.exactly_bid) {
    add(phrase(to_the_player ? "goals:your_bid" : "goals:their_bid",
               {{"things", counted_things(goal, kSeveral)}, {"context", keyword(goal.count)}}));
  }
  compare(goal.more_than, "goals:more", "goals:more_too");
  compare(goal.fewer_than, "goals:fewer", "goals:fewer_too");
  if (deed && (span.least > 0 || span.most != kUnbounded)) {
    const Amount amount = amount_for(span);
    const Text how = phrase(goal.count == Count::streak ? "goals:in_a_row" : "goals:in_all",
                            {{"count", amount.count}});
    add(amount_text(amount.key, span, how));
  }
  return deed;
}

Demand demand_of(const Goal& goal, bool to_the_player) {
  Goal fixed = goal;
  fixed.exactly_bid = false;
  const Span span = wanted(fixed, std::nullopt);
  const std::optional<Text> relative = relative_deed(goal, span, to_the_player);
  Demand demand = relative ? Demand{*relative} : fixed_demand(goal, span);
  if (!counts_kinds(goal) || demand.forbidden) return demand;
  const Text won = phrase("goals:tricks_won");
  const Text counted = filtered_tricks(goal, won);
  if (counted == won) return demand;
  return {phrase("goals:counting_only", {{"deed", demand.deed}, {"tricks", counted}})};
}

Text in_its_order(const Goal& goal, const Text& words) {
  return goal.order ? phrase("goals:in_order", {{"goal", words}, {"number", *goal.order}}) : words;
}

}  // namespace

Text goal_text(const Goal& goal) {
  const Demand demand = demand_of(goal, false);
  if (demand.forbidden && goal.who == Who::each) {
    return phrase("goals:nobody", {{"deed", demand.deed}});
  }
  const auto place = place_of(goal.who);
  const Text who = place ? place_name(*place) : phrase(subkey("goals:who", keyword(goal.who)));
  const Text rule = phrase(demand.forbidden ? "goals:must_not" : "goals:must",
                           {{"who", who}, {"deed", demand.deed}});
  return in_its_order(goal, capitalised(rule));
}

Text goal_task(const Goal& goal) {
  const Demand demand = demand_of(goal, true);
  if (demand.forbidden) return capitalised(phrase("goals:do_not", {{"deed", demand.deed}}));
  return in_its_order(goal, capitalised(demand.deed));
}

}  // namespace sambiki
