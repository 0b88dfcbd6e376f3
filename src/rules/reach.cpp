#include "rules/reach.hpp"

#include <algorithm>
#include <bit>

namespace sambiki {
namespace {

Pattern pattern_of(SeenPlay play) {
  return {{play.colour}, play.pose ? PoseSet{*play.pose} : PoseSet::all(), play.trump};
}

/// One bit for each thing that such a monkey could be worth to the count.
unsigned worths(const Measure& measure, const Pattern& monkey) {
  unsigned bits = 0;
  for (unsigned each = 0; each < 2 * kKindCount; ++each) {
    const Play play{Monkey::of_kind(each / 2), each % 2 == 1};
    if (monkey.matches(play)) bits |= 1U << worth(measure, play);
  }
  return bits;
}

}  // namespace

Reach::Reach(const Table& table, const Measure& measure, bool pooled, const Tallies& now,
             const std::optional<Taking>& taking)
    : measure_(measure),
      pooled_(pooled),
      leader_(table.place(table.leader())),
      round_(table.round()) {
  Split left = kAllMonkeys;
  for (const Trick& trick : table.tricks()) {
    for (const Play play : trick.plays) left.remove(play.monkey.colour);
  }
  Pattern any{left.present()};
  const bool leads = looks(measure.count) == Looks::at_lead;
  if (leads || !table.may_yet_see_trump()) any.trump = false;
  for (const Colour colour : kColours) {
    const unsigned bits = worths(measure, {{colour}, any.poses, any.trump});
    if (bits > 1) left_.matching += left.count(colour);
    if (bits % 2 == 1) left_.missing += left.count(colour);
  }

  std::vector<Pattern> seen(counts_every_monkey(measure.count) ? kSeatCount : 1, any);
  offers_now_ = offers_later_ = offers(seen);
  if (taking && !leads) {
    for (std::size_t turn = 0; seen.size() > 1 && turn < table.trick().size(); ++turn) {
      seen[turn] = pattern_of(table.trick()[turn]);
    }
    const int turn = seen.size() > 1 ? distance(table.leader(), taking->seat) : 0;
    if (taking->play) seen[turn] = pattern_of(*taking->play);
    offers_now_ = offers(seen);
  }

  ways_.reserve(64);
  for (const Place place : kPlaces) arrive(stops_[place][kNow], {now[place]});
}

std::vector<Reach::Offer> Reach::offers(const std::vector<Pattern>& monkeys) const {
  std::vector<Offer> sums(1);
  for (const Pattern& monkey : monkeys) {
    std::vector<Offer> longer;
    for (unsigned bits = worths(measure_, monkey); bits != 0; bits &= bits - 1) {
      const int gain = std::countr_zero(bits);
      for (Offer sum : sums) {
        sum.gain += gain;
        ++(gain > 0 ? sum.uses.matching : sum.uses.missing);
        if (std::find(longer.begin(), longer.end(), sum) == longer.end()) longer.push_back(sum);
      }
    }
    sums = std::move(longer);
  }
  // The whole trick may fail a filter, whatever these monkeys are.
  if (measure_.filters_tricks()) sums.emplace_back();
  return sums;
}

/// Whether the last round of a path is one that adds to the place's count.
bool Reach::gains(Place place, Path path) const {
  if (pooled_) return true;
  if (looks(measure_.count) != Looks::at_lead) return path % 2 == 1;
  return path / 2 == kNow ? place == leader_ : path / 2 % 2 == 1;
}

// NOLINTNEXTLINE(misc-no-recursion): a path has six rounds at most
const Reach::Stop& Reach::stop(Place place, Path path) {
  Stop& here = stops_[place][path];
  if (here.end > 0) return here;
  const Stop& before = stop(place, path / 2);
  const int ahead = static_cast<int>(std::bit_width(path)) - 2;
  const bool counts = gains(place, path) && measure_.rounds.contains(round_ + ahead);
  for (std::size_t at = before.begin; at < before.end; ++at) {
    const auto [tally, used] = ways_[at];
    if (!counts) {
      arrive(here, {counted(measure_.count, tally, 0), used});
      continue;
    }
    for (const Offer offer : ahead == 0 ? offers_now_ : offers_later_) {
      Monkeys all = used;
      all.matching += offer.uses.matching;
      all.missing += offer.uses.missing;
      if (all.matching > left_.matching || all.missing > left_.missing) continue;
      arrive(here, {counted(measure_.count, tally, offer.gain), all});
    }
  }
  return here;
}

void Reach::arrive(Stop& at, Way way) {
  const int value = way.tally.value;
  if (at.end == 0) at = {static_cast<std::uint16_t>(ways_.size()), 0, {value, value}};
  at.span = {std::min(at.span.least, value), std::max(at.span.most, value)};
  const auto same = std::find_if(ways_.begin() + at.begin, ways_.end(),
                                 [&](const Way& known) { return known.tally == way.tally; });
  if (same == ways_.end()) {
    ways_.push_back(way);
  } else {
    same->used = {std::min(same->used.matching, way.used.matching),
                  std::min(same->used.missing, way.used.missing)};
  }
  at.end = static_cast<std::uint16_t>(ways_.size());
}

}  // namespace sambiki
