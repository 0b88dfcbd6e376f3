#include "planner/auction.hpp"

#include <algorithm>
#include <utility>

#include "planner/slips.hpp"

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

std::vector<float> weighed(std::vector<float> likelihoods, std::span<const float> weights) {
  for (std::size_t deal = 0; deal < weights.size(); ++deal) likelihoods[deal] *= weights[deal];
  return likelihoods;
}

Auction::ByAmount bid_scores(const Belief::Group& group,
                             const std::vector<Auction::Results>& outcomes,
                             std::span<const float> weights) {
  Auction::ByAmount scores{};
  for (std::size_t amount = 0; amount < scores.size(); ++amount) {
    scores[amount] = group.mean(outcomes[amount].values, weights);
  }
  return scores;
}

}  // namespace

Auction::Auction(const Terms& terms, Worth worth, std::vector<float> habits)
    : terms_(terms), worth_(std::move(worth)), habits_(std::move(habits)) {}

std::optional<Place> Auction::next_bidder(const Bids& bids) const {
  for (const Place place : kPlaces) {
    if (terms_.bidders.contains(place) && !bids[place]) return place;
  }
  return std::nullopt;
}

Auction::Stand Auction::after_bid(const Stand& stand, Place bidder, int amount) const {
  Stand next{stand.bids, stand.id * kAmountsOfBid + 1 + amount, stand.likelihoods};
  next.bids[bidder] = amount;
  for (std::size_t deal = 0; !habits_.empty() && deal < next.likelihoods.size(); ++deal) {
    const std::size_t group = terms_.workings.group_of[index(bidder)][deal];
    next.likelihoods[deal] *= habits_[bid_habit(stand.id, group, amount)] + kBidDoubt;
  }
  return next;
}

Auction::Stand Auction::after_bids(const Bids& made) const {
  Stand stand{{}, 0, std::vector<float>(terms_.belief.size(), 1)};
  for (const Place place : kPlaces) {
    if (const auto amount = made[place]) stand = after_bid(stand, place, *amount);
  }
  return stand;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each bidder
std::vector<Auction::Results> Auction::outcomes(const Stand& stand, Place bidder,
                                                std::vector<float>* chosen) const {
  std::vector<Results> by_amount;
  by_amount.reserve(kAmounts);
  for (int amount = 0; amount < kAmounts; ++amount) {
    by_amount.push_back(settle(after_bid(stand, bidder, amount), chosen));
  }
  return by_amount;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each bidder
Auction::Results Auction::settle(const Stand& stand, std::vector<float>* chosen) const {
  const auto bidder = next_bidder(stand.bids);
  if (!bidder) {
    const auto values = worth_(stand.bids);
    return {{values.begin(), values.end()}};
  }
  const std::vector<Results> by_amount = outcomes(stand, *bidder, chosen);
  const std::vector<float> weights = weighed(stand.likelihoods, terms_.weights);
  const auto& groups = terms_.workings.groups[index(*bidder)];
  Results results{std::vector<float>(weights.size()), std::vector<Bids>(weights.size())};
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::vector<float> shares =
        shares_of(bid_scores(groups[group], by_amount, weights), terms_.people.contains(*bidder));
    if (chosen != nullptr) {
      std::copy(shares.begin(), shares.end(), &(*chosen)[bid_habit(stand.id, group, 0)]);
    }
    const auto best = std::max_element(shares.begin(), shares.end()) - shares.begin();
    for (const std::size_t deal : groups[group].deals) {
      for (int amount = 0; amount < kAmounts; ++amount) {
        results.values[deal] += shares[amount] * by_amount[amount].values[deal];
      }
      results.bids[deal] = by_amount[best].bids.empty() ? stand.bids : by_amount[best].bids[deal];
      results.bids[deal][*bidder] = static_cast<int>(best);
    }
  }
  return results;
}

Auction::ByAmount Auction::rate(const Bids& made, Split split, std::span<const float> own) const {
  const Stand stand = after_bids(made);
  const Place bidder = next_bidder(made).value_or(Place::first);
  return bid_scores(terms_.workings.holding(index(bidder), split), outcomes(stand, bidder, nullptr),
                    weighed(stand.likelihoods, own));
}

Auction::Results Auction::results() const {
  Results all = settle(after_bids({}), nullptr);
  all.bids.resize(terms_.belief.size());
  return all;
}

std::vector<float> Auction::learn(float share) const {
  if (terms_.bidders.empty()) return {};
  std::vector<float> habits(bid_habit(kStands, 0, 0));
  settle(after_bids({}), &habits);
  for (std::size_t at = 0; at < habits.size(); ++at) {
    const float before = habits_.empty() ? 1.0F / kAmounts : habits_[at];
    habits[at] = before + share * (habits[at] - before);
  }
  return habits;
}

}  // namespace sambiki
