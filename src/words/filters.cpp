#include "words/filters.hpp"

#include "notation/spelling.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

template <class Set, class Name>
Text alternatives(Set set, Name name) {
  std::vector<Text> names;
  for (const auto member : members(set)) names.push_back(name(member));
  return one_of(names);
}

Text pose_filter(PoseSet poses, bool several) {
  if (poses.full()) return {};
  const auto name = several ? pose_name_plural : pose_name;
  const std::string that = several ? " that are " : " that is ";
  if (poses.size() == kPoseCount - 1) {
    const Pose missing = PoseSet::from_bits(~poses.bits()).front();
    return Text{that + "not ", several ? " que não estejam " : " que não esteja "} + name(missing);
  }
  const bool lying = !poses.contains(Pose::standing) && !poses.contains(Pose::upside_down);
  return Text{lying ? " " : that, " "} + alternatives(poses, name);
}

Text monkeys_by_look(const Goal& goal, bool several) {
  const Text noun = several ? Text{"monkeys", "macacos"} : Text{"monkey", "macaco"};
  const Text poses = pose_filter(goal.poses, several);
  if (goal.colours.full()) return noun + poses;
  const Text colours = alternatives(goal.colours, several ? colour_name_plural : colour_name);
  return fill({"{1} {0}", "{0} {1}"}, {noun, colours}) + poses;
}

}  // namespace

Text round_filter(RoundSet rounds) {
  if (rounds.full()) return {};
  const std::vector<int> list = members(rounds);
  if (rounds == RoundSet{0}) return {" in the first round", " na primeira rodada"};
  if (rounds == RoundSet{kRounds - 1}) return {" in the last round", " na última rodada"};
  if (list.size() == 1) return fill({" in round {0}", " na rodada {0}"}, {numeral(list[0] + 1)});
  if (list.size() > 2 && list.back() - list.front() + 1 == rounds.size()) {
    return fill({" in rounds {0} to {1}", " nas rodadas {0} a {1}"},
                {numeral(list.front() + 1), numeral(list.back() + 1)});
  }
  std::vector<Text> numbers;
  for (const int round : list) numbers.push_back(numeral(round + 1));
  return Text{" in rounds ", " nas rodadas "} + all_of(numbers);
}

Text trick_filters(const Goal& goal) {
  Text words;
  if (!goal.colours.full() || !goal.poses.full()) {
    words = Text{" with a ", " com um "} + monkeys_by_look(goal, false);
    if (goal.trump == true) words = words + Text{", as a trump", ", como trunfo"};
    if (goal.trump == false) words = words + Text{", not as a trump", ", sem ser trunfo"};
    if (goal.trump && !goal.rounds.full()) words = words + verbatim(",");
  } else if (goal.trump) {
    words = *goal.trump ? Text{" with a trump", " com trunfo"}
                        : Text{" without a trump", " sem trunfo"};
  }
  return words + round_filter(goal.rounds);
}

Text filtered_monkeys(const Goal& goal, bool several) {
  Text monkeys = monkeys_by_look(goal, several);
  if (!goal.trump) return monkeys;
  return monkeys + (*goal.trump ? Text{" (only trumps count)", " (só trunfos contam)"}
                                : Text{" (trumps don't count)", " (trunfos não contam)"});
}

}  // namespace sambiki
