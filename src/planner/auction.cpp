#include "planner/auction.hpp"

#include <algorithm>

namespace sambiki {
namespace {

constexpr std::size_t kAmountsOfBid = Auction::kAmounts;
/// Before the first bid, the second and the third, numbered as a heap.
constexpr std::size_t kStands = 1 + kAmountsOfBid + kAmountsOfBid * kAmountsOfBid;
constexpr auto kMostGroups = static_cast<std::size_t>(split_count(kRounds));
/// Keeps a bid that habit rules out from being thought impossible.
constexpr float kBidDoubt = 1e-3F;

std::size_t bid_habit(std::size_t stand, std::size_t group, int amount) {
  return (stand * kMostGroups + group) * kAmountsOfBid + amount;
}

}  // namespace

Auction::Auction(const Belief& belief, const Belief::Workings& workings, PlaceSet bidders,
                 Worth worth, std::vector<float> habits)
    : belief_(belief),
      workings_(workings),
      bidders_(bidders),
      worth_(std::move(worth)),
      habits_(std::move(habits)) {}

std::optional<Place> Auction::next_bidder(const Bids& bids) const {
  for (const Place place : kPlaces) {
    if (bidders_.contains(place) && !bids[place]) return place;
  }
  return std::nullopt;
}

Auction::Stand Auction::after_bid(const Stand& stand, Place bidder, int amount) const {
  Stand next{stand.bids, stand.id * kAmountsOfBid + 1 + amount};
  next.bids[bidder] = amount;
  if (!next_bidder(next.bids)) return next;
  next.weights = stand.weights;
  for (std::size_t deal = 0; !habits_.empty() && deal < belief_.size(); ++deal) {
    const std::size_t group = workings_.group_of[index(bidder)][deal];
    next.weights[deal] *= habits_[bid_habit(stand.id, group, amount)] + kBidDoubt;
  }
  return next;
}

std::vector<Auction::ByAmount> Auction::scores(const Stand& stand, Place bidder,
                                               std::vector<Results>& outcomes,
                                               std::vector<float>* chosen) const {
  const auto& groups = workings_.groups[index(bidder)];
  std::vector<ByAmount> by_group(groups.size());
  for (int amount = 0; amount < kAmounts; ++amount) {
    const Results& outcome =
        outcomes.emplace_back(settle(after_bid(stand, bidder, amount), chosen));
    for (std::size_t group = 0; group < groups.size(); ++group) {
      double sum = 0;
      double mass = 0;
      for (const std::size_t deal : groups[group].deals) {
        sum += static_cast<double>(stand.weights[deal]) * outcome.values[deal];
        mass += stand.weights[deal];
      }
      by_group[group][amount] = sum / mass;
    }
  }
  return by_group;
}

Auction::Results Auction::settle(const Stand& stand, std::vector<float>* chosen) const {
  const auto bidder = next_bidder(stand.bids);
  if (!bidder) {
    const auto values = worth_(stand.bids);
    return {{values.begin(), values.end()}};
  }
  std::vector<Results> outcomes;
  const std::vector<ByAmount> by_group = scores(stand, *bidder, outcomes, chosen);
  Results results{std::vector<float>(belief_.size()), std::vector<Bids>(belief_.size())};
  for (std::size_t group = 0; group < by_group.size(); ++group) {
    const ByAmount& scored = by_group[group];
    const auto best =
        static_cast<int>(std::max_element(scored.begin(), scored.end()) - scored.begin());
    if (chosen != nullptr) (*chosen)[bid_habit(stand.id, group, best)] = 1;
    const Results& outcome = outcomes[best];
    for (const std::size_t deal : workings_.groups[index(*bidder)][group].deals) {
      results.values[deal] = outcome.values[deal];
      results.bids[deal] = outcome.bids.empty() ? stand.bids : outcome.bids[deal];
      results.bids[deal][*bidder] = best;
    }
  }
  return results;
}

Auction::ByAmount Auction::rate(const Bids& made, Split split) const {
  Stand stand{{}, 0, belief_.chances};
  for (const Place place : kPlaces) {
    if (const auto amount = made[place]) stand = after_bid(stand, place, *amount);
  }
  const Place bidder = next_bidder(made).value_or(Place::first);
  std::vector<Results> outcomes;
  const std::vector<ByAmount> by_group = scores(stand, bidder, outcomes, nullptr);
  for (std::size_t group = 0; group < by_group.size(); ++group) {
    if (workings_.groups[index(bidder)][group].split == split) return by_group[group];
  }
  return {};
}

Auction::Results Auction::results() const {
  Results all = settle({{}, 0, belief_.chances}, nullptr);
  all.bids.resize(belief_.size());
  return all;
}

std::vector<float> Auction::learn(float share) const {
  if (bidders_.empty()) return {};
  std::vector<float> habits(bid_habit(kStands, 0, 0));
  settle({{}, 0, belief_.chances}, &habits);
  for (std::size_t at = 0; at < habits.size(); ++at) {
    const float before = habits_.empty() ? 1.0F / kAmounts : habits_[at];
    habits[at] = before + share * (habits[at] - before);
  }
  return habits;
}

}  // namespace sambiki
