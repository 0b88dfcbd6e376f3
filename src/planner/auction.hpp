#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "planner/belief.hpp"
#include "rules/clause.hpp"

namespace sambiki {

/// The bidding, worked backwards from what each set of bids is worth in each deal.
class Auction {
 public:
  static constexpr int kAmounts = kMaxBid + 1;
  using ByAmount = std::array<double, kAmounts>;
  /// For each deal, the chance of winning after all these bids. The span must stay valid.
  using Worth = std::function<std::span<const float>(const Bids& bids)>;

  /// `habits` is what an earlier auction's `learn` gave, or empty for bids that say nothing about
  /// a hand.
  Auction(const Belief& belief, const Belief::Workings& workings, PlaceSet bidders, Worth worth,
          std::vector<float> habits = {});

  /// Each bid's chance of winning, for the next bidder if it holds `split`.
  ByAmount rate(const Bids& made, Split split) const;

  /// The chance of winning in each deal, and the bids that are made in it.
  struct Results {
    std::vector<float> values;
    std::vector<Bids> bids;
  };
  Results results() const;

  /// The habits, moved this `share` of the way to what this auction has the seats do.
  std::vector<float> learn(float share) const;

 private:
  /// The bids so far, and how much each deal is believed after them.
  struct Stand {
    Bids bids;
    std::size_t id = 0;
    std::vector<float> weights;
  };

  std::optional<Place> next_bidder(const Bids& bids) const;
  Stand after_bid(const Stand& stand, Place bidder, int amount) const;
  std::vector<ByAmount> scores(const Stand& stand, Place bidder, std::vector<Results>& outcomes,
                               std::vector<float>* chosen) const;
  Results settle(const Stand& stand, std::vector<float>* chosen) const;

  const Belief& belief_;
  const Belief::Workings& workings_;
  PlaceSet bidders_;
  Worth worth_;
  std::vector<float> habits_;
};

}  // namespace sambiki
