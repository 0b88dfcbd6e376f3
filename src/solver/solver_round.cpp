#include "solver/solver_round.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace sambiki {
namespace {

/// The third poses that one turn, up or down, makes into some of these.
constexpr PoseCube one_turn_from(PoseCube poses) {
  return (poses >> 1 & 0x7777'7777'7777'7777) | (poses << 1 & 0xEEEE'EEEE'EEEE'EEEE);
}

/// The best that turning a monkey in this pose gives.
double best_turned(const double* by_pose, int stride, Pose pose) {
  double best = 0;
  for (const Turn turn : {Turn::up, Turn::down}) {
    const std::optional<Pose> next = turned(pose, turn);
    if (next) best = std::max(best, by_pose[static_cast<std::ptrdiff_t>(index(*next)) * stride]);
  }
  return best;
}

}  // namespace

Solver::Round::Round(const Solver& solver, int round, const Splits& splits, Node node, int bananas)
    : solver_(solver),
      round_(round),
      splits_(splits),
      node_(node),
      plays_(solver.graph_.scenario().table.plays),
      trumps_(solver.graph_.scenario().bananas.uses.contains(BananaUse::trump)),
      rerolls_(solver.graph_.scenario().bananas.uses.contains(BananaUse::reroll)),
      turns_(solver.graph_.scenario().bananas.uses.contains(BananaUse::turn)),
      fewest_(rerolls_ || turns_ ? 0 : bananas),
      most_(rerolls_ || turns_ ? solver.spendable_ : bananas),
      blind_(solver.samples_ > 0 ? TurnSet{} : solver.graph_.blind(round, node)) {
  for (int turn = 0; turn < kSeatCount; ++turn) {
    for (const Colour colour : kColours) {
      rolling_[turn][colour] = &solver.misses_.rolling(splits[turn].count(colour));
    }
  }
}

Solver::Round::ByBananas<double> Solver::Round::solve() {
  if (solver_.samples_ == 0) return lead();
  // The leader's own roll is still averaged exactly, which takes most of the noise out.
  Rng rng(splits_id(splits_, kRounds - round_), std::uint64_t{node_} * kRounds + round_);
  ByBananas<double> mean{};
  for (int sample = 0; sample < solver_.samples_; ++sample) {
    sample_hands(rng);
    next_offers_ = 0;
    const ByBananas<double> values = lead();
    for (int left = fewest_; left <= most_; ++left) mean[left] += values[left] / solver_.samples_;
  }
  return mean;
}

void Solver::Round::sample_hands(Rng& rng) {
  for (int turn = 1; turn < kSeatCount; ++turn) {
    lying_[turn] = 0;
    for (const Colour colour : kColours) {
      for (int left = splits_[turn].count(colour); left > 0; --left) {
        double draw = rng.unit();
        int pose = 0;
        for (int lower = 0; lower + 1 < kPoseCount; ++lower) {
          draw -= solver_.chances_.items[lower];
          pose += draw >= 0 ? 1 : 0;
        }
        lying_[turn] |= 1U << Monkey{colour, kPoses[pose]}.kind();
      }
    }
  }
}

Solver::Round::ByBananas<double> Solver::Round::lead() {
  const ColourSet colours = plays_.playable(splits_[0].present(), std::nullopt);
  ByBananas<Kinds> leads{};
  for (const Colour led : kColours) {
    if (colours.contains(led)) second(led, leads);
  }
  ByBananas<double> values{};
  for (int left = fewest_; left <= most_; ++left) {
    if (!blind_.contains(0)) {
      Kinds kinds = leads[left];
      for (unsigned kind = 0; turns_ && left > 0 && kind < kKindCount; ++kind) {
        const auto [led, pose] = Monkey::of_kind(kind);
        if (!colours.contains(led)) continue;
        kinds[kind] =
            std::max(kinds[kind], best_turned(&leads[left - 1][Monkey{led}.kind()], 1, pose));
      }
      values[left] =
          best_kind(kinds, colours, rolling_[0], rerolls_ && left > 0 ? values[left - 1] : 0);
      continue;
    }
    for (const Colour led : kColours) {
      if (!colours.contains(led)) continue;
      values[left] = std::max(values[left], blind_value(&leads[left][Monkey{led}.kind()], 1));
    }
  }
  return values;
}

