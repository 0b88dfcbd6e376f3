#include "rules/tally.hpp"

#include "rules/counts/monkeys.hpp"
#include "rules/counts/streak.hpp"
#include "rules/counts/variety.hpp"

namespace sambiki {
namespace {

template <class Use>
auto with_counter(Count count, Use use) {
  switch (count) {
    case Count::tricks: break;
    case Count::monkeys: return use(MonkeysCounter{});
    case Count::streak: return use(StreakCounter{});
    case Count::colours: return use(VarietyCounter<&Monkey::colour>{});
    case Count::poses: return use(VarietyCounter<&Monkey::pose>{});
  }
  return use(TricksCounter{});
}

}  // namespace

bool counts_every_monkey(Count count) {
  return with_counter(count, [](auto counter) { return counter.kEveryMonkey; });
}

int worth(const Goal& goal, Play play) {
  if (!goal.matches(play)) return 0;
  return with_counter(goal.count, [&](auto counter) { return counter.mark(play.monkey); });
}

int worth(const Goal& goal, const Trick& trick) {
  if (!counts_every_monkey(goal.count)) return worth(goal, trick.winning());
  int sum = 0;
  for (const Play play : trick.plays) sum += worth(goal, play);
  return sum;
}

Tally counted(Count count, Tally tally, int gain) {
  with_counter(count, [&](auto counter) { counter.add(tally, gain); });
  return tally;
}

Tallies counted(const Goal& goal, Tallies tallies, int round, Place winner, int gain,
                PlaceSet kept) {
  const PlaceSet takers = goal.who == Who::team ? PlaceSet::all() : PlaceSet{winner} & kept;
  if (!goal.rounds.contains(round)) gain = 0;
  const auto next = [&](Place place) {
    // A product, because a branch here would be taken at random.
    const auto takes = static_cast<int>(takers.bits() >> index(place) & 1);
    return counted(goal.count, tallies[place], takes * gain);
  };
  return {{next(Place::first), next(Place::second), next(Place::third)}};
}

}  // namespace sambiki
