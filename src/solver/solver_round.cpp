#include "solver/solver_round.hpp"

#include <algorithm>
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
  lying_ = rolling_;
}

Solver::Round::ByBananas<double> Solver::Round::solve() {
  if (solver_.samples_ == 0) return lead();
  // The leader's own roll is still averaged exactly, which takes most of the noise out.
  Rng rng(splits_id(splits_, kRounds - round_), std::uint64_t{node_} * kRounds + round_);
  ByBananas<double> mean{};
  for (int sample = 0; sample < solver_.samples_; ++sample) {
    sample_hands(rng);
    const ByBananas<double> values = lead();
    for (int left = fewest_; left <= most_; ++left) mean[left] += values[left] / solver_.samples_;
  }
  return mean;
}

void Solver::Round::sample_hands(Rng& rng) {
  for (int turn = 1; turn < kSeatCount; ++turn) {
    for (const Colour colour : kColours) {
      PoseSet poses;
      for (int left = splits_[turn].count(colour); left > 0; --left) {
        double draw = rng.unit();
        int pose = 0;
        for (int lower = 0; lower + 1 < kPoseCount; ++lower) {
          draw -= solver_.chances_.items[lower];
          pose += draw >= 0 ? 1 : 0;
        }
        poses.insert(kPoses[pose]);
      }
      lying_[turn][colour] = &solver_.misses_.held(poses);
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
      value = blind_.contains(1) ? blind : best_kind(kinds, colours, lying_[1], rolled_again);
      if (!rerolls_) continue;
      const bool sampled = solver_.samples_ > 0 && left < most_;
      rolled_again = sampled ? best_kind(kinds, colours, rolling_[1], rolled_again) : value;
    }
  }
}

void Solver::Round::third(Outline outline, int fewest, int most, ByBananas<Pairs>& values) {
  Pairs rolled_again{};
  Endings endings;
  for (int left = fewest; left <= most; ++left) {
    list_endings(outline, left, endings);
    values[left] =
        blind_.contains(2) ? blind_ending(endings) : best_ending(endings, lying_[2], rolled_again);
    if (!rerolls_ || left == most) continue;
    rolled_again =
        solver_.samples_ > 0 ? best_ending(endings, rolling_[2], rolled_again) : values[left];
  }
}

void Solver::Round::list_endings(Outline outline, int bananas, Endings& endings) const {
  const ColourSet held = splits_[2].present();
  const ColourSet colours = plays_.playable(held, outline.colours[0]);
  const ColourSet trumps =
      trumps_ && bananas > 0 ? plays_.trumpable(held, outline.colours[0]) : ColourSet{};
  const bool turns = turns_ && bananas > 0 && !blind_.contains(2);
  endings.size = 0;
  for (const Colour colour : kColours) {
    if (!colours.contains(colour)) continue;
    add_endings(outline.with(2, colour, false), bananas, false, endings);
    if (turns) add_endings(outline.with(2, colour, false), bananas - 1, true, endings);
    if (trumps.contains(colour))
      add_endings(outline.with(2, colour, true), bananas - 1, false, endings);
  }
}

/// `bananas` are those left afterwards.
void Solver::Round::add_endings(const Outline& outline, int bananas, bool by_turning,
                                Endings& endings) const {
  const Automaton& automaton = solver_.graph_.automaton();
  const Alphabet& alphabet = *automaton.alphabets[round_];
  for (const auto& [letter, poses] : alphabet.spellings(outline)) {
    const Node next = automaton.machine.next(round_, node_, letter);
    if (next == kLost) continue;
    const Splits left = after_trick(splits_, outline.colours, alphabet[letter].winner);
    endings.add({solver_.value(round_ + 1, left, next, bananas),
                 by_turning ? one_turn_from(poses) : poses, outline.colours[2],
                 outline.third_trumps});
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