void Solver::Round::second(Colour led, ByBananas<Kinds>& leads) {
  const ColourSet colours = plays_.playable(splits_[1].present(), led);
  const ColourSet trumps = trumps_ ? plays_.trumpable(splits_[1].present(), led) : ColourSet{};
  ByColour<ByBananas<Pairs>> plain;
  ByColour<ByBananas<Pairs>> trumped;
  for (const Colour colour : kColours) {
    if (!colours.contains(colour)) continue;
    third({{led, colour}}, fewest_, most_, plain[colour]);
    if (trumps.contains(colour))
      third({{led, colour}, true}, std::max(0, fewest_ - 1), most_ - 1, trumped[colour]);
  }
  for (int first = 0; first < kPoseCount; ++first) {
    double rolled_again = 0;
    for (int left = fewest_; left <= most_; ++left) {
      Kinds kinds;
      double blind = 0;
      for (const Colour colour : kColours) {
        if (!colours.contains(colour)) continue;
        const double* without = &plain[colour][left][first];
        const double* with =
            trumps.contains(colour) && left > 0 ? &trumped[colour][left - 1][first] : without;
        for (const Pose pose : kPoses) {
          const int pair = index(pose) * kPoseCount;
          const double turning =
              turns_ && left > 0 ? best_turned(&plain[colour][left - 1][first], kPoseCount, pose)
                                 : 0;
          kinds[Monkey{colour, pose}.kind()] = std::max({without[pair], with[pair], turning});
        }
        if (!blind_.contains(1)) continue;
        blind = std::max({blind, blind_value(without, kPoseCount), blind_value(with, kPoseCount)});
      }
      double& value = leads[left][Monkey{led}.kind() + first];
      value = blind_.contains(1) ? blind : best_second(kinds, colours, rolled_again);
      if (!rerolls_) continue;
      const bool sampled = solver_.samples_ > 0 && left < most_;
      rolled_again = sampled ? best_kind(kinds, colours, rolling_[1], rolled_again) : value;
    }
  }
}

double Solver::Round::best_second(const Kinds& values, ColourSet colours, double floor) const {
  if (solver_.samples_ == 0) return best_kind(values, colours, rolling_[1], floor);
  for (unsigned kinds = lying_[1]; kinds != 0; kinds &= kinds - 1) {
    const unsigned kind = std::countr_zero(kinds);
    if (colours.contains(Monkey::of_kind(kind).colour)) floor = std::max(floor, values[kind]);
  }
  return floor;
}

void Solver::Round::third(Outline outline, int fewest, int most, ByBananas<Pairs>& values) {
  if (fewest > most) return;
  if (solver_.samples_ > 0) return open_third(outline, fewest, most, values);
  Exits exits;
  list_exits(outline, most > 0, exits);
  Endings endings;
  for (int left = fewest; left <= most; ++left) {
    list_endings(exits, left, endings);
    values[left] =
        blind_.contains(2)
            ? blind_ending(endings)
            : best_ending(endings, rolling_[2], rerolls_ && left > 0 ? values[left - 1] : Pairs{});
  }
}

void Solver::Round::open_third(Outline outline, int fewest, int most, ByBananas<Pairs>& values) {
  if (next_offers_ == offers_.size()) add_offers(outline, fewest, most);
  for (int left = fewest; left <= most; ++left) {
    const Offers& offers = offers_[next_offers_++];
    Pairs best = offers.rolled_again;
    for (unsigned kinds = lying_[2]; kinds != 0; kinds &= kinds - 1) {
      const Pairs& offer = offers.by_kind[std::countr_zero(kinds)];
      for (std::size_t pair = 0; pair < best.size(); ++pair) {
        best[pair] = best[pair] > offer[pair] ? best[pair] : offer[pair];
      }
    }
    values[left] = best;
  }
}

void Solver::Round::add_offers(Outline outline, int fewest, int most) {
  Exits exits;
  list_exits(outline, most > 0, exits);
  Endings endings;
  Pairs rolled_again{};
  for (int left = fewest; left <= most; ++left) {
    list_endings(exits, left, endings);
    Offers& offers = offers_.emplace_back();
    offers.rolled_again = rolled_again;
    for (int at = endings.size - 1; at >= 0; --at) {
      const Ending& ending = endings.best_first[at];
      for (PoseCube poses = ending.poses; poses != 0; poses &= poses - 1) {
        const int bit = std::countr_zero(poses);
        offers.by_kind[Monkey{ending.colour}.kind() + bit % kPoseCount][bit / kPoseCount] =
            ending.value;
      }
    }
    if (rerolls_ && left < most) rolled_again = best_ending(endings, rolling_[2], rolled_again);
  }
}

void Solver::Round::list_exits(Outline outline, bool trumping, Exits& exits) const {
  const Automaton& automaton = solver_.graph_.automaton();
  const Alphabet& alphabet = *automaton.alphabets[round_];
  const ColourSet held = splits_[2].present();
  const ColourSet colours = plays_.playable(held, outline.colours[0]);
  const ColourSet trumps =
      trumps_ && trumping ? plays_.trumpable(held, outline.colours[0]) : ColourSet{};
  for (const Colour colour : kColours) {
    if (!colours.contains(colour)) continue;
    outline.colours[2] = colour;
    // The last trick leads only to settled nodes, which every row has.
    std::array<const Layout::Row*, kSeatCount> rows{};
    for (int winner = 0; winner < kSeatCount; ++winner) {
      rows[winner] =
          round_ + 1 == kRounds
              ? solver_.layout_.rows().data()
              : &solver_.layout_.row(round_ + 1, after_trick(splits_, outline.colours, winner));
    }
    for (int spent = 0; spent <= (trumps.contains(colour) ? 1 : 0); ++spent) {
      outline.third_trumps = spent > 0;
      for (const auto& [letter, poses] : alphabet.spellings(outline)) {
        const Node next = automaton.machine.next(round_, node_, letter);
        if (next == kLost) continue;
        exits.all[exits.size++] = {solver_.cell(*rows[alphabet[letter].winner], next), poses,
                                   colour, spent > 0};
      }
    }
  }
}

