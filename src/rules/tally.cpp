#include "rules/tally.hpp"

#include "rules/counts/leads.hpp"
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
    case Count::leads: return use(LeadsCounter{});
  }
  return use(TricksCounter{});
}

}  // namespace

Looks looks(Count count) {
  return with_counter(count, [](auto counter) { return counter.kLooks; });
}

int worth(const Measure& measure, Play play) {
  if (!measure.matches(play)) return 0;
  return with_counter(measure.count, [&](auto counter) { return counter.mark(play.monkey); });
}

int worth(const Measure& measure, const Trick& trick) {
  if (measure.filters_tricks() && !measure.admits(trick)) return 0;
  switch (looks(measure.count)) {
    case Looks::at_winner: return worth(measure, trick.winning());
    case Looks::at_lead: return worth(measure, trick.plays.front());
    case Looks::at_all: break;
  }
  int sum = 0;
  for (const Play play : trick.plays) sum += worth(measure, play);
  return sum;
}

Tally counted(Count count, Tally tally, int gain) {
  with_counter(count, [&](auto counter) { counter.add(tally, gain); });
  return tally;
}

Tallies counted(const Measure& measure, Tallies tallies, int round, PlaceSet gainers, int gain) {
  if (!measure.rounds.contains(round)) gain = 0;
  const auto next = [&](Place place) {
    // A product, because a branch here would be taken at random.
    const auto takes = static_cast<int>(gainers.bits() >> index(place) & 1);
    return counted(measure.count, tallies[place], takes * gain);
  };
  return {{next(Place::first), next(Place::second), next(Place::third)}};
}

}  // namespace sambiki
