#include "words/filters.hpp"

#include <algorithm>
#include <vector>

#include "notation/spelling.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

template <class Set, class Name>
Text alternatives(Set set, Name name, int count) {
  std::vector<Text> names;
  for (const auto member : members(set)) names.push_back(name(member, count));
  return one_of(names);
}

Text monkeys_by_look(const Measure& measure, int count) {
  Text monkeys = phrase("goals:things.monkeys", {{"count", count}});
  if (!measure.colours.full()) {
    monkeys = phrase(
        "goals:coloured",
        {{"monkeys", monkeys}, {"colours", alternatives(measure.colours, colour_name, count)}});
  }
  if (measure.poses.full()) return monkeys;
  const bool all_but_one = measure.poses.size() == kPoseCount - 1;
  const PoseSet named = all_but_one ? PoseSet::from_bits(~measure.poses.bits()) : measure.poses;
  return phrase(all_but_one ? "goals:not_posed" : "goals:posed",
                {{"monkeys", monkeys},
                 {"poses", alternatives(named, pose_name, count)},
                 {"count", count},
                 {"context", stance(named)}});
}

/// "brown monkeys (as trumps)", as said of `count` of them.
Text pattern_text(const Pattern& pattern, int count) {
  if (pattern == Pattern{.trump = true}) return phrase("goals:trumps", {{"count", count}});
  Text monkeys = monkeys_by_look({.colours = pattern.colours, .poses = pattern.poses}, count);
  if (!pattern.trump) return monkeys;
  return phrase(*pattern.trump ? "goals:being_trump" : "goals:not_being_trump",
                {{"monkeys", monkeys}, {"count", count}});
}

/// For a trick whose three monkeys all fit one pattern.
Text all_alike_clause(const Pattern& pattern) {
  if (pattern == Pattern{.poses = pattern.poses} && pattern.poses.size() == kPoseCount - 1) {
    return phrase("goals:holds_none",
                  {{"pose", pose_name((PoseSet::all() - pattern.poses).front())}});
  }
  return phrase("goals:holds_only", {{"monkeys", pattern_text(pattern, kSeatCount)}});
}

bool overlap(const Pattern& a, const Pattern& b) {
  return !(a.colours & b.colours).empty() && !(a.poses & b.poses).empty() &&
         (!a.trump || !b.trump || a.trump == b.trump);
}

Text holds_clause(const std::vector<Pattern>& patterns) {
  const auto times = [&](const Pattern& pattern) {
    return static_cast<int>(std::count(patterns.begin(), patterns.end(), pattern));
  };
  const auto asked = [&](Colour colour) { return times({{colour}}) == 1; };
  if (std::all_of(kColours.begin(), kColours.end(), asked))
    return phrase("goals:holds_each_colour");
  if (times(patterns.front()) == kSeatCount) return all_alike_clause(patterns.front());
  std::vector<Text> parts;
  bool shared = false;
  for (auto at = patterns.begin(); at != patterns.end(); ++at) {
    if (std::find(patterns.begin(), at, *at) != at) continue;
    const int count = times(*at);
    parts.push_back(
        phrase("goals:so_many", {{"monkeys", pattern_text(*at, count)}, {"count", count}}));
    shared = shared || std::any_of(patterns.begin(), at,
                                   [&](const Pattern& other) { return overlap(other, *at); });
  }
  const Text clause =
      phrase("goals:holds", {{"monkeys", all_of(parts)}, {"count", patterns.size()}});
  return shared ? phrase("goals:each_different", {{"holds", clause}}) : clause;
}

Text sum_clause(SumSet sums) {
  const std::vector<int> totals = members(sums);
  const bool run = totals.size() > 1 && totals.back() - totals.front() + 1 == sums.size();
  if (run && totals.front() == kLeastSum)
    return phrase("goals:sum.at_most", {{"most", totals.back()}});
  if (run && totals.back() == kMostSum)
    return phrase("goals:sum.at_least", {{"least", totals.front()}});
  if (run && totals.size() > 2) {
    return phrase("goals:sum.range", {{"least", totals.front()}, {"most", totals.back()}});
  }
  return phrase("goals:sum.listed", {{"numbers", number_choice(totals)}});
}

}  // namespace

Text where_whole_trick(const Measure& measure, const Text& tricks) {
  std::vector<Text> clauses;
  if (!measure.led.full()) {
    clauses.push_back(phrase("goals:led", {{"colours", colour_choice(measure.led)}}));
  }
  if (!measure.holds.empty()) clauses.push_back(holds_clause(measure.holds));
  if (!measure.sums.empty()) clauses.push_back(sum_clause(measure.sums));
  if (clauses.empty()) return tricks;
  return phrase("goals:where", {{"tricks", tricks}, {"clauses", all_of(clauses)}});
}

Text in_rounds(RoundSet rounds, const Text& what) {
  if (rounds.full()) return what;
  if (rounds == RoundSet{0}) return phrase("goals:in_first_round", {{"what", what}});
  if (rounds == RoundSet{kRounds - 1}) return phrase("goals:in_last_round", {{"what", what}});
  const std::vector<int> list = members(rounds);
  if (list.size() > 2 && list.back() - list.front() + 1 == rounds.size()) {
    return phrase("goals:in_span",
                  {{"what", what}, {"first", list.front() + 1}, {"last", list.back() + 1}});
  }
  std::vector<Text> numbers;
  for (const int round : list) numbers.push_back(numeral(round + 1));
  return phrase("goals:in_rounds",
                {{"what", what}, {"rounds", all_of(numbers)}, {"count", list.size()}});
}

Text filtered_tricks(const Measure& measure, Text tricks) {
  const auto wrap = [&](std::string_view key) { tricks = phrase(key, {{"tricks", tricks}}); };
  if (!measure.colours.full() || !measure.poses.full()) {
    tricks =
        phrase("goals:with_monkey", {{"tricks", tricks}, {"monkey", monkeys_by_look(measure, 1)}});
    if (measure.trump) wrap(*measure.trump ? "goals:as_trump" : "goals:not_as_trump");
    if (measure.trump && !measure.rounds.full()) wrap("goals:after_aside");
  } else if (measure.trump) {
    wrap(*measure.trump ? "goals:with_trump" : "goals:without_trump");
  }
  tricks = in_rounds(measure.rounds, tricks);
  const bool by_monkey = !measure.colours.full() || !measure.poses.full() || measure.trump;
  if (by_monkey && measure.filters_tricks()) wrap("goals:after_aside");
  return where_whole_trick(measure, tricks);
}

Text filtered_monkeys(const Measure& measure, int count) {
  Text monkeys = monkeys_by_look(measure, count);
  if (!measure.trump) return monkeys;
  return phrase(*measure.trump ? "goals:only_trumps" : "goals:no_trumps", {{"monkeys", monkeys}});
}

Text measure_text(const Measure& measure) {
  if (measure.count != Count::monkeys) {
    Text things = phrase(subkey("goals:measure", keyword(measure.count)));
    if (!counts_kinds(measure)) return filtered_tricks(measure, things);
    if (measure == Measure{measure.count}) return things;
    const Text tricks = filtered_tricks(measure, phrase("goals:measure.tricks"));
    return phrase("goals:measure.among", {{"kinds", things}, {"tricks", tricks}});
  }
  const Text monkeys =
      phrase(measure.filters_tricks() ? "goals:measure.monkeys_in_tricks" : "goals:measure.monkeys",
             {{"monkeys", filtered_monkeys(measure, 2)}});
  return where_whole_trick(measure, in_rounds(measure.rounds, monkeys));
}

}  // namespace sambiki
