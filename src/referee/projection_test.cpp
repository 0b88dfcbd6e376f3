// Changing what a viewer has not seen never changes its view. Who sees what is worked out here from
// the scenario, apart from the code under test. Each change returns whether it found something to
// alter, and those that make the game illegal are dropped.

#include "referee/projection.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "referee/game.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

bool has_trait(const Record& record, PlaceSet TableRules::*trait, Seat seat, const Event& at) {
  const TableRules& rules = record.setup.scenario->table;
  const auto rolls = std::count_if(record.events.data(), &at + 1, [](const Event& event) {
    return std::holds_alternative<Rolled>(event);
  });
  Seat first = record.setup.first;
  for (int round = 1; rules.rotate && round < rolls; ++round) first = after(first);
  return (rules.*trait).contains(place_of(seat, first));
}

/// The hand that an event rolls for `seat`, if it rolls one.
Hand* rolled_hand(Event& event, Seat seat) {
  if (auto* rolled = std::get_if<Rolled>(&event)) return &rolled->hands[seat];
  auto* rerolled = std::get_if<Rerolled>(&event);
  return rerolled != nullptr && rerolled->seat == seat ? &rerolled->hand : nullptr;
}

Event& any_event(Record& record, Rng& rng) {
  return record.events[rng.below(static_cast<int>(record.events.size()))];
}

Pose another_pose(Pose pose, Rng& rng) { return kPoses[(index(pose) + 1 + rng.below(3)) % 4]; }

bool turn_an_unseen_monkey(Record& record, Seat viewer, Rng& rng) {
  const Seat owner = kSeats[rng.below(kSeatCount)];
  Event& event = any_event(record, rng);
  const bool seen = owner == viewer ? !has_trait(record, &TableRules::blind, owner, event)
                                    : has_trait(record, &TableRules::open, owner, event);
  Hand* hand = rolled_hand(event, owner);
  if (seen || hand == nullptr) return false;
  const Monkey monkey = hand->monkeys()[rng.below(hand->size())];
  hand->remove(monkey);
  hand->add({monkey.colour, another_pose(monkey.pose, rng)});
  return true;
}

/// Whether `owner` had a monkey to exchange from the deal on.
bool recolour(Record& record, Seat owner, Colour from, Colour to) {
  Split& dealt = std::get<Dealt>(record.events.front()).splits[owner];
  if (!dealt.has(from)) return false;
  dealt.remove(from);
  dealt.add(to);
  for (Event& event : record.events) {
    Hand* hand = rolled_hand(event, owner);
    if (hand == nullptr) continue;
    if (!hand->split().has(from)) return false;
    hand->remove({from, hand->poses(from).front()});
    hand->add({to, Pose::back});
  }
  return true;
}

bool swap_unseen_monkeys(Record& record, Seat viewer, Rng& rng) {
  for (const Seat other : {after(viewer, 1), after(viewer, 2)}) {
    for (const Event& event : record.events) {
      if (has_trait(record, &TableRules::open, other, event)) return false;
      if (has_trait(record, &TableRules::open_colours, other, event)) return false;
    }
  }
  const Colour one = kColours[rng.below(kColourCount)];
  const Colour two = kColours[(index(one) + 1 + rng.below(2)) % kColourCount];
  return recolour(record, after(viewer, 1), one, two) &&
         recolour(record, after(viewer, 2), two, one);
}

bool change_an_unheard_signal(Record& record, Seat viewer, Rng& rng) {
  Event& event = any_event(record, rng);
  auto* said = std::get_if<Said>(&event);
  if (said == nullptr || said->seat == viewer) return false;
  said->signal = static_cast<Signal>((index(said->signal) + 1 + rng.below(2)) % 3);
  return has_trait(record, &TableRules::deaf, viewer, event);
}

bool change_an_unheard_tell(Record& record, Seat viewer, Rng& rng) {
  for (Event& event : record.events) {
    auto* told = std::get_if<Told>(&event);
    if (told == nullptr || told->seat == viewer) continue;
    if (!has_trait(record, &TableRules::deaf, viewer, event)) continue;
    const auto at = static_cast<std::size_t>(&event - record.events.data());
    const Split held = replay(beginning(record, at))->open_view().hands[told->seat].split();
    told->colour = kColours[(index(told->colour) + 1 + rng.below(2)) % kColourCount];
    told->count = held.count(told->colour);
    return true;
  }
  return false;
}

/// It stops before the first roll, which would have to change too.
bool change_an_unseen_pass(Record& record, Seat viewer, Rng& rng) {
  const std::optional<Direction> pass = record.setup.scenario->table.pass;
  if (!pass || record.events.size() <= kSeatCount) return false;
  const int picks = 1 + rng.below(kSeatCount);
  record.events.resize(1 + picks);
  auto& [giver, colour] = std::get<Passed>(record.events[1 + rng.below(picks)]);
  colour = kColours[(index(colour) + 1 + rng.below(2)) % kColourCount];
  const bool received =
      picks == kSeatCount && after(giver, pass == Direction::left ? 1 : 2) == viewer;
  return giver != viewer && !received;
}

bool box_another_monkey(Record& record, Seat viewer, Rng& rng) {
  auto* played = std::get_if<Played>(&record.events.back());
  if (played == nullptr || replay(record)->table().trick().empty()) return false;
  played->play.monkey.pose = another_pose(played->play.monkey.pose, rng);
  return has_trait(record, &TableRules::box, played->seat, record.events.back()) &&
         (played->seat != viewer ||
          has_trait(record, &TableRules::blind, viewer, record.events.back()));
}

void expect_unnoticed(bool (*change)(Record&, Seat, Rng&), int times = 300) {
  int compared = 0;
  for (int seed = 0; compared < times; ++seed) {
    ASSERT_LT(seed, 5000) << "too few games could be changed";
    Rng rng(seed);
    const Record whole = random_record(random_setup(rng), rng);
    for (int attempt = 0; attempt < 10; ++attempt) {
      Record truth = beginning(whole, 1 + rng.below(static_cast<int>(whole.events.size())));
      const Seat seat = kSeats[rng.below(kSeatCount)];
      Record other = truth;
      if (!change(other, seat, rng) || !replay(other)) continue;
      ++compared;
      truth.events.resize(other.events.size());
      ASSERT_NE(other, truth);
      // What one seat has not seen, a spectator has not seen either.
      for (const Viewer viewer : {Viewer(seat), Viewer(kSpectator)}) {
        ASSERT_EQ(project(other, viewer), project(truth, viewer)) << "seed " << seed;
        ASSERT_EQ(replay(other)->view(viewer), replay(truth)->view(viewer)) << "seed " << seed;
      }
    }
  }
}

TEST(AView, DoesNotDependOnUnseenPoses) { expect_unnoticed(turn_an_unseen_monkey); }
TEST(AView, DoesNotDependOnUnseenColours) { expect_unnoticed(swap_unseen_monkeys); }
TEST(AView, DoesNotDependOnUnheardSignals) { expect_unnoticed(change_an_unheard_signal); }
TEST(AView, DoesNotDependOnUnheardTells) { expect_unnoticed(change_an_unheard_tell, 100); }
TEST(AView, DoesNotDependOnUnseenPasses) { expect_unnoticed(change_an_unseen_pass, 100); }
TEST(AView, DoesNotDependOnThePoseInTheBox) { expect_unnoticed(box_another_monkey); }

}  // namespace
}  // namespace sambiki
