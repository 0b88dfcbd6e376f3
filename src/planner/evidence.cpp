#include "planner/evidence.hpp"

#include <algorithm>
#include <cstdint>

namespace sambiki {
namespace {

constexpr int kOpeningSplits = split_count(kRounds);

Split played_before(const Table& table, Seat seat, int round) {
  Split played;
  for (const Trick& trick : table.tricks().first(round)) played.add(trick.by(seat).monkey.colour);
  return played;
}

/// For each of a belief's deals, the `deal_id` of what it was at the first roll.
std::vector<std::size_t> origins(const Table& table, const Belief& belief) {
  const Seat leader = leader_of(table, belief.round);
  Splits played{};
  for (const Place place : kPlaces) {
    played[index(place)] = played_before(table, table.seat(place), belief.round);
  }
  std::vector<std::size_t> ids;
  ids.reserve(belief.size());
  for (const Splits& left : belief.deals) {
    Splits dealt = played;
    for (int turn = 0; turn < kSeatCount; ++turn) {
      Split& split = dealt[index(table.place(after(leader, turn)))];
      split = split + left[turn];
    }
    ids.push_back(deal_id(dealt));
  }
  return ids;
}

}  // namespace

std::size_t deal_id(const Splits& by_place) {
  constexpr auto kKey = [](const Splits& splits) {
    return split_id(splits[0]) * kOpeningSplits + split_id(splits[1]);
  };
  static const auto kIds = [&] {
    std::array<std::uint16_t, std::size_t{kOpeningSplits} * kOpeningSplits> ids{};
    std::uint16_t id = 0;
    for (const Deal& deal : all_deals()) ids[kKey(deal.splits.items)] = id++;
    return ids;
  }();
  return kIds[kKey(by_place)];
}

Evidence Evidence::of_shuffle() {
  Evidence shuffle;
  for (std::size_t id = 0; id < kDealCount; ++id) shuffle.weights_[id] = all_deals()[id].chance;
  return shuffle;
}

Evidence Evidence::of_tells(const SeatView& view, Viewer listener, int round) {
  const Table& table = view.table;
  Evidence told;
  for (const Seat seat : kSeats) {
    for (const std::optional<Tell>& tell : view.tells[seat]) {
      if (!tell || tell->round > round || !table.hears(listener, seat, tell->round)) continue;
      const int dealt = tell->count + played_before(table, seat, tell->round).count(tell->colour);
      for (std::size_t id = 0; id < kDealCount; ++id) {
        const Split split = all_deals()[id].splits.items[index(table.place(seat))];
        if (split.count(tell->colour) != dealt) told.weights_[id] *= kRuledOut;
      }
    }
  }
  return told;
}

Evidence operator*(Evidence a, const Evidence& b) {
  for (std::size_t id = 0; id < kDealCount; ++id) a.weights_[id] *= b.weights_[id];
  return a;
}

void Evidence::weigh(const Table& table, const Belief& belief, std::span<const float> likelihoods) {
  const std::vector<std::size_t> ids = origins(table, belief);
  for (std::size_t deal = 0; deal < ids.size(); ++deal) weights_[ids[deal]] *= likelihoods[deal];
}

std::vector<float> Evidence::of(const Table& table, const Belief& belief) const {
  // Small enough to count for nothing, and large enough for a search to multiply.
  constexpr double kFloor = 1e-16;
  const std::vector<std::size_t> ids = origins(table, belief);
  double largest = 1e-300;
  for (const std::size_t id : ids) largest = std::max(largest, weights_[id]);
  std::vector<float> weights;
  weights.reserve(ids.size());
  for (const std::size_t id : ids) {
    weights.push_back(static_cast<float>(weights_[id] / largest + kFloor));
  }
  return weights;
}

}  // namespace sambiki