void Solver::Round::list_endings(const Exits& exits, int bananas, Endings& endings) const {
  const bool turns = turns_ && bananas > 0 && !blind_.contains(2);
  endings.size = 0;
  for (int at = 0; at < exits.size; ++at) {
    const auto& [next, poses, colour, trump] = exits.all[at];
    if (trump && bananas == 0) continue;
    endings.add({solver_.value(next, bananas - (trump ? 1 : 0)), poses, colour, trump});
    if (turns && !trump)
      endings.add({solver_.value(next, bananas - 1), one_turn_from(poses), colour, false});
  }
}

void Solver::Round::Endings::add(const Ending& ending) {
  int at = size++;
  for (; at > 0 && best_first[at - 1].value < ending.value; --at)
    best_first[at] = best_first[at - 1];
  best_first[at] = ending;
}

Solver::Round::Pairs Solver::Round::best_ending(const Endings& endings, const Holding& holding,
                                                const Pairs& floor) {
  // Each ending adds its lead over the next best wherever it, or a better one, is in hand.
  Pairs values = floor;
  ByColour<PoseCube> wanted{};
  const Colour one = endings.size > 0 ? endings.best_first[0].colour : Colour{};
  Colour other = one;
  for (int at = 0; at < endings.size; ++at) {
    const Ending& ending = endings.best_first[at];
    wanted[ending.colour] |= ending.poses;
    if (ending.colour != one) other = ending.colour;
    const double below = at + 1 < endings.size ? endings.best_first[at + 1].value : 0;
    if (below == ending.value) continue;

    Pairs missed;
    for (std::size_t pair = 0; pair < missed.size(); ++pair) {
      missed[pair] = (*holding[one])[wanted[one] >> (kPoseCount * pair) & 0xF];
    }
    if (other != one) {
      for (std::size_t pair = 0; pair < missed.size(); ++pair) {
        missed[pair] *= (*holding[other])[wanted[other] >> (kPoseCount * pair) & 0xF];
      }
    }
    for (std::size_t pair = 0; pair < missed.size(); ++pair) {
      const double lead = std::max(ending.value, floor[pair]) - std::max(below, floor[pair]);
      values[pair] += lead * (1 - missed[pair]);
    }
  }
  return values;
}

Solver::Round::Pairs Solver::Round::blind_ending(const Endings& endings) const {
  const auto& one_misses = solver_.misses_.rolling(1);
  ByColour<std::array<Pairs, 2>> choices{};
  Pairs values{};
  for (int at = 0; at < endings.size; ++at) {
    const Ending& ending = endings.best_first[at];
    Pairs& choice = choices[ending.colour][ending.trump ? 1 : 0];
    for (std::size_t pair = 0; pair < values.size(); ++pair) {
      choice[pair] += ending.value * (1 - one_misses[ending.poses >> (kPoseCount * pair) & 0xF]);
      values[pair] = std::max(values[pair], choice[pair]);
    }
  }
  return values;
}

double Solver::Round::blind_value(const double* by_pose, int stride) const {
  double sum = 0;
  for (const double chance : solver_.chances_) {
    sum += chance * *by_pose;
    by_pose += stride;
  }
  return sum;
}

double Solver::Round::best_kind(const Kinds& values, ColourSet colours, const Holding& holding,
                                double floor) {
  // With ties broken by position, each kind is the best in hand when the better ones are missed
  // and it is not. Comparing every pair costs less than the branches of a sort.
  double sum = 0;
  for (const Colour colour : kColours) {
    if (!colours.contains(colour)) continue;
    const double* own = &values[Monkey{colour}.kind()];
    for (int pose = 0; pose < kPoseCount; ++pose) {
      const double value = own[pose];
      unsigned better = 0;
      for (int rival = 0; rival < kPoseCount; ++rival) {
        better |= (rival < pose ? own[rival] >= value : own[rival] > value) ? 1U << rival : 0;
      }
      double chance = (*holding[colour])[better] - (*holding[colour])[better | 1U << pose];
      for (const Colour other : kColours) {
        if (other == colour || !colours.contains(other)) continue;
        const double* rivals = &values[Monkey{other}.kind()];
        better = 0;
        for (int rival = 0; rival < kPoseCount; ++rival) {
          better |=
              (other < colour ? rivals[rival] >= value : rivals[rival] > value) ? 1U << rival : 0;
        }
        chance *= (*holding[other])[better];
      }
      sum += chance * std::max(value, floor);
    }
  }
  return sum;
}

}  // namespace sambiki
