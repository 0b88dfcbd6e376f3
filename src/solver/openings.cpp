#include "solver/openings.hpp"

#include <algorithm>

namespace sambiki {

Openings::Openings(const Scenario& scenario) {
  for (const Takers& takers : all_drafts(static_cast<int>(scenario.tasks.size()))) {
    const Draft& draft = drafts_.emplace_back(Draft{takers, scenario.bidders(takers), size()});
    int sets = 1;
    for (int bidder = 0; bidder < draft.bidders.size(); ++bidder) sets *= kMaxBid + 1;
    for (int set = 0; set < sets; ++set) {
      Opening& opening = all_.emplace_back(Opening{takers, {}});
      int digits = set;
      for (const Place place : kPlaces) {
        if (!draft.bidders.contains(place)) continue;
        opening.bids[place] = digits % (kMaxBid + 1);
        digits /= kMaxBid + 1;
      }
    }
  }
}

std::size_t Openings::position(const Takers& takers, const Bids& bids) const {
  const auto ends_it = [&](const Draft& draft) {
    return std::all_of(kPlaces.begin(), kPlaces.end(),
                       [&](Place place) { return (takers[place] - draft.takers[place]).empty(); });
  };
  // A scenario that is already drafted has only the last, whatever the game's takers were.
  const Draft& draft = *std::find_if(drafts_.begin(), drafts_.end() - 1, ends_it);
  std::size_t at = draft.first;
  std::size_t digit = 1;
  for (const Place place : kPlaces) {
    if (!draft.bidders.contains(place)) continue;
    at += digit * bids[place].value_or(0);
    digit *= kMaxBid + 1;
  }
  return at;
}

}  // namespace sambiki
