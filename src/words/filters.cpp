#include "words/filters.hpp"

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

Text monkeys_by_look(const Goal& goal, int count) {
  Text monkeys = phrase("goals:things.monkeys", {{"count", count}});
  if (!goal.colours.full()) {
    monkeys =
        phrase("goals:coloured",
               {{"monkeys", monkeys}, {"colours", alternatives(goal.colours, colour_name, count)}});
  }
  if (goal.poses.full()) return monkeys;
  const bool all_but_one = goal.poses.size() == kPoseCount - 1;
  const PoseSet named = all_but_one ? PoseSet::from_bits(~goal.poses.bits()) : goal.poses;
  return phrase(all_but_one ? "goals:not_posed" : "goals:posed",
                {{"monkeys", monkeys},
                 {"poses", alternatives(named, pose_name, count)},
                 {"count", count},
                 {"context", stance(named)}});
}

}  // namespace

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

Text filtered_tricks(const Goal& goal, Text tricks) {
  const auto wrap = [&](std::string_view key) { tricks = phrase(key, {{"tricks", tricks}}); };
  if (!goal.colours.full() || !goal.poses.full()) {
    tricks =
        phrase("goals:with_monkey", {{"tricks", tricks}, {"monkey", monkeys_by_look(goal, 1)}});
    if (goal.trump) wrap(*goal.trump ? "goals:as_trump" : "goals:not_as_trump");
    if (goal.trump && !goal.rounds.full()) wrap("goals:after_aside");
  } else if (goal.trump) {
    wrap(*goal.trump ? "goals:with_trump" : "goals:without_trump");
  }
  return in_rounds(goal.rounds, tricks);
}

Text filtered_monkeys(const Goal& goal, int count) {
  Text monkeys = monkeys_by_look(goal, count);
  if (!goal.trump) return monkeys;
  return phrase(*goal.trump ? "goals:only_trumps" : "goals:no_trumps", {{"monkeys", monkeys}});
}

}  // namespace sambiki
